"""The guide: how a stroke would begin, as the engine itself plays it."""

from typing import NamedTuple

from cart.games.pool.physics.cue import Stroke, strike
from cart.games.pool.physics.fixed import Point
from cart.games.pool.physics.motion import NEVER
from cart.games.pool.physics.shot import Shot
from cart.games.pool.physics.table import QBALL, Balls

# Enough for a slide, a roll and the first contact, and the same again for both balls after it.
_EVENTS = 7
_PIECES_OF_A_CURVE = 6


class Guide(NamedTuple):
    """`ghost` is where the qball first meets something. Each path runs on to its next impact."""

    ghost: Point
    qball_path: list[Point]
    ball_path: list[Point]
    ball: int | None = None  # the one that it meets, unless that is a cushion


def guide(balls: Balls, stroke: Stroke) -> Guide:
    shot = strike(balls, stroke)
    shot.advance(_EVENTS)
    if not shot.impacts:
        return Guide(shot.final[QBALL], [], [])
    first = shot.impacts[0]
    ghost = shot.phase_at(QBALL, first.time).place(first.time)
    ball = None if first.other is None else shot.first_hit
    ball_path = [] if ball is None else _path(shot, ball, first.time)
    return Guide(ghost, _path(shot, QBALL, first.time), ball_path, ball)


def _path(shot: Shot, ball: int, start: int) -> list[Point]:
    knocks = (one.time for one in shot.impacts[1:] if ball in (one.ball, one.other))
    stop = next(knocks, NEVER)
    points = []
    for phase in shot.tracks[ball]:
        if start <= phase.start < stop and phase.end != NEVER:
            pieces = _PIECES_OF_A_CURVE if phase.slides else 1
            span = min(phase.end, stop) - phase.start
            points += [phase.place(phase.start + span * n // pieces) for n in range(pieces + 1)]
    return points
