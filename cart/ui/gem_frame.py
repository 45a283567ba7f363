"""The frames of GEM's windows and dialogs, which the desktop and every pop-up on the ST share."""

from functools import cache
from typing import Literal

from cart.core.geometry import Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.modes import ST_LOW
from cart.machine.palette import BLACK, CLEAR, WHITE
from cart.machine.sprites import sheet

BOX = 11  # the height of a title bar, and the size of each box in a frame

Pattern = Literal["title", "track", "disabled"]

# Each pattern's pen, and the rows that it repeats.
_PATTERNS: dict[Pattern, tuple[int, tuple[str, ...]]] = {
    "title": (BLACK, ("....", "X.X.")),
    "track": (BLACK, ("....", ".X..", "....", "...X")),
    "disabled": (WHITE, ("X.X.", ".X.X")),
}
_SHADOW = 2


def closer_of(window: Rect) -> Rect:
    return Rect(window.x, window.y, BOX, BOX)


def letter_width(screen: Bitmap) -> int:
    """In the screen's units, which are two pixels wide in high resolution."""
    return screen.font.width // 2 if screen.mono else screen.font.width


def draw_frame(screen: Bitmap, window: Rect, title: str) -> None:
    """An empty window with its shadow, its dotted title bar and its close box."""
    shadow, bar = _SHADOW // 2 if screen.mono else _SHADOW, window._replace(h=BOX)
    screen.fill(window.moved(shadow, shadow), BLACK)
    screen.cover(window, WHITE)
    draw_pattern(screen, bar, "title")
    width = (len(title) + 2) * letter_width(screen)
    screen.fill(bar._replace(x=bar.centre.x - width // 2, w=width), WHITE)
    screen.text(bar.centre.x, bar.y + 2, title, BLACK, align="centre")
    screen.frame(window, BLACK)
    screen.frame(bar, BLACK)
    draw_box(screen, closer_of(window), "closer")


def draw_dialog(canvas: Canvas, area: Rect) -> None:
    """An empty dialog box. Its outline lies 3 pixels outside `area`."""
    canvas.cover(area.grown(3), WHITE)
    canvas.frame(area.grown(3), BLACK)
    canvas.frame(area, BLACK, thickness=2)


def draw_box(screen: Bitmap, box: Rect, sign: str = "") -> None:
    """A white box, with a sign from sprites/gem.txt if one is named."""
    screen.fill(box, WHITE)
    screen.frame(box, BLACK)
    if sign:
        screen.blit_centred(sheet("gem")[sign], box.centre)


def draw_pattern(screen: Bitmap, area: Rect, pattern: Pattern) -> None:
    """Lay a fill pattern over an area. Its dots are single pixels in either resolution."""
    strip = _strip(pattern)
    for y in range(area.y, area.bottom, strip.height):
        screen.blit(strip, area.x, y, Rect(0, 0, area.w, min(area.bottom - y, strip.height)))


@cache
def _strip(pattern: Pattern) -> Canvas:
    pen, rows = _PATTERNS[pattern]

    def woven(width: int, height: int) -> Canvas:
        lines = (bytes(pen if dot == "X" else CLEAR for dot in row) * (width // 4) for row in rows)
        return Canvas.of(width, b"".join(lines) * (height // len(rows)))

    return woven(ST_LOW.width, 12).in_high_res(lambda: woven(2 * ST_LOW.width, 24))
