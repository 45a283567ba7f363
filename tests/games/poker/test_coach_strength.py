"""The coach's choices are those that were measured."""

from pathlib import Path

import pytest

from cart.core.rng import Rng
from cart.games import poker
from cart.games.poker.cards import PACK
from cart.games.poker.coach.features import full_line_points
from cart.games.poker.coach.network import Coach
from cart.games.poker.coach.search import ponder
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.scoring import points
from tests.length import LONG, long_only


def twins_games(aim):
    """Games of the compiled twin that the docs' figures come from: tools.poker.measure --sample."""
    rows = (Path(__file__).parent / f"twin-{aim}.txt").read_text().splitlines()
    games = [tuple(map(int, row.split())) for row in rows]
    return [Hand(game[0], Rules(lowball=aim == "low"), game[1:]) for game in games]


@pytest.mark.parametrize("aim", ["high", "low"])
@long_only
def test_advise_plays_exactly_as_the_measured_twin(aim):
    for hand in twins_games(aim)[: None if LONG else 1]:
        moves = [hand.after(turn) for turn in range(25)]
        advice = [poker.advise(move.grid, move.card, lowball=aim == "low") for move in moves]
        assert tuple(advice) == hand.boxes


def test_the_coach_counts_a_full_line_as_the_rules_do():
    rng = Rng(1)
    for pack in PACK[:20] + PACK[-4:], PACK[::4], PACK[-24:]:
        for _ in range(1000):
            rng.shuffle(cards := list(pack))
            bits = sum(1 << PACK.index(card) for card in cards[:5])
            assert full_line_points(bits) == points(cards[:5])


def test_it_completes_a_straight_flush_and_in_lowball_does_not():
    grid = ["5h", "6h", "7h", "8h", *[None] * 21]
    assert poker.advise(grid, "9h") == 4
    assert poker.advise(grid, "9h", lowball=True) != 4


@pytest.mark.parametrize(
    ("grid", "card"),
    [([None] * 24, "Ah"), (PACK[:25], "Ah"), (["Ah", *[None] * 24], "Ah"), ([None] * 25, "AH")],
)
def test_an_impossible_question_is_refused(grid, card):
    with pytest.raises(ValueError, match=r"25 boxes|full|twice|not a card"):
        poker.advise(grid, card)


def test_it_thinks_in_small_steps():
    hand = twins_games("high")[0]
    efforts = [
        step for it in map(hand.after, range(5, 9)) for step in ponder(it.grid, it.card, Coach.HIGH)
    ]
    assert len(efforts) > 100 and max(efforts) < 30
