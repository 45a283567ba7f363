"""The monitor's picture, as photos show it."""

import pytest

from cart.machine.modes import CGA_LOW, EGA, ST_LOW
from cart.machine.monitors import tube_for
from cart.machine.photo import PHOTO_WIDTH, Camera
from tests import light
from tests.light import FLAT, Picture, blurred, peaks, strokes, unevenness
from tests.rig import Rig

GREY, GREEN = (0, 0xAAAAAA), (0, 0x08C72C)
DARK = bytes(len(FLAT))


def photo(pixels, mode=EGA, picture="tube", colours=GREY, monitor="color"):
    return Picture(PHOTO_WIDTH, Camera().expose(pixels, colours, tube_for(mode, monitor, picture)))


@pytest.mark.parametrize("picture", ["tube", "sharp"])
@pytest.mark.parametrize(
    ("mode", "size"), [(EGA, (1216, 912)), (CGA_LOW, (1216, 912)), (ST_LOW, (1280, 800))]
)
def test_a_pc_is_four_by_three_inside_a_margin_and_the_st_has_square_pixels(mode, size, picture):
    width, height = photo(FLAT, mode, picture).lit_size()
    assert (width, height) == size
    assert height / mode.height / (width / mode.width) == pytest.approx(mode.pixel_aspect)


@pytest.mark.parametrize("mode", [ST_LOW, CGA_LOW])
def test_the_border_is_register_0_in_colour_and_black_in_monochrome(mode):
    colours = (0x224466, 0xEEEEEE)
    assert photo(FLAT, mode, "sharp", colours).rgb[:3].hex() == "224466"
    assert photo(FLAT, mode, "sharp", colours, "white").rgb[:3].hex() == "000000"
    assert photo(FLAT, EGA, "sharp", colours).rgb[:3].hex() == "000000"


@pytest.mark.parametrize("mode", [EGA, CGA_LOW])
@pytest.mark.parametrize("rgb", [0x555555, 0xAAAAAA, 0xFFFFFF])
def test_a_flat_field_has_the_modes_lines_and_is_even_and_bright(mode, rgb):
    field = photo(FLAT, mode, colours=(0, rgb))
    column = field.column(500)[24:-24]
    assert abs(peaks(column) - mode.height) <= 1
    assert unevenness(blurred(column)) < 0.01
    assert sum(column) / len(column) > 0.79 * light.LIGHT[rgb & 255]
    assert len(set(field.row(500)[32:-32])) == 1


def test_sharp_keeps_a_colour_exactly():
    rgb = photo(FLAT, EGA, "sharp", GREEN, "green").rgb
    assert rgb.count(bytes.fromhex("08c72c")) == 1216 * 912


@pytest.mark.parametrize("picture", ["tube", "sharp"])
def test_strokes_are_equally_heavy_and_have_no_fringes(picture):
    bars = photo(light.BARS, picture=picture)
    assert unevenness(strokes(bars.column(500))) < 0.07
    assert unevenness(strokes(photo(light.UPRIGHTS, picture=picture).row(500))) < 0.07
    assert bars.rgb[0::3] == bars.rgb[1::3] == bars.rgb[2::3]


def test_green_glows_beside_a_stroke_and_colour_does_not():
    def beside(monitor):
        return photo(light.UPRIGHTS, colours=GREEN, monitor=monitor).row(500)[32 + 11]

    assert beside("green") > beside("color") == 0


def test_green_fades_more_slowly_than_amber_and_both_go_quite_dark():
    def afterglow(monitor):
        camera, tube = Camera(), tube_for(EGA, monitor, "tube")
        camera.expose(DARK[:-20000] + FLAT[-20000:], GREEN, tube)
        return [max(camera.expose(DARK, GREEN, tube)[-35 * 3840 :]) for _ in range(16)]

    green, amber = afterglow("green"), afterglow("amber")
    assert green == sorted(green, reverse=True) and green[-1] == amber[-1] == 0
    assert green[1] > amber[1] > 0 and not any(afterglow("white"))


@pytest.mark.parametrize("monitor", ["color", "amber"])
def test_a_camera_that_redoes_only_changed_rows_ends_where_a_new_one_does(monitor):
    rig, camera = Rig("poker", seed=7, monitor=monitor), Camera()
    for line in ("key space", "wait 90", "type 13", "key enter", "wait 90"):
        rig.do(line).cartridge.draw()
        camera.take(rig.cartridge.display, "tube")
    settled = camera.take(rig.cartridge.display, "tube", frames=30)
    assert settled == Camera().take(rig.cartridge.display, "tube")
    assert camera.take(rig.cartridge.display, "tube") is settled
