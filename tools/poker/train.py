"""Teach the coach by self-play: python -m tools.poker.train high|low [--hands N]

TD(lambda) on the position after each move, with Adam. The packs are shuffled by numba's own
generator, so no numbered deal is trained on. The gap between two boxes decides a move, so
the gap between the box chosen and a rival is learned as well, with the same next card for both.
The high coach first learns with half its lanes, and then with all of them.
"""

import argparse
import time
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from cart.games.poker.coach import features as f
from cart.games.poker.coach.network import Coach
from tools.poker import weights as shipped
from tools.poker.lanes import compiled
from tools.poker.network import Array, Desk, best_box, blame, new_desk, read, toggle, weigh

LAMBDA = 0.4
BATCH = 32  # hands for each step of Adam
ROUNDS = 100
DENSE = 0.2  # the share of the rate for the rows that every position uses
DECAY = 0.002
DARING = 2.0  # the points of noise in the choice of a rival
LEVEL = 0.4  # how much a position's own worth matters, beside the gap to its rival


class Course(NamedTuple):
    lanes: int
    hands: int
    rate: float  # at the start; it falls to nothing
    first_seed: int = 0


COURSES = {
    Coach.HIGH: (
        Course(lanes=32, hands=1_600_000, rate=0.003),
        Course(lanes=f.LANES, hands=1_500_000, rate=0.002, first_seed=1000),
    ),
    Coach.LOW: (Course(lanes=12, hands=400_000, rate=0.003),),
}


@compiled
def _rival(worth: Array, empty: int, box: int) -> int:
    """Another box that looks nearly as good, and is no mirror image of this one. Else `box`."""
    rival, most = box, -1e9
    for other in range(25):
        if empty >> other & 1 and abs(worth[other] - worth[box]) > 1e-3:
            appeal = worth[other] + DARING * np.random.exponential()
            if appeal > most:
                rival, most = other, appeal
    return rival


@compiled
def _learn_from_hand(weights: Array, slope: Array, desk: Desk, sign: int, whim: float) -> int:
    """Play a hand, placing a card at random with chance `whim`, then learn it backwards."""
    pack = 1 << np.random.permutation(52)
    lines, boxes, rivals = np.zeros(12, np.int64), np.zeros(25, np.int64), np.zeros(25, np.int64)
    hopes, gaps = np.zeros(25), np.zeros(25)
    whims = np.random.random(25) < whim
    live, empty = f.EVERY_CARD, (1 << 25) - 1
    for turn in range(25):
        live ^= pack[turn]
        read(weights, desk, lines, pack[turn], live)
        box, hopes[turn] = best_box(weights, desk, empty, sign)
        if whims[turn]:
            box = np.random.randint(25)
            while not empty >> box & 1:
                box = np.random.randint(25)
        boxes[turn], rivals[turn] = box, _rival(desk.worth, empty, box)
        gaps[turn] = sign * (desk.worth[box] - desk.worth[rivals[turn]])
        empty ^= 1 << box
        toggle(lines, pack[turn], box)

    target = hopes[24]
    toggle(lines, pack[24], boxes[24])
    live, empty = live ^ pack[24], 1 << boxes[24]
    for turn in range(23, -1, -1):
        card, box, rival = pack[turn], boxes[turn], rivals[turn]
        toggle(lines, card, box)
        empty ^= 1 << box
        toggle(lines, card, rival)
        read(weights, desk, lines, pack[turn + 1], live ^ pack[turn + 1])
        rivals_hope = best_box(weights, desk, empty ^ 1 << rival, sign)[1]
        toggle(lines, card, rival)
        gap_error = gaps[turn] - (hopes[turn + 1] - rivals_hope)

        read(weights, desk, lines, card, live)
        made, expected = weigh(weights, desk, empty, box)
        error = gap_error + LEVEL * (made + expected - target)
        blame(weights, slope, desk, empty ^ 1 << box, error)
        weigh(weights, desk, empty, rival)
        blame(weights, slope, desk, empty ^ 1 << rival, -gap_error)
        # What follows a random move says nothing about how the coach would have played on.
        target = hopes[turn] + (0.0 if whims[turn] else LAMBDA * (target - hopes[turn]))
        live ^= card
    return int(hopes[24])


@compiled
def _adam(weights: Array, slope: Array, mean: Array, square: Array, rate: float) -> None:
    single = np.float32
    for at in range(weights.size):
        mean[at] = single(0.9) * mean[at] + single(0.1) * slope[at] + single(1e-12)
        square[at] = single(0.999) * square[at] + single(0.001) * slope[at] ** 2 + single(1e-12)
        # The large epsilon and the decay keep rarely seen rows near zero, where they pack well.
        step = mean[at] / (np.sqrt(square[at]) + single(0.5)) + single(DECAY) * weights[at]
        pace = single(rate) if at < f.LINE_TURN * f.LANES else single(rate * DENSE)
        weights[at] = min(max(weights[at] - pace * step, single(-3.9)), single(3.9))
        slope[at] = 0


@compiled
def _round(state: Array, desk: Desk, sign: int, hands: int, rate: float, seed: int) -> Array:
    """Returns the scores of the hands that had no random move."""
    np.random.seed(seed)
    flat = state.reshape(4, -1)
    scores = []
    for hand in range(hands):
        # Careless hands teach it the positions that a review or a hint will meet.
        whim = (0.5, 0.15, 0.05, 0.05)[hand % 16] if hand % 16 < 4 else 0.0
        points = _learn_from_hand(state[0], state[1], desk, sign, whim)
        if not whim:
            scores.append(points)
        if hand % BATCH == BATCH - 1:
            _adam(flat[0], flat[1], flat[2], flat[3], rate)
    return np.array(scores)


def first_weights(lanes: int) -> Array:
    """Lanes beyond `lanes` start at zero, where no gradient reaches them."""
    noise = np.random.default_rng(1989).normal
    weights = np.zeros((f.ROW_COUNT, f.LANES), np.float32)
    weights[f.PLACE : f.RIVALRY] = noise(0, 0.1, (f.RIVALRY - f.PLACE, f.LANES))
    weights[f.OWN + f.PLACE : f.OWN + f.RIVALRY] = noise(-0.5, 0.3, (f.RIVALRY - f.PLACE, f.LANES))
    weights[f.FROM_LINES : f.WANTED] = noise(0, 0.05, (2 * f.LANES, f.LANES))
    weights[f.FROM_LINES + lanes : f.FROM_BOXES] = weights[f.FROM_BOXES + lanes : f.WANTED] = 0
    weights[f.GRID_TURN : f.OUTPUT] = np.resize((1, 0.2, 0.2), f.LANES)
    weights[f.OUTPUT :] = np.resize((0.3, 0.3, -0.3), f.LANES)
    weights[:, lanes:] = 0
    return weights


def widened(narrow: Array, lanes: int) -> Array:
    """Fresh lanes beside its `lanes`. At first they hardly count, and do not feed the old ones."""
    weights = first_weights(f.LANES)
    weights[:, :lanes] = narrow[:, :lanes]
    weights[f.OUTPUT :, lanes:] = np.resize((0.03, -0.03), f.LANES - lanes)
    return weights


def trained(weights: Array, course: Course, sign: int) -> Array:
    state = np.zeros((4, f.ROW_COUNT, f.LANES), np.float32)
    state[0], state[3] = weights, 1000
    desk = new_desk()
    for done in range(ROUNDS):
        rate = course.rate * (1 - done / ROUNDS) ** 1.5
        scores = _round(state, desk, sign, course.hands // ROUNDS, rate, course.first_seed + done)
        print(
            f"{done + 1:3}%  mean {scores.mean():6.2f}  zeros {(scores == 0).mean():5.1%}"
            f"  {time.process_time():5.0f} s",
            flush=True,
        )
    return np.array(state[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("coach", type=Coach)
    parser.add_argument("--hands", type=int, help="for each course")
    args = parser.parse_args()
    courses = [each._replace(hands=args.hands or each.hands) for each in COURSES[args.coach]]
    weights = trained(first_weights(courses[0].lanes), courses[0], args.coach.sign)
    for narrow, wide in pairwise(courses):
        weights = trained(widened(weights, narrow.lanes), wide, args.coach.sign)
    shipped.save(weights, args.coach)


if __name__ == "__main__":
    main()
