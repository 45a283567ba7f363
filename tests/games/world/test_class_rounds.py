"""Rounds from a region or a list, pointing on the map, sharing and the worksheet."""

import hashlib
import re

import pytest

from cart.cli import main
from cart.core import options
from cart.core.geometry import Point
from cart.games.world.atlas import atlas
from cart.games.world.dealing import REGIONS, RoundPlan, as_codes
from cart.games.world.distance import kilometres, near_enough
from cart.games.world.screens import layout
from cart.games.world.screens.pointing import Pointing
from cart.platform.gamepad import Gamepad, PadState
from cart.shell.catalogue import printout_names
from tests.games.world.player import capital, click_on
from tests.games.world.test_rounds import answer_round, words
from tests.rig import Rig


def questions(rig):
    return rig.top.map.questions


def test_the_options_know_the_tutors_regions_and_the_size_of_the_atlas():
    assert tuple(REGIONS) == options.REGIONS and len(atlas().capitals) == options.MOST_QUESTIONS
    everything = as_codes(atlas().capitals)
    assert options.from_query(f"capitals={everything}", ())[0].capitals == everything


def test_a_stray_letter_neither_hides_the_end_button_nor_swallows_enter():
    rig = Rig("world", region="africa").do("wait 30", "key down", "type s")
    assert rig.text.rstrip().endswith("END")
    assert len(rig.do("key enter").top.map.rights) == 1
    assert "THIS SITTING" in rig.do("type xend", "key enter").text


def test_a_region_asks_and_offers_only_its_own_and_its_links_stay_the_same():
    dealt = hashlib.sha256()
    for region, part in REGIONS.items():
        plan = RoundPlan(7, region, length=options.MOST_QUESTIONS)
        whole = plan.questions()
        assert len(RoundPlan(7, region).questions()) == 10
        assert len(whole) == len({target for target, _ in whole}) == len(plan.capitals)
        for target, offered in whole:
            assert target in offered and len({one.city for one in offered}) == 4
            assert {one.part for one in offered} == {target.part}
            assert part in (target.part, "All nations")
            dealt.update(" ".join(one.code for one in (target, *offered)).encode())
    assert dealt.hexdigest()[:16] == "c3b345bfc1e96204"


def test_a_seed_gives_everyone_the_same_rounds():
    first, second, other = (Rig(seed=seed, region="africa") for seed in (5, 5, 6))
    assert questions(first) == questions(second) != questions(other)
    for rig, correct in (first, 10), (second, 0):
        answer_round(rig, correct)
        rig.do("key enter")
    assert questions(first) == questions(second) and first.drive.names() == []


def test_a_round_has_as_many_questions_as_it_is_told_and_can_have():
    assert "Map 1 of 40" in Rig(questions=40).text
    assert "Map 1 of 2" in Rig(capitals="de.fr.it", questions=2).text
    text = Rig(region="south-america", questions=20).text
    assert "Map 1 of 12" in text and "South America has only 12" in text


def test_the_flags_and_a_scripts_lines_start_a_round(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.csv").write_text("Week 3\nPeru\nOhio\nRome")
    (tmp_path / "a.txt").write_text("text")
    (tmp_path / "b.txt").write_text("region us-states\nquestions 3\ntext")
    main(["world", "--list", "list.csv", "--script", "a.txt", "--headless", "--record", "c.txt"])
    said = capsys.readouterr()
    assert "YOUR LIST" in said.out and "Map 1 of 3" in said.out and "read as a title" in said.err
    main(["--script", "c.txt", "--headless"])
    assert capsys.readouterr().out == said.out
    main(["--script", "b.txt", "--headless"])
    assert re.search("US STATES.*Map 1 of 3", capsys.readouterr().out)


def test_a_link_with_an_unknown_code_says_so():
    assert "no country or state has the code 'xx'" in " ".join(Rig(capitals="fr.xx").text.split())


def test_a_region_is_chosen_inside_quick_play_and_leaving_the_menu_changes_nothing():
    rig = Rig("world", quick=True)
    before = questions(rig)
    assert questions(rig.do("key r", "key esc")) == before
    rig.click(layout.ROUND_BUTTONS[0].centre).do("choose 5")
    assert {target.part for target, _ in questions(rig)} == {"Africa"}
    answer_round(rig, 3)
    assert "OCEANIA" in click_on(rig, "Region").do("choose 8").text
    assert "Drop a text or CSV file" in rig.do("key r", "choose 10").text
    assert len(rig.do("key enter", "key end").console.scenes) == 1


@pytest.mark.parametrize(
    "start",
    [
        {"game": "world", "quick": True},
        {"region": "asia", "questions": 4},
        {"capitals": "pe.us-oh"},
    ],
)
def test_a_shared_score_opens_the_same_round(start):
    rig = Rig(**start)
    answer_round(rig, 10)
    asked = questions(rig.do("key enter"))
    answer_round(rig, 1)
    rig.do("key s")
    *lines, command = rig.drive.shared[-1].splitlines()
    assert lines[1:] == [f"1 of {len(asked)} capitals.", "🟩" + "⬛" * (len(asked) - 1)]
    query = re.sub(r" --(\w+) ", r"&\1=", command.replace("floppy89 ", "game="))
    linked, ignored = options.from_query(query, ["world"])
    assert not ignored and questions(Rig(**vars(linked))) == asked


def test_an_unfinished_round_is_not_shared_and_a_kiosk_neither_shares_nor_prints():
    assert "Share" not in Rig(region="asia").do("key 1", "key end").text
    rig = Rig(region="asia", kiosk=True).do("key space", "key w")
    assert "ASIA" in rig.text and "Print" not in rig.text
    answer_round(rig, 5)
    assert "Region" in rig.text and "Share" not in rig.text


def test_the_worksheet_has_the_rounds_questions_and_then_its_answers_on_a_new_page():
    rig = Rig(seed=2, region="africa", questions=14)
    asked = questions(rig)
    assert "ROUND.TXT" in rig.do("key p").text and "ROUND.TXT" in printout_names()
    first, second, answers = rig.drive.handed_out["ROUND.TXT"].decode().split("\f")
    assert first.count("\n") <= 54 and "ANSWERS" not in first + second
    for number, (target, offered) in enumerate(asked, 1):
        choice = f"{'ABCD'[offered.index(target)]}) {target.city}"
        assert (
            choice in (first + second).split(f" {number}. {target.country}\n")[1].split("\n\n")[0]
        )
        assert f" {number}. {choice}, {target.country}\n" in answers
    assert questions(rig.do("key enter")) == asked


def pointing(codes):
    rig = Rig(capitals=codes, point=True)
    return rig.until(lambda: not rig.top.map.is_busy)


def test_distances_are_great_circles():
    london, suva = capital("GB"), capital("FJ")
    assert kilometres(london.lat, london.lon, capital("FR")) == 340
    assert kilometres(london.lat, london.lon, capital("AU")) == 16_980
    assert kilometres(suva.lat, suva.lon, capital("TO")) < 800  # across the date line


def test_every_capital_is_on_its_map_and_its_own_pixel_is_near_it():
    map = pointing("fr").top.map
    for one in atlas().capitals:
        map.part = one.part
        assert map.area.holds(at := map.pixel_of(one)), one.name
        assert kilometres(*map.position_of(at), one) <= near_enough(one) / 10, one.name


def test_a_click_answers_and_the_verdict_gives_the_distance():
    rig = pointing("fr.es")
    map, first = rig.top.map, rig.top.target
    assert f"Where is {first.name}?" in rig.text
    assert "Right!" in rig.click(map.pixel_of(first)).text
    second = rig.do("key enter").top.target
    rig.click(map.pixel_of(first))
    assert "too far" in rig.text and re.search(rf"1,0[456]0 km from {second.city}", words(rig))
    assert re.search(
        "average distance was 5[234]0 km", rig.do("key enter", "key s").drive.shared[0]
    )
    assert rig.drive.shared[0].endswith("--point\n")


def test_the_arrows_and_enter_answer_but_enter_alone_does_not():
    rig = pointing("ke").do("key enter")
    assert isinstance(rig.top, Pointing)
    map, x = rig.top.map, rig.top.map.pixel_of(capital("KE")).x
    rig.do(*["key right"] * round((x - 320) / 8), "key shift+down")
    assert abs(map.cross.x - x) <= 4 and "The cross is at" in words(rig)
    assert "Right!" in rig.do("key enter").text


@pytest.mark.parametrize("push", [PadState(("right",), ("right",)), PadState(stick=(1.0, 0.0))])
def test_a_gamepad_moves_the_cross_by_pad_or_stick_and_a_answers(push):
    rig, pad = pointing("ke"), Gamepad()
    for reading in (*[push] * 9, PadState(("a",), ("a",))):
        rig.feed([pad.events(reading, rig.cartridge.offer(), rig.console.pointer)])
    assert rig.top.map.cross.x > 380 and "km from Nairobi" in rig.text


def test_a_finger_only_places_the_cross_and_the_close_up_follows_it():
    rig = pointing("us-hi").do("touch on")
    at = rig.top.map.pixel_of(capital("US-HI"))
    assert not rig.top.close_up().holds(at)
    close_up = rig.click(Point(at.x + 5, at.y - 40)).top.close_up()
    assert close_up.holds(at) and isinstance(rig.click(at).top, Pointing)
    assert "Right!" in rig.do("key enter").text


def test_the_other_kind_of_question_is_one_key_away_and_asks_before_it_drops_answers():
    rig = Rig(seed=1, region="europe")
    assert isinstance(rig.do("key m").top, Pointing) and "EUROPE" in rig.text
    rig.do("key m", "key 1", "key enter", "key m")
    assert "Leave this round?" in rig.text and "Map 2 of 10" in rig.do("key enter").text
    assert "Map 1 of 10" in rig.do("key m", "key y").text and isinstance(rig.top, Pointing)
