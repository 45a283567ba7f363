"""The tube as the page paints it: on the GPU, and plainly where there is none to be had."""

import statistics
from dataclasses import replace
from functools import partial

import pytest

from cart.machine.modes import CGA_LOW, EGA, ST_LOW
from cart.machine.monitors import tube_for
from cart.machine.tube import frame_in
from tests.length import long_only
from tests.light import displays
from tests.web.bare_page import REAL_GPU
from tests.web.hands import desktop, phone

pytestmark = long_only

NO_WEBGL = """const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
}"""
EMULATED_GPU = "WebGLRenderingContext.prototype.getParameter = () => 'SwiftShader'"
LOSE = """const gpu = document.getElementById("f89-tube").getContext("webgl");
(window.loss = gpu.getExtension("WEBGL_lose_context")).loseContext()"""
PAINTER = (
    """(floppy89.draw(), document.querySelector("#f89-tube:not([hidden])") ? "gpu" : "plain")"""
)
BOTH = pytest.mark.parametrize("before", [REAL_GPU, NO_WEBGL], ids=["gpu", "plain"])
COLOURS = [0x006600, 0xAAAAAA, 0xFFFFFF]
FLAT = b"\1" * (640 * 400)


@pytest.fixture
def bare(bare):
    return partial(bare, paints=True, before=REAL_GPU)


def sharp(mode):
    return tube_for(mode, "color", "sharp")


@BOTH
def test_a_pc_fills_4_by_3_and_an_st_stands_square_in_its_border(bare, before):
    rows_of_ega = bytes(640 * 25) + b"\1" * (640 * 350) + bytes(640 * 25)
    it = bare(desktop(700, 480), before=before, tube=sharp(EGA)).show(rows_of_ega, COLOURS)
    assert it.page.evaluate(PAINTER) == ("gpu" if before == REAL_GPU else "plain")
    assert it.greens(0, 300, width=700) == pytest.approx([0] * 30 + [170] * 640 + [0] * 30, abs=2)
    assert it.greens(350, 1, height=478) == pytest.approx([170] * 478, abs=2)

    it = bare(desktop(640, 600), before=before, tube=sharp(ST_LOW)).show(FLAT, COLOURS)
    above = [0] * 60 + [0x66] * 40
    assert it.greens(9, 0, height=600) == pytest.approx(above + [170] * 400 + above[::-1], abs=2)


@BOTH
def test_pens_are_converted_as_in_python_and_a_small_change_leaves_nothing_behind(bare, before):
    it = bare(desktop(640, 480), before=before)
    for signal, pixels in displays():
        wanted = it.tube(signal.tube).show(pixels, signal.colours).page.screenshot()
        marked = signal.pixels[:9000] + bytes(5000) + signal.pixels[14000:]
        it.show_signal(replace(signal, pixels=marked)).show_signal(signal)
        assert it.page.screenshot() == wanted


@pytest.mark.parametrize("mode", [ST_LOW, EGA], ids=["st", "pc"])
def test_a_large_picture_is_where_the_desktop_has_it(bare, mode):
    box = bare(desktop(1920, 1080), tube=sharp(mode), paints=False).box("#pyxel-screen")
    wanted = sharp(mode).picture_in(frame_in(1920, 1080))
    assert (box["x"], box["y"], box["width"], box["height"]) == pytest.approx(wanted, abs=1)


@BOTH
def test_a_phone_gets_200_even_lines_at_its_own_resolution_and_no_dim_picture(bare, before):
    it = bare(phone(400, 620, dots=3), before=before, tube=tube_for(CGA_LOW, "color", "tube"))
    assert it.show(FLAT, COLOURS).page.evaluate("floppy89.rows()") == 900
    column = it.greens(200, 0, height=300)[::3]
    peaks = [at for at in range(1, 899) if column[at - 1] < column[at] >= column[at + 1]]
    assert len(peaks) == 200 and max(column) - min(column) > 40
    light = [(green / 255) ** 2.2 for green in column]
    bands = [statistics.mean(light[top : top + 9]) for top in range(0, 900, 9)]
    assert max(bands) / min(bands) < 1.02 and min(bands) > 0.85 * (170 / 255) ** 2.2


def test_green_fades_and_leaves_no_ghost(bare):
    green = [0, 0x00FF00]
    it = bare(desktop(640, 480), tube=tube_for(CGA_LOW, "green", "tube")).show(FLAT, green)
    it.show(bytes(640 * 400), green)
    first, second = (max(it.call("draw").greens(300, 200, height=5)) for _ in range(2))
    assert first > second > 30
    it.page.evaluate("for (let frame = 0; frame < 12; frame++) floppy89.draw()")
    assert it.greens(300, 200, height=5) == [0] * 5


def test_a_still_picture_is_not_painted_again(bare):
    count = "window.draws = 0; WebGLRenderingContext.prototype.drawArrays = () => draws++"
    it = bare(before=f"{REAL_GPU}; {count}").show(FLAT, COLOURS)
    before = it.page.evaluate("draws")
    assert it.call("draw").call("draw").page.evaluate("draws") == before > 0


def test_the_picture_survives_the_loss_of_the_gpu_and_returns_to_it(bare):
    it = bare(tube=sharp(EGA)).show(FLAT, COLOURS)
    for change, painter in ((LOSE, "plain"), ("loss.restoreContext()", "gpu")):
        it.page.evaluate(change)
        it.page.wait_for_function(f"{PAINTER} === {painter!r}")
        assert it.greens(300, 300) == pytest.approx([170], abs=2)


def test_an_emulated_gpu_is_not_used(bare):
    it = bare(desktop(320, 240), before=EMULATED_GPU).show(FLAT, COLOURS)
    assert it.page.evaluate(PAINTER) == "plain"
