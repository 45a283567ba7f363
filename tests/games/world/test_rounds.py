"""Quick play and the five capitals of the day."""

import hashlib
import json
from datetime import date, timedelta

import pytest

from cart.core.events import Key
from cart.core.geometry import Point
from cart.core.rng import Rng
from cart.games.world.atlas import atlas, fame
from cart.games.world.progress import LADDER, PROGRESS, Progress
from cart.games.world.raster import raster
from cart.games.world.rounds import by_fame, daily_round
from cart.games.world.screens import PROGRAM, layout
from cart.games.world.screens.choices import FourChoices
from cart.games.world.screens.study_map import StudyMap
from cart.storage.drives import Drive
from cart.ui.program import Medal
from cart.ui.skins import plain
from tests.games.world.player import capital, click_on, enter, settled
from tests.rig import Rig
from tools.world import medals

DAY = date(2027, 1, 1)


def words(rig):
    return plain(rig.top.describe().text)


def buttons(rig):
    return [choice.text for choice in rig.top.chooser.choices]


def tap_answer(rig, right=True):
    """Tap a button, and stop at the verdict. Returns the capital that was asked."""
    target, offered = rig.top.map.question
    rig.click(layout.ROUND_MAP.choices[(offered.index(target) + (not right)) % 4].centre)
    return target


def tap_round(rig, *rights):
    """Returns the capitals that were asked."""
    asked = []
    for right in rights:
        asked.append(tap_answer(rig, right))
        assert ("Right!" if right else f"No, it is {asked[-1].city}") in rig.text
        rig.click(Point(320, 100))
    return asked


def answer_round(rig, correct):
    """Quicker than tapping, as it draws nothing. Returns the codes of the capitals asked."""
    questions = rig.top.map.questions
    for at, (target, offered) in enumerate(questions):
        key = str((offered.index(target) + (at >= correct)) % 4 + 1)
        rig.cartridge.update([Key.pressed(key), Key.pressed("enter")])
    return [question.target.code for question in questions]


def test_quick_play_is_ten_maps_in_ega_from_well_known_to_less_so():
    rig = Rig("world", seed=4, quick=True)
    assert isinstance(rig.top, FourChoices) and rig.top.screen.mode.name == "EGA 640x350"
    offered = rig.top.map.question.offered
    assert all(settled(rig).text.count(one.city) <= 2 for one in offered)
    assert rig.drive.names() == []
    asked = tap_round(rig, *[True] * 9, False)
    assert tuple(fame(one.code) for one in asked) == LADDER and len(set(asked)) == 10
    assert "9 correct out of 10" in rig.text and asked[-1].city in rig.text
    assert len(click_on(rig, "END").console.scenes) == 1


def test_a_round_can_be_followed_from_its_words_and_buttons():
    rig = settled(Rig("world", seed=4, quick=True).do("touch on"))
    target, offered = rig.top.map.question
    assert buttons(rig) == [one.name for one in offered]
    assert words(rig).startswith("Which capital is marked?") and target.city not in words(rig)
    assert not [command for command in rig.top.commands() if command.label]
    wrong = (offered.index(target) + 1) % 4
    said = words(rig.do(f"choose {wrong + 1}"))
    assert f"capital is {target.name}." in said and f"You picked {offered[wrong].name}." in said
    assert words(rig.do("key end")).startswith("You got 0 of 1 right, or 0 percent.")
    assert buttons(rig) == [target.name] and rig.top.close_up() is None


def test_the_level_and_what_was_asked_outlast_a_restart():
    drive, asked = Drive(), []
    for correct, level in ((8, 0), (5, 1), (4, 1), (0, 0)):
        rig = Rig("world", quick=True, drive=drive)
        assert f"LEVEL {level + 1} OF 5" in rig.text
        asked += answer_round(rig, correct)
        assert fame(asked[-10]) == level
        assert ("Your next round is at level" in rig.text) == (correct in (8, 4))
    assert len(set(asked)) == 40


def test_an_expert_meets_no_capital_again_within_two_rounds():
    progress, rng, asked = Progress(level=4), Rng(1), []
    for _ in range(30):
        ten = [one.code for one in progress.next_ten(rng)]
        assert len(ten) == 10 and not set(ten) & set(asked[-20:])
        for code in ten:
            progress = progress.after_answer(code)
        asked += ten


def test_a_seed_gives_an_expert_the_same_round_and_takes_no_level_away():
    new, expert = Rig("world", seed=4, quick=True), Rig()
    expert.console.disk.save(PROGRESS, Progress(4, {"GB": 1, "FR": 2}))
    expert = Rig("world", seed=4, quick=True, drive=expert.drive)
    assert expert.top.map.questions == new.top.map.questions
    answer_round(expert, 10)
    assert expert.saved("WORLD.QCK")["level"] == 5


def test_two_windows_both_add_to_the_progress():
    first = Rig("world", quick=True)
    second = Rig("world", seed=9, quick=True, drive=first.drive)
    asked = answer_round(first, 10) + answer_round(second, 6)
    saved = first.saved("WORLD.QCK")
    assert saved["level"] == 2 and saved["asked"].keys() == set(asked)


def test_merged_progress_keeps_the_higher_level_and_every_capital():
    ours, theirs = Progress(3, {"FR": 5, "DE": 1}), Progress(1, {"DE": 2, "IT": 1})
    both = Progress(3, {"FR": 5, "DE": 2, "IT": 1})
    assert PROGRESS.merge(ours, theirs, None) == PROGRESS.merge(theirs, ours, None) == both
    assert PROGRESS.merge(ours, theirs, Progress(3)).level == 1


@pytest.mark.parametrize("damage", [{"level": 6}, {"asked": {"my diary": 1}}, {"asked": []}])
def test_damaged_progress_is_set_aside(damage):
    members = {"format": "world-quick", "version": 1, "level": 3, "asked": {}} | damage
    rig = Rig("world", quick=True, drive=Drive({"WORLD.QCK": json.dumps(members).encode()}))
    assert "LEVEL 1 OF 5" in rig.text and rig.drive.names() == ["WORLD.QCK.BAD"]


def test_f3_and_its_button_lead_from_the_title_to_quick_play_and_end_leads_back():
    for rig in Rig("world").do("key f3"), Rig("world").click(layout.TITLE_QUICK.centre):
        assert "Which capital is marked?" in rig.text
        assert "Who is going to play?" in rig.do("key end").text


class Attempt:
    def __init__(self, moves=()):
        self.day, self.moves, self.result = DAY, tuple(moves), None

    def add(self, move):
        self.moves += (move,)

    def finish(self, result):
        self.result = result


def playing(attempt, seed=1):
    rig = Rig(seed=seed)
    rig.console.start_game(PROGRAM, lambda: PROGRAM.daily.play(rig.console, attempt))
    return rig


def test_the_days_five_go_on_after_a_restart_and_count_before_the_last_verdict():
    first = Attempt()
    rig = playing(first)
    tap_round(rig, True)
    tap_answer(rig, right=False)
    second = Attempt(first.moves)
    rig = playing(second, seed=2)
    assert "Map 3 of 5" in rig.text
    tap_round(rig, True, True)
    assert second.result is None
    tap_answer(rig)
    assert second.result == ("4 of 5 capitals", "+-+++", Medal.SILVER)
    assert "4 correct out of 5" in enter(rig, "").text
    assert not enter(rig, "").console.program and rig.drive.names() == []


def test_leaving_the_days_round_finishes_nothing_and_moves_from_a_file_are_checked():
    codes = [question.target.code for question in daily_round(DAY)]
    attempt = Attempt(["", "US-TX", codes[0], "x" * 80])
    rig = playing(attempt)
    assert "Map 2 of 5" in rig.text
    assert not rig.do("key end").console.program and attempt.result is None
    attempt = Attempt(codes * 2)
    assert "5 correct out of 5" in playing(attempt).text and attempt.result.marks == "+++++"


def test_from_the_third_capital_on_the_days_choices_name_no_country():
    rig = playing(Attempt())
    for at, (_, offered) in enumerate(daily_round(DAY)):
        assert buttons(rig) == [one.name if at < 2 else one.city for one in offered]
        lands = [one.country for one in offered if one.country not in one.city]
        assert {land in rig.text for land in lands} == {at < 2}
        tap_round(rig, True)


def test_a_fair_player_earns_a_medal_on_most_days_and_gold_rarely():
    shares = medals.shares(people=4)
    assert shares["fair"][Medal.NONE] < 35 and 0 < shares["fair"][Medal.GOLD] < 12
    assert shares["guesser"][Medal.NONE] > 85


def test_the_days_front_screen_keeps_the_first_try():
    rig = Rig("daily").do("touch on", "key up", "key enter")
    tap_round(rig, True, False)
    rig = Rig("daily", drive=rig.drive).do("key up", "key enter")
    tap_round(rig, True, True, True)
    assert "4 of 5 capitals".upper() in enter(rig, "").text.upper()


def test_the_solution_shows_the_five_maps():
    rig = Rig()
    rig.console.start_game(PROGRAM, lambda: PROGRAM.daily.solution(rig.console, DAY))
    for target, _ in daily_round(DAY):
        assert isinstance(rig.top, StudyMap) and target.name in rig.text
        enter(rig, "")
    assert not rig.console.program


@pytest.mark.parametrize(
    ("first", "end", "digest"),
    [
        ("2025-01-01", "2027-02-01", "a5a2e47bd01dd5f2"),
        ("2027-02-01", "2029-01-01", "cde05d05ffd4a0b6"),
    ],
    ids=["as release d79c8f6 dealt them", "with spacing"],
)
def test_every_day_is_valid_and_stays_as_it_was_first_dealt(first, end, digest):
    dealt = hashlib.sha256()
    for day in range(date.fromisoformat(first).toordinal(), date.fromisoformat(end).toordinal()):
        for level, (target, offered) in enumerate(daily_round(date.fromordinal(day))):
            assert fame(target.code) == level and target in offered
            assert len({one.city for one in offered}) == 4
            dealt.update(" ".join(one.name for one in (target, *offered)).encode())
    assert dealt.hexdigest()[:16] == digest


def test_from_february_2027_no_capital_returns_within_ten_days():
    start, last_asked = date(2027, 2, 1), {}
    for days in range(-11, 500):
        for target, _ in daily_round(start + timedelta(days)):
            assert days < 0 or days - last_asked.get(target, -99) > 10, target.name
            last_asked[target] = days
    assert len(last_asked) == sum(map(len, by_fame()))


@pytest.mark.parametrize(
    ("day", "codes"),
    [
        ("1989-09-16", "CA KP AE PG FM"),
        ("2026-12-25", "FR AF HR ML MU"),
        ("2027-01-01", "DE AT LV TZ ER"),
        ("2027-02-01", "AR KP SK BT CF"),
        ("2027-01-31", "MX NZ ZW LR LC"),
    ],
)
def test_a_days_capitals_are_frozen(day, codes):
    assert " ".join(each.target.code for each in daily_round(date.fromisoformat(day))) == codes


def test_the_frozen_capitals_lie_where_the_atlas_has_their_lands():
    frozen = [one for capitals in by_fame() for one in capitals]
    assert len({one.code for one in frozen}) == len(frozen) <= len(atlas().nations)
    for one in frozen:
        assert raster().code_at(one.lat, one.lon) == raster().code_at(
            capital(one.code).lat, capital(one.code).lon
        ), one.name
