"""The desktop's icons. In high resolution they keep their pixels, and so are half the size."""

from functools import cache

from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import picture

DRIVE, TRASH = "Floppy disk", "Trash"
_PAPER, GREEN, _INK = 0, 2, 15  # in palettes/tos.pyxpal
_SIZE = Point(76, 36)  # in pixels: the picture, and a label of twelve letters under it


def pitch(screen: Bitmap) -> Point:
    """From one icon to the next, in the screen's units."""
    return Point(44, 22) if screen.mono else Point(76, 40)


def draw_icon(screen: Bitmap, art: str, label: str, area: Rect, selected: bool) -> None:
    draw_sprite(screen, _icon(art, label, selected), area.centre)


def draw_sprite(screen: Bitmap, sprite: Canvas, centre: Point) -> None:
    with screen.narrowed(centre.x):
        screen.blit_centred(sprite, centre)


def draw_outline(screen: Bitmap, area: Rect) -> None:
    """What GEM shows of a window or an icon while it moves."""
    screen.frame(area.grown(1), WHITE, thickness=1 + screen.mono)
    screen.frame(area, BLACK)


@cache
def _icon(art: str, label: str, selected: bool) -> Canvas:
    ink, paper = (WHITE, BLACK) if selected else (BLACK, WHITE)
    icon, image, middle = Canvas(*_SIZE), picture(f"menu/{art}"), _SIZE.x // 2
    left = middle - image.width // 2
    icon.blit(image, left, 0, swap={_INK: ink, _PAPER: paper})
    if art == "cabinet":
        icon.text(left + 2, 11, "A", ink, font=font("tiny-4x6"))
    icon.text(middle, _SIZE.y - 7, label, ink, font=font("small-6x6"), align="centre", paper=paper)
    return icon
