"""The coach's judgement: a small neural network that says what a position will score.

Each unfinished line adds up its rows of weights. Each empty box adds up the lines that cross
there. The sizes of both sums are pooled and go through one more layer. All of it is whole
numbers, so every platform agrees. A row's 32 numbers sit side by side in one long int, which
lets Python add them in a single step.
"""

from functools import cache
from itertools import combinations
from operator import mul
from struct import Struct

from cart import assets
from cart.games.poker.coach import features as f
from cart.games.poker.scoring import LINES_THROUGH

POINT = 1 << 23  # one point, in the network's units

# In a file, the rows before FROM_LINES are bytes of 1/64, and the rest are words of 1/512.
COARSE, FINE = 64, 512
_COARSE_ROW, _FINE_ROW = Struct(f"<{f.LANES}b"), Struct(f"<{f.LANES}h")
_LANES = Struct(f"<{f.LANES}I")
_ONES = sum(1 << 32 * lane for lane in range(f.LANES))
_SIGNS = _ONES << 31


def weights_file(lowball: bool) -> str:
    return f"sprites/poker/coach-{'low' if lowball else 'high'}.bin"


class Weights(dict[int, int]):
    """Rows by number, each packed when it is first needed."""

    def __init__(self, lowball: bool) -> None:
        self._data = assets.path(weights_file(lowball)).read_bytes()
        self.from_pools = [self[row] for row in range(f.FROM_LINES, f.WANTED)]
        self.outputs = [self.numbers(row) for row in range(f.OUTPUT, f.ROW_COUNT)]

    def numbers(self, row: int) -> tuple[int, ...]:
        fine_rows = max(row - f.FROM_LINES, 0)
        layout = _COARSE_ROW if row < f.FROM_LINES else _FINE_ROW
        return layout.unpack_from(self._data, (row + fine_rows) * f.LANES)

    def __missing__(self, row: int) -> int:
        signed_lanes = _LANES.pack(*(number + (1 << 31) for number in self.numbers(row)))
        self[row] = packed = int.from_bytes(signed_lanes, "little") - _SIGNS
        return packed


load_weights = cache(Weights)


def _sizes(row: int) -> int:
    """abs() of every lane."""
    row += _SIGNS
    signs = row & _SIGNS
    return 2 * (row & (signs - (signs >> 31))) - row + _SIGNS


def _unpacked(row: int) -> tuple[int, ...]:
    return _LANES.unpack(row.to_bytes(_LANES.size, "little"))


class Position:
    """A grid and a card in hand. `lines` are the cards of each line, and `live` the unseen."""

    def __init__(
        self, weights: Weights, lines: list[int], empty: list[int], card: int, live: int
    ) -> None:
        self._weights, self._empty = weights, empty
        # Lines 0-11 as they stand, and 12-23 with the card added.
        self._needs: dict[int, f.Needs] = {}
        self._sums: dict[int, int] = {}
        self._points: dict[int, int] = {}
        self._crossings: dict[tuple[int, ...], int] = {}
        for at, cards in enumerate([*lines, *(cards | card for cards in lines)]):
            if cards.bit_count() == 5:
                self._points[at] = f.full_line_points(cards)
            elif cards.bit_count() < 5:
                self._needs[at], rows = f.read_line(cards, live, f.LINE_ORBITS[at % 12])
                self._sums[at] = sum(map(weights.__getitem__, rows))

    def worth(self, box: int) -> int:
        """The final score to expect, in POINTs, if the card goes to this box."""
        weights, needs, turn = self._weights, self._needs, 26 - len(self._empty)
        using = list(range(12))
        for line in LINES_THROUGH[box]:
            using[line] += 12
        made = sum(self._points[at] for at in using if at in self._points) * POINT
        if len(self._empty) == 1:
            return made

        unfinished = [at for at in using if at in needs]
        wanted = contested = 0
        for at in unfinished:
            kind, wants, _, _ = needs[at]
            if kind > 1:
                contested |= wanted & wants
                wanted |= wants
        sums = {
            at: self._sums[at] + weights[f.rivalry_row(needs[at], contested)] for at in unfinished
        }
        line_turn, box_turn = weights[f.LINE_TURN + turn], weights[f.BOX_TURN + turn]
        from_lines = sum([_sizes(line + line_turn) for line in sums.values()])
        from_boxes = 0
        for other in self._empty:
            if other != box:
                crossing = tuple([using[line] for line in LINES_THROUGH[other]])
                unit = self._crossings.get(crossing) or self._cross(other, crossing) 
                for at in crossing:
                    unit += sums[at]
                from_boxes += _sizes(unit + box_turn)

        grid = (weights[f.GRID_TURN + turn] + weights[f.wanted_row(wanted)]) * FINE
        grid += sum(map(mul, _unpacked(from_lines) + _unpacked(from_boxes), weights.from_pools))
        expected: int = sum(map(mul, _unpacked(_sizes(grid)), weights.outputs[turn]))
        return made + expected

    def _cross(self, box: int, crossing: tuple[int, ...]) -> int:
        weights, lines = self._weights, [self._needs[at] for at in crossing]
        total = pairing = 0
        for one, other in combinations(lines, 2):
            want, welcome = f.crossing_rows(one, other)
            total += weights[want] + weights[welcome]
            pairing |= one[3] | other[3]
        self._crossings[crossing] = total = total + weights[f.pairing_row(box, pairing)]
        return total
