"""The public `simulate`: one shot, in floats of metres and seconds."""

from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from cart.games.pool.physics.fixed import ONE, Q, fix
from cart.games.pool.physics.shot import Shot
from cart.games.pool.physics.table import DIAMETER, RADIUS, Balls, can_rest, is_clear

# Coordinates rounded for a file may sink a frozen ball this far into its neighbour.
_ROUNDING = fix(1e-4)
_FARTHEST, _FASTEST, _FASTEST_SPIN = 10, 50, 2000
# More than fit on the table, so that a longer list is refused for its overlaps.
_MOST_BALLS = 1000


@dataclass(frozen=True)
class SimulatedShot:
    """`final[i]` is (x, y), or None if pocketed. `first_hit` is an index, or None for a miss."""

    final: list[tuple[float, float] | None]
    first_hit: int | None


def simulate(
    balls: Sequence[Sequence[float]], v: Sequence[float], w: Sequence[float]
) -> SimulatedShot:
    """Play a shot on the 1.9812 m by 0.9906 m table, with the origin at a corner.

    `balls` holds each ball's (x, y), the cue ball first. `v` is its velocity (x, y) in m/s just
    after the strike, and `w` its spin (x, y, z) in rad/s. Any bad input is a ValueError.
    """
    places = _listed(balls, _MOST_BALLS)
    if not places:
        raise ValueError("balls must be a list of places that holds at least the cue ball")
    table: Balls = {}
    for index, ball in enumerate(places):
        x, y = _vector(f"balls[{index}]", ball, 2, _FARTHEST)
        if not can_rest((x, y), _ROUNDING):
            raise ValueError(f"balls[{index}] is not on the table")
        if not is_clear((x, y), table, DIAMETER - _ROUNDING):
            raise ValueError(f"balls[{index}] overlaps another ball")
        table[index] = (x, y)
    vx, vy = _vector("v", v, 2, _FASTEST)
    sx, sy, sz = (part * RADIUS >> Q for part in _vector("w", w, 3, _FASTEST_SPIN))
    shot = Shot(table, (vx, vy, sx, sy, sz)).finish()
    rest = {index: (x / ONE, y / ONE) for index, (x, y) in shot.final.items()}
    return SimulatedShot([rest.get(index) for index in table], shot.first_hit)


def _listed(items: Any, most: int) -> list[Any]:
    """Up to `most` items, or none unless they are an ordered sequence. NumPy's arrays are."""
    try:
        return [] if isinstance(items, str | bytes | Mapping | Set) else list(islice(items, most))
    except TypeError:
        return []


def _vector(name: str, given: object, count: int, most: int) -> list[int]:
    parts = _listed(given, count + 1)
    with suppress(TypeError, ValueError, ArithmeticError):
        if len(parts) == count and all(-most <= part <= most for part in parts):
            return [fix(float(part)) for part in parts]
    raise ValueError(f"{name} must be {count} numbers from {-most} to {most}")
