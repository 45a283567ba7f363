import random
from io import BytesIO

import pytest
from PIL import Image

from cart.core.geometry import Point, Rect
from cart.core.options import MONITORS
from cart.machine import modes
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.display import Display
from cart.machine.palette import Colour, load_palette
from cart.machine.text import Ink, Mda, Style, TextScreen

RGBI = [colour.rgb for colour in load_palette("rgbi")]


def shown(screen, monitor="color", clock=0):
    display = Display()
    screen.mono = monitor != "color"
    display.show(screen, monitor, clock, None)
    return display


def block(display, x, y, w, h):
    return [list(display.pixels[row * 640 + x : row * 640 + x + w]) for row in range(y, y + h)]


@pytest.mark.parametrize(
    ("mode", "allowed", "refused"),
    [
        (modes.ST_LOW, [0xEE2200] * 16, [0xFF0000] * 16),
        (modes.ST_LOW, [0] * 16, [0] * 17),
        (modes.EGA, [0x55AAFF] * 16, [0x222222] * 16),
        (modes.CGA_TEXT, RGBI, RGBI[::-1]),
        (modes.CGA_LOW, [RGBI[at] for at in (1, 11, 13, 15)], [RGBI[at] for at in (0, 1, 2, 4)]),
    ],
)
def test_a_mode_allows_only_its_hardwares_palettes(mode, allowed, refused):
    assert mode.allows(allowed) and not mode.allows(refused)


def test_a_register_refuses_a_colour_beyond_the_mode():
    with pytest.raises(ValueError, match="cannot show"):
        Bitmap(modes.ST_LOW, "tos").registers[3] = Colour.of(0x123456)


def test_an_st_pixel_is_two_by_two_and_no_pen_adds_a_colour():
    screen = Bitmap(modes.ST_LOW, "tos")
    screen.pixels[:256] = bytes(range(256))
    display = shown(screen)
    assert block(display, 2, 0, 4, 3) == [[1, 1, 2, 2], [1, 1, 2, 2], [0] * 4]
    assert set(display.pixels) == set(range(16))


def test_rotating_registers_changes_colours_and_no_pixel():
    screen = Bitmap(modes.ST_LOW, "tos")
    screen.fill(Rect(0, 0, 9, 9), 1)
    before = shown(screen)
    screen.registers.rotate((1, 2, 3))
    after = shown(screen)
    assert after.pixels == before.pixels
    assert after.colours[1:4] == (before.colours[3], *before.colours[1:3])


def test_monochrome_dithers_a_grey_but_never_text():
    screen = Bitmap(modes.ST_LOW, "tos")
    screen.mono = True
    letters = []
    for grey in 0x888888, 0xEEEEEE:
        screen.clear(15)
        screen.registers[1] = Colour.of(grey)
        screen.text(8, 8, "H", 1)
        letters.append(block(shown(screen, "amber"), 16, 16, 8, 16))
    assert letters[0] == letters[1] and any(map(any, letters[0]))
    screen.registers[1] = Colour.of(0x888888)
    screen.fill(Rect(0, 0, 1, 1), 1)
    display = shown(screen, "amber")
    assert len(display.colours) == 2
    assert block(display, 0, 0, 2, 2) == [[1, 0], [0, 1]]


def test_text_and_its_cursor_blink():
    screen = TextScreen(modes.EGA_TEXT)
    screen.write(0, 0, "█", Style(Ink.YELLOW, Ink.BLUE, blink=True))
    screen.write(1, 0, " ", Style(Ink.GREY))
    screen.cursor = Point(1, 0)
    seen = [block(shown(screen, clock=clock), 7, 25 + 11, 2, 1)[0] for clock in (0, 8, 16)]
    assert seen == [[Ink.YELLOW, Ink.GREY], [Ink.YELLOW, Ink.BLACK], [Ink.BLUE, Ink.GREY]]


def test_the_mda_has_normal_bright_underline_and_reverse():
    screen = TextScreen(modes.CGA_TEXT)
    screen.mono = True
    cells = (("█", Mda.NORMAL), ("█", Mda.BRIGHT), (" ", Mda.UNDERLINE), (" ", Mda.REVERSE))
    for column, (character, look) in enumerate(cells):
        screen.write(column, 0, character, Style(Ink.RED, Ink.GREEN, look))
    rows = block(shown(screen, "green"), 0, 25, 32, 14)
    assert (rows[0][::8], rows[12][::8]) == ([2, 3, 0, 2], [2, 3, 2, 2])


def test_the_mdas_letters_leave_a_ninth_column_and_its_lines_join():
    screen = TextScreen(modes.EGA_TEXT)
    screen.mono = True
    screen.write(0, 0, "HH──", Style(Ink.GREY))
    rows = block(shown(screen, "green"), 0, 25, 32, 14)
    assert rows[6][:16] == [2, 2, 2, 2, 2, 2, 0, 0] * 2
    assert [2] * 16 in [row[16:] for row in rows]


def test_the_mda_blinks_at_its_own_50_hz():
    screen = TextScreen(modes.EGA_TEXT)
    screen.mono = True
    screen.write(0, 0, "█", Style(Ink.GREY, blink=True))
    lit = [block(shown(screen, "green", clock), 0, 25, 1, 1) != [[0]] for clock in (19, 20, 38, 39)]
    assert lit == [True, False, False, True]


def test_with_blinking_off_there_are_bright_papers():
    screen = TextScreen(modes.CGA_TEXT)
    screen.blinks = False
    screen.write(0, 0, "█ ", Style(Ink.RED, Ink.WHITE))
    for clock in 0, 16:
        assert block(shown(screen, clock=clock), 7, 0, 2, 1) == [[Ink.RED, Ink.WHITE]]


def test_text_has_only_eight_papers():
    with pytest.raises(ValueError, match="8 papers"):
        TextScreen(modes.EGA_TEXT).write(0, 0, "x", Style(Ink.BLACK, Ink.WHITE))


@pytest.mark.parametrize("monitor", MONITORS[:2])
@pytest.mark.parametrize(("mode", "palette"), [(modes.ST_LOW, "tos"), (modes.EGA, "rgbi")])
def test_converting_only_changed_rows_gives_the_whole_picture(mode, palette, monitor):
    rng, screen = random.Random(1), Bitmap(mode, palette)
    display = shown(screen, monitor)
    for _ in range(30):
        x, y = rng.randrange(mode.width), rng.randrange(mode.height)
        screen.fill(Rect(x, y, 30, rng.randrange(1, 30)), rng.randrange(16))
        screen.blit(Canvas.of(9, rng.randbytes(81).translate(bytes(range(16)) * 16)), y, x % 200)
        if rng.random() < 0.3:
            screen.registers.rotate(rng.sample(range(16), 2))
        display.show(screen, monitor, 0, Point(y, x))
        display.show(screen, monitor, 0, None)
        assert display.pixels == shown(screen, monitor).pixels
    assert Image.open(BytesIO(display.png())).tobytes() == display.pixels


def test_pixels_outlive_their_canvas():
    views = [Canvas.of(100, bytes([pen]) * 10_000).pixels for pen in range(9)]
    assert [set(view) for view in views] == [{pen} for pen in range(9)]
