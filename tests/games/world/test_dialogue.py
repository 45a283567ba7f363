"""The manual's dialogue, from the title page to the way out."""

import pytest

from cart.core.geometry import Point
from cart.games.world.quiz import Sitting
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.choices import pick
from cart.games.world.screens.play import LONGEST_ANSWER, Question, pose
from cart.storage.drives import Drive
from tests.games.world.player import (
    answer,
    asked,
    at_control,
    capital,
    click_on,
    enter,
    settled,
    sitting,
)
from tests.rig import Rig

CONTROL = "99 - EXIT to DOS  ?"


def test_a_new_player_from_the_title_page_to_the_exit():
    rig = Rig("world", seed=1)
    assert "Who is going to play?" in rig.text
    enter(rig, "bob")
    assert "I didn't find your file BOB" in rig.text
    assert "Would you like me to set up your score file [Y] or N?" in rig.text
    enter(rig, "")
    assert rig.drive.names() == ["BOB.WNG"]
    for words in ("BOB", "*" * 40, "0 correct out of 0 attempts on 16-09-1989", "Hit ENTER"):
        assert words in rig.text
    enter(rig, "")
    for words in (
        *("THE WORLD NAME GAME", "SERIAL #", "[1] - Play The WORLD Name Game"),
        *("2  - Study Capitals of the USA", "3  - Study National Capitals"),
        *("4  - Set Up the game", "5  - Print the Capitals", CONTROL),
        *("Monitor is CGA", "Countries only is OFF", "Save game is ON"),
        *("Area is set to Nations", "Maps are set to  3", "Names are set to ON"),
    ):
        assert words in rig.text
    assert "Redo from start" in enter(rig, "play").text
    assert "Type 1 to 7, or 99" in enter(rig, "8").text
    assert len(enter(rig, "99").console.scenes) == 1


def test_a_long_name_is_chopped_if_that_is_ok():
    rig = enter(Rig("world"), "Christopher")
    assert "Is CHRISTOP OK [Y] or N?" in rig.text
    assert "Who is going to play?" in enter(rig, "n").text
    enter(rig, "Christopher", "what", "y", "")
    assert rig.drive.names() == ["CHRISTOP.WNG"]


def test_an_unsafe_name_is_refused_with_the_reason():
    rig = Rig("world")
    for symbol in './\\[]:|<>+=;,"*?':
        assert f"cannot have the symbol {symbol}" in enter(rig, f"A{symbol}B").text
    assert "cannot have a space" in enter(rig, "MARY ANN").text
    for device in ("con", "NUL", "lpt1", "COM3"):
        assert f"DOS keeps {device.upper()}" in enter(rig, device).text
    assert "A to Z" in enter(rig, "Иван").text
    assert "Please type a name" in enter(rig, "").text
    assert rig.drive.names() == []


def test_who_lists_the_players_and_asks_again():
    drive = Drive()
    assert "Nobody has a file yet" in enter(Rig("world", drive=drive), "who").text
    for name in ("José", "a{b}"):
        enter(Rig("world", drive=drive), name, "")
    rig = enter(Rig("world", drive=drive), "who")
    assert "JOSE" in rig.text and "A{B}" in rig.text
    assert "Who is going to play?" in enter(rig, "").text
    click_on(enter(rig, "WHO"), "JOSE")
    assert "JOSE" in rig.text and "0 correct out of 0" in rig.text


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_a_question_and_its_verdict(display):
    rig = settled(enter(at_control(display=display), ""))
    target, shown = rig.top.capital, rig.text
    assert target.city not in shown and target.country not in shown
    assert f"{abs(target.lat):.1f}°{'NS'[target.lat < 0]}" in shown
    assert f"{abs(target.lon):.1f}°{'EW'[target.lon < 0]}" in shown
    answer(rig)
    assert "Right!" in rig.text and target.name in rig.text and "world/right" in rig.heard
    missed = answer(enter(rig, ""), right=False)
    assert "Sorry, no." in rig.text and missed.name in rig.text and "out of 2" in rig.text
    enter(rig, "", "end")
    assert "1 correct out of 2 attempts, 50 percent" in rig.text
    assert missed.name in rig.text and target.name not in rig.text
    assert click_on(rig, missed.name).top.capital is missed
    assert CONTROL in enter(rig, "", "").text


def test_a_wrong_answer_stays_in_sight_beside_the_right_one():
    rig = enter(at_control(area="USA"), "1")
    assert "You said: Atlantis" in enter(rig, "Atlantis").text
    answer(enter(rig, ""))
    assert "You said" not in rig.text
    assert "You said" not in enter(settled(enter(rig, "")), "").text


def test_end_before_any_answer_goes_straight_back():
    assert CONTROL in enter(at_control(), "1", "END").text


def test_a_slip_earns_one_retry():
    rig = enter(at_control(countries_only=True, area="USA"), "1")
    for mended in (True, False):
        state = rig.top.capital.country
        assert "Which state has this capital?" in rig.text
        assert f'Check "{state.split()[-1]}q"' in enter(rig, state + "q").text
        assert rig.top.capital.city not in rig.text
        enter(rig.do("key backspace"), "" if mended else "z")
        assert ("Right!" in rig.text) == mended
        enter(rig, "")
    assert "1 correct out of 2" in enter(rig, "END").text


@pytest.mark.parametrize(
    ("code", "lines", "said"),
    [
        ("FR", ["Paris"], "And its country?"),
        ("US-TX", ["Austin"], "And its state?"),
        ("FR", ["Paris", "France"], "Right!"),
        ("FR", ["Paris", ""], "Right city, but I wanted:"),
        ("FR", ["Paris", "Spain"], "Right city, but I wanted:"),
        ("FR", ["Paris", "Frnace"], 'Check "Frnace"'),
        ("SG", ["Singapore", ""], "Right city, but I wanted:"),
        ("SG", ["Singapore", "Singapore"], "Right!"),
        ("PH", ["Manilla, Phillipines"], 'Check "Manilla" and "Phillipines"'),
        ("PH", ["Manila, Phillipines", ""], "It is spelled:"),
        ("TZ", ["Dar es Salaam, Tanzania"], "Dar es Salaam is a former capital."),
    ],
)
def test_what_a_near_miss_is_told(code, lines, said):
    assert said in enter(asked(code), *lines).text


def test_the_country_alone_mends_a_city_alone():
    assert "Right!" in enter(enter(asked("FR"), "Paris").do("key ctrl+backspace"), "France").text


@pytest.mark.parametrize("first", ["Paris, Frnace", "Paris", "France, Paris"])
@pytest.mark.parametrize("keys", [["type END"], ["type  end"], ["key backspace", "type END"]])
def test_end_typed_at_a_retry_ends_the_sitting_and_is_no_miss(first, keys):
    rig = enter(enter(asked("FR"), first).do(*keys), "")
    assert CONTROL in rig.text and rig.saved("ANN.WNG")["tutor"]["today"]["turns"] == 0


def test_a_misspelling_that_ends_in_end_is_still_an_answer():
    assert "It is spelled" in enter(asked("PL"), "Warsaw, Polend", "").text


@pytest.mark.parametrize("typed", ["Lyon, France", "Spain", "Paris, Spain"])
def test_under_countries_only_the_verdict_asks_for_no_city(typed):
    text = enter(asked("FR", countries_only=True), typed).text
    assert "France (Paris)" in text and "Paris, France" not in text and "Half right" not in text


@pytest.mark.parametrize(
    ("code", "note"),
    [
        ("VA", "Not Rome, which is close by."),
        ("CD", "Not Brazzaville, which is close by."),
        ("PS", "Not the capital of Israel, which is close by."),
    ],
)
def test_a_twin_capital_is_ruled_out_in_a_sentence_and_not_on_the_map(code, note):
    rig = settled(asked(code, labels=False))
    assert note in rig.text and rig.top.map.picture.labels == []


def test_with_four_choices_neither_the_map_nor_a_note_names_one():
    rig = at_control(display="EGA", size=5)
    offered = tuple(map(capital, ("VA", "IT", "SM", "FR")))
    map_ = CapitalMap(rig.top.session, with_choices=True)
    pose(map_, offered[0], Sitting(), offered)
    rig.console.run(pick(map_, offered))
    assert [settled(rig).text.count(one.city + ",") for one in offered] == [1] * 4
    assert rig.text.count("Rome") == 1


def test_a_chopped_name_that_has_a_file_is_pointed_out():
    rig = enter(Rig("world"), "Christina")
    assert "already" not in rig.text
    rig = enter(Rig("world", drive=enter(rig, "", "").drive), "Christine")
    assert "CHRISTIN has a file already" in rig.text and "Is CHRISTIN OK [Y] or N?" in rig.text


def test_an_enter_too_many_does_not_give_up_an_unseen_map():
    rig = enter(at_control(), "", "", "")
    assert isinstance(rig.top, Question)
    assert "Sorry, no." in enter(settled(rig), "").text


def test_typing_stops_at_the_end_of_the_field():
    rig = enter(at_control(), "1").do("type " + "x" * 200)
    assert len(rig.top.line.text) == LONGEST_ANSWER and "pc/full" in rig.heard


def test_no_capital_repeats_until_all_have_been_asked_even_across_sittings():
    rig, asked = enter(at_control(area="USA", saving=False, size=5), "1"), []
    for number in range(50):
        asked.append(answer(rig))
        enter(rig, "", *["END", "", "1"] * (number % 20 == 9))
    assert len(set(asked)) == 50 and all(one.is_us_state for one in asked)
    assert rig.top.capital is not asked[-1]


def test_the_set_up_asks_six_questions_in_order():
    rig = enter(at_control(), "4")
    for question, reply in (
        ("C for COUNTRIES ONLY otherwise, just Enter?", "c"),
        ("You have selected CGA as your display choice.", "V"),
        ("National Capitals only, or Both  (U,[N],B)?", "b"),
        ("(1,2,[3],4,5) 1=largest area shown?", "5"),
        ("Label surrounding Capitals [Y] or N?", "n"),
        ("Should I Save your results [Y] or N?", "N"),
    ):
        assert question in rig.text
        assert "Please type" in enter(rig, "7").text
        enter(rig, reply)
    for words in ("is VGA", "only is ON", "game is OFF", "to Both", "to  5", "set to OFF"):
        assert words in rig.text
    assert enter(rig, "1").top.screen.mode.name == "EGA 640x350"

    enter(rig, "END", "4", "", "")
    assert "You have selected B as your study area" in rig.text
    enter(rig, "", "", "", "")
    for words in ("is VGA", "only is OFF", "game is ON", "to Nations", "to  3", "set to ON"):
        assert words in rig.text


def test_n_plays_without_a_record_and_without_an_error():
    rig = sitting(enter(Rig("world"), "ann", "n", ""), True)
    assert "saving stays OFF" in enter(rig, "4", *[""] * 6).text
    sitting(enter(rig, ""), True)
    assert "Save game is OFF" in rig.text and rig.drive.names() == []


def test_the_study_lists():
    rig = enter(at_control(), "2")
    assert "5 Austin, TX" in rig.text and "50 Trenton, NJ" in rig.text
    assert "Austin, Texas" in settled(enter(rig, "5")).text
    assert CONTROL in enter(rig, "END").text

    enter(rig, "3")
    for first, last in ((1, 60), (61, 120), (121, 180), (181, 207), (1, 60)):
        numbers = [int(choice.value) for choice in rig.top.choices[:-2]]
        assert numbers == list(range(first, last + 1)) and f"{last} " in rig.text
        enter(rig, "999")
    for typed in ("Paris", "", "1.5", "²"):
        assert "Redo from start" in enter(rig, typed).text
    assert "from 1 to 207" in enter(rig, "208").text
    assert "Saint Vincent and the Grenadines" in settled(click_on(rig, "Kingstown")).text
    assert "page 2 of 4" in enter(rig, "").text
    assert CONTROL in click_on(rig, "END").text


def test_study_pans_and_zooms():
    rig = settled(enter(at_control(), "2", "5"))
    start = rig.top.view
    settled(rig.do("key right", "key up", "key +"))
    view = rig.top.map.picture.subject.view
    assert view.lon > start.lon and view.lat > start.lat and view.span == start.span / 2
    assert rig.do("key -", "key home").top.view == start
    assert rig.do(*["key -"] * 5, *["key up"] * 9).top.view.lat == 80


def test_a_click_in_study_turns_to_that_capital():
    rig = settled(enter(at_control(), "2", "5"))
    board = rig.top.map
    spot = next(spot for spot in board.picture.spots if spot.capital.city == "Phoenix")
    assert "Phoenix, Arizona" in rig.click(Point(spot.x, spot.y + board.area.y)).text


def test_print_writes_the_list_and_says_where():
    rig = enter(at_control(), "5").do("wait 20")
    assert "CAPITALS.TXT" in rig.text and "world/printer" in rig.heard
    lines = rig.drive.handed_out["CAPITALS.TXT"].decode().splitlines()
    assert sum("°" in line for line in lines) == 257
    assert any(line.split() == ["5", "Austin,", "Texas", "30.3°N", "97.7°W"] for line in lines)


def test_print_on_a_protected_disk_says_so():
    rig = enter(Rig("world", no_save=True), "ann", "", "", "5")
    assert "Nothing could be printed" in rig.text and not rig.drive.handed_out
