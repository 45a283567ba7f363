"""What is on the table's rails: the purse, the rack, the message line and the row of keys."""

from collections.abc import Sequence
from functools import lru_cache

from cart.games.roulette.inks import Felt as Ink
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.pieces import SMALL, TALLEST, TINY, draw_stack, draw_tile
from cart.games.roulette.table import dollars
from cart.machine.canvas import Canvas
from cart.machine.geometry import Point, Rect
from cart.machine.palette import BLACK, WHITE
from cart.ui.skins import plain, spans

RECENT_SHOWN = 8
_TILE = Point(15, 12)


class KeyBar:
    """Words along the bottom of the screen. A click on one stands for its {m}arked key."""

    def __init__(self, keys: dict[str, str]) -> None:
        bar = layout.KEY_BAR
        self.picture = Canvas(bar.w, bar.h)
        self.picture.clear(Ink.WALNUT)
        self.areas: dict[str, Rect] = {}
        letters = sum(len(plain(label)) for label in keys)
        gap = (bar.w - letters * SMALL.width) // len(keys)
        x = (bar.w - letters * SMALL.width - gap * len(keys)) // 2
        for label, chord in keys.items():
            area = self.areas[chord] = Rect(x, bar.y, len(plain(label)) * SMALL.width + gap, bar.h)
            for offset, piece, marked in spans(label):
                left = x + gap // 2 + offset * SMALL.width
                box = self.picture.text(left, 2, piece, WHITE if marked else Ink.MAPLE, font=SMALL)
                if marked:
                    self.picture.fill(Rect(box.x, box.bottom, box.w - 1, 1), WHITE)
            x = area.right

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self.picture, layout.KEY_BAR.x, layout.KEY_BAR.y, opaque=True)

    def key_at(self, at: Point) -> str | None:
        return next((chord for chord, area in self.areas.items() if area.holds(at)), None)


def draw_purse(
    canvas: Canvas, bankroll: int, stake: int, recent: Sequence[str], mono: bool
) -> None:
    purse = layout.PURSE
    rows = (
        (layout.BANKROLL_Y, "BANKROLL", bankroll, WHITE),
        (layout.STAKE_Y, "BET", stake, Ink.BRASS),
    )
    for y, name, amount, ink in rows:
        label = canvas.text(purse.x + 3, y + 1, name, Ink.MAPLE, font=SMALL)
        figure = dollars(amount)
        fonts = (font for font in (canvas.font, SMALL) if _fits(figure, font.width, label.right))
        canvas.text(purse.right - 2, y, figure, ink, font=next(fonts, TINY), align="right")
    canvas.blit(_recent(tuple(recent[:RECENT_SHOWN]), mono), purse.x + 2, layout.RECENT_Y)


def _fits(figure: str, pitch: int, left: int) -> bool:
    return left + len(figure) * pitch <= layout.PURSE.right - 2


@lru_cache(maxsize=2)
def _recent(numbers: tuple[str, ...], mono: bool) -> Canvas:
    strip = Canvas(RECENT_SHOWN * _TILE.x, _TILE.y)
    for at in range(RECENT_SHOWN):
        tile = Rect(at * _TILE.x, 0, _TILE.x, _TILE.y)
        if at < len(numbers):
            draw_tile(strip, tile, numbers[at], mono)
        else:
            strip.frame(tile.grown(-1), Ink.SLATE)
    return strip


def pile_top(chip: int) -> Point:
    return Point(layout.PILES[chip].centre.x, layout.PILE_Y - 2 * TALLEST)


def pile_at(at: Point) -> int | None:
    return next((chip for chip, pile in layout.PILES.items() if pile.holds(at)), None)


def draw_rack(canvas: Canvas, chosen: int | None, mono: bool) -> None:
    canvas.blit(_rack(chosen, mono), layout.RACK.x, layout.RACK.y, opaque=True)


@lru_cache(maxsize=12)
def _rack(chosen: int | None, mono: bool) -> Canvas:
    left, top, width, height = layout.RACK
    rack = Canvas(width, height)
    rack.clear(Ink.SHADE)
    for chip, pile in layout.PILES.items():
        x = pile.centre.x - left
        if chip == chosen:
            rack.fill(pile.moved(-left, -top), Ink.BRASS)
        draw_stack(rack, (chip,) * TALLEST, Point(x, layout.PILE_Y - top), mono)
        ink = BLACK if chip == chosen else WHITE
        rack.text(x + 1, layout.PILE_LABEL_Y - top, f"${chip}", ink, font=TINY, align="centre")
    return rack


def draw_spin_box(canvas: Canvas, hint: str) -> None:
    box = layout.SPIN_BOX
    canvas.labels[Rect(box.x, layout.BANKROLL_Y, box.w, 20)] = "Roulette"
    canvas.text(box.centre.x, layout.SPIN_LABEL_Y, hint, WHITE, font=SMALL, align="centre")


def draw_ways_out(canvas: Canvas) -> None:
    """Help and the menu, printed in the felt's two free corners."""
    for box, key, word in (layout.HELP_KEY, "F1", "HELP"), (layout.MENU_KEY, "ESC", "MENU"):
        cap = canvas.text(box.centre.x, box.y + 3, key, WHITE, font=SMALL, align="centre")
        canvas.fill(Rect(cap.x, cap.bottom, cap.w - 1, 1), WHITE)
        canvas.text(box.centre.x, box.y + 12, word, Ink.BRASS, font=SMALL, align="centre")


def draw_message(canvas: Canvas, message: str, ink: int = WHITE) -> None:
    area = layout.MESSAGE
    font = canvas.font if len(message) * canvas.font.width <= area.w else SMALL
    canvas.text(area.centre.x, area.y + 2, message, ink, font=font, align="centre")


def draw_tag(canvas: Canvas, finger: Point, lines: Sequence[str]) -> None:
    """A label held well above a finger, which hides what it points at."""
    width, height = 8 * max(map(len, lines)) + 8, 10 * len(lines) + 4
    left = min(max(finger.x - width // 2, 1), canvas.width - width - 1)
    tag = Rect(left, max(finger.y - layout.ABOVE_FINGER - height // 2, 1), width, height)
    if tag.overlaps(layout.PURSE):
        tag = tag._replace(x=layout.RACK.x)
    canvas.line(min(max(finger.x, tag.x), tag.right), tag.bottom, *finger, WHITE)
    canvas.cover(tag.grown(1), BLACK)
    canvas.fill(tag, WHITE)
    for row, line in enumerate(lines):
        canvas.text(tag.centre.x, tag.y + 3 + 10 * row, line, BLACK, align="centre")
