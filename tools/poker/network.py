"""The coach's network in compiled code: a twin of cart/games/poker/coach/network.py that learns.

With rounded weights the twins agree to the last bit; tools.poker.measure checks that.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from cart.games.poker.coach import features as f
from cart.games.poker.coach.network import GAIN, POOLING
from cart.games.poker.scoring import LINES_THROUGH
from tools.poker.lanes import dot, kernel, load, signed, spread, store

Array = Any

for _shared in vars(f).copy().values():
    if getattr(_shared, "__module__", None) == f.__name__:
        register_jitable(forceinline=True)(_shared)

THROUGH = np.array([(*lines, 0, 0)[:4] for lines in LINES_THROUGH])
CROSSING = np.array([len(lines) for lines in LINES_THROUGH])
FULL = -1  # in place of a finished line's kind
# Rows of Desk.sums. Lines 12-23 are lines 0-11 with the card in hand added.
_READ, _LINE, _BOX, _LINES_POOL, _BOXES_POOL, _GRID = 0, 24, 36, 61, 62, 63
_OWN_READ, _OWN, _BLAME = 64, 88, 100


class Desk(NamedTuple):
    """Working space for weighing the boxes for one card."""

    needs: Array
    rows: Array
    points: Array
    using: Array
    sums: Array
    worth: Array


def new_desk() -> Desk:
    needs, rows, points, using = (np.zeros(size, np.int64) for size in ((24, 4), (24, 5), 24, 12))
    sums = np.zeros((_BLAME + 12, f.LANES), np.float32)
    return Desk(needs, rows, points, using, sums, np.zeros(25))


@kernel
def read(weights: Array, desk: Desk, lines: Array, card: int, live: int) -> None:
    """Read every line with and without the card in hand, which is no longer live."""
    for at in range(24):
        cards = lines[at % 12] | (card if at >= 12 else 0)
        if cards.bit_count() >= 5:
            desk.needs[at, 0] = FULL
            desk.points[at] = f.full_line_points(cards)
            continue
        needs, rows = f.read_line(cards, live, f.LINE_ORBITS[at % 12])
        desk.points[at] = 0
        total = own = spread(0.0)
        for n in range(4):
            desk.needs[at, n] = needs[n]
        for n in range(5):
            desk.rows[at, n] = rows[n]
            total = total + load(weights, rows[n])
            own = own + load(weights, f.OWN + rows[n])
        store(desk.sums, _READ + at, total)
        store(desk.sums, _OWN_READ + at, own)


@kernel
def _needs(table: Array, at: int) -> f.Needs:
    return table[at, 0], table[at, 1], table[at, 2], table[at, 3]


@kernel
def _add(table: Array, row: int, value: Any) -> None:
    store(table, row, load(table, row) + value)


@kernel
def _demand(needs: Array, using: Array) -> tuple[int, int]:
    wanted = contested = 0
    for line in range(12):
        if needs[using[line], 0] > 1:
            contested |= wanted & needs[using[line], 1]
            wanted |= needs[using[line], 1]
    return wanted, contested


@kernel
def weigh(weights: Array, desk: Desk, empty: int, box: int) -> tuple[int, float]:
    """The points made, and those still expected, once the card in hand is in `box`."""
    needs, _, points, using, sums, _ = desk
    empty &= ~(1 << box)
    turn = 25 - empty.bit_count()
    for line in range(12):
        using[line] = line
    for n in range(CROSSING[box]):
        using[THROUGH[box, n]] += 12
    wanted, contested = _demand(needs, using)
    made = 0
    for line in range(12):
        at = using[line]
        made += points[at]
        if needs[at, 0] != FULL:
            rivalry = f.rivalry_row(_needs(needs, at), contested)
            store(sums, _LINE + line, load(sums, _READ + at) + load(weights, rivalry))
            own = load(sums, _OWN_READ + at) + load(weights, f.OWN + rivalry)
            store(sums, _OWN + line, own + load(weights, f.LINE_TURN + turn))
    if not empty:
        return made, 0.0

    pool = spread(0.0)
    while empty:
        other = ((empty & -empty) - 1).bit_count()
        empty &= empty - 1
        unit = load(weights, f.BOX_TURN + turn)
        pairing = 0
        for n in range(CROSSING[other]):
            line = THROUGH[other, n]
            one = _needs(needs, using[line])
            unit = unit + load(sums, _LINE + line)
            pairing |= one[3]
            for m in range(n):
                across = THROUGH[other, m]
                two = _needs(needs, using[across])
                _add(sums, _OWN + line, load(weights, f.crossed_row(one, two)))
                _add(sums, _OWN + across, load(weights, f.crossed_row(two, one)))
                want, welcome = f.crossing_rows(one, two)
                unit = unit + (load(weights, want) + load(weights, welcome))
        unit = unit + load(weights, f.pairing_row(other, pairing))
        store(sums, _BOX + other, unit)
        unit = signed(unit, unit)
        pool = pool + unit
        for n in range(CROSSING[other]):
            _add(sums, _OWN + THROUGH[other, n], unit)
    store(sums, _BOXES_POOL, pool * spread(1 / POOLING))

    pool = spread(0.0)
    for line in range(12):
        if needs[using[line], 0] != FULL:
            unit = load(sums, _OWN + line)
            pool = pool + signed(unit, unit)
    store(sums, _LINES_POOL, pool * spread(1 / POOLING))

    grid, more = load(weights, f.GRID_TURN + turn), load(weights, f.wanted_row(wanted))
    for lane in range(f.LANES):
        grid = grid + load(weights, f.FROM_LINES + lane) * spread(sums[_LINES_POOL, lane])
        more = more + load(weights, f.FROM_BOXES + lane) * spread(sums[_BOXES_POOL, lane])
    grid = grid + more
    store(sums, _GRID, grid)
    return made, GAIN * dot(signed(grid, grid), load(weights, f.OUTPUT + turn))


@kernel
def blame(weights: Array, slope: Array, desk: Desk, empty: int, error: float) -> None:
    """Add to `slope` the gradient of the position just weighed. `empty` is after the move."""
    needs, rows, _, using, sums, _ = desk
    turn = 25 - empty.bit_count()
    wanted, contested = _demand(needs, using)
    grid = load(sums, _GRID)
    _add(slope, f.OUTPUT + turn, signed(grid, grid) * spread(error))
    grid = signed(grid, load(weights, f.OUTPUT + turn) * spread(error))
    _add(slope, f.GRID_TURN + turn, grid)
    _add(slope, f.wanted_row(wanted), grid)
    for pool, first in ((_LINES_POOL, f.FROM_LINES), (_BOXES_POOL, f.FROM_BOXES)):
        for lane in range(f.LANES):
            _add(slope, first + lane, grid * spread(sums[pool, lane]))
            sums[pool, lane] = dot(grid, load(weights, first + lane)) / POOLING
    for line in range(12):
        if needs[using[line], 0] != FULL:
            unit = signed(load(sums, _OWN + line), load(sums, _LINES_POOL))
            _add(slope, f.LINE_TURN + turn, unit)
            store(sums, _OWN + line, unit)
            store(sums, _BLAME + line, spread(0.0))
    for box in range(25):
        if empty >> box & 1:
            unit = load(sums, _BOXES_POOL)
            for n in range(CROSSING[box]):
                unit = unit + load(sums, _OWN + THROUGH[box, n])
            unit = signed(load(sums, _BOX + box), unit)
            _add(slope, f.BOX_TURN + turn, unit)
            pairing = 0
            for n in range(CROSSING[box]):
                line = THROUGH[box, n]
                one = _needs(needs, using[line])
                _add(sums, _BLAME + line, unit)
                pairing |= one[3]
                for m in range(n):
                    across = THROUGH[box, m]
                    two = _needs(needs, using[across])
                    _add(slope, f.crossed_row(one, two), load(sums, _OWN + line))
                    _add(slope, f.crossed_row(two, one), load(sums, _OWN + across))
                    for row in f.crossing_rows(one, two):
                        _add(slope, row, unit)
            _add(slope, f.pairing_row(box, pairing), unit)
    for line in range(12):
        at = using[line]
        if needs[at, 0] != FULL:
            for n in range(6):
                row = rows[at, n] if n < 5 else f.rivalry_row(_needs(needs, at), contested)
                _add(slope, row, load(sums, _BLAME + line))
                _add(slope, f.OWN + row, load(sums, _OWN + line))


@kernel
def best_box(weights: Array, desk: Desk, empty: int, sign: int) -> tuple[int, float]:
    """The best box for the card just read, and the final score expected. `sign` -1 is lowball."""
    best, most = -1, -1e9
    for box in range(25):
        if empty >> box & 1:
            made, expected = weigh(weights, desk, empty, box)
            desk.worth[box] = sign * (made + expected)
            if desk.worth[box] > most:
                best, most = box, desk.worth[box]
    return best, sign * most


@kernel
def toggle(lines: Array, card: int, box: int) -> None:
    """Put a card in a box, or take it out again."""
    for n in range(CROSSING[box]):
        lines[THROUGH[box, n]] ^= card
