"""Where each bet lies on the felt: what the pointer must hit, and where its chips stand."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import COLUMNS, DOZENS, EVEN_MONEY, Bet, covering
from cart.games.roulette.screens.layout import CELL_HEIGHT, CELL_WIDTH, NUMBERS, OUTSIDE_HEIGHT

_REACH = 4  # a bet on a line takes this many pixels on either side of it


class Spot(NamedTuple):
    """One place for a bet. Streets, six lines and the five-number bet have two: top and bottom."""

    bet: Bet
    target: Rect

    @property
    def centre(self) -> Point:
        return self.target.centre


def _cells() -> Iterator[tuple[Bet, Rect]]:
    left, top, half = NUMBERS.x, NUMBERS.y, NUMBERS.h // 2
    yield covering(["0"]), Rect(left - CELL_WIDTH, top + half, CELL_WIDTH, half)
    yield covering(["00"]), Rect(left - CELL_WIDTH, top, CELL_WIDTH, half)
    for at, bet in enumerate([*(covering([number]) for number in range(1, 37)), *COLUMNS]):
        street, row = divmod(at, 3)
        x, y = left + street * CELL_WIDTH, top + (2 - row) * CELL_HEIGHT
        yield bet, Rect(x, y, CELL_WIDTH, CELL_HEIGHT)
    for row, bets in enumerate((DOZENS, EVEN_MONEY)):
        width, y = NUMBERS.w // len(bets), NUMBERS.bottom + row * OUTSIDE_HEIGHT
        for at, bet in enumerate(bets):
            yield bet, Rect(left + at * width, y, width, OUTSIDE_HEIGHT)


# The marked rectangles. Each owns the lines at its top and left.
CELLS = dict(_cells())
NUMBER_CELLS = {min(bet.numbers): box for bet, box in CELLS.items() if len(bet.numbers) == 1}


def _bands(start: int, stop: int, lines: list[int]) -> list[tuple[int, int]]:
    """Cut a stretch into the (start, size) of the bands on its lines and of those between them."""
    cuts = {start, stop, *(cut for line in lines for cut in (line - _REACH, line + _REACH + 1))}
    return [(edge, after - edge) for edge, after in pairwise(sorted(cuts))]


def _touched(target: Rect) -> list[str]:
    """The numbers whose cells a target overlaps. On the top or bottom edge, it takes all rows."""
    on_edge = target.y < NUMBERS.y or target.bottom > NUMBERS.bottom
    return [
        number
        for number, cell in NUMBER_CELLS.items()
        if cell.x < target.right
        and target.x < cell.right
        and (on_edge or (cell.y < target.bottom and target.y < cell.bottom))
    ]


def _inside() -> Iterator[Rect]:
    top, bottom, middle = NUMBERS.y, NUMBERS.bottom, NUMBERS.centre.y
    rows = list(range(top, bottom + 1, CELL_HEIGHT))
    streets = list(range(NUMBERS.x, NUMBERS.right, CELL_WIDTH))
    zeros, zero_line, *others = _bands(NUMBERS.x - CELL_WIDTH, NUMBERS.right, streets)
    for (x, width), heights in (
        (zeros, _bands(top, bottom, [middle])),
        (zero_line, _bands(top - _REACH, bottom + _REACH + 1, [*rows, middle])),
        *((band, _bands(top - _REACH, bottom + _REACH + 1, rows)) for band in others),
    ):
        yield from (Rect(x, y, width, height) for y, height in heights)


_OUTSIDE = [Spot(bet, box) for bet, box in CELLS.items() if bet.is_outside]
# Inside bets come first: the streets on the bottom edge reach a little into the dozens.
SPOTS = (*(Spot(covering(_touched(box)), box) for box in _inside()), *_OUTSIDE)
HOME = {spot.bet: spot for spot in reversed(SPOTS)}


def spot_at(at: Point) -> Spot | None:
    return next((spot for spot in SPOTS if spot.target.holds(at)), None)


def neighbour(spot: Spot, right: int, down: int) -> Spot:
    """The spot that an arrow key leads to: the nearest that way, or the same one at the edge."""
    x, y = spot.centre

    def effort(other: Spot) -> int:
        dx, dy = other.centre.x - x, other.centre.y - y
        return dx * right + dy * down + 3 * abs(dx * down + dy * right)

    def is_ahead(other: Spot) -> bool:
        return (other.centre.x - x) * right + (other.centre.y - y) * down > _REACH

    return min(filter(is_ahead, SPOTS), key=effort, default=spot)
