"""The panels round the layout: the money, the rack, the message line and the row of keys."""

from collections.abc import Sequence
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.pieces import SMALL, TALLEST, TINY, draw_stack, draw_tile
from cart.games.roulette.table import dollars
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE, unlit
from cart.ui.skins import plain, spans

RECENT_SHOWN = 8
_TILE = Point(15, 12)


class KeyBar:
    """Words with a {m}arked key along the bottom of the screen, and where each is clicked."""

    def __init__(self, *labels: str, on_touch: Sequence[str] = ()) -> None:
        self._labels, self._on_touch = labels, on_touch or [plain(label) for label in labels]
        bar, widths = layout.KEY_BAR, [len(plain(label)) * SMALL.width for label in labels]
        gap = (bar.w - sum(widths)) // len(labels)
        x = (bar.w - sum(widths) - gap * len(labels)) // 2
        self.areas: dict[str, Rect] = {}
        for label, width in zip(labels, widths, strict=True):
            self.areas[plain(label)] = bar._replace(x=x, w=width + gap)
            x += width + gap

    def draw(self, canvas: Canvas, touch: bool) -> None:
        canvas.fill(layout.KEY_BAR, TableInk.WALNUT)
        labels = self._on_touch if touch else self._labels
        for label, area in zip(labels, self.areas.values(), strict=True):
            draw_marked(canvas, Point(area.centre.x, area.y + 2), label, TableInk.MAPLE)


def draw_marked(canvas: Canvas, top_middle: Point, text: str, ink: int) -> None:
    """Small capitals, with each {m}arked key white and underlined."""
    left = top_middle.x - len(plain(text)) * SMALL.width // 2
    with canvas.narrowed(top_middle.x, SMALL):
        for offset, piece, marked in spans(text):
            x, pen = left + offset * SMALL.width, TableInk.WHITE if marked else ink
            box = canvas.text(x, top_middle.y, piece, pen, font=SMALL)
            if marked:
                canvas.line(box.x, box.bottom, box.right - 2, box.bottom, pen)


def draw_figure(canvas: Canvas, top_right: Point, figure: str, ink: int, *, left: int) -> None:
    """Write in the largest font that keeps clear of the column `left`."""
    room = top_right.x - left
    font = next((each for each in (canvas.font, SMALL) if len(figure) * each.width <= room), TINY)
    canvas.text(top_right.x, top_right.y, figure, ink, font=font, align="right")


def draw_page(canvas: Canvas, title: str, note: str, boxes: Sequence[Rect]) -> None:
    """The background of a screen of figures: its title bar and its empty boxes."""
    canvas.clear(TableInk.SHADE)
    canvas.fill(layout.TITLE_BAR, TableInk.WALNUT)
    for y in layout.TITLE_BAR.bottom, layout.KEY_BAR.y - 1:
        canvas.line(0, y, canvas.width, y, TableInk.MAPLE)
    canvas.text(4, 2, title, TableInk.BRASS)
    canvas.text(canvas.width - 4, 3, note, TableInk.WHITE, font=SMALL, align="right")
    for box in boxes:
        canvas.fill(box, TableInk.BLACK)
        canvas.frame(box, unlit(TableInk.GREEN))


class Purse(NamedTuple):
    bankroll: int
    stake: int
    bank: int
    recent: Sequence[str]


def draw_purse(canvas: Canvas, purse: Purse) -> None:
    area = layout.PURSE
    rows = (
        ("BANKROLL", purse.bankroll, TableInk.WHITE),
        ("BET", purse.stake, TableInk.BRASS),
        ("THE BANK", purse.bank, TableInk.SILVER),
    )
    for y, (name, amount, ink) in zip(layout.PURSE_ROWS, rows, strict=True):
        label = canvas.text(area.x + 3, y + 1, name, TableInk.MAPLE, font=SMALL)
        draw_figure(canvas, Point(area.right - 2, y), dollars(amount), ink, left=label.right)
    for at in range(RECENT_SHOWN):
        tile = Rect(area.x + 2 + at * _TILE.x, layout.RECENT_Y, _TILE.x, _TILE.y)
        draw_tile(canvas, tile, purse.recent[at] if at < len(purse.recent) else None)


def pile_top(chip: int) -> Point:
    return Point(layout.PILES[chip].centre.x, layout.PILE_Y - 2 * TALLEST)


def pile_at(at: Point) -> int | None:
    return next((chip for chip, pile in layout.PILES.items() if pile.holds(at)), None)


def draw_rack(canvas: Canvas, chosen: int | None) -> None:
    for chip, pile in layout.PILES.items():
        x, ink = pile.centre.x, TableInk.BLACK if chip == chosen else TableInk.WHITE
        if chip == chosen:
            canvas.fill(pile, TableInk.BRASS)
        draw_stack(canvas, (chip,) * TALLEST, Point(x, layout.PILE_Y))
        canvas.text(x + 1, layout.PILE_LABEL_Y, f"${chip}", ink, font=TINY, align="centre")


def draw_spin_box(canvas: Canvas, touch: bool, by_keys: bool) -> None:
    box = layout.SPIN_BOX
    hint = "TAP TO SPIN" if touch else "CTRL-S SPINS" if by_keys else "CLICK SPINS"
    canvas.labels[Rect(box.x, layout.PURSE_ROWS[0], box.w, 20)] = "Roulette"
    canvas.text(box.centre.x, layout.SPIN_LABEL_Y, hint, WHITE, font=SMALL, align="centre")


def draw_corner_keys(canvas: Canvas, touch: bool) -> None:
    """Help, the menu and the best runs, printed in the felt's two free corners."""
    best = Point(layout.BEST_KEY.centre.x, layout.BEST_KEY.y + 3)
    draw_marked(canvas, best, "BEST" if touch else "{B}EST", TableInk.BRASS)
    for box, key, word in (layout.HELP_KEY, "{F1}", "HELP"), (layout.MENU_KEY, "{ESC}", "MENU"):
        if not touch:
            draw_marked(canvas, Point(box.centre.x, box.y + 3), key, TableInk.BRASS)
        draw_marked(canvas, Point(box.centre.x, box.y + (8 if touch else 12)), word, TableInk.BRASS)


def draw_message(canvas: Canvas, message: str, ink: int = TableInk.WHITE) -> None:
    area = layout.MESSAGE
    font = canvas.font if len(message) * canvas.font.width <= area.w else SMALL
    canvas.text(area.centre.x, area.y + 2, message, ink, font=font, align="centre")


def draw_offer(canvas: Canvas, offer: str) -> None:
    """The message line as a button."""
    canvas.fill(layout.MESSAGE.grown(-1)._replace(h=layout.MESSAGE.h - 1), TableInk.BRASS)
    draw_message(canvas, offer, TableInk.BLACK)


def draw_tag(canvas: Canvas, finger: Point, lines: Sequence[str]) -> None:
    """A label held well above a finger, which hides what it points at."""
    width, height = 8 * max(map(len, lines)) + 8, 10 * len(lines) + 4
    left = min(max(finger.x - width // 2, 1), canvas.width - width - 1)
    tag = Rect(left, max(finger.y - layout.ABOVE_FINGER - height // 2, 1), width, height)
    if tag.overlaps(layout.PURSE):
        tag = tag._replace(x=layout.RACK.x)
    canvas.line(tag.centre.x, tag.bottom, finger.x, finger.y, TableInk.WHITE)
    with canvas.narrowed(tag.centre.x):
        canvas.cover(tag.grown(1), BLACK)
        canvas.fill(tag, WHITE)
        for row, line in enumerate(lines):
            canvas.text(tag.centre.x, tag.y + 3 + 10 * row, line, BLACK, align="centre")
