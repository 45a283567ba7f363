"""The coach's choices: as they were measured, and as the disks of the day need them for good."""

import hashlib
from datetime import date
from pathlib import Path

import pytest

from cart.core.rng import Rng
from cart.games import poker
from cart.games.poker.cards import PACK, deal_of
from cart.games.poker.coach.features import full_line_points
from cart.games.poker.coach.network import Coach
from cart.games.poker.coach.search import choose, conclusion, ponder
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.scoring import points

# A day's deal is scored against this coach in every release, so none of these may be renewed.
DAILY_WEIGHTS = "6f309c052d6e1553151fb1321d4ab08ab157fd3a6831b3894b3f97440b8085e7"
DAILY_GAMES = {
    "2026-12-25": (315, "1 8 4 9 6 5 7 24 12 3 15 16 0 13 18 21 20 23 22 2 14 19 10 17 11"),
    "2028-02-29": (230, "0 8 19 18 5 3 23 24 7 1 6 13 2 9 15 16 22 14 17 12 4 21 10 20 11"),
    "2036-12-25": (245, "1 0 19 4 16 8 17 2 11 20 3 5 18 23 21 15 6 13 10 7 24 14 12 9 22"),
}


def twins_games(aim):
    """Games of the compiled twin that the docs' figures come from: tools.poker.measure --sample."""
    rows = (Path(__file__).parent / f"twin-{aim}.txt").read_text().splitlines()
    games = [tuple(map(int, row.split())) for row in rows]
    return [Hand(game[0], Rules(lowball=aim == "low"), game[1:]) for game in games]


@pytest.mark.parametrize("aim", ["high", "low"])
def test_advise_plays_exactly_as_the_measured_twin(aim):
    for hand in twins_games(aim):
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


def test_the_daily_coachs_weights_are_frozen():
    assert hashlib.sha256(Coach.DAILY.file.read_bytes()).hexdigest() == DAILY_WEIGHTS


@pytest.mark.parametrize("day", DAILY_GAMES)
def test_the_daily_coachs_games_are_frozen(day):
    hand = Hand(deal_of(date.fromisoformat(day)))
    while not hand.finished:
        hand = hand.place(conclusion(choose(hand.grid, hand.card, Coach.DAILY)))
    assert (hand.total, " ".join(map(str, hand.boxes))) == DAILY_GAMES[day]


def test_it_thinks_in_small_steps():
    hand = twins_games("high")[0]
    efforts = [
        step for it in map(hand.after, range(12)) for step in ponder(it.grid, it.card, Coach.HIGH)
    ]
    assert len(efforts) > 100 and max(efforts) < 30
