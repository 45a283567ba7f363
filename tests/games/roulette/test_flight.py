import math
from itertools import pairwise

import pytest

from cart.core.rng import Rng
from cart.games.roulette.bets import WHEEL
from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.flight import FRAMES, fly
from tests.games.roulette.watch import number_at


@pytest.mark.parametrize("number", WHEEL)
def test_the_ball_settles_in_the_pocket_that_is_paid(number):
    for seed in range(8):
        flight = fly(number, Rng(seed, number))
        assert len(flight) == FRAMES
        settled = [moment.sound for moment in flight].index("settle")
        assert FRAMES - settled > 50, "the wheel carries the ball for a while"
        for moment in flight[settled:]:
            assert moment.angle % shape.TURN == shape.pocket_angle(number, moment.rotor)
            assert number_at(moment.angle, moment.rotor) == number
            assert (moment.radius, moment.lift) == (shape.IN_POCKET, 0)
        assert flight[-1].rotor % shape.SLICE == 0


@pytest.mark.parametrize("seed", range(20))
def test_the_ball_runs_against_the_rotor_slows_and_never_jumps(seed):
    flight = fly(WHEEL[seed], Rng(seed))
    knock = [moment.sound for moment in flight].index("diamond")
    assert flight[knock].angle in shape.DIAMONDS
    speeds = [before.angle - after.angle for before, after in pairwise(flight[: knock + 1])]
    assert min(speeds) > 0
    assert speeds[0] > 2 * speeds[-1]
    for before, after in pairwise(flight):
        assert 0 <= after.rotor - before.rotor <= shape.POCKET / 2
    places = [shape.project(moment.angle, moment.radius, moment.lift) for moment in flight[knock:]]
    assert max(math.dist(*pair) for pair in pairwise(places)) < 9
