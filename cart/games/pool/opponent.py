"""The computer player: how each level looks for a shot, and how steady its arm is."""

from collections.abc import Iterator
from typing import NamedTuple

from cart.games.pool import lag
from cart.games.pool.cue import FULL, English, Stroke, strike
from cart.games.pool.fixed import TURN
from cart.games.pool.position import Level, Position, Setup
from cart.games.pool.search import Plan, Search, Style
from cart.games.pool.sight import heading_to
from cart.games.pool.table import CENTRE, QBALL, Balls, grid_point, is_clear
from cart.rng import Rng

# Thinking is rationed in work, never in seconds, so that a recording replays exactly.
WORK_A_FRAME = 90
MOST_FRAMES = 165


class Skill(NamedTuple):
    style: Style
    # The most by which the heading, and the speed bar, may be off.
    wobble: int
    heavy_hand: int
    break_power: int


_UPRIGHT = (English.CENTRE, English.TOP, English.BOTTOM)
SKILLS = {
    Level.NOVICE: Skill(Style(_UPRIGHT[:2], (58, 72), 2, False, 0, 0), 260, 14, FULL * 5 // 6),
    Level.REGULAR: Skill(Style(_UPRIGHT, (40, 50, 60, 72), 4, True, 1000, 150), 9, 3, FULL - 8),
    Level.HUSTLER: Skill(
        Style(tuple(English), (28, 36, 44, 52, 60, 68, 76, 86), 8, True, 1150, 0), 0, 0, FULL
    ),
}
# Nobody lags perfectly, or there would be no point in lagging against them.
_LAG_DOUBT = 2


class Thought:
    """One decision, made by calling `step` once a frame until it gives the plan."""

    def __init__(self, setup: Setup, position: Position, level: Level, rng: Rng) -> None:
        self.frames = 0
        self._skill = SKILLS[level]
        self._rng = rng
        self._search = Search(setup, position, self._skill.style)
        self._work: Iterator[int] = self._search.run()
        if position.strokes == 0 and (plan := self._break(position)):
            # A rack's hairline gaps are nobody's to know, so the break is not searched.
            self._search.best = plan
            self._work = iter(())

    def step(self) -> Plan | None:
        self.frames += 1
        done = 0
        for work in self._work:
            done += work
            if done >= WORK_A_FRAME:
                if self.frames < MOST_FRAMES:
                    return None
                break
        plan = self._search.best
        return plan._replace(stroke=_shaken(plan.stroke, self._skill, self._rng))

    def finish(self) -> Plan:
        while (plan := self.step()) is None:
            pass
        return plan

    def _break(self, position: Position) -> Plan | None:
        place = position.balls.get(QBALL) or grid_point(-76, self._rng.between(-40, 40))
        if 1 not in position.balls or position.objection(place):
            return None
        stroke = Stroke(heading_to(place, position.balls[1]), self._skill.break_power)
        return Plan(None if QBALL in position.balls else place, stroke)


def lag_plan(balls: Balls, level: Level, rng: Rng) -> Plan:
    """Lag straight up whichever half of the table is free."""
    rows = (-36, 36) if all(y > CENTRE[1] for _, y in balls.values()) else (36, -36)
    place = next(grid_point(-90, row) for row in rows if is_clear(grid_point(-90, row), balls))

    def gap(power: int) -> int:
        attempt = lag.measure(strike({QBALL: place}, Stroke(0, power)).finish())
        return attempt if isinstance(attempt, int) else 1 << 20

    power = min(range(FULL * 2 // 5, FULL * 3 // 5), key=gap)
    skill = SKILLS[level]
    # Straight up the table is the easiest of strokes.
    skill = skill._replace(wobble=skill.wobble // 4, heavy_hand=skill.heavy_hand // 2 + _LAG_DOUBT)
    return Plan(place, _shaken(Stroke(0, power), skill, rng))


def _shaken(stroke: Stroke, skill: Skill, rng: Rng) -> Stroke:
    def error(most: int) -> int:
        # The mean of two throws, as small errors are commoner than large ones.
        return rng.between(0, most) - rng.between(0, most)

    heading = (stroke.heading + error(skill.wobble)) % TURN
    power = min(max(stroke.power + error(skill.heavy_hand), 1), FULL)
    return Stroke(heading, power, stroke.english)
