import csv
import re
from pathlib import Path

import pytest

from cart.games import world
from cart.games.world.accepted import _country_names, accepted
from cart.games.world.atlas import ERAS, YEAR_1989, atlas
from cart.games.world.marking import Mark, judge
from cart.games.world.spelling import letters, plain, within_slips
from tests.games.world.player import capital

CASES = Path(__file__).parents[2] / "fixtures/world"


def mark(*answer, **mode):
    return judge(*answer, **mode).mark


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
        for country in accepted(one).country:
            other = countries.setdefault(country, one)
            assert other is one or {one.code, other.code} == {"GE", "US-GA"}, country
            for city in accepted(one).cities:
                assert wholes.setdefault(city + country, one) is one


@pytest.mark.parametrize("era", ERAS)
def test_every_formal_name_is_accepted_as_the_un_lists_it(era):
    for one in atlas(era).nations:
        forms = [f"{one.country} (the)"]
        for name in _country_names(one):
            if parts := re.fullmatch(r"(.+ of)( the)? (.+)(?<! of)(?<! the)", name):
                title, the, short = parts.groups("")
                forms += [f"the {name}", f"{short} (the {title}{the})", f"{short} ({title})"]
        for form in forms:
            assert world.is_correct(one, f"{one.city}, {form}"), form
            assert world.is_correct(one, form, countries_only=True), form


def test_another_capital_or_country_two_letters_away_is_no_slip():
    capitals, close = world.capitals(), []
    cities = {letters(one.city): one.city for one in capitals}
    countries = {letters(one.country): one.country for one in capitals}
    for one in capitals:
        own_city, own_country = letters(one.city), letters(one.country)
        close += [
            (one, f"{name}, {one.country}", False)
            for bare, name in cities.items()
            if bare != own_city and within_slips(bare, own_city, 2)
        ]
        close += [
            (one, name, True)
            for bare, name in countries.items()
            if bare != own_country and within_slips(bare, own_country, 2)
        ]
    assert (capital("IR"), "Iraq", True) in close
    assert {mark(*case) for case in close} <= {Mark.COUNTRY_ONLY, Mark.WRONG}


def test_one_extra_letter_earns_a_retry_everywhere_and_two_do_not():
    for one in world.capitals():
        assert mark(one, f"{one.city}, {one.country}x") is Mark.SLIP, one.name
        assert mark(one, f"{one.city}xw, {one.country}") is Mark.COUNTRY_ONLY


@pytest.mark.parametrize(
    ("code", "typed", "misspelt"),
    [
        ("PH", "Manila, Phillipines", ("Phillipines",)),
        ("PH", "manilla phillipines", ("Manilla", "Phillipines")),
        ("CO", "Bogota, Columbia", ("Columbia",)),
        ("FR", "Pariss, France", ("Pariss",)),
        ("CA", "Ottowa, Ontario, Canada", ("Ottowa",)),
        ("CA", "Ottawa, Ontaro, Canada", ("Ontaro",)),
        ("CA", "Ottowa", ("Ottowa",)),
        ("VC", "Kingstown, St. Vincent and the Grenadins", ("Grenadins",)),
        ("FR", "ParisFrnace", ("Parisfrnace",)),
    ],
)
def test_a_slip_says_which_word_is_off(code, typed, misspelt):
    assert judge(capital(code), typed)[:2] == (Mark.SLIP, misspelt)


@pytest.mark.parametrize("era", ERAS)
@pytest.mark.parametrize("countries_only", [False, True])
def test_the_right_city_alone_is_asked_for_its_country(era, countries_only):
    for one in atlas(era).capitals:
        is_both = countries_only and letters(one.city) in accepted(one).country
        assert mark(one, one.city, countries_only) is (Mark.RIGHT if is_both else Mark.NO_COUNTRY)


def test_countries_only_never_finds_fault_with_the_city():
    for typed in "France, Paris", "Pariss, France", "Paris, France":
        assert mark(capital("FR"), typed, countries_only=True) is Mark.RIGHT
    assert judge(capital("PH"), "Manilla, Phillipines", True).misspelt == ("Phillipines",)


def test_a_former_capital_is_wrong_but_gets_a_note():
    note = "Dar es Salaam is a former capital."
    assert judge(capital("TZ"), "Dar es Salaam, Tanzania") == (Mark.COUNTRY_ONLY, (), note)
    assert judge(capital("TZ"), "Arusha, Tanzania").note == ""
    assert judge(capital("MM"), "Rangoon").note == "Yangon is a former capital."
    assert judge(capital("US-NY"), "New York", countries_only=True).note == ""
    assert "La Paz" in judge(capital("BO"), "La Paz, Bolivia").note


def test_every_capital_of_1989_that_is_none_today_gets_the_note():
    today = {one.code: one for one in atlas().nations}
    for then in atlas(YEAR_1989).nations:
        if (now := today.get(then.code)) and letters(then.city) not in accepted(now).cities:
            assert "former capital" in judge(now, then.name).note, then.name


def test_an_initial_for_the_wrong_half_of_a_country_is_no_slip():
    for one in world.capitals():
        for initial in "NSEW":
            typed = f"{one.city}, {initial}. {one.country.split()[-1]}"
            is_fair = one.country[0] == initial or one.code == "CL"  # St Lucia, Santiago de Chile
            assert is_fair or mark(one, typed) is not Mark.SLIP, typed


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
        ("CD", "Kinshasa, Republic of Zaire", True),
        ("LY", "Tripoli, Socialist People's Libyan Arab Jamahiriya", True),
        ("CZ", "Prague, Czechoslovak Socialist Republic", True),
        ("RU", "Moscow, Russia, USSR", True),
        ("RU", "Moscow, Russian Federation", False),
        ("RS", "Belgrade, Republic of Serbia", False),
        ("DE", "Bonn, North Rhine-Westphalia, West Germany", True),
        ("YE", "Sanaa, People's Democratic Republic of Yemen", False),
    ],
)
def test_1989_is_marked_as_of_1989(code, typed, right):
    assert world.is_correct(capital(code, YEAR_1989), typed) == right
