"""Quick play and the five capitals of the day."""

import hashlib
from datetime import date, timedelta

import pytest

from cart.core.geometry import Point
from cart.games.world.atlas import atlas
from cart.games.world.raster import raster
from cart.games.world.rounds import QUICK_LEVELS, by_fame, daily_round
from cart.games.world.screens import PROGRAM, layout
from cart.games.world.screens.choices import FourChoices
from cart.games.world.screens.study_map import StudyMap
from tests.games.world.player import capital, click_on, enter, settled
from tests.rig import Rig

DAY = date(2027, 1, 1)


def level_of(target):
    return next(level for level, capitals in enumerate(by_fame()) if target in capitals)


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


def test_quick_play_is_ten_maps_in_ega_from_well_known_to_less_so_and_needs_no_file():
    rig = Rig("world", seed=4, quick=True)
    assert isinstance(rig.top, FourChoices) and rig.top.screen.mode.name == "EGA 640x350"
    offered = rig.top.map.question.offered
    assert all(settled(rig).text.count(one.city) <= 2 for one in offered)
    asked = tap_round(rig, *[True] * 9, False)
    assert tuple(map(level_of, asked)) == QUICK_LEVELS and len(set(asked)) == 10
    assert "9 correct out of 10" in rig.text and asked[-1].city in rig.text
    assert len(click_on(rig, "END").console.scenes) == 1 and rig.drive.names() == []


def test_a_good_round_brings_a_harder_one_and_a_poor_round_an_easier():
    rig, asked = Rig("world", seed=4, quick=True), []
    for rights, first_level in ((8, 0), (5, 1), (4, 1), (0, 0)):
        asked += tap_round(rig, *[True] * rights, *[False] * (10 - rights))
        assert level_of(asked[-10]) == first_level
        enter(rig, "")
    assert len(set(asked)) == 40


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
    assert second.result[:2] == ("4 of 5 capitals", "+-+++")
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


def test_every_day_of_ten_years_is_valid_and_stays_as_it_was_first_dealt():
    digest, levels = hashlib.sha256(), [{one.code for one in level} for level in by_fame()]
    for days in range(3653):
        for level, (target, offered) in enumerate(daily_round(DAY + timedelta(days))):
            assert target.code in levels[level] and target in offered
            assert len({one.city for one in offered}) == 4
            digest.update(" ".join(one.name for one in (target, *offered)).encode())
    assert digest.hexdigest()[:16] == "e849fd132d7d4223"


@pytest.mark.parametrize(
    ("day", "codes"),
    [
        ("1989-09-16", "CA KP AE PG FM"),
        ("2026-12-25", "FR AF HR ML MU"),
        ("2027-01-01", "DE AT LV TZ ER"),
        ("2032-02-29", "JP VN LT MD VC"),
        ("9999-12-31", "AU CL TN HN CG"),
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
