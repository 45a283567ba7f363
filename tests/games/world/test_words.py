"""What the scenes say in words, for a phone's text panel and for screen readers."""

import pytest

from cart.core.geometry import Point
from cart.games.world.screens.play import Question
from cart.games.world.screens.study_map import StudyMap
from cart.ui.skins import plain
from tests.games.world.player import asked, at_control, enter, settled, sitting
from tests.rig import Rig


def said(rig):
    description = rig.top.describe()
    return f"{description.heading}\n{plain(description.text)}"


def choose(rig, words):
    texts = [choice.text for choice in rig.top.chooser.choices]
    return rig.do(f"choose {next(at for at, text in enumerate(texts, 1) if words in text)}")


def test_a_player_signs_in_sets_up_and_studies_by_the_words_alone():
    rig = Rig("world").do("type a{b}")
    assert "Who is going to play?" in said(rig) and rig.top.describe().line.text == "a{b}"
    assert "file A\uff5bB\uff5d\nWould you like me to set up your score file?" in said(
        enter(rig, "")
    )
    assert "Scores of A\uff5bB\uff5d" in said(enter(rig, "")) and "0 correct out of 0" in said(rig)
    assert "Maps are set to 3." in said(enter(rig, ""))
    assert said(enter(rig, "x")).split("\n")[1] == "Redo from start"
    choose(rig, "Set Up")
    for number, reply in enumerate(("Normal", "EGA", "USA", "2", "Yes", "Yes"), 1):
        assert f"Set up, {number} of 6" in said(rig)
        choose(rig, reply)
    choose(choose(rig, "Capitals of the USA"), "Austin, Texas")
    assert "Austin, Texas. A state capital of the USA." in said(rig)


def test_a_question_describes_its_map_and_keeps_its_secret():
    rig = settled(asked("KE", display="EGA")).do("type Nai")
    assert said(rig) == (
        "0 correct out of 0\nName this capital: city, country\nThe marker is at 1.3°S, 36.8°E."
        " Near it: Kampala to the west, Dodoma to the south, Kigali to the west."
    )
    assert rig.top.describe().line.text == "Nai"
    assert 'Check "Kenia"' in said(enter(rig, "robi, Kenia"))
    assert said(enter(rig.do("key ctrl+backspace"), "Nairobi, Kenya")) == (
        "1 correct out of 1\nRight!\nNairobi, Kenya"
    )
    assert "Near it" not in said(settled(asked("KE", labels=False)))


def test_the_scores_and_the_tutors_counts_are_whole_sentences():
    rig = sitting(at_control(), True, False)
    assert "1 correct out of 2 attempts on 16-09-1989: 50 percent" in said(rig.do("key f6"))
    assert "All nations: 0 mastered, 1 learning, 1 missed, 205 new." in said(enter(rig, "", "6"))


@pytest.mark.parametrize("display", ["CGA", "EGA"])
def test_every_scene_has_words_and_only_a_map_has_a_close_up(display):
    rig = Rig("world", drive=at_control(display=display).drive).do("touch on")
    for line in ("who", "", "ann", "", "1", "END", "3", "5", "END", "6", "END", "4"):
        scene = enter(rig, line).top
        assert scene.describe().heading and scene.describe().text, line
        assert all(choice.text for choice in (scene.chooser.choices if scene.chooser else ()))
        assert (scene.close_up() is not None) == isinstance(scene, Question | StudyMap)


@pytest.mark.parametrize("display", ["CGA", "EGA"])
@pytest.mark.parametrize("number", ["5", "20", "44"])
def test_the_close_up_cuts_no_name(display, number):
    scene = settled(enter(at_control(display=display).do("touch on"), "2", number)).top
    frame = scene.close_up()
    inside = [box for box in scene.screen.labels if box.overlaps(frame)]
    assert inside and all(frame.grown(1).holds(Point(box.right, box.bottom)) for box in inside)
    assert all(frame.holds(Point(box.x, box.y)) for box in inside)
