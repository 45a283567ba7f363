"""The computer's levels: how widely each searches, and the errors added to its strokes."""

from collections.abc import Generator
from dataclasses import dataclass, replace

from cart.core.rng import Rng
from cart.games.pool.opponent.search import Plan, Search, StrokeStyle
from cart.games.pool.physics.cue import FULL, English, Stroke
from cart.games.pool.physics.fixed import TURN, heading_to
from cart.games.pool.physics.table import CENTRE, QBALL, Balls, grid_point, is_clear
from cart.games.pool.rules.position import Level, Position, Setup

# Thinking is budgeted in steps of work, never in seconds, so that a recording replays exactly.
WORK_A_FRAME = 90
MOST_FRAMES = 165


@dataclass(frozen=True)
class Skill:
    style: StrokeStyle
    # The most by which the heading, and the speed bar, may be off.
    aim_error: int
    power_error: int
    break_power: int


_HOPEFUL = StrokeStyle(
    englishes=(English.CENTRE, English.TOP),
    powers=(58, 72),
    pots_tried=2,
    plans_ahead=False,
    content_with=0,
    least_ease=0,
)
_CAREFUL = StrokeStyle(
    englishes=(English.CENTRE, English.TOP, English.BOTTOM),
    powers=(40, 50, 60, 72),
    pots_tried=4,
    plans_ahead=True,
    content_with=1000,
    least_ease=150,
)
_THOROUGH = StrokeStyle(
    englishes=tuple(English),
    powers=(28, 36, 44, 52, 60, 68, 76, 86),
    pots_tried=8,
    plans_ahead=True,
    content_with=1150,
    least_ease=0,
)
SKILLS: dict[int, Skill] = {
    1: Skill(_HOPEFUL, aim_error=600, power_error=18, break_power=90),
    Level.NOVICE: Skill(_HOPEFUL, aim_error=260, power_error=14, break_power=100),
    3: Skill(_HOPEFUL, aim_error=140, power_error=12, break_power=100),
    4: Skill(_HOPEFUL, aim_error=90, power_error=10, break_power=104),
    5: Skill(_HOPEFUL, aim_error=45, power_error=8, break_power=104),
    6: Skill(_HOPEFUL, aim_error=24, power_error=6, break_power=108),
    7: Skill(_CAREFUL, aim_error=22, power_error=5, break_power=108),
    8: Skill(_CAREFUL, aim_error=14, power_error=4, break_power=112),
    Level.REGULAR: Skill(_CAREFUL, aim_error=9, power_error=3, break_power=112),
    10: Skill(_CAREFUL, aim_error=4, power_error=2, break_power=116),
    11: Skill(_THOROUGH, aim_error=3, power_error=1, break_power=FULL),
    Level.HUSTLER: Skill(_THOROUGH, aim_error=0, power_error=0, break_power=FULL),
}
# The speed that stops a lag nearest the left cushion.
LAG_POWER = 56
# Nobody lags perfectly, or there would be no point in lagging against them.
_LAG_ERROR = 2

# Each step is one frame's share of the work.
Thought = Generator[None, None, Plan]


def think(setup: Setup, position: Position, level: int, rng: Rng) -> Thought:
    skill = SKILLS[level]
    # A player cannot see a rack's tiny gaps, so the computer does not simulate its break.
    plan = _break(position, skill, rng) or (yield from _searched(setup, position, skill.style))
    return plan._replace(stroke=_with_errors(plan.stroke, skill, rng))


def lag_plan(balls: Balls, level: int, rng: Rng) -> Plan:
    """Lag straight up whichever half of the table is free."""
    rows = (-36, 36) if all(y > CENTRE[1] for _, y in balls.values()) else (36, -36)
    place = next(grid_point(-90, row) for row in rows if is_clear(grid_point(-90, row), balls))
    skill = SKILLS[level]
    # Straight up the table is the easiest of strokes.
    skill = replace(
        skill, aim_error=skill.aim_error // 4, power_error=skill.power_error // 2 + _LAG_ERROR
    )
    return Plan(place, _with_errors(Stroke(0, LAG_POWER), skill, rng))


def _searched(setup: Setup, position: Position, style: StrokeStyle) -> Thought:
    search, frames, done = Search(setup, position, style), 1, 0
    for work in search.run():
        done += work
        if done >= WORK_A_FRAME:
            if frames == MOST_FRAMES:
                break
            frames, done = frames + 1, 0
            yield
    return search.best


def _break(position: Position, skill: Skill, rng: Rng) -> Plan | None:
    if position.strokes:
        return None
    place = position.balls.get(QBALL) or grid_point(-76, rng.between(-40, 40))
    if 1 not in position.balls or position.objection(place):
        return None
    stroke = Stroke(heading_to(place, position.balls[1]), skill.break_power)
    return Plan(None if QBALL in position.balls else place, stroke)


def _with_errors(stroke: Stroke, skill: Skill, rng: Rng) -> Stroke:
    def error(most: int) -> int:
        # The difference of two random numbers makes small errors commoner than large ones.
        return rng.between(0, most) - rng.between(0, most)

    heading = (stroke.heading + error(skill.aim_error)) % TURN
    power = min(max(stroke.power + error(skill.power_error), 1), FULL)
    return Stroke(heading, power, stroke.english)
