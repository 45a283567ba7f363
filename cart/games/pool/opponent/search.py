"""The search for a shot, behind both the computer's play and the hint.

It tries strokes that a player could enter, on the game's own engine, and asks the referee what
each is worth. It is a generator that pauses often and says how much work it has done, so the
caller can spread it over frames and stop it at any time with `best` in hand.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from cart.games.pool.opponent.sight import CERTAIN, Pot, can_see, pots
from cart.games.pool.physics.cue import FULL, English, Stroke, allowance, strike
from cart.games.pool.physics.fixed import (
    DEGREE,
    ONE,
    TURN,
    Point,
    along,
    direction,
    distance,
    fix,
    heading_of,
    heading_to,
    swing,
)
from cart.games.pool.physics.shot import Kind, Shot
from cart.games.pool.physics.table import (
    DIAMETER,
    LENGTH,
    POCKETS,
    QBALL,
    RADIUS,
    WIDTH,
    grid_point,
    snap,
)
from cart.games.pool.rules import referee
from cart.games.pool.rules.position import Position, Setup

# The worth of each kind of outcome. The ease of the next shot ranks outcomes of one kind.
_WIN, _POT, _SAFETY, _FOUL = 100 * CERTAIN, 10 * CERTAIN, 0, -10 * CERTAIN
# Work is counted in the engine's events. Set-up and sighting cost about this many events.
_SETUP_WORK, _SIGHT_WORK = 3, 2
_EVENTS_AT_A_TIME = 12
# Spin can grind a ball along a cushion for hundreds of events. Such a shot is skipped.
_MOST_EVENTS = 240
# The top of the speed bar is for the break.
_HARDEST = FULL * 5 // 6
_IN_HAND_REACH = fix(0.22)


@dataclass(frozen=True)
class StrokeStyle:
    """How widely a player looks for a shot."""

    englishes: tuple[English, ...]
    powers: tuple[int, ...]
    pots_tried: int
    # Whether to care where the qball stops, and to look for safeties, banks and combinations.
    plans_ahead: bool
    # The search ends at a pot whose ease and next shot are together worth this much.
    content_with: int
    # A pot harder than this is worth less than a good safety.
    least_ease: int


class Plan(NamedTuple):
    """Where to set the qball (if in hand), the stroke, and the balls that it should pocket."""

    place: Point | None
    stroke: Stroke
    sinks: tuple[int, ...] = ()
    fouls: bool = False  # only a hint says so


class Search:
    def __init__(self, setup: Setup, position: Position, style: StrokeStyle) -> None:
        # The search assumes two players, so that a change of turn shows a miss.
        self._setup = replace(setup, names=("", "")) if setup.refereed else setup
        self._is_solo = setup.is_solo
        self._position = replace(position, scores=(0, 0)) if setup.is_solo else position
        self._style = style
        self._targets = referee.targets(setup, position)
        self._in_hand = QBALL not in position.balls
        self._places = self._places_in_hand() if self._in_hand else [position.balls[QBALL]]
        start = self._places[0]
        heading = heading_to(start, position.balls[self._targets[0]])
        self.best = Plan(start if self._in_hand else None, Stroke(heading, FULL // 2))
        self._worth = -2 * _WIN

    def run(self) -> Iterator[int]:
        style = self._style
        options = []
        for place in self._places:
            options += [(pot, place) for pot in pots(self._position.balls, place, self._targets)]
            yield _SIGHT_WORK * len(self._targets)
        options.sort(reverse=True)
        for pot, place in options[: style.pots_tried]:
            for english in style.englishes:
                yield from self._try_pot(place, pot, english)
            if self._worth >= _POT + style.content_with:
                return
        for place, stroke in self._long_shots():
            if self._worth >= (_POT + CERTAIN // 4 if style.plans_ahead else _SAFETY):
                return
            yield from self._try(place, stroke, 0)

    def _places_in_hand(self) -> list[Point]:
        """Places behind each target, straight and at a cut, or failing those any free one."""
        position = self._position
        cuts = (0, 20, -20) if self._style.plans_ahead else (0,)
        places = []
        for number in self._targets[:3]:
            ball = position.balls[number]
            for line in (heading_to(pocket.mouth, ball) for pocket in POCKETS):
                ghost = along(ball, direction(line), DIAMETER)
                for cut in cuts:
                    place = snap(along(ghost, direction(line + cut * DEGREE), _IN_HAND_REACH))
                    if not position.objection(place):
                        places.append(place)
        spare = (grid_point(x, y) for x in (-80, -110, 0, 90) for y in (0, 30, -30, 55, -55))
        return places or [place for place in spare if not position.objection(place)]

    def _try_pot(self, place: Point, pot: Pot, english: English) -> Iterator[int]:
        """Try a pot at each speed, correcting the aim for throw by what the last try showed."""
        heading = heading_to(place, pot.ghost) + allowance(english)
        wanted = heading_of(*pot.way)
        # Aiming anticlockwise turns the object ball clockwise, and by this many times as much.
        gearing = max(pot.approach * ONE // (DIAMETER * pot.fullness // ONE), ONE)
        for power in self._style.powers:
            for _ in range(2):
                stroke = Stroke(heading % TURN, power, english)
                shot = yield from self._try(place, stroke, pot.ease)
                if shot.first_hit != pot.ball:
                    break
                sent = shot.tracks[pot.ball][1]
                nudge = (2 * swing(wanted, heading_of(sent.vx, sent.vy)) * ONE // gearing + 1) // 2
                heading += nudge
                if pot.ball in shot.sunk or not nudge:
                    break

    def _long_shots(self) -> Iterator[tuple[Point, Stroke]]:
        """Hits of every thickness, direct and off each cushion, then the whole compass."""
        place, balls = self._places[0], self._position.balls
        aims = []
        for number in self._targets[:3]:
            x, y = balls[number]
            aims += [(x, y), (x, 2 * RADIUS - y), (x, 2 * (WIDTH - RADIUS) - y)]
            aims += [(2 * RADIUS - x, y), (2 * (LENGTH - RADIUS) - x, y)]
        for turn, power in enumerate((60, 36, 80, 24, 48, _HARDEST, 70)):
            for aim in aims:
                centre = heading_to(place, aim)
                edge = heading_of(max(distance(place, aim), DIAMETER), DIAMETER)
                for sixtieths in range(-57 + turn, 60, 8):
                    yield place, Stroke((centre + edge * sixtieths // 60) % TURN, power)
            for heading in range(turn * DEGREE, TURN, 7 * DEGREE):
                yield place, Stroke(heading, max(power, 60))

    def _try(self, place: Point, stroke: Stroke, ease: int) -> Generator[int, None, Shot]:
        """Simulate a stroke, and keep it if it is the best so far."""
        balls = {**self._position.balls, QBALL: place}
        shot = strike(balls, stroke)
        yield _SETUP_WORK
        while not shot.is_over:
            done = shot.events
            # Most tries go wrong at the first hit, so that is looked at early.
            shot.advance(2 if shot.first_hit is None else _EVENTS_AT_A_TIME)
            yield shot.events - done
            if shot.events > _MOST_EVENTS or shot.first_hit not in (None, *self._targets):
                return shot
        if shot.sunk or self._worth < _POT:
            after = referee.judge(self._setup, replace(self._position, balls=balls), shot)
            numbers = referee.targets(self._setup, after)
            worth = self._worth_of(after, numbers, shot, ease)
            if worth > self._worth:
                self._worth = worth
                self.best = Plan(place if self._in_hand else None, stroke, tuple(shot.sunk))
            yield _SETUP_WORK + _SIGHT_WORK * len(numbers)
        return shot

    def _worth_of(self, after: Position, numbers: list[int], shot: Shot, ease: int) -> int:
        me, style = self._position.turn, self._style
        if after.ending and after.winner not in (me, None):
            return -_WIN
        if after.foul:
            return _FOUL
        potted = bool(shot.sunk) and after.turn == me
        if not style.plans_ahead:
            return _POT + ease if potted else _SAFETY
        # Of two equal shots, the one with fewer impacts is more reliable.
        fuss = 4 * sum(impact.kind is not Kind.POCKET for impact in shot.impacts)
        if potted and ease < style.least_ease:
            return _SAFETY + CERTAIN + ease
        if after.ending:
            # A win by a lucky kiss can be found, but it ranks low as no player would see it.
            is_meant = set(shot.sunk) <= set(self._targets)
            return (_WIN if is_meant else _POT + CERTAIN // 4) + ease // 2 - fuss
        leave = pots(after.balls, after.balls[QBALL], numbers)
        next_ease = leave[0].ease if leave else 0
        if potted:
            return _POT + next_ease + ease // 2 - fuss
        if self._is_solo or not self._setup.refereed:
            return _SAFETY + next_ease
        is_hidden = not can_see(after.balls, numbers)
        return _SAFETY + CERTAIN - next_ease + is_hidden * CERTAIN // 2 - fuss
