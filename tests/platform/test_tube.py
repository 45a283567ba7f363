"""The tube's geometry, and what its shaders draw in a real window."""

import pickle
import shutil
import subprocess
import sys

import pytest

from cart.machine.modes import CGA_LOW, EGA, ST_LOW
from cart.machine.monitors import tube_for
from cart.machine.photo import Camera
from cart.machine.tube import Box, frame_in
from cart.platform.desktop.window import place_on
from tests import light
from tests.light import BARS, DITHER, FLAT, UPRIGHTS, Picture, blurred, strokes, unevenness
from tests.rig import ROOT, Rig
from tools.xvfb import virtual_display

DISPLAYS = [(640, 480), (800, 600), (1280, 720), (1366, 768), (1536, 864), (1680, 1050)]
DISPLAYS += [(1920, 1080), (2560, 1440), (3840, 2160)]
GREY = (0, 0xAAAAAA)


@pytest.mark.parametrize(("width", "height"), DISPLAYS)
def test_the_window_is_four_by_three_large_and_within_the_display(width, height):
    x, y, w, h = place_on(Box(0, 0, width, height))
    assert 3 * w == 4 * h and h >= 0.75 * height and w >= 640
    assert x >= 0 and (y >= 48 or h == height) and x + w <= width and y + h <= height


@pytest.mark.parametrize(("width", "height"), DISPLAYS)
def test_the_st_keeps_square_pixels_and_most_of_the_frame(width, height):
    frame = frame_in(width, height)
    picture = tube_for(ST_LOW, "color", "tube").picture_in(frame)
    assert picture.w * 5 == picture.h * 8 and 0.8 <= picture.w / frame.w <= 1
    assert (picture.w < frame.w or height < 1080) and (picture.w == frame.w or height > 480)


@pytest.mark.parametrize(("width", "margin"), [(400, 0), (640, 0), (660, 10), (1280, 32)])
def test_the_pcs_margin_never_costs_a_column_of_the_canvas(width, margin):
    assert tube_for(EGA, "color", "tube").picture_in(frame_in(width, 2000)).x == margin


@pytest.mark.parametrize("mode", [EGA, ST_LOW])
@pytest.mark.parametrize(("width", "height"), DISPLAYS)
def test_the_pointer_reaches_every_pixel_of_the_picture_and_no_other(mode, width, height):
    tube, frame = tube_for(mode, "color", "tube"), frame_in(width, height)
    assert {tube.to_canvas(frame, x, 0)[0] for x in range(width)} == set(range(640))
    rows = {tube.to_canvas(frame, 0, y)[1] for y in range(height)}
    assert rows == set(range(mode.border, 400 - mode.border))


@pytest.fixture(scope="module")
def shaded():
    """shaded(size, tube, colours, *frames) is the window after the last of those frames."""
    if not shutil.which("Xvfb"):
        pytest.skip("needs Xvfb")
    command, pipe = [sys.executable, "-m", "tests.platform.tube_probe"], subprocess.PIPE
    with (
        virtual_display(1920, 1080) as env,
        subprocess.Popen(command, cwd=ROOT, env=env, stdin=pipe, stdout=pipe) as probe,
    ):

        def shade(size, tube, colours, *frames):
            pickle.dump((size, tube, colours, frames), probe.stdin)
            probe.stdin.flush()
            return Picture(size[0], pickle.load(probe.stdout))

        yield shade


def test_the_nearest_pixel_would_fail_these_measures():
    def nearest(pixels):
        return [pixels[x * 640 // 896] for x in range(896)]

    assert unevenness(blurred(nearest(DITHER))) > 0.05
    assert unevenness(strokes(nearest(UPRIGHTS))) > 0.2


@pytest.mark.parametrize("picture", ["tube", "sharp"])
@pytest.mark.parametrize("size", [(640, 480), (896, 672), (1151, 863), (1280, 960)])
def test_no_size_has_moire_or_uneven_strokes(shaded, size, picture):
    tube, (x, y) = tube_for(EGA, "color", picture), (size[0] // 2, size[1] // 2)
    flat, dither, uprights, bars = (
        shaded(size, tube, GREY, pixels) for pixels in (FLAT, DITHER, UPRIGHTS, BARS)
    )
    inside = slice(48, -48)  # the picture, without its margin
    assert unevenness(blurred(flat.column(x)[inside])) < 0.01
    assert unevenness(blurred(dither.column(x)[inside])) < 0.025
    assert unevenness(blurred(dither.row(y)[inside])) < 0.025
    assert unevenness(strokes(uprights.row(y))) < 0.04
    assert unevenness(strokes(bars.column(x))) < 0.06


@pytest.mark.parametrize("mode", [EGA, CGA_LOW])
def test_full_screen_is_four_by_three_in_a_black_margin_with_the_modes_lines(shaded, mode):
    screen = shaded((1920, 1080), tube_for(mode, "color", "tube"), GREY, FLAT)
    assert screen.lit_size() == (1368, 1026) and screen.rgb[:3] == b"\0\0\0"
    assert abs(light.peaks(screen.column(960)) - mode.height) <= 1


@pytest.mark.parametrize(
    ("game", "monitor"), [("world", "color"), ("roulette", "color"), ("poker", "green")]
)
def test_the_window_shows_what_a_photo_does(shaded, game, monitor):
    rig = Rig(game, seed=7, monitor=monitor).do("wait 60")
    (pixels, colours), display = rig.picture(), rig.cartridge.display
    window = shaded((1280, 960), tube_for(display.mode, monitor, "tube"), colours, pixels)
    photo = Camera().take(display, "tube")
    misses = sorted(abs(a - b) for a, b in zip(window.rgb[::97], photo[::97], strict=True))
    assert sum(misses) / len(misses) < 2.5 and misses[len(misses) * 99 // 100] <= 20


def test_the_shader_converts_pens_as_the_processor_does(shaded):
    sizes = set()
    for signal, pixels in light.displays():
        given = (640, 480), signal.tube, signal.colours
        assert shaded(*given, signal).rgb == shaded(*given, pixels).rgb
        sizes.add((signal.width, signal.height))
    assert sizes == {(320, 200), (640, 200), (640, 350), (640, 400)}


def test_green_has_an_afterglow_that_fades_completely(shaded):
    tube, size = tube_for(EGA, "green", "tube"), (160, 120)
    marked = BARS[: 640 * 100] + FLAT[: 640 * 20] + BARS[640 * 120 :]
    fresh = shaded(size, tube, GREY, *[BARS] * 32)
    assert shaded(size, tube, GREY, marked, BARS) != fresh
    assert shaded(size, tube, GREY, *[BARS] * 16) == fresh
