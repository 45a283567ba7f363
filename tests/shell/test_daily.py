"""The day's first screen, the streak and the saves. Each game tests its own part."""

from dataclasses import replace
from datetime import date, timedelta
from importlib import import_module

import pytest

from cart.core import events as ev
from cart.replay import script
from cart.shell.daily.front import Front
from cart.shell.daily.results import PARTS, Results
from cart.storage.drives import Drive
from cart.ui.commands import Command
from cart.ui.program import DailyPart, Medal, Result
from cart.ui.scene import Scene
from tests.rig import ROOT, TODAY, Rig, bundle_of

CASES = ROOT / "tests/fixtures/cases"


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
            summary = "".join(self.attempt.moves)
            self.attempt.finish(
                Result(summary, "+=-", Medal.GOLD if summary == "bb" else Medal.NONE)
            )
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


def test_a_second_window_takes_up_the_try_that_the_first_has_begun():
    first = on(0).do("key enter")
    second = on(0, first.drive).do("key enter")
    first.do("key a")
    assert second.do("key b").top.attempt.moves == ("a",) and "Another window" in second.text
    assert summaries(second.do("key b", "wait 1"))[0] == "ab"
    assert summaries(first.do("key a", "wait 1"))[0] == "ab"


def test_letter_commands_work_on_a_russian_keyboard():
    assert case("russian-letters.txt").top.describe().heading == "Dec 2026"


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


def case(name):
    """A script of tests/fixtures/cases/, played with the real parts."""
    played = script.parse((CASES / name).read_text("utf-8"))
    return Rig("daily", drive=Drive(played.files), today=played.today).feed(played.play())


def test_a_disk_that_is_finished_after_midnight_stays_in_view_to_be_shared(monkeypatch):
    monkeypatch.undo()
    rig = case("daily-midnight.txt")
    assert "the disk of 2026-12-31" in rig.drive.shared[0]
    assert "Thu 31 Dec 2026" in rig.do("key esc").text and "newer disk" in rig.text
    assert "Fri 1 Jan 2027" in rig.do("key t").text


def test_a_half_played_disk_stays_for_one_day_with_word_of_the_new_one():
    rig = play(on(0), 1).do(f"date {TODAY + timedelta(1)}", "wait 1")
    assert rig.top.day == TODAY and "newer disk" in rig.text
    assert "Sun 3 Jan 2027" in case("daily-stale.txt").text


def test_tomorrows_disk_can_be_returned_to_once_a_link_has_opened_it():
    tomorrow = TODAY + timedelta(1)
    rig = on(0, day=tomorrow).do("key left", "key right", "key right")
    assert rig.top.day == tomorrow
    again = on(0, play(rig, 1).drive)
    assert again.do("key c", "key right", "key enter").top.day == tomorrow
    assert on(0).do("key right").top.day == TODAY


def test_a_shared_day_has_the_streak_that_it_completed():
    assert (
        "Streak: 2\n"
        in on(3, played(0, 1, 2, 3)).do("key left", "key left", "key s").drive.shared[0]
    )
    drive = played(*range(10))
    on(10, drive).do("key enter", "key a")
    assert streak(on(11, drive)) == 10
    rig = play(on(11, drive))
    assert streak(rig) == streak(on(12, drive)) == 1
    assert "Streak: 1\n" in rig.do("key s").drive.shared[0]


def test_a_late_try_from_an_import_neither_replaces_one_begun_on_time_nor_mends_a_streak():
    day = date(2026, 12, 26)
    drive = Rig("daily", today=day).do("key enter", "key b").drive
    late = Rig(drive=drive, today=day + timedelta(5)).do("key space")
    late.feed([[ev.Drop((CASES / "import-late-try.json").read_bytes())]])
    assert "Nothing of yours is replaced" in late.text
    results = Results(late.do("key y").console.disk)
    assert results.first_try(day, "poker").moves == ("b",)
    assert results.first_try(day, "pool").summary == "4 strokes, par 4"
    rig = Rig("daily", drive=drive, today=day + timedelta(1), day=day).do(
        "key enter", "key a", "wait 1"
    )
    assert rig.top.results.finished(day) == 3 and streak(rig) == 0


def test_an_import_says_so_when_a_finished_try_replaces_a_begun_one():
    rig = on(0).do("key enter", "key b").feed([[ev.Drop(bundle_of(played(0).files))]])
    assert "replaces" in rig.text and "unfinished" in rig.text


def test_medals_are_kept_shown_and_shared():
    rig = on(0, play(play(on(0), 1, "bb"), 2).drive)
    assert "Poker:} bb, gold medal" in rig.top.describe().text
    assert rig.do("key s").drive.shared[0].count("🥇") == 1
    assert rig.do("key esc", "key c").top.chooser.chosen.text == "16, gold"
