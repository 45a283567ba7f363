"""The facts: which capitals there are, where they lie, and whose the land is."""

from collections import Counter
from itertools import pairwise

import pytest

from cart.games import world
from cart.games.world.atlas import ERAS, TODAY, YEAR_1989, atlas
from cart.games.world.raster import COLUMNS, ROWS, SEA, TINTS, raster
from tests.games.world.player import capital

NOT_UN_MEMBERS = {
    "VA",
    "PS",
    "XK",
    "TW",
    "CK",
    "NU",
    "GL",
    "EH",
    "NC",
    "PR",
    "PF",
    "FO",
    "IM",
    "GU",
}


def owner(lat, lon, era=TODAY):
    return atlas(era).owner(raster().code_at(lat, lon), with_states=False)


def test_there_are_207_national_and_50_state_capitals():
    assert Counter(one.is_us_state for one in world.capitals()) == {False: 207, True: 50}
    codes = {one.code for one in atlas().nations}
    assert codes > NOT_UN_MEMBERS and len(codes - NOT_UN_MEMBERS) == 193
    assert atlas().states[4].name == "Austin, Texas"


def test_the_seats_that_are_easy_to_get_wrong():
    shown = {one.country: one.city for one in atlas().nations}
    assert {
        "Kazakhstan": "Astana",
        "Burundi": "Gitega",
        "Palau": "Ngerulmud",
        "Equatorial Guinea": "Ciudad de la Paz",
        "Bolivia": "Sucre",
        "South Africa": "Pretoria",
        "Eswatini": "Mbabane",
        "Sri Lanka": "Sri Jayawardenepura Kotte",
    }.items() <= shown.items()


@pytest.mark.parametrize("era", ERAS)
def test_a_second_seat_is_named_after_the_answer(era):
    for one in atlas(era).capitals:
        assert not one.other_seats or one.other_seats[0] in one.note


def test_a_disputed_seat_has_a_note():
    assert all("dispute" in capital(code).note for code in ("IL", "PS", "TW", "EH"))


@pytest.mark.parametrize("era", ERAS)
def test_every_capital_lies_in_its_own_region(era):
    for one in atlas(era).capitals:
        region = raster().code_at(one.lat, one.lon)
        assert atlas(era).owner(region, one.is_us_state) == one.code


@pytest.mark.parametrize(
    ("place", "lat", "lon", "today", "in_1989"),
    [
        ("Simferopol", 44.95, 34.10, "UA", "RU"),
        ("Kerch", 45.33, 36.40, "UA", "RU"),
        ("Krasnodar", 45.04, 38.98, "RU", "RU"),
        ("Smara", 26.74, -11.67, "EH", "EH"),
        ("Hargeisa", 9.56, 44.06, "SO", "SO"),
        ("Kyrenia's hills", 35.28, 33.32, "CY", "CY"),
        ("Leipzig", 51.34, 12.37, "DE", "DD"),
        ("Schwerin", 53.63, 11.41, "DE", "DD"),
        ("Hanover", 52.37, 9.73, "DE", "DE"),
        ("West Berlin", 52.51, 13.28, "DE", "DE"),
        ("Seiyun", 15.94, 48.79, "YE", "YD"),
        ("Taiz", 13.58, 44.02, "YE", "YE"),
        ("Košice", 48.72, 21.26, "SK", "CZ"),
        ("Zagreb", 45.81, 15.98, "HR", "RS"),
        ("Samarkand", 39.65, 66.96, "UZ", "RU"),
        ("Juba", 4.85, 31.58, "SS", "SD"),
        ("Asmara", 15.34, 38.93, "ER", "ET"),
        ("Hong Kong", 22.42, 114.12, "CN", "HK"),
        ("Chukotka, east of the date line", 66.5, -175.0, "RU", "RU"),
        ("the South Pole", -90, 0, "AQ", "AQ"),
        ("the North Pole", 90, 0, "", ""),
        ("Lake Superior", 47.7, -87.5, "", ""),
    ],
)
def test_whose_land_it_is(place, lat, lon, today, in_1989):
    assert (owner(lat, lon), owner(lat, lon, YEAR_1989)) == (today, in_1989)


def test_the_world_of_1989():
    names = {one.name for one in atlas(YEAR_1989).nations}
    assert names > {
        *("Moscow, USSR", "Belgrade, Yugoslavia", "Prague, Czechoslovakia", "Kinshasa, Zaire"),
        *("Bonn, West Germany", "East Berlin, East Germany", "Lagos, Nigeria", "Rangoon, Burma"),
        *("Sanaa, North Yemen", "Aden, South Yemen", "Dar es Salaam, Tanzania", "Koror, Palau"),
    }
    cities = {one.city for one in atlas(YEAR_1989).nations}
    assert cities.isdisjoint({"Kyiv", "Astana", "Zagreb", "Bratislava", "Juba", "Asmara", "Dili"})
    assert atlas(YEAR_1989).states == atlas().states


def test_lands_that_meet_in_a_row_never_share_a_tint():
    meetings = set()
    for row in range(ROWS):
        ends, regions = raster().runs(row)
        assert ends[-1] == COLUMNS
        meetings.update(pairwise(regions))
    borders = [[raster().codes[region] for region in pair] for pair in meetings if SEA not in pair]
    assert len(borders) > 500
    for era in ERAS:
        tints = raster().tints[era]
        for with_states in (False, True):
            for border in borders:
                one, other = (atlas(era).owner(code, with_states) for code in border)
                assert 1 <= tints[one] <= TINTS
                assert one == other or tints[one] != tints[other], (era, one, other)
