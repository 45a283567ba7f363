"""The day's first screen, the streak and the saves. Each game tests its own part."""

from dataclasses import replace
from datetime import date, timedelta
from importlib import import_module

import pytest

from cart.core import events as ev
from cart.shell.daily.front import Front
from cart.shell.daily.results import PARTS
from cart.storage.drives import Drive
from cart.ui.commands import Command
from cart.ui.program import DailyPart, Result
from cart.ui.scene import Scene
from tests.rig import TODAY, Rig, bundle_of


class TwoMoves(Scene):
    """A stand-in for a game's part: A and B are moves, and the second one finishes it."""

    def __init__(self, console, attempt):
        super().__init__(console)
        self.screen, self.attempt = console.top.screen, attempt

    def commands(self):
        return [Command(key, key, lambda key=key: self.move(key)) for key in "ab"]

    def move(self, key):
        self.attempt.add(key)
        if len(self.attempt.moves) == 2:
            self.attempt.finish(Result("".join(self.attempt.moves), "+=-"))
            self.dismiss()


@pytest.fixture(autouse=True)
def short_parts(monkeypatch):
    def play(console, attempt):
        yield TwoMoves(console, attempt)

    for name in PARTS:
        screens = import_module(f"cart.games.{name}.screens")
        monkeypatch.setattr(
            screens, "PROGRAM", replace(screens.PROGRAM, daily=DailyPart(name, play))
        )


def on(days, drive=None, **options):
    return Rig("daily", drive=drive, today=TODAY + timedelta(days), **options)


def play(rig, parts=3, keys="aa"):
    for _ in range(parts):
        rig.do("key enter", *(f"key {key}" for key in keys), "wait 1")
    return rig


def played(*days):
    drive = Drive()
    for day in days:
        play(on(day, drive))
    return drive


def streak(rig):
    return rig.top.results.streak(rig.console.today)


def summaries(rig, days=0):
    return [rig.top.results.first_try(TODAY + timedelta(days), part).summary for part in PARTS]


def test_enter_leads_through_the_parts_and_the_day_counts_when_all_are_done():
    rig = on(0)
    assert "DISK OF THE DAY" in rig.text and "Sat 16 Sep 1989" in rig.text
    assert streak(play(rig, 2)) == 0 and streak(play(rig, 1)) == 1
    assert summaries(rig) == ["aa"] * 3 and "tomorrow" in rig.text


@pytest.mark.parametrize(("today", "length"), [(2, 3), (3, 3), (4, 0), (1, 3), (-400, 3)])
def test_the_streak_lasts_through_tomorrow_and_any_clock_set_back(today, length):
    rig = on(today, played(0, 1, 2))
    assert streak(rig) == length and rig.top.results.best_streak() == 3


def test_the_streak_runs_over_new_year():
    assert streak(on(107, played(105, 106, 107))) == 3


def test_a_clock_that_was_once_ahead_spoils_no_later_streak():
    assert streak(on(2, played(900, 0, 1, 2))) == 3


def test_the_first_try_survives_a_restart_and_a_second_is_only_practice():
    drive = on(0).do("key enter", "key b").drive
    again = on(0, drive).do("key enter")
    assert again.top.attempt.moves == ("b",)
    again.do("key a", "wait 1", "key up", "key enter")
    assert again.top.attempt.moves == () and "practice" in again.text
    assert summaries(again.do("key a", "key a", "wait 1")) == ["ba", "", ""]


def test_a_day_met_twice_by_a_change_of_zone_gives_no_second_try():
    rig = on(1, played(0, 1)).do(f"date {TODAY}", "wait 1")
    assert rig.top.day == TODAY
    assert summaries(play(rig, 1, "bb")) == ["aa"] * 3 and streak(rig) == 2


def test_midnight_in_the_middle_of_a_disk_costs_no_streak():
    rig = play(on(1, played(0)), 1).do(
        "key enter", f"date {TODAY + timedelta(2)}", "key a", "key a"
    )
    assert rig.do("wait 1").top.day == TODAY + timedelta(1) and streak(rig) == 1
    assert streak(play(on(2, rig.drive).do("key left"), 1)) == 2


def test_midnight_between_opening_a_part_and_its_first_move_costs_no_streak():
    rig = on(0).do("key enter", f"date {TODAY + timedelta(1)}", "key a", "key a", "wait 1")
    assert streak(play(rig, 2)) == 1


def test_a_past_day_from_the_calendar_is_outside_the_streak():
    rig = on(2, played(0, 2)).do("key c", "key left", "key enter")
    assert "outside the streak" in rig.text
    assert summaries(play(rig), 1) == ["aa"] * 3 and streak(rig) == 1


def test_the_calendar_turns_months_and_stops_at_today():
    rig = on(0).do("key c", "key pagedown")
    assert rig.top.chooser.choices[-1].value == TODAY
    assert rig.do("key pageup", "key enter").top.day == date(1989, 8, 31)


def test_a_link_opens_its_day_but_none_beyond_tomorrow():
    assert on(0, day=TODAY + timedelta(1)).top.day == TODAY + timedelta(1)
    rig = on(0, day=TODAY + timedelta(2))
    assert rig.top.day == TODAY and "is not out" in rig.text


def test_of_two_windows_the_one_that_moves_first_has_the_try():
    first = on(0).do("key enter")
    second = on(0, first.drive).do("key enter")
    first.do("key a")
    second.do("key b", "key b")
    assert summaries(first.do("key a", "wait 1"))[0] == "aa"


def test_sharing_names_the_day_and_spoils_nothing():
    rig = play(on(0), 2).do("key s")
    assert "Finish every part" in rig.text and not rig.drive.shared
    (text,) = play(rig, 1).do("key s").drive.shared
    assert text.splitlines()[:2] == ["Floppy '89, the disk of 1989-09-16", "Poker: aa 🟩🟨⬛"]
    assert "Streak: 1" in text and "--day 1989-09-16" in text


def test_an_import_joins_two_devices_streaks_and_keeps_first_tries():
    phone = played(0, 2)
    play(on(2, phone).do("key left"), keys="bb")
    rig = play(on(2, played(1)), 1, "bb").do("key esc")
    rig.feed([[ev.Drop(bundle_of(phone.files))]]).do("key y")
    merged = on(2, rig.drive)
    assert isinstance(merged.top, Front) and streak(merged) == 3
    assert summaries(merged, 1) == ["aa"] * 3 and summaries(merged, 2) == ["bb", "aa", "aa"]
