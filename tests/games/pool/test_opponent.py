"""The computer player. tools/pool/measure.py rates it on many more racks than there is time for."""

from dataclasses import replace

import pytest

from cart.games.pool import lag, referee
from cart.games.pool.cue import FULL, English, strike
from cart.games.pool.fixed import TURN
from cart.games.pool.game import Game
from cart.games.pool.opponent import Thought, lag_plan
from cart.games.pool.position import Level, Setup
from cart.games.pool.sight import pots
from cart.games.pool.table import LEFT_SPOT, QBALL, snap
from cart.rng import Rng
from tests.games.pool.player import laid
from tools.pool import measure

THREE_SECONDS = 180


def test_the_top_level_runs_out_most_racks():
    rating = measure.rate(Level.HUSTLER, 10)
    assert rating.clearances >= 5
    assert rating.longest_thought_frames <= THREE_SECONDS


def test_a_beginner_beats_the_lowest_level_as_often_as_not():
    assert measure.beginner_wins(Level.NOVICE, 24) >= 12


def test_the_timed_break_is_a_full_one():
    times = measure.time_break(5)
    assert 0 < times.median_ms <= times.worst_ms
    assert times.median_events > 50


@pytest.mark.parametrize(
    ("size", "level"), [(6, Level.REGULAR), (7, Level.HUSTLER), (9, Level.NOVICE)]
)
def test_it_plays_a_whole_game_with_moves_that_a_player_could_enter(size, level):
    rng = Rng(3)
    game = Game.racked(Setup(size, ("A", "B"), True), rng)
    while not game.position.ending:
        thought = Thought(game.setup, game.position, level, rng)
        place, stroke, _ = thought.finish()
        assert thought.frames <= THREE_SECONDS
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
    game.play(Thought(game.setup, position, Level.HUSTLER, Rng(1)).finish().stroke)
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
    plan = Thought(game.setup, position, Level.REGULAR, rng).finish()
    game.play(plan.stroke)
    after = game.position
    assert (plan.sinks, after.foul, after.turn) == ((), None, 1)
    assert not pots(after.balls, after.balls[QBALL], referee.targets(game.setup, after))


def test_it_never_takes_the_black_early():
    places = {QBALL: (0.5, 0.5), 8: (0.1, 0.1), 1: (0.3, 0.3), 4: (1.5, 0.5)}
    position = replace(laid(7, places), solids=0)
    game = Game(Setup(7, ("A", "B"), True), position)
    game.play(Thought(game.setup, position, Level.HUSTLER, Rng(1)).finish().stroke)
    assert (game.position.ending, game.position.foul) == (None, None)


@pytest.mark.parametrize("level", Level)
def test_it_lags_fairly_past_the_other_ball(level):
    for seed, y in enumerate((0.25, 0.5, 0.745)):
        balls = laid(6, {1: (0.1, y)}).balls
        place, stroke, _ = lag_plan(balls, level, Rng(seed))
        assert place[0] < LEFT_SPOT[0]
        assert lag.measure(strike({**balls, QBALL: place}, stroke).finish()) in range(900)
