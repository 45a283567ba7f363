"""What may enter the tables, across restarts, windows and days."""

import pytest

from cart.games.poker.hand import Hand, Rules
from tests.games.poker.player import LONG_RUN, Player, deal_scoring, quick


@pytest.mark.parametrize(("points", "offer"), [(55, "hidden mode"), (60, "Replay")])
def test_exactly_a_tenth_above_the_average_earns_no_replay(points, offer):
    player = Player(deal_scoring(50)).finish().do("key n")
    assert offer in player.next_deal(deal_scoring(points)).finish().prompt


def test_a_deal_in_the_tables_is_a_replay_after_a_restart():
    first = Player(deal_scoring(50)).finish().do("key y")
    again = Player(deal_scoring(50), drive=first.drive)
    assert "Replay" in again.text
    assert again.finish().do("key y").filed() == [50]


def test_an_unfinished_hand_started_afresh_is_a_replay():
    again = Player(drive=Player().place(*range(1, 25)).drive).do("key n")
    assert (again.hand.number, again.hand.boxes, again.hand.replay) == (7, (), True)


@pytest.mark.parametrize("ending", ["finished", "given up"])
@pytest.mark.parametrize("aid", ["key h", "key u", "wait 1"])
def test_a_deal_that_was_seen_is_a_replay_from_its_link_though_it_is_in_no_table(aid, ending):
    first = quick(7).place(1).do(aid)
    if ending == "finished":
        first.finish().do("key r", "key enter", "key n")
    else:
        Player(8, drive=first.drive).do("key n")
    again = quick(7, drive=first.drive)
    assert again.hand == Hand(7, replay=True)
    again.finish().do("key y", "key o", "key f", "key enter")
    assert again.session.scores.records.deals == set() and again.drive.read(LONG_RUN) is None


def test_a_window_that_was_already_open_cannot_score_a_deal_that_another_had_hinted():
    waiting = quick(7)
    quick(7, drive=waiting.drive).do("key h").finish()
    assert waiting.place(1).hand == Hand(7, replay=True)


def test_choosing_a_deal_that_waits_unfinished_carries_on_with_it():
    hinted = quick(7).place(3).do("key h")
    other = quick(8, drive=hinted.drive).do("key d", "type 7", "key enter")
    assert other.hand == hinted.hand


def test_a_new_day_starts_a_new_daily_table():
    player = Player(deal_scoring(70)).finish().do("key y", "date 1989-09-17", "key t")
    assert player.text.count("1989-09-16") == 1
    player.do("key enter").next_deal(deal_scoring(50)).finish()
    assert (player.filed("daily"), player.filed()) == ([50], [70, 50])


def test_a_score_filed_a_day_late_leaves_todays_table_alone():
    early = Player(deal_scoring(50))
    late = Player(deal_scoring(70), drive=early.drive).finish()
    early.do("date 1989-09-17").finish().do("key y")
    late.do("date 1989-09-17", "key y")
    assert (late.filed("daily"), late.filed()) == ([50], [70, 50])


def test_carrying_on_with_a_lowball_hand_stays_in_lowball():
    first = Player().do("key o", "key l", "key enter").place(1)
    again = Player(drive=first.drive).do("key y").finish().do("key n", "key n")
    assert again.hand.rules == Rules(lowball=True)
