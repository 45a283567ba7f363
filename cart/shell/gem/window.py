"""The drawing of the ST desktop's icons and window."""

from cart.core.geometry import Rect
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import picture

PAPER, GREEN, INK = 0, 2, 15  # in palettes/tos.pyxpal
BAR = 12  # the height of a title, and the width of a scroll bar


def closer_of(window: Rect) -> Rect:
    return Rect(window.x, window.y, BAR, BAR)


def title_of(window: Rect) -> Rect:
    return window._replace(h=BAR)


def draw_icon(canvas: Canvas, art: str, area: Rect, label: str, selected: bool) -> None:
    ink, paper = (WHITE, BLACK) if selected else (BLACK, WHITE)
    canvas.blit(picture(f"menu/{art}"), area.x, area.y, swap={INK: ink, PAPER: paper})
    x, y = area.centre.x, area.bottom + 3
    canvas.text(x, y, label, ink, font=font("small-6x6"), align="centre", paper=paper)


def draw_window(canvas: Canvas, window: Rect, title: str, info: str) -> None:
    x, y, w, h = window
    canvas.fill(window.moved(2, 2), BLACK)
    canvas.cover(window, WHITE)
    for dot_y in range(y + 2, y + BAR - 1, 2):
        for dot_x in range(x + BAR + 2, x + w - BAR - 1, 2):
            canvas.dot(dot_x, dot_y, BLACK)
    canvas.text(x + w // 2, y + 2, f" {title} ", BLACK, align="centre", paper=WHITE)
    canvas.text(x + 4, y + BAR + 2, info, BLACK)
    right, bottom, inside = x + w - BAR, y + h - BAR, y + 2 * BAR - 1
    bars = (
        title_of(window),
        Rect(x, y + BAR - 1, w, BAR + 1),
        Rect(x, bottom, w, BAR),
        Rect(right, inside, BAR, window.bottom - inside),
    )
    for frame in window, *bars:
        canvas.frame(frame, BLACK)
    gadgets = {
        "×": (x, y),
        "•": (right, y),
        "↑": (right, inside),
        "↓": (right, bottom - BAR + 1),
        "←": (x, bottom),
        "→": (right - BAR + 1, bottom),
    }
    for sign, (left, top) in gadgets.items():
        canvas.frame(Rect(left, top, BAR, BAR), BLACK)
        canvas.text(left + BAR // 2, top + 2, sign, BLACK, align="centre")
