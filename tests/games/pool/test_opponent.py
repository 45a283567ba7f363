"""The computer player. tools/pool/measure.py rates it on many more racks than there is time for."""

import math
from dataclasses import replace

import pytest

from cart.core.rng import Rng
from cart.games.pool.opponent.levels import LAG_POWER, lag_plan, think
from cart.games.pool.opponent.sight import pots
from cart.games.pool.physics.cue import FULL, English, Stroke, speed_of, strike
from cart.games.pool.physics.fixed import TURN, fix
from cart.games.pool.physics.table import LEFT_SPOT, QBALL, grid_point, snap
from cart.games.pool.rules import lag, referee
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import Level, Setup
from tests.games.pool.player import laid
from tools.pool import measure
from tools.pool.measure import decided

THREE_SECONDS = 180


def test_the_top_level_runs_out_most_racks():
    rating = measure.rate(Level.HUSTLER, 3)
    assert rating.run_outs == 3 and rating.clearances >= 1
    assert rating.longest_thought_frames <= THREE_SECONDS


def test_a_beginner_beats_the_lowest_level_as_often_as_not():
    assert measure.beginner_wins(Level.NOVICE, 12) >= 6


def test_the_timed_break_is_a_full_one():
    for seed in range(5):
        balls, stroke = measure.full_break(seed)
        rest = strike(balls, stroke).finish().final
        assert (len(balls), speed_of(stroke.power)) == (10, fix(12))
        assert sum(rest.get(n) != place for n, place in balls.items()) == 10
    assert measure.time_break(5).median_events > 50


def test_no_speed_lags_nearer_than_the_computers():
    def gap(power):
        attempt = lag.measure(strike({QBALL: grid_point(-90, 36)}, Stroke(0, power)).finish())
        return attempt if isinstance(attempt, int) else math.inf

    assert min(range(FULL * 2 // 5, FULL * 3 // 5), key=gap) == LAG_POWER


@pytest.mark.parametrize(
    ("size", "level"), [(6, Level.HUSTLER), (7, Level.HUSTLER), (9, Level.NOVICE)]
)
def test_it_plays_a_whole_game_with_moves_that_a_player_could_enter(size, level):
    rng = Rng(3)
    game = Game.racked(Setup(size, ("A", "B"), True), rng)
    while not game.position.ending:
        plan, frames = decided(think(game.setup, game.position, level, rng))
        place, stroke = plan.place, plan.stroke
        assert frames <= THREE_SECONDS
        assert (place is None) == (QBALL in game.position.balls)
        if place:
            assert place == snap(place)
            game.set_qball(place)
        assert stroke.heading in range(TURN)
        assert stroke.power in range(1, FULL + 1)
        game.play(stroke)
    assert game.position.winner is not None
    englishes = {played.stroke.english for played in game.history}
    assert englishes != {English.CENTRE} or level is Level.NOVICE


def after_its_shot(position):
    game = Game(measure.MATCH, position)
    game.play(decided(think(game.setup, position, Level.HUSTLER, Rng(1)))[0].stroke)
    return game.position


def test_it_plays_for_position_on_a_ball_at_the_other_end():
    after = after_its_shot(laid(9, {QBALL: (0.6, 0.4), 1: (0.25, 0.25), 9: (1.75, 0.15)}))
    assert after.turn == 0
    before = pots(after.balls, snap(LEFT_SPOT), [9])[0].ease
    assert pots(after.balls, after.balls[QBALL], [9])[0].ease > before


def test_a_snookered_computer_still_makes_a_fair_hit():
    wall = {n: (0.7, 0.5 + 0.06 * (n - 4)) for n in range(2, 7)}
    after = after_its_shot(laid(9, {QBALL: (0.5, 0.5), 1: (1.3, 0.5), 9: (1.8, 0.2), **wall}))
    assert (after.first_hit, after.foul) == (1, None)


def test_with_no_pot_on_it_plays_safe():
    """The 1 lies on the end rail, where it cannot be cut from straight in front."""
    places = {QBALL: (1.4, 0.495), 1: (1.95, 0.495), 5: (1.0, 0.3), 6: (1.1, 0.7), 9: (0.6, 0.5)}
    position = laid(9, places)
    assert not pots(position.balls, position.balls[QBALL], [1])
    rng, game = Rng(1), Game(measure.MATCH, position)
    plan = decided(think(game.setup, position, Level.REGULAR, rng))[0]
    game.play(plan.stroke)
    after = game.position
    assert (plan.sinks, after.foul, after.turn) == ((), None, 1)
    assert not pots(after.balls, after.balls[QBALL], referee.targets(game.setup, after))


def test_it_never_takes_the_black_early():
    places = {QBALL: (0.5, 0.5), 8: (0.1, 0.1), 1: (0.3, 0.3), 4: (1.5, 0.5)}
    position = replace(laid(7, places), solids=0)
    game = Game(Setup(7, ("A", "B"), True), position)
    game.play(decided(think(game.setup, position, Level.HUSTLER, Rng(1)))[0].stroke)
    assert (game.position.ending, game.position.foul) == (None, None)


@pytest.mark.parametrize("level", Level)
def test_it_lags_fairly_past_the_other_ball(level):
    for seed, y in enumerate((0.25, 0.5, 0.745)):
        balls = laid(6, {1: (0.1, y)}).balls
        place, stroke, *_ = lag_plan(balls, level, Rng(seed))
        assert place[0] < LEFT_SPOT[0]
        assert lag.measure(strike({**balls, QBALL: place}, stroke).finish()) in range(900)
