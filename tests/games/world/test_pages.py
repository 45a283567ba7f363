"""What the text pages add to the manual's words."""

import re

import pytest

from cart.core.geometry import Rect
from cart.games.world import is_correct
from cart.games.world.atlas import ERAS, atlas
from cart.games.world.record import Record
from cart.games.world.saves import PLAYER
from cart.games.world.screens import block_art, layout
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.storage.savefile import encode
from tests.games.world.player import answer, at_control, capital, click_on, enter
from tests.rig import Rig


def test_who_holds_a_whole_class_and_the_arrows_follow_its_rows_and_columns():
    drive = Drive()
    for number in range(40):
        Disk(drive).save(PLAYER, Record(), f"KID{number:02}.WNG")
    rig = enter(Rig("world", drive=drive), "who")
    assert "KID35" in rig.text and "KID36" not in rig.text
    assert "KID39 ***" in click_on(enter(rig, ""), "KID39").text
    rig = enter(Rig("world", drive=drive), "who")
    assert "KID07 ***" in rig.do("key down", "key down", "key right", "key enter").text


def test_the_set_up_shows_what_was_answered_and_what_is_to_come():
    lines = enter(at_control(), "4", "c", "e").text.split("\n")
    assert any("The normal mode" in line and line.endswith("Countries ║") for line in lines)
    assert any("display choice" in line and line.endswith("EGA ║") for line in lines)
    assert any("►3 You have selected N" in line for line in lines)
    assert any("6 Saving ···" in line for line in lines)


@pytest.mark.parametrize("misses", [1, 11, 12, 23])
def test_every_miss_is_listed_and_a_short_list_is_pinned_on_a_map(misses):
    rig, missed = enter(at_control(saving=False), "1"), []
    for _ in range(misses):
        missed.append(answer(rig, right=False))
        enter(rig, "")
    page = enter(rig, "END").text
    if misses <= layout.MISSED_LIST.h:
        for one in missed:
            x, y = block_art.on_flat_map(one.lat, one.lon)
            assert page.split("\n")[layout.MISSED_MAP.y + y][layout.MISSED_MAP.x + x] == "♦"
    both_pages = page + enter(rig, "").text
    assert all(f"♦ {one.city}, " in both_pages for one in missed)


def test_the_flat_map_has_a_place_for_every_capital_and_land_under_the_inland_ones():
    cells = Rect(0, 0, layout.MISSED_MAP.w, layout.MISSED_MAP.h)
    for one in (one for era in ERAS for one in atlas(era).capitals):
        assert cells.holds(block_art.on_flat_map(one.lat, one.lon)), one.name
    for one in map(capital, ("US-CO", "BR", "TD", "MN", "RU")):
        x, y = block_art.on_flat_map(one.lat, one.lon)
        assert "." not in (row[x] for row in block_art.art("flat")[2 * y : 2 * y + 2])


@pytest.mark.parametrize("words", ["WWWWWWWW", "WELL DONE", "A{B}~$"])
def test_a_headline_fits_above_the_window(words):
    picture = block_art.headline(words)
    assert {len(row) for row in picture} == {len(picture[0])}
    assert len(picture[0]) <= layout.PAGE.w and len(picture) <= 2 * layout.WINDOW.y


def test_who_finds_one_of_a_thousand_players_by_the_start_of_the_name():
    data = encode(PLAYER, Record())
    drive = Drive({f"KID{number:03}.WNG": data for number in range(1000)})
    rig = enter(Rig("world", drive=drive), "who")
    assert "page 1 of 28" in rig.text and "page 28 of 28" in rig.do("key pageup").text
    assert "page 2 of 28" in enter(rig.do("key pagedown"), "").text
    assert "page 22 of 28" in enter(rig, "kid77").text
    assert "KID770 ***" in enter(rig, "").text
    assert "KID123 ***" in enter(Rig("world", drive=drive), "who", "kid123").text
    assert "Who is going" in enter(Rig("world", drive=drive), "who", "zz").do("key end").text


@pytest.mark.parametrize("era", ERAS)
def test_the_list_of_nations_cuts_no_name_and_keeps_the_first_releases_three_columns(era):
    rig, nations = enter(at_control(era=era), "3"), atlas(era).nations
    for first in range(0, len(nations), 60):
        rows, shown = rig.text.split("\n"), nations[first : first + 60]
        assert all(row[0] == row[79] == "║" for row in rows[1:21]) and rows[21][79] == "╢"
        assert not re.search(r"[^\d\s║]\d", "\n".join(rows[1:21])), "two entries touch"
        for at, one in enumerate(shown):
            column, row = divmod(at, -(-len(shown) // 3))
            area = rig.top.choices[at].area
            assert area == Rect(1 + 26 * column, 1 + row, 26, 1)
            number, name = rows[area.y][area.x : area.right].strip().split(maxsplit=1)
            assert int(number) == first + at + 1
            if name == f"{one.city}*":
                assert f"*{number} {one.country} " in rows[21]
            else:
                assert is_correct(one, name) or (name == one.city and one.country in one.city)
        enter(rig, "999")


def test_the_scores_and_the_missed_list_open_again_even_after_a_restart():
    rig = enter(at_control(), "1")
    missed = [answer(rig, right=False), answer(enter(rig, ""), right=False)]
    known = answer(enter(rig, ""))
    rig = at_control(drive=rig.drive)
    assert "1 correct out of 3 attempts on" in rig.do("key f6").text
    page = click_on(enter(rig, ""), "Missed").text
    assert page.index(missed[1].city) < page.index(missed[0].city) and known.name not in page
    assert click_on(rig, missed[0].city).top.capital is missed[0]
    assert "EXIT to DOS" in enter(rig, "", "").text
