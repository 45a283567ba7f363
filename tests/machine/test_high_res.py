"""The ST on a monochrome monitor."""

import pytest

from cart.core.geometry import Point, Rect
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.modes import ST_HIGH, ST_LOW
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import picture, sheet
from tests.machine.mono import dots, mono_screen
from tests.rig import ROOT, Rig

CORNER = Rect(0, 0, 200, 80)


def paper():
    screen = mono_screen()
    screen.clear(WHITE)
    return screen


def scribble(canvas):
    canvas.clear(WHITE)
    canvas.line(3, 1, 70, 30, BLACK)
    canvas.frame(Rect(5, 5, 40, 20), BLACK, thickness=2)
    canvas.disc(60, 20, 7, 8)
    canvas.ring(60, 20, 9, BLACK)
    canvas.triangle(Point(80, 2), Point(95, 9), Point(82, 30), BLACK)
    with canvas.clipped(Rect(0, 0, 30, 40)):
        canvas.text(8, 8, "Clipped", BLACK)
    with canvas.narrowed(50):
        canvas.blit(sheet("gem")["note"], 20, 8)


def test_coordinates_stay_low_while_the_signal_is_high():
    screen = paper()
    assert (screen.signal, screen.mode) == (ST_HIGH, ST_LOW)
    assert screen.from_canvas(Point(639, 399)) == Point(319, 199)
    screen.fill(Rect(1, 1, 2, 1), BLACK)
    assert dots(screen, Rect(1, 1, 6, 4)) == ("......", ".XXXX.", ".XXXX.", "......")


def test_lines_and_frames_are_one_pixel_thin():
    screen = paper()
    screen.frame(Rect(0, 0, 3, 2), BLACK)
    screen.line(0, 2, 2, 2, BLACK)
    assert dots(screen, Rect(0, 0, 6, 6)) == (
        "XXXXXX",
        "X....X",
        "X....X",
        *["XXXXXX"] * 2,
        "......",
    )


@pytest.mark.parametrize(("align", "left"), [("left", 100), ("centre", 92), ("right", 84)])
def test_text_is_in_the_8x16_font_and_keeps_the_end_it_is_aligned_by(align, left):
    screen = paper()
    screen.text(50, 10, "Hi", BLACK, align=align)
    rows = zip(*map(font("st-8x16").glyph, "Hi"), strict=True)
    wanted = tuple("".join(".X"[dot] for dot in b"".join(row)) for row in rows)
    assert dots(screen, Rect(left, 20, 16, 16)) == wanted and screen.text_lines() == ["Hi"]


@pytest.mark.parametrize("name", ["st-8x8", "small-6x6", "tiny-4x6"])
def test_pieces_of_a_narrowed_line_join_up(name):
    whole, pieces, face = paper(), paper(), font(name)
    whole.text(50, 10, "ABCD", BLACK, font=face, align="centre")
    with pieces.narrowed(50, face):
        for at, letter in enumerate("ABCD", -2):
            pieces.text(50 + at * face.width, 10, letter, BLACK, font=face)
    assert dots(pieces, CORNER) == dots(whole, CORNER)


def test_a_canvas_that_was_drawn_in_colour_comes_out_as_if_drawn_in_high_resolution():
    cached, inner, direct, copied = Canvas(100, 40), Canvas(100, 40), paper(), paper()
    scribble(inner)
    cached.blit(inner)
    scribble(direct)
    for _ in range(2):
        copied.blit(cached)
        assert dots(copied, CORNER) == dots(direct, CORNER)
        for canvas in cached, direct:
            canvas.text(2, 30, "More", BLACK)


def test_a_canvas_that_is_never_cleared_keeps_few_steps_and_its_picture():
    canvas, screen = Canvas(100, 40), paper()
    for at in range(3 * 4000):
        canvas.dot(at % 100, at // 100 % 40, BLACK)
    screen.blit(canvas)
    assert len(canvas._steps) <= 2000 and "." not in "".join(dots(screen, CORNER))


def test_finer_art_is_twice_the_size_of_what_it_stands_for():
    for path in ROOT.glob("sprites/*/*.mono.png"):
        name = f"{path.parent.name}/{path.name.removesuffix('.mono.png')}"
        if (ROOT / f"sprites/{name}.png").exists():
            screen, finer = paper(), picture(f"{name}.mono")
            screen.blit(picture(name), opaque=True)
            assert screen.scan(0, None)[: finer.width] == finer.pixels[: finer.width]
    with pytest.raises(ValueError, match="not twice"):
        paper().blit(Canvas(4, 4).in_high_res(lambda: Canvas(7, 8)))


@pytest.mark.parametrize("game", ["roulette", "pool"])
def test_a_monitor_changed_in_play_shows_what_it_would_have_from_the_start(game):
    switched, white = (Rig(game, seed=1, quick=True, monitor=it) for it in ("color", "white"))
    for rig in switched, white:
        rig.do("wait 30", "click 300 200", "wait 30").picture()
    switched.console.monitor = "white"
    assert switched.picture() == white.picture()
    assert 0.5 < sum(white.picture()[0]) / (640 * 400) < 0.95, "it is mostly paper"
