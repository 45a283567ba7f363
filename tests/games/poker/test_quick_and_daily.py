"""Quick play, sharing, and the deal of the day."""

import re
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from cart.games import poker
from cart.games.poker.cards import deal_of
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.medals import medal_rank
from cart.games.poker.screens import PROGRAM
from cart.games.poker.screens.daily import DailyOutcome, DailyPlay
from cart.games.poker.screens.play import Play
from cart.games.poker.sharing import marks
from cart.storage.drives import Drive
from cart.storage.store import StaleSave
from cart.ui.program import Medal
from tests.games.poker.player import IN_ORDER, Player, deal_scoring, quick
from tests.samples import CURRENT

DAY = date(2026, 12, 25)


def test_quick_play_deals_at_once_from_the_flag_and_from_the_title():
    for player in quick(12), Player(12, start=False).do("key f3"):
        assert isinstance(player.top, Play) and player.hand == Hand(12)
    assert Player(12, start=False).click_on("Quick").hand == Hand(12)


@pytest.mark.parametrize("seed", [None, 7])
def test_quick_play_goes_on_with_the_hand_after_a_reload(seed):
    first = quick(seed).place(3, 4)
    again = quick(seed, drive=first.drive)
    assert isinstance(again.top, Play) and again.hand == first.hand


def test_a_link_deals_the_standard_game_and_loses_neither_hand_nor_options():
    mine = Player(7).do("key o", "key l", "key enter").place(3)
    friends = quick(12, drive=mine.drive)
    assert friends.hand == Hand(12)
    friends.finish().do("key n")
    again = Player(None, drive=mine.drive).do("key y")
    assert again.hand == mine.hand and again.session.options.rules.lowball


def test_a_shared_hand_names_no_card_and_its_link_opens_the_same_deal():
    player = Player(deal_scoring(100)).finish().do("key s")
    (text,) = player.drive.shared
    assert "100 points." in text and sum(map(text.count, "🟩🟨⬛")) == 12
    assert not re.search(r"[♣♦♥♠]|\b[2-9TJQKA][cdhs]\b|Pair|Flush|Options", text)
    assert "--quick" in text
    assert quick(int(re.search(r"--seed (\d+)", text)[1])).hand.cards == player.hand.cards
    assert "SHARE" in player.text


def test_a_shared_hand_says_how_it_was_played_and_how_to_set_its_rules():
    player = Player().do("key o", "key h", "key l", "key p", "key enter").place(1).do("key u")
    (text,) = player.finish().click_on("Share").drive.shared
    assert "in hidden mode, with a hint or an undo" in text
    assert "first choose Lowball and American points in Options" in text
    friend = quick(7).do("key o", "key l", "key p", "key enter")
    assert friend.hand == Hand(7, player.hand.rules)


def test_marks_follow_the_aim():
    boxes = tuple(range(25))
    high, low = Hand(deal_scoring(100), boxes=boxes), Rules(lowball=True)
    points = [made.points for made in high.lines]
    assert marks(high).count("-") == points.count(0) + points.count(5)
    assert marks(Hand(high.number, low, boxes)).count("+") == points.count(0)


def test_every_day_of_ten_years_has_a_deal_of_its_own():
    deals = {deal_of(DAY + timedelta(days)) for days in range(3654)}
    assert len(deals) == 3654
    assert all(len(set(poker.deal(number))) == 25 for number in deals)


@pytest.mark.parametrize(
    ("day", "number", "first_cards"),
    [
        ("1989-09-16", 2130415950, "Qc Js 2s Td 5d"),
        ("2026-12-25", 6556765170, "3h 9c 6c Jd Td"),
        ("2028-02-29", 8455481724, "9d 5h Ks Qh 3c"),
        ("2036-12-31", 9224117054, "Ac 6s Qs 8s 7h"),
    ],
)
def test_a_days_deal_never_changes(day, number, first_cards):
    assert deal_of(date.fromisoformat(day)) == number
    assert " ".join(poker.deal(number)[:5]) == first_cards


class Attempt:
    def __init__(self, *moves):
        self.day, self.moves, self.results = DAY, moves, []

    def add(self, move):
        self.moves += (move,)

    def finish(self, result):
        self.results.append(result)


def playing(flow, argument, **options):
    player = Player(start=False, **options).do("key esc", "key l")
    player.console.start_game(PROGRAM, lambda: flow(player.console, argument))
    return player


def test_the_days_deal_has_no_help_and_is_scored_against_the_coach_that_can_be_watched():
    attempt, drive = Attempt(), Drive(CURRENT)
    player = playing(PROGRAM.daily.play, attempt, drive=drive).place(1, 2)
    player.do("key ctrl+z", "key u", "key esc", "key h", "key esc", "key d", "key esc", "wait 30")
    assert player.hand == Hand(deal_of(DAY), boxes=(0, 1)) and attempt.moves == ("1", "2")
    assert str(deal_of(DAY)) not in player.text and "→" not in player.do("key l").text
    player.do("key esc")
    player.place(*range(3, 26)).do("key space", "key enter")
    assert isinstance(player.top, DailyOutcome) and not attempt.results
    player.until(lambda: attempt.results)
    said = player.prompt
    assert len(player.do("key enter").console.scenes) == 1
    assert drive.files == CURRENT

    watcher = playing(PROGRAM.daily.solution, DAY).do("key f")
    coachs = watcher.until(lambda: watcher.hand.finished).hand.total
    mine = poker.score(poker.deal(deal_of(DAY)))
    assert [result.summary for result in attempt.results] == [f"{mine}, coach {coachs}"]
    assert f"The coach wins by {coachs - mine} points" in said
    assert attempt.results[0].medal is Medal.NONE


def test_the_medals_change_where_the_rule_says_and_a_good_day_earns_one():
    assert [medal_rank(score) for score in (155, 160, 225, 230, 325, 330)] == [0, 1, 1, 2, 2, 3]
    boxes = "2 9 5 10 7 6 8 25 13 4 16 17 1 14 19 22 21 24 23 3 15 20 11 18 12"
    attempt = Attempt(*boxes.split())
    player = playing(PROGRAM.daily.play, attempt).do("key space").until(lambda: attempt.results)
    assert (player.hand.total, attempt.results[0].medal) == (315, Medal.SILVER)
    assert "SILVER MEDAL" in player.text


def test_a_move_that_the_day_refuses_is_never_shown():
    player = playing(PROGRAM.daily.play, attempt := Attempt())
    scene, attempt.add = player.top, Mock(side_effect=StaleSave)
    assert player.place(1).top is not scene and scene.hand.boxes == ()


def test_the_days_try_goes_on_from_its_legal_moves():
    player = playing(PROGRAM.daily.play, Attempt("13", "13", "x", "0", "26", "", "2"))
    assert isinstance(player.top, DailyPlay) and player.hand.boxes == (12, 1)
    full = Attempt(*map(str, IN_ORDER), "1")
    player = playing(PROGRAM.daily.play, full).do("key space")
    assert isinstance(player.top, DailyOutcome) and len(full.moves) == 26
