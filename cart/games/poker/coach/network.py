"""The coach's judgement: a small neural network that says what a position will score.

Each unfinished line adds up its rows of weights. Each empty box adds up the lines that cross
there, and each line then adds up its empty boxes. The absolute values of both sums are pooled
and go through one more layer. It uses only integers, so every platform agrees. A row's 64 numbers,
or lanes, are packed into one long int, which lets Python add them in a single step.
"""

from enum import Enum
from functools import lru_cache
from itertools import combinations
from operator import mul
from pathlib import Path
from struct import Struct

from cart.games.poker.coach import features as f
from cart.games.poker.scoring import BOXES, LINES_THROUGH

# The rows before FROM_LINES are in units of 1/COARSE, and the rest in units of 1/FINE.
COARSE, FINE = 128, 512
POOLING, GAIN = 8, 16  # the pools are divided by one, and the output is multiplied by the other
POINT = COARSE * POOLING * FINE * FINE // GAIN  # one point, in the network's units

_LANES = Struct(f"<{f.LANES}I")
_ONES = sum(1 << 32 * lane for lane in range(f.LANES))
_SIGNS, _BYTE_SIGNS = _ONES << 31, _ONES << 7

# With the card in a box: the numbers of the twelve lines, and of those that cross at each box.
_USING = [[line + 12 * (line in LINES_THROUGH[box]) for line in range(12)] for box in BOXES]
_CROSSINGS = [[tuple(using[at] for at in lines) for lines in LINES_THROUGH] for using in _USING]
# An empty box's own sum of rows, and the CROSSED_BY rows that it adds to each of its lines.
_Crossing = tuple[int, tuple[tuple[int, int], ...]]


class Coach(Enum):
    """Each has a file of weights. One aims for a high score, and the other plays lowball."""

    HIGH = "high"
    LOW = "low"

    @staticmethod
    def best_at(*, lowball: bool) -> "Coach":
        return Coach.LOW if lowball else Coach.HIGH

    @property
    def sign(self) -> int:
        return -1 if self is Coach.LOW else 1

    @property
    def file(self) -> Path:
        return Path(__file__).with_name(f"{self.value}.bin")


class Weights(dict[int, int]):
    """Rows by number, each packed when it is first needed.

    A file has every row's quantisation step, then all the low bytes, then all the high bytes, both
    signed. Rows that seldom matter have large steps, so that the file compresses well.
    """

    def __init__(self, coach: Coach) -> None:
        self._data = coach.file.read_bytes()
        self.from_pools = [self[row] for row in range(f.FROM_LINES, f.WANTED)]
        self.outputs = [self.numbers(row) for row in range(f.OUTPUT, f.ROW_COUNT)]
        self.line_sums = lru_cache(maxsize=1024)(self._line_sums)

    def _line_sums(self, rows: tuple[int, ...]) -> tuple[int, int]:
        return sum([self[row] for row in rows]), sum([self[f.OWN + row] for row in rows])

    def numbers(self, row: int) -> tuple[int, ...]:
        return tuple([lane - (1 << 31) for lane in _unpacked(self[row] + _SIGNS)])

    def __missing__(self, row: int) -> int:
        at = f.ROW_COUNT + row * f.LANES
        low, high = self._signed_bytes(at), self._signed_bytes(at + f.ROW_COUNT * f.LANES)
        self[row] = packed = self._data[row] * (low + 256 * high)
        return packed

    def _signed_bytes(self, at: int) -> int:
        """The 64 signed bytes at this offset, one in each lane."""
        lanes = bytearray(_LANES.size)
        lanes[::4] = self._data[at : at + f.LANES]
        return (int.from_bytes(lanes, "little") ^ _BYTE_SIGNS) - _BYTE_SIGNS


load_weights = lru_cache(maxsize=1)(Weights)


def _absolute(row: int) -> int:
    """abs() of every lane."""
    row += _SIGNS
    signs = row & _SIGNS
    return 2 * (row & (signs - (signs >> 31))) - row + _SIGNS


def _unpacked(row: int) -> tuple[int, ...]:
    return _LANES.unpack(row.to_bytes(_LANES.size, "little"))


class CoachPosition:
    """A grid and a card in hand. `lines` are the cards of each line, and `live` the unseen."""

    def __init__(
        self, weights: Weights, lines: list[int], empty: list[int], card: int, live: int
    ) -> None:
        self._weights, self._empty = weights, empty
        # Lines 0-11 as they stand, and 12-23 with the card added.
        self._needs: dict[int, f.Needs] = {}
        self._sums: dict[int, tuple[int, int]] = {}  # for the line's boxes, and for itself
        self._points: dict[int, int] = {}
        self._crossings: dict[tuple[int, ...], _Crossing] = {}
        line_turn = weights[f.LINE_TURN + 26 - len(empty)] if len(empty) > 1 else 0
        for at, cards in enumerate([*lines, *(cards | card for cards in lines)]):
            if cards.bit_count() == 5:
                self._points[at] = f.full_line_points(cards)
            elif cards.bit_count() < 5:
                self._needs[at], rows = f.read_line(cards, live, f.LINE_ORBITS[at % 12])
                shared, own = weights.line_sums(rows)
                self._sums[at] = shared, own + line_turn

    def worth(self, box: int) -> int:
        """The final score to expect, in POINTs, if the card goes to this box."""
        weights, needs, turn = self._weights, self._needs, 26 - len(self._empty)
        using = _USING[box]
        made = sum([points for at, points in self._points.items() if at in using]) * POINT
        if len(self._empty) == 1:
            return made

        unfinished = [at for at in using if at in needs]
        wanted = contested = 0
        for at in unfinished:
            kind, wants, _, _ = needs[at]
            if kind > 1:
                contested |= wanted & wants
                wanted |= wants
        shared, own = {}, {}
        for at in unfinished:
            rivalry, sums = f.rivalry_row(needs[at], contested), self._sums[at]
            shared[at], own[at] = sums[0] + weights[rivalry], sums[1] + weights[f.OWN + rivalry]

        from_boxes, crossings = 0, _CROSSINGS[box]
        for other in self._empty:
            if other != box:
                lines = crossings[other]
                unit, crossed = self._crossings.get(lines) or self._cross(other, lines, turn)
                for at in lines:
                    unit += shared[at]
                unit = _absolute(unit)
                from_boxes += unit
                for at, opposition in crossed:
                    own[at] += unit + opposition
        from_lines = sum(map(_absolute, own.values()))

        grid = (weights[f.GRID_TURN + turn] + weights[f.wanted_row(wanted)]) * POOLING * COARSE
        grid += sum(map(mul, _unpacked(from_lines) + _unpacked(from_boxes), weights.from_pools))
        expected: int = sum(map(mul, _unpacked(_absolute(grid)), weights.outputs[turn]))
        return made + expected

    def _cross(self, box: int, lines: tuple[int, ...], turn: int) -> _Crossing:
        weights, needs = self._weights, self._needs
        unit, pairing, crossed = weights[f.BOX_TURN + turn], 0, dict.fromkeys(lines, 0)
        for first, second in combinations(lines, 2):
            one, other = needs[first], needs[second]
            want, welcome = f.crossing_rows(one, other)
            unit += weights[want] + weights[welcome]
            pairing |= one[3] | other[3]
            crossed[first] += weights[f.crossed_row(one, other)]
            crossed[second] += weights[f.crossed_row(other, one)]
        unit += weights[f.pairing_row(box, pairing)]
        self._crossings[lines] = crossing = unit, tuple(crossed.items())
        return crossing
