"""The statistics screen: the last results, the shares, the money, a histogram and a graph."""

from functools import partial
from itertools import pairwise

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.games.roulette import bets
from cart.games.roulette.history import RECENT, History
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.felt import PALETTE
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.panels import KeyBar, draw_page
from cart.games.roulette.screens.pieces import SMALL, TINY, draw_tile
from cart.games.roulette.table import Table, dollars
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit, unlit
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Scene

_ROW = 7
_SHARES = (
    ("RED/BLACK", (bets.RED.numbers, bets.BLACK.numbers)),
    ("ODD/EVEN", (bets.ODD.numbers, bets.EVEN.numbers)),
    ("HIGH/LOW", (bets.HIGH.numbers, bets.LOW.numbers)),
    ("DOZENS", tuple(bet.numbers for bet in bets.DOZENS)),
    ("COLUMNS", tuple(bet.numbers for bet in bets.COLUMNS)),
    ("ZEROS", (frozenset(bets.ZEROS),)),
)
_BAR_INKS = {"red": TableInk.RED, "black": TableInk.SILVER, "green": TableInk.LIME}
_REAL, _EXPECTED, _REFILL = TableInk.LIME, TableInk.BRASS, TableInk.MAGENTA
_BAR = KeyBar(
    "{ANY KEY} BACK TO THE TABLE", "{N}EW GAME", on_touch=("BACK TO THE TABLE", "NEW GAME")
)


class Statistics(Scene[bool | None]):
    """Closes with True if the player asks for a new game."""

    screen: Bitmap
    closes_on_escape = True
    command_buttons = ("left", "right")

    def __init__(self, console: Console, table: Table) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, PALETTE)
        self._table = table

    def describe(self) -> Description:
        history = self._table.history
        if not history.spins:
            return Description("Statistics", "No spins yet.")
        most = max(history.hits.values())
        hottest = ", ".join(number for number, hits in history.hits.items() if hits == most)
        shares = (
            f"{name.capitalize()} {', '.join(f'{history.percent(it):.1f}%' for it in groups)}."
            for name, groups in _SHARES
        )
        totals = (f"{name.capitalize()} {dollars(amount)}." for name, amount, _ in _totals(history))
        lines = (
            f"Spins {{{history.spins:,}}}. Bankroll {{{dollars(history.bankroll)}}}.",
            f"Last results, the newest first: {', '.join(history.recent)}.",
            " ".join(shares),
            " ".join(totals),
            f"Most hits ({most:,}): {hottest}.",
        )
        return Description("Statistics", "\n".join(lines))

    def draw(self) -> None:
        screen, history = self.screen, self._table.history
        purse = f"BANKROLL {dollars(history.bankroll)}  BET {dollars(self._table.stake)}"
        boxes = layout.SHARES, layout.TOTALS, layout.HISTOGRAM, layout.GRAPH
        draw_page(screen, "Statistics", purse, boxes)
        for draw in _draw_recent, _draw_shares, _draw_totals, _draw_histogram, _draw_graph:
            draw(screen, history)
        if not history.spins:
            x, y = layout.HISTOGRAM.centre
            screen.text(x, y - 8, "No spins yet", TableInk.WHITE, align="centre")
        _BAR.draw(screen, self.console.touch)

    def commands(self) -> list[Command]:
        back, new = _BAR.areas.values()
        return [
            Command("enter", "Back", self.dismiss, area=back),
            Command("n", "New game", partial(self.close, True), area=new),
        ]

    def on_key(self, key: Key) -> None:
        self.dismiss()

    def on_press(self, button: Button, at: Point) -> None:
        self.dismiss()


def _draw_recent(canvas: Canvas, history: History) -> None:
    row = layout.LAST_TWENTY
    for y, word in (0, "LAST"), (6, str(RECENT)):
        canvas.text(row.x - 1, row.y + y, word, TableInk.WHITE, font=TINY, align="right")
    for at in range(RECENT):
        tile = Rect(row.x + at * row.w // RECENT, row.y, row.w // RECENT, row.h)
        draw_tile(canvas, tile, history.recent[at] if at < len(history.recent) else None)


def _draw_shares(canvas: Canvas, history: History) -> None:
    left, top = layout.SHARES.x + 3, layout.SHARES.y + 3
    canvas.text(left, top, "SPINS", TableInk.MAPLE, font=SMALL)
    canvas.text(left + 60, top, f"{history.spins:>6,}", TableInk.WHITE, font=SMALL)
    for row, (name, groups) in enumerate(_SHARES, 1):
        y = top + row * _ROW
        canvas.text(left, y, name, TableInk.MAPLE, font=SMALL)
        shares = "".join(_percent(history.percent(group)) for group in groups)
        canvas.text(left + 60, y, shares, TableInk.WHITE, font=SMALL)


def _percent(share: float) -> str:
    return f"{share:5.1f}%" if share < 99.95 else "  100%"


def _totals(history: History) -> tuple[tuple[str, int, int], ...]:
    """Each one's name, amount and ink."""
    return (
        ("WAGERED", history.wagered, TableInk.WHITE),
        ("WON", history.won, TableInk.WHITE),
        ("LOST", history.lost, TableInk.WHITE),
        ("BEST SPIN", history.best_spin, TableInk.WHITE),
        ("NET", history.won - history.lost, TableInk.WHITE),
        ("EXPECTED", -history.expected_loss, _EXPECTED),
        ("REFILLS", history.topped_up, _REFILL),
    )


def _draw_totals(canvas: Canvas, history: History) -> None:
    area = layout.TOTALS
    for row, (name, amount, ink) in enumerate(_totals(history)):
        y, figure = area.y + 3 + row * _ROW, dollars(amount)
        label = canvas.text(area.x + 3, y, name, TableInk.MAPLE, font=SMALL)
        font = SMALL if label.right + len(figure) * SMALL.width < area.right - 2 else TINY
        canvas.text(area.right - 2, y, figure, ink, font=font, align="right")


def _draw_histogram(canvas: Canvas, history: History) -> None:
    area, most = layout.HISTOGRAM, max(history.hits.values())
    foot, tallest = area.bottom - 14, area.h - 23
    canvas.text(area.x + 3, area.y + 2, "HITS BY NUMBER", TableInk.MAPLE, font=TINY)
    canvas.text(
        area.right - 2, area.y + 2, f"MOST {most:,}", TableInk.MAPLE, font=TINY, align="right"
    )
    canvas.line(area.x + 4, foot, area.right - 5, foot, TableInk.SLATE)
    for at, number in enumerate(bets.NUMBERS):
        x, height = area.x + 4 + 8 * at, -(-history.hits[number] * tallest // max(most, 1))
        bar, colour = Rect(x + 1, foot - height, 6, height), bets.colour(number)
        canvas.fill(bar, lit(TableInk.LIME) if colour == "green" else _BAR_INKS[colour])
        canvas.frame(bar, unlit(_BAR_INKS[colour]))
        # In two rows, or the numerals would run together.
        canvas.text(x + 5, foot + 2 + at % 2 * 5, number, TableInk.WHITE, font=TINY, align="centre")


def _draw_graph(canvas: Canvas, history: History) -> None:
    area, points = layout.GRAPH, history.points
    amounts = [amount for point in points for amount in (point.bankroll, point.expected)]
    low, high = min(amounts), max(amounts)
    if low == high:
        low, high = low - 100, high + 100
    margin = TINY.width * max(len(dollars(low)), len(dollars(high))) + 5
    plot = Rect(area.x + margin, area.y + 11, area.w - margin - 4, area.h - 15)

    def place(at: int, amount: int) -> Point:
        x = plot.x + at * (plot.w - 1) // max(len(points) - 1, 10)
        return Point(x, plot.bottom - 1 - (amount - low) * (plot.h - 1) // (high - low))

    for amount in high, (low + high) // 2, low:
        y = place(0, amount).y
        canvas.line(plot.x, y, plot.right - 1, y, TableInk.SLATE)
        canvas.text(plot.x - 2, y - 3, dollars(amount), TableInk.MAPLE, font=TINY, align="right")
    with canvas.clipped(area.grown(-1)):
        for at, (before, point) in enumerate(pairwise(points), 1):
            if point.topped_up:
                x = place(at, low).x
                canvas.line(x, plot.y, x, plot.bottom, TableInk.PLUM)
                _draw_refill(canvas, x, plot.bottom + 1)
            _dotted(canvas, place(at - 1, before.expected), place(at, point.expected))
        for at, (before, point) in enumerate(pairwise(points), 1):
            a, b = place(at - 1, before.bankroll), place(at, point.bankroll)
            for above in 0, -0.5:  # twice as thick as the scale, in high resolution
                canvas.line(a.x, a.y + above, b.x, b.y + above, _REAL)
    _draw_key(canvas, plot.x, area.y + 3)


def _dotted(canvas: Canvas, start: tuple[int, int], end: tuple[int, int]) -> None:
    (x1, y1), (x2, y2) = start, end
    for x in range(x1 + x1 % 2, x2 + 1, 2):
        canvas.dot(x, y1 + (y2 - y1) * (x - x1) // (x2 - x1), _EXPECTED)


def _draw_refill(canvas: Canvas, x: int, foot: int) -> None:
    canvas.triangle(Point(x, foot - 3), Point(x - 2, foot), Point(x + 2, foot), _REFILL)


def _draw_key(canvas: Canvas, x: int, y: int) -> None:
    canvas.line(x, y + 2, x + 10, y + 2, _REAL)
    x = canvas.text(x + 14, y, "BANKROLL", _REAL, font=TINY).right + 12
    _dotted(canvas, (x, y + 2), (x + 10, y + 2))
    x = canvas.text(x + 14, y, "WITH THE EXPECTED LOSS", _EXPECTED, font=TINY).right + 14
    _draw_refill(canvas, x, y + 4)
    canvas.text(x + 6, y, "REFILL", _REFILL, font=TINY)
