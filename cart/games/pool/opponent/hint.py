"""The hint: the Hustler's shot, played through first so that it promises nothing false."""

from collections.abc import Iterator
from dataclasses import replace

from cart.core.rng import Rng
from cart.games.pool.opponent.levels import Thought, think
from cart.games.pool.physics.cue import Stroke, strike
from cart.games.pool.physics.fixed import TURN
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules import referee
from cart.games.pool.rules.position import Level, Position, Setup


def hint(setup: Setup, position: Position, rng: Rng) -> Thought:
    """The Hustler does not simulate its break, so a break that fouls is varied here."""
    plan = yield from think(setup, position, Level.HUSTLER, rng)
    if plan.place:
        position = replace(position, balls={**position.balls, QBALL: plan.place})
    for stroke in [plan.stroke] if position.strokes else _breaks_like(plan.stroke):
        if not referee.judge(setup, position, strike(position.balls, stroke).finish()).foul:
            return plan._replace(stroke=stroke)
        yield
    return plan._replace(fouls=True)


def _breaks_like(stroke: Stroke) -> Iterator[Stroke]:
    for softer in range(0, min(stroke.power, 36), 6):
        for turn in (0, 4, -4, 12, -12, 24, -24):
            yield Stroke((stroke.heading + turn) % TURN, stroke.power - softer, stroke.english)
