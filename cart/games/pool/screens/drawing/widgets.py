"""Small text, buttons, framed boards and the plates on the rails."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cart.core.geometry import Rect
from cart.games.pool.screens.drawing import pens
from cart.machine.canvas import Align, Canvas
from cart.machine.fonts import font
from cart.machine.palette import unlit
from cart.ui.chooser import Chooser

SMALL, TINY = font("small-6x6"), font("tiny-4x6")


def small_text(canvas: Canvas, x: int, y: int, text: str, ink: int, align: Align = "left") -> None:
    canvas.text(x, y, text.upper(), ink, font=SMALL, align=align)


def label(canvas: Canvas, area: Rect, lines: Sequence[str], ink: int) -> None:
    """Lines of small capitals in the middle of an area."""
    pitch = min(area.h // len(lines) - 1, 8) if len(lines) > 1 else 0
    top = area.y + (area.h - pitch * (len(lines) - 1) - 5) // 2
    for row, line in enumerate(lines):
        small_text(canvas, area.x + (area.w + 1) // 2, top + row * pitch, line, ink, "centre")


def bevel(canvas: Canvas, area: Rect, face: int, light: int, dark: int) -> None:
    canvas.fill(area, dark)
    top_left = Rect(area.x, area.y, area.w - 1, area.h - 1)
    canvas.fill(top_left, face)
    canvas.line(area.x, area.y, top_left.right - 1, area.y, light)
    canvas.line(area.x, area.y, area.x, top_left.bottom - 1, light)


def button(canvas: Canvas, area: Rect, lines: Sequence[str], *, chosen: bool = False) -> None:
    if chosen:
        bevel(canvas, area, pens.YELLOW, pens.WHITE, pens.ORANGE)
    else:
        bevel(canvas, area, pens.NAVY, light=pens.BLUE, dark=pens.BLUE)
    label(canvas, area, lines, pens.BLACK if chosen else pens.WHITE)


def dimmed_button(canvas: Canvas, area: Rect, lines: Sequence[str], mono: bool) -> None:
    """Monochrome has no dim ink, so there the button is struck out."""
    bevel(canvas, area, pens.BLACK, light=unlit(pens.NAVY), dark=unlit(pens.NAVY))
    label(canvas, area, lines, pens.BLUE)
    if mono:
        for start, end in (area.y, area.bottom - 1), (area.bottom - 1, area.y):
            canvas.line(area.x, start, area.right - 1, end, pens.WHITE)


def draw_buttons(canvas: Canvas, chooser: Chooser[Any], captions: Sequence[str]) -> None:
    for (choice, area), caption in zip(chooser.visible(), captions, strict=True):
        button(canvas, area, caption.split("\n"), chosen=choice is chooser.chosen)


def board(canvas: Canvas, area: Rect) -> None:
    """A black panel in a wooden frame."""
    canvas.cover(area.grown(1), pens.BLACK)
    bevel(canvas, area, pens.WOOD, pens.ORANGE, pens.DARK_WOOD)
    canvas.frame(area.grown(-1), pens.LIGHT_WOOD)
    canvas.fill(area.grown(-2), unlit(pens.WOOD))
    canvas.fill(area.grown(-3), pens.BLACK)


class Plate(NamedTuple):
    """A small sign that names a key and what it does. It can be clicked."""

    area: Rect
    key: str
    does: str


def draw_plates(canvas: Canvas, plates: Sequence[Plate], touch: bool) -> None:
    """On a touch screen, the plates name no keys."""
    for each in plates:
        plate(canvas, each.area, "" if touch else each.key, each.does)


def plate(canvas: Canvas, area: Rect, name: str, value: str) -> None:
    """Its two words are half a space apart, as a whole space would not fit."""
    canvas.fill(area, pens.BLACK)
    canvas.frame(area, unlit(pens.BLACK))
    x = area.centre.x - 2 * len(name + value)
    box = canvas.text(x, area.y + 1, name.upper(), pens.YELLOW, font=TINY)
    canvas.text(box.right + 2 * bool(name), box.y, value.upper(), pens.WHITE, font=TINY)
