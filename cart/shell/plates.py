"""The rows and buttons that the game menu and the disk of the day are built of."""

from cart.core.geometry import Rect
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import lit
from cart.shell.backdrop import BLACK, NIGHT, RING, RING_SIZE, SILVER, SLATE, WHITE, YELLOW
from cart.ui.skins import plain, spans

SMALL = font("small-6x6")


def draw_plate(canvas: Canvas, area: Rect, chosen: bool = False) -> None:
    canvas.fill(area, NIGHT if chosen else BLACK)
    canvas.frame(area, lit(SLATE))
    if chosen:
        canvas.frame(area.grown(-1), lit(NIGHT), thickness=2)  # shows only in monochrome
        # Dashes in the cycling registers, so that the colours chase round the frame.
        for at, x in enumerate(range(area.x, area.right, 8)):
            width = min(8, area.right - x)
            canvas.fill(Rect(x, area.y, width, 1), lit(RING + at % RING_SIZE))
            canvas.fill(Rect(x, area.bottom - 1, width, 1), lit(RING + -at % RING_SIZE))
        for x in (area.x, area.right - 1):
            canvas.fill(Rect(x, area.y, 1, area.h), lit(RING))


def draw_caption(canvas: Canvas, area: Rect, text: str, ink: int = SILVER) -> None:
    """Small {marked} text in the middle of `area`. A key within a word is underlined."""
    left, top = area.centre.x - SMALL.width * len(plain(text)) // 2, area.centre.y - 2
    with canvas.narrowed(area.centre.x, SMALL):
        for offset, piece, marked in spans(text):
            x = left + SMALL.width * offset
            box = canvas.text(x, top, piece, YELLOW if marked else ink, font=SMALL)
            if marked and "} " not in text:
                canvas.line(box.x, box.bottom, box.right - 2, box.bottom, YELLOW)


def draw_button(canvas: Canvas, area: Rect, text: str, chosen: bool = False) -> None:
    draw_plate(canvas, area, chosen)
    draw_caption(canvas, area, text, WHITE if chosen else SILVER)
