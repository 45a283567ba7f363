"""The referee, the house rules and the lag, judged on shots that the engine really plays."""

import pytest

from cart.core.rng import Rng
from cart.games.pool.physics.cue import FULL, English, Stroke, strike
from cart.games.pool.physics.fixed import DEGREE, distance, fix, heading_to
from cart.games.pool.physics.table import DIAMETER, QBALL, RIGHT_SPOT, grid_point
from cart.games.pool.rules import referee
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag, LagFoul, measure
from cart.games.pool.rules.position import Ending, Foul, InHand, Position, Setup
from cart.games.pool.rules.rack import rack
from tests.games.pool.player import BEHIND, IN_LINE, laid

POT = Stroke(225 * DEGREE, 60, English.BOTTOM)
POT_AND_FOLLOW_IN = Stroke(225 * DEGREE, 60, English.TOP)
TOUCH = Stroke(225 * DEGREE, 11)
MISS = Stroke(180 * DEGREE, 20)
FAR, FARTHER, HANGING = (1.7, 0.8), (1.8, 0.2), (0.15, 0.15)


def play(size, places, stroke, names=("A", "B"), refereed=True, **rest):
    setup, before = Setup(size, names, refereed), laid(size, {QBALL: BEHIND, **places}, **rest)
    return referee.judge(setup, before, strike(before.balls, stroke).finish())


def break_that(size, wanted, names=("A", "B")):
    """The position after the first seeded break that does what is wanted."""
    for seed in range(500):
        balls = {**rack(size, Rng(seed)), QBALL: grid_point(-76, seed % 60 - 30)}
        shot = strike(balls, Stroke(heading_to(balls[QBALL], balls[1]), FULL)).finish()
        if wanted(list(shot.sunk)):
            return referee.judge(Setup(size, names, True), Position(balls), shot)
    raise AssertionError("no such break")


@pytest.mark.parametrize(("size", "last"), [(6, 6), (7, 8), (9, 9)])
@pytest.mark.parametrize(
    ("first", "stroke", "foul"),
    [
        (IN_LINE, MISS, Foul.NO_HIT),
        (IN_LINE, TOUCH, Foul.NO_RAIL),
        (IN_LINE, POT_AND_FOLLOW_IN, Foul.SCRATCH),
    ],
)
def test_a_foul_gives_the_other_player_ball_in_hand(size, last, first, stroke, foul):
    after = play(size, {1: first, last: FAR}, stroke, solids=0)
    assert (after.foul, after.turn, after.hand, after.ending) == (foul, 1, InHand.ANYWHERE, None)
    assert QBALL not in after.balls


@pytest.mark.parametrize(("size", "last"), [(6, 6), (7, 8), (9, 9)])
def test_a_pot_keeps_the_turn_a_fair_miss_passes_it_and_a_wrong_ball_is_a_foul(size, last):
    pot = play(size, {1: IN_LINE, last: FAR}, POT, solids=0)
    assert (pot.turn, pot.foul, pot.pocketed[-1], pot.first_hit) == (0, None, 1, 1)
    miss = play(size, {1: (0.3, 0.5), last: FAR}, MISS._replace(power=35), solids=0)
    assert (miss.turn, miss.foul, miss.hand) == (1, None, InHand.NOWHERE)
    wrong = play(size, {1: FARTHER, 4: IN_LINE, last: FAR}, POT, solids=0)
    assert (wrong.turn, wrong.foul) == (1, Foul.WRONG_BALL)


def test_a_rail_before_the_contact_does_not_count():
    after = play(9, {9: (0.6, 0.5)}, Stroke(180 * DEGREE, 42))
    assert (after.first_hit, after.foul) == (9, Foul.NO_RAIL)


@pytest.mark.parametrize("size", [6, 7, 9])
def test_a_soft_break_is_a_foul(size):
    balls = {**rack(size, Rng(1)), QBALL: grid_point(-76, 0)}
    shot = strike(balls, Stroke(0, 26)).finish()
    assert referee.judge(Setup(size, ("A", "B"), True), Position(balls), shot).foul is (
        Foul.SOFT_BREAK
    )


def test_the_nine_wins_last_by_combination_or_on_the_break():
    last = play(9, {9: IN_LINE}, POT, turn=1)
    assert (last.ending, last.winner, last.scores) == (Ending.NINE, 1, (0, 1))
    combination = play(9, {1: IN_LINE, 9: HANGING}, POT)
    assert (combination.ending, combination.winner) == (Ending.NINE, 0)
    broken = break_that(9, lambda sunk: 9 in sunk and QBALL not in sunk)
    assert (broken.ending, broken.winner) == (Ending.NINE_ON_BREAK, 0)


def test_a_nine_sunk_on_a_foul_is_respotted_clear_of_an_occupied_spot():
    scratch = play(9, {9: IN_LINE}, POT_AND_FOLLOW_IN)
    assert (scratch.foul, scratch.ending, scratch.turn) == (Foul.SCRATCH, None, 1)
    spot = scratch.balls[9]
    assert spot[0] > RIGHT_SPOT[0]
    occupied = play(9, {9: IN_LINE, 2: (spot[0] / fix(1), spot[1] / fix(1))}, POT)
    assert (occupied.foul, occupied.balls[2]) == (Foul.WRONG_BALL, spot)
    assert DIAMETER <= distance(occupied.balls[9], spot) < 2 * DIAMETER


def test_three_fouls_in_a_row_lose_nine_ball():
    lost = play(9, {9: FAR}, MISS, fouls_in_a_row=(2, 0))
    assert (lost.ending, lost.winner) == (Ending.THREE_FOULS, 1)
    assert play(9, {1: IN_LINE, 9: FAR}, POT, fouls_in_a_row=(2, 1)).fouls_in_a_row == (0, 1)


@pytest.mark.parametrize(
    ("places", "stroke", "ending", "winner"),
    [
        ({8: IN_LINE, 4: FAR}, POT, Ending.BLACK, 0),
        ({8: IN_LINE, 4: FAR}, POT_AND_FOLLOW_IN, Ending.FOUL_ON_BLACK, 1),
        ({4: IN_LINE, 8: HANGING}, POT, Ending.FOUL_ON_BLACK, 1),
        ({8: IN_LINE, 1: FAR}, POT, Ending.EARLY_BLACK, 1),
        ({1: IN_LINE, 8: HANGING}, POT, Ending.EARLY_BLACK, 1),
    ],
)
def test_the_endings_of_eight_ball(places, stroke, ending, winner):
    after = play(7, places, stroke, solids=0)
    assert (after.ending, after.winner, after.scores[winner]) == (ending, winner, 1)


def test_the_first_fair_pot_after_the_break_chooses_the_groups():
    assert play(7, {5: IN_LINE, 1: FAR, 8: FARTHER}, POT).solids == 1
    assert play(7, {5: IN_LINE, 1: FAR, 8: FARTHER}, POT_AND_FOLLOW_IN).solids is None
    broken = break_that(7, lambda sunk: sunk and not {QBALL, 8} & set(sunk))
    assert (broken.solids, broken.turn) == (None, 0)
    gift = play(7, {1: IN_LINE, 4: HANGING, 8: FAR}, POT._replace(power=55), solids=0)
    assert (gift.pocketed[-1], gift.foul, gift.turn) == (4, None, 1)


def test_the_black_on_the_break_is_respotted():
    after = break_that(7, lambda sunk: 8 in sunk)
    assert after.ending is None
    assert after.balls[8][0] > RIGHT_SPOT[0]


def test_rotation_scores_each_balls_number_and_eleven_win():
    assert play(6, {4: IN_LINE, 5: FAR}, POT, scores=(6, 6)).scores == (10, 6)
    won = play(6, {5: IN_LINE, 6: FAR}, POT, scores=(6, 4))
    assert (won.ending, won.winner) == (Ending.POINTS, 0)
    scratch = play(6, {6: IN_LINE}, POT_AND_FOLLOW_IN, scores=(5, 10))
    assert (scratch.ending, scratch.scores, list(scratch.balls)) == (None, (5, 10), [6])


def test_a_lone_players_scratch_costs_a_stroke_and_puts_back_only_that_shots_balls():
    after = play(6, {2: IN_LINE, 3: FAR}, POT_AND_FOLLOW_IN, ("",), False, scores=(4, 0))
    assert (after.pocketed, after.scores, after.hand) == ((1, 4, 5, 6), (5, 0), InHand.ANYWHERE)
    assert sorted(after.balls) == [2, 3]


def test_two_players_without_a_referee_settle_all_but_a_scratch_on_the_last_ball():
    after = play(6, {2: IN_LINE, 3: FAR}, POT_AND_FOLLOW_IN, refereed=False)
    assert (after.pocketed[-1], after.scores, after.turn) == (2, (0, 0), 0)
    assert play(6, {3: FAR}, MISS, refereed=False).foul is None
    last = play(6, {2: IN_LINE}, POT_AND_FOLLOW_IN, refereed=False)
    assert (last.ending, list(last.balls)) == (None, [2])
    assert play(6, {2: IN_LINE}, POT, refereed=False).ending is Ending.CLEARED


def test_the_winner_breaks_the_next_rack_and_the_tally_carries_on():
    game = Game(Setup(9, ("A", "B"), True), play(9, {9: IN_LINE}, POT, turn=1, scores=(2, 2)))
    position = game.next_rack(Rng(1)).position
    assert (position.turn, position.scores, len(position.balls)) == (1, (2, 3), 9)


@pytest.mark.parametrize(
    ("others", "stroke", "foul"),
    [
        ({}, Stroke(0, 15), LagFoul.SHORT),
        ({}, Stroke(90 * DEGREE, 70), LagFoul.SHORT),
        ({}, Stroke(225 * DEGREE, 40), LagFoul.POCKETED),
        ({1: (0.1, 0.4)}, Stroke(0, 60), LagFoul.HIT_BALL),
    ],
)
def test_the_three_fouls_of_the_lag(others, stroke, foul):
    assert measure(strike(laid(6, {QBALL: (0.4, 0.4), **others}).balls, stroke).finish()) is foul


@pytest.mark.parametrize(
    ("attempts", "winner"),
    [
        ([30, 31], 0),
        ([31, 0], 1),
        ([LagFoul.SHORT, 900], 1),
        ([900, LagFoul.HIT_BALL], 0),
        ([30, 30], None),
        ([LagFoul.SHORT, LagFoul.POCKETED], None),
    ],
)
def test_who_wins_the_lag(attempts, winner):
    assert Lag(attempts=attempts).winner == winner
