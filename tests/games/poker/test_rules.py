from collections import Counter
from datetime import date, timedelta
from itertools import combinations_with_replacement
from math import comb, prod
from operator import add

import pytest

from cart.games import poker
from cart.games.poker.cards import RANKS
from cart.games.poker.hand import BadMove, Hand, Rules, verdict_on
from cart.games.poker.records import Entry, Records
from cart.games.poker.scoring import Category, category, points
from cart.games.poker.sitting import Sitting
from tests.games.poker.player import deal_scoring

BEST = "Ah 9d 9c 9h 9s 8d Jd Jc Jh Js 8s Qd Qc Qh Qs 8h Td Tc Th Ts 8c Kd Kc Kh Ks"
DAY = date(1989, 9, 16)


def scoring(total, **how):
    return Hand(deal_scoring(total), boxes=tuple(range(25)), **how)


def test_every_hand_of_five_falls_into_its_category():
    """One hand stands for all those with its ranks, and another for their flushes."""
    counts = Counter()
    for ranks in combinations_with_replacement(RANKS, 5):
        flushes = 4 * (len(set(ranks)) == 5)
        if hands := prod(comb(4, count) for count in Counter(ranks).values()):
            counts[category(list(map(add, ranks, "cdhsc")))] += hands - flushes
        if flushes:
            counts[category([rank + "h" for rank in ranks])] += flushes
    expected = [40, 624, 10_200, 3_744, 54_912, 5_108, 123_552, 1_098_240, 1_302_540]
    assert [counts[kind] for kind in Category] == expected


def test_the_authors_best_grid_scores_900():
    assert poker.score(BEST.split()) == 900


@pytest.mark.parametrize(
    ("cards", "standard", "american", "british"),
    [
        ("Th Jh Qh Kh Ah", 100, 100, 30),
        ("Ah 2h 3h 4h 5h", 100, 75, 30),
        ("9c 9d 9h 9s 2c", 65, 50, 16),
        ("Ac 2d 3h 4s 5c", 55, 15, 12),
        ("Ac Kd Qh Js Tc", 55, 15, 12),
        ("9c 9d 9h 2s 2c", 45, 25, 10),
        ("9c 9d 9h 3s 2c", 30, 10, 6),
        ("Qc Kc Ac 2c 3c", 25, 20, 5),
        ("9c 9d 3h 3s 2c", 15, 5, 3),
        ("9c 9d 4h 3s 2c", 5, 2, 1),
        ("Kd Ac 2c 3c 4c", 0, 0, 0),
    ],
)
def test_the_three_tables_of_points(cards, standard, american, british):
    worth = [points(cards.split(), table) for table in ("standard", "american", "british")]
    assert worth == [standard, american, british]


@pytest.mark.parametrize("grid", [BEST.split()[1:], ["Ah"] * 25, ["1x", *BEST.split()[1:]]])
def test_a_bad_grid_is_refused(grid):
    with pytest.raises(ValueError, match=r"25 cards|twice|not a card"):
        poker.score(grid)


def test_numbered_deals_never_change():
    assert poker.deal(7)[:6] == ["6s", "8d", "8h", "Qh", "6d", "Ks"]
    assert all(len(set(poker.deal(number))) == 25 for number in (0, 1, 2**64 - 1))
    for number in -1, 2**64, "7", 7.0:
        with pytest.raises(ValueError, match="whole number"):
            poker.deal(number)


def test_a_move_makes_a_new_hand_and_undo_marks_it():
    hand = Hand(7).place(12)
    assert (hand.grid[12], hand.card) == tuple(poker.deal(7)[:2])
    for box in 12, 25, -1:
        with pytest.raises(BadMove):
            hand.place(box)
    assert hand.counts
    assert hand.undo() == Hand(7, helped=True)
    assert not hand.undo().counts


def test_verdicts_change_where_the_manual_says():
    words = [verdict_on(score) for score in (95, 100, 200, 205, 300, 305, 400, 405)]
    assert words == ["bad", "fair", "fair", "good", "good", "excellent", "excellent", "rare"]


def test_a_replay_needs_strictly_more_than_110_percent():
    sitting = Sitting()
    assert not sitting.earns_replay(scoring(60))
    sitting.record(scoring(40))
    sitting.record(scoring(60))
    sitting.record(scoring(30, replay=True))
    assert not sitting.earns_replay(scoring(55))
    assert sitting.earns_replay(scoring(60))
    assert not sitting.earns_replay(scoring(60, replay=True))


def test_lowball_keeps_its_own_average_and_rewards_less():
    sitting, lowball = Sitting(), Rules(lowball=True)
    sitting.record(scoring(100))
    sitting.record(scoring(50, rules=lowball))
    assert not sitting.earns_replay(scoring(45, rules=lowball))
    assert sitting.earns_replay(scoring(40, rules=lowball))


def test_tables_hold_the_best_ten_and_the_daily_one_starts_afresh():
    records = Records().adding([Entry(5 * deal, DAY, deal) for deal in range(1, 13)], DAY)
    assert [entry.deal for entry in records.high.daily] == list(range(12, 2, -1))
    assert records.adding([Entry(15, DAY, 99)], DAY) == records
    tomorrow = Entry(0, DAY + timedelta(1), 99)
    later = records.adding([tomorrow], tomorrow.day)
    assert (later.high.daily, later.high.all_time) == ((tomorrow,), records.high.all_time)
    low = records.adding([Entry(score, DAY, 1, lowball=True) for score in (20, 0, 5)], DAY)
    assert [entry.score for entry in low.low.all_time] == [0, 5, 20]
    assert low.high == records.high
