"""The long-run average, and quick play's remembered answer about the score files."""

from datetime import date, timedelta

import pytest

from cart.games.poker.long_run import MOST_HANDS, FiledScore, LongRun
from cart.games.poker.saves import LONG_RUN as FORMAT
from cart.games.poker.screens.layout import CHART
from cart.games.poker.screens.play import Play
from cart.storage.drives import Drive
from cart.storage.savefile import encode
from tests.games.poker.player import HIGH_SCORES, LONG_RUN, Player, deal_scoring, quick

DAY = date(1989, 1, 1)


def run_of(points):
    return LongRun().adding(
        FiledScore(DAY + timedelta(at), at, each) for at, each in enumerate(points)
    )


def test_it_lasts_across_sittings_and_holds_only_filed_hands_that_count():
    drive = Player(deal_scoring(50)).finish().do("key y").drive
    Player(deal_scoring(60), drive=drive).finish().do("key n")
    Player(deal_scoring(20), drive=drive).do("key h").finish().do("key y")
    player = Player(deal_scoring(100), drive=drive).finish().do("key y", "key n")
    player.do("key o", "key l", "key enter").finish()
    assert player.averaged() == [50, 100]
    text = player.do("key t", "key a").text
    assert "You average 75.0 over 2 hands" in text and "230 to 260" in text


@pytest.mark.parametrize("answer", "yn")
def test_quick_play_asks_once_and_then_nothing(answer):
    first = quick(deal_scoring(50)).finish()
    assert HIGH_SCORES in first.prompt and "?" not in first.do(f"key {answer}").prompt
    again = quick(deal_scoring(60), drive=first.drive).finish()
    assert "?" not in again.prompt
    assert again.averaged() == [50, 60] if answer == "y" else again.drive.names() == ["1POKER.SAV"]
    assert isinstance(again.do("key enter").top, Play) and not again.hand.hidden


def test_y_still_takes_hidden_mode_or_a_replay_in_quick_play():
    player = quick(deal_scoring(50)).finish().do("key y").next_deal(deal_scoring(70), "y")
    assert player.hand.hidden
    assert player.finish().do("key y").hand.replay


def test_the_manuals_route_asks_in_every_sitting():
    drive = quick(deal_scoring(50)).finish().do("key y").drive
    assert HIGH_SCORES in Player(8, drive=drive).finish().prompt


def test_turning_filing_on_files_the_scores_on_show():
    player = quick(deal_scoring(50)).finish().do("key n", "key o", "key f", "key enter")
    assert player.filed() == player.averaged() == [50]


def test_a_merge_counts_each_hand_once_and_keeps_the_latest():
    ours, theirs = run_of([100, 200]), run_of([100, 200, 300])
    assert FORMAT.merge(ours, theirs, None) == FORMAT.merge(theirs, ours, None) == theirs
    assert run_of(range(MOST_HANDS + 5)).points == list(range(5, MOST_HANDS + 5))


@pytest.mark.parametrize("hands", [0, 1, 11, 61, MOST_HANDS])
def test_the_trend_fits_the_chart_and_ends_at_the_present(hands):
    trend = run_of([100] * (hands - 20) + [300] * min(hands, 20)).trend(CHART.w)
    assert min(hands, 30) <= len(trend) <= CHART.w and trend[-1:] == [300] * bool(hands)


@pytest.mark.parametrize(("points", "band_rows_covered"), [(230, 0), (245, 1), (260, 2), (900, 2)])
def test_the_bars_are_true_to_the_authors_range(points, band_rows_covered):
    drive = Drive({LONG_RUN: encode(FORMAT, run_of([points] * 3))})
    rows = Player(drive=drive).do("key t", "key a").text.split("\n")
    assert sum("█" in row for row in rows if "░" in row) == band_rows_covered
