import csv
from pathlib import Path

import pytest

from cart.games import world
from cart.games.world.atlas import ERAS, YEAR_1989, atlas
from cart.games.world.marking import Mark, city_spellings, country_spellings, mark
from cart.games.world.spelling import letters, one_slip_apart, plain
from tests.games.world.player import capital

CASES = Path(__file__).parents[2] / "fixtures/world"


def test_the_reference_answers():
    by_name = {(one.city, one.country): one for one in world.capitals()}
    with (CASES / "answers.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert len(rows) == 71
    for row in rows:
        right = world.is_correct(
            by_name[row["city"], row["country"]], row["typed"], row["mode"] == "country"
        )
        assert right == (row["verdict"] == "right"), row


def more_answers():
    for line in (CASES / "more-answers.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            mode, verdict = line.strip("[]").split()
        elif line and not line.startswith("#"):
            code, *answers = line.split(" | ")
            yield from ((capital(code), typed, mode == "country", verdict) for typed in answers)


def test_more_answers_of_the_same_kinds():
    unfair = []
    for target, typed, countries_only, verdict in more_answers():
        got = mark(target, typed, countries_only)
        if verdict != ("right" if got is Mark.RIGHT else "retry" if got.earns_retry else "wrong"):
            unfair.append((target.name, typed, verdict, got))
    assert not unfair


@pytest.mark.parametrize("era", ERAS)
def test_every_capital_is_accepted_under_each_of_its_names(era):
    for one in atlas(era).capitals:
        for country in one.country_names:
            assert world.is_correct(one, country, countries_only=True)
            assert not world.is_correct(one, country), country
            for city in one.city_names + one.other_seats:
                assert world.is_correct(one, f"{city}, {country}")
        assert world.is_correct(one, plain(one.name).upper().replace(",", ""))
        assert not world.is_correct(one, one.city)


@pytest.mark.parametrize("era", ERAS)
def test_no_spelling_of_one_capital_is_a_spelling_of_another(era):
    wholes, countries = {}, {}
    for one in atlas(era).capitals:
        for country in country_spellings(one):
            other = countries.setdefault(country, one)
            assert other is one or {one.code, other.code} == {"GE", "US-GA"}, country
            for city in city_spellings(one):
                assert wholes.setdefault(city + country, one) is one


def test_another_capital_or_country_one_letter_away_is_no_slip():
    capitals, close = world.capitals(), []
    cities = {letters(one.city): one.city for one in capitals}
    countries = {letters(one.country): one.country for one in capitals}
    for one in capitals:
        own_city, own_country = letters(one.city), letters(one.country)
        close += [
            (one, f"{name}, {one.country}", False)
            for bare, name in cities.items()
            if one_slip_apart(bare, own_city)
        ]
        close += [
            (one, name, True)
            for bare, name in countries.items()
            if one_slip_apart(bare, own_country)
        ]
    assert (capital("IR"), "Iraq", True) in close
    assert {mark(*case) for case in close} == {Mark.COUNTRY_ONLY, Mark.WRONG}


def test_one_extra_letter_earns_a_retry_everywhere_and_two_do_not():
    for one in world.capitals():
        assert mark(one, f"{one.city}, {one.country[0]}{one.country}") is Mark.SLIP, one.name
        assert mark(one, f"{one.city}qq, {one.country}") is Mark.COUNTRY_ONLY


def test_half_an_answer_is_told_which_half():
    assert mark(capital("FR"), "Paris, Spain") is Mark.CITY_ONLY
    assert mark(capital("FR"), "Lyon, France") is Mark.COUNTRY_ONLY
    assert mark(capital("GN"), "Lae, Papua New Guinea") is Mark.WRONG


@pytest.mark.parametrize(
    ("code", "typed", "right"),
    [
        ("RU", "Moscow, U.S.S.R.", True),
        ("RU", "Moscow, the Soviet Union", True),
        ("RU", "Moscow, Russia", False),
        ("DE", "Bonn, W. Germany", True),
        ("DE", "Berlin, Germany", False),
        ("DD", "Berlin, GDR", True),
        ("DD", "West Berlin, East Germany", False),
        ("NG", "Abuja, Nigeria", False),
        ("YD", "Aden, North Yemen", False),
        ("CZ", "Prague, Czechia", False),
        ("CG", "Brazzaville, Republic of the Congo", True),
    ],
)
def test_1989_is_marked_as_of_1989(code, typed, right):
    assert world.is_correct(capital(code, YEAR_1989), typed) == right
