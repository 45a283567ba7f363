"""Time the break and rate the computer's three levels: python -m tools.pool.measure [RACKS].

The benchmark calls `time_break` and `rate`. All but the times is the same on every machine.
"""

import argparse
import statistics
import time
from dataclasses import dataclass

from cart.games.pool import referee
from cart.games.pool.cue import FULL, Stroke, strike
from cart.games.pool.game import Game
from cart.games.pool.opponent import Thought
from cart.games.pool.position import Hand, Level, Position, Setup
from cart.games.pool.rack import NINE, rack
from cart.games.pool.referee import NINE_BALL
from cart.games.pool.search import Plan
from cart.games.pool.sight import heading_to, pots
from cart.games.pool.table import QBALL, Balls, grid_point, grid_steps
from cart.rng import Rng

MATCH = Setup(NINE_BALL, ("ONE", "TWO"), refereed=True)


@dataclass(frozen=True)
class BreakTimes:
    median_ms: float
    worst_ms: float
    median_events: float


@dataclass(frozen=True)
class Rating:
    """`run_outs` are racks won in one visit; in `clearances` of them the nine went down last."""

    level: Level
    racks: int
    run_outs: int
    clearances: int
    beginner_wins: int
    longest_thought_frames: int
    mean_thought_frames: float
    frame_median_ms: float
    frame_p99_ms: float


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
    tube = tuple(n for n in shot.sunk if n != QBALL)
    position = Position(balls, tube, Hand.ANYWHERE, strokes=1)
    return referee.respot(position, (NINE,) if NINE in tube else ())


def beginner(position: Position, rng: Rng) -> Plan:
    """A model of a first-time player, who knows the ghost ball and nothing else.

    It aims at the easiest pot to within two pixels, at half the bar or so, with no English and
    no thought of position, and straight at the ball, blocked or not, when it sees no pot.
    """
    balls, targets = position.balls, referee.targets(MATCH, position)
    place = balls.get(QBALL)
    if place is None:
        tries = (grid_point(rng.between(-138, 138), rng.between(-67, 67)) for _ in range(100))
        free = [spot for spot in tries if not position.objection(spot)][:8]
        place = max(free, key=lambda spot: pots(balls, spot, targets)[:1])
    seen = pots(balls, place, targets)
    column, row = grid_steps(seen[0].ghost if seen else balls[targets[0]])
    aim = grid_point(column + rng.between(-2, 2), row + rng.between(-2, 2))
    power = rng.between(50, 80) if position.strokes else FULL
    return Plan(None if QBALL in balls else place, Stroke(heading_to(place, aim), power))


class _Computer:
    """Plays at one level, and keeps the cost of its thinking."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.thoughts: list[int] = []
        self.frames: list[float] = []

    def plan(self, position: Position, rng: Rng) -> Plan:
        thought = Thought(MATCH, position, self.level, rng)
        plan = None
        while plan is None:
            began = time.process_time()
            plan = thought.step()
            self.frames.append((time.process_time() - began) * 1000)
        self.thoughts.append(thought.frames)
        return plan


def _play(game: Game, plan: Plan) -> None:
    if plan.place:
        game.set_qball(plan.place)
    game.play(plan.stroke)


def rate(level: Level, racks: int = 200) -> Rating:
    """Run-outs from ball in hand after the break, and whole games against the model beginner."""
    computer = _Computer(level)
    run_outs = clearances = beginner_wins = 0
    for seed in range(racks):
        rng = Rng(seed, "rate")
        game = Game(MATCH, after_break(seed))
        while game.position.turn == 0 and not game.position.ending:
            _play(game, computer.plan(game.position, rng))
        run_outs += game.position.winner == 0
        clearances += game.position.winner == 0 and not game.position.colours

        game = Game(MATCH, Position(rack(NINE_BALL, rng), turn=seed % 2))
        while not game.position.ending:
            player = computer.plan if game.position.turn else beginner
            _play(game, player(game.position, rng))
        beginner_wins += game.position.winner == 0
    frames = sorted(computer.frames)
    return Rating(
        level,
        racks,
        run_outs,
        clearances,
        beginner_wins,
        max(computer.thoughts),
        statistics.mean(computer.thoughts),
        statistics.median(frames),
        frames[len(frames) * 99 // 100],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("racks", nargs="?", type=int, default=200, help="racks for each level")
    racks = parser.parse_args().racks
    if racks < 1:
        parser.error("racks must be 1 or more")
    times = time_break()
    print(
        f"break: median {times.median_ms:.1f} ms, worst {times.worst_ms:.1f} ms, "
        f"{times.median_events:.0f} events"
    )
    for level in Level:
        r = rate(level, racks)
        print(
            f"{level.value}: ran out {r.run_outs} of {racks} ({r.clearances} to the last ball); "
            f"beginner won {r.beginner_wins}; thought {r.mean_thought_frames:.0f} frames, at most "
            f"{r.longest_thought_frames}; frame {r.frame_median_ms:.1f} ms, "
            f"99th percentile {r.frame_p99_ms:.1f} ms",
            flush=True,
        )


if __name__ == "__main__":
    main()
