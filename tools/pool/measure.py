"""Time the break and rate the computer's levels: python -m tools.pool.measure [RACKS].

The status is 1 if a figure is beyond its limit. Only the times depend on the machine.
"""

import argparse
import statistics
import sys
import time
from dataclasses import dataclass
from itertools import pairwise

from cart.core.rng import Rng
from cart.games.pool.opponent.levels import SKILLS, Thought, think
from cart.games.pool.opponent.search import Plan
from cart.games.pool.opponent.sight import pots
from cart.games.pool.physics.cue import FULL, Stroke, strike
from cart.games.pool.physics.fixed import heading_to
from cart.games.pool.physics.table import QBALL, Balls, grid_point, grid_steps
from cart.games.pool.rules import referee
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import InHand, Level, Position, Setup
from cart.games.pool.rules.rack import NINE, rack
from cart.games.pool.rules.referee import NINE_BALL

MATCH = Setup(NINE_BALL, ("ONE", "TWO"), refereed=True)

BREAK_LIMIT_MS = 16  # one frame
THOUGHT_LIMIT = 180  # frames
LEAST_RUN_OUTS = 0.9  # of the Hustler's racks
LARGEST_STEP = 0.25  # in the beginner's share of wins, from one level to the next


@dataclass(frozen=True)
class BreakTimes:
    median_ms: float
    worst_ms: float
    median_events: float


@dataclass(frozen=True)
class Rating:
    """`run_outs` are racks won in one visit; in `clearances` of them the nine went down last."""

    level: int
    racks: int
    run_outs: int
    clearances: int
    longest_thought_frames: int


def full_break(seed: int) -> tuple[Balls, Stroke]:
    rng = Rng(seed, "break")
    balls = rack(NINE_BALL, rng)
    balls[QBALL] = grid_point(-76, rng.between(-40, 40))
    return balls, Stroke(heading_to(balls[QBALL], balls[1]), FULL)


def time_break(racks: int = 100) -> BreakTimes:
    """Processor time for a 12 m/s nine-ball break, from the strike to rest."""
    times, events = [], []
    for seed in range(racks):
        balls, stroke = full_break(seed)
        began = time.process_time()
        shot = strike(balls, stroke).finish()
        times.append((time.process_time() - began) * 1000)
        events.append(shot.events)
    return BreakTimes(statistics.median(times), max(times), statistics.median(events))


def after_break(seed: int) -> Position:
    """A broken rack with the qball in hand. A nine that fell is respotted."""
    shot = strike(*full_break(seed)).finish()
    balls = {n: place for n, place in shot.final.items() if n != QBALL}
    pocketed = tuple(n for n in shot.sunk if n != QBALL)
    position = Position(balls, pocketed, InHand.ANYWHERE, strokes=1)
    return referee.respot(position, (NINE,) if NINE in pocketed else ())


def beginner(setup: Setup, position: Position, rng: Rng) -> Plan:
    """A model of a first-time player, who knows the ghost ball and nothing else.

    It aims at the easiest pot to within two pixels, at half the bar or so, with no English and
    no thought of position, and straight at the ball, blocked or not, when it sees no pot.
    """
    balls, targets = position.balls, referee.targets(setup, position)
    place = balls.get(QBALL)
    if place is None:
        tries = (grid_point(rng.between(-138, 138), rng.between(-67, 67)) for _ in range(100))
        free = [spot for spot in tries if not position.objection(spot)][:8]
        place = max(free, key=lambda spot: pots(balls, spot, targets)[:1])
    seen = pots(balls, place, targets)
    column, row = grid_steps(seen[0].ghost if seen else balls[targets[0]])
    aim = grid_point(column + rng.between(-2, 2), row + rng.between(-2, 2))
    power = rng.between(50, 80) if position.strokes or setup.par else FULL
    return Plan(None if QBALL in balls else place, Stroke(heading_to(place, aim), power))


def decided(thought: Thought) -> tuple[Plan, int]:
    """The plan, and the frames that it took."""
    frames = 1
    try:
        while True:
            next(thought)
            frames += 1
    except StopIteration as end:
        return end.value, frames


def play(game: Game, plan: Plan) -> None:
    if plan.place:
        game.set_qball(plan.place)
    game.play(plan.stroke)


def rate(level: int, racks: int) -> Rating:
    """Nine-ball racks, each from ball in hand after the break until the first miss."""
    run_outs = clearances = longest = 0
    for seed in range(racks):
        rng = Rng(seed, "rate")
        game = Game(MATCH, after_break(seed))
        while game.position.turn == 0 and not game.position.ending:
            plan, frames = decided(think(MATCH, game.position, level, rng))
            play(game, plan)
            longest = max(longest, frames)
        run_outs += game.position.winner == 0
        clearances += game.position.winner == 0 and not game.position.colours
    return Rating(level, racks, run_outs, clearances, longest)


def beginner_wins(level: int, games: int) -> int:
    """Whole games of nine-ball against the model beginner, who breaks every other one."""
    wins = 0
    for seed in range(games):
        rng = Rng(seed, "match")
        game = Game(MATCH, Position(rack(NINE_BALL, rng), turn=seed % 2))
        while not (position := game.position).ending:
            if position.turn:
                play(game, decided(think(MATCH, position, level, rng))[0])
            else:
                play(game, beginner(MATCH, position, rng))
        wins += position.winner == 0
    return wins


def _report_break() -> bool:
    times = time_break()
    print(
        f"Break: median {times.median_ms:.1f} ms, worst {times.worst_ms:.1f} ms, "
        f"{times.median_events:.0f} events"
    )
    return times.median_ms <= BREAK_LIMIT_MS


def _report_levels(racks: int) -> bool:
    """The levels that do not plan ahead are quick to play, so they get four times the games."""
    shares = {}
    for level, skill in SKILLS.items():
        games = racks if skill.style.plans_ahead else 4 * racks
        wins = beginner_wins(level, games)
        shares[level] = wins / games
        print(f"Level {level}: the beginner won {wins} of {games}, {wins / games:.0%}", flush=True)
    steps = [easier - harder for easier, harder in pairwise(shares.values())]
    return shares[Level.NOVICE] >= 0.5 and max(steps) <= LARGEST_STEP


def _report_run_outs(racks: int) -> bool:
    ratings = {level: rate(level, racks) for level in Level}
    for level, rating in ratings.items():
        print(
            f"{level.name.title()}: ran out {rating.run_outs} of {racks}, {rating.clearances} of "
            f"them to the last ball; thought for at most {rating.longest_thought_frames} frames"
        )
    longest = max(rating.longest_thought_frames for rating in ratings.values())
    return longest <= THOUGHT_LIMIT and ratings[Level.HUSTLER].run_outs >= LEAST_RUN_OUTS * racks


def main(racks: int = 100) -> bool:
    """Print the figures, and return whether all are within their limits."""
    return all((_report_break(), _report_levels(racks), _report_run_outs(racks)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("racks", nargs="?", type=int, default=100, help="racks for each level")
    if (count := parser.parse_args().racks) < 1:
        parser.error("racks must be 1 or more")
    sys.exit(not main(count))
