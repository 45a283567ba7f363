"""What Pool's scenes say to a phone's text panel and to a screen reader."""

import re

import pytest

from cart.games.pool.screens import wording
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.final import FinalScreen
from tests.games.pool.player import ONE_LEFT, TWO_LEFT, Player


def place(player, name):
    return next(at for words, at in player.top.describe().places if words.startswith(name))


def test_a_rack_is_followed_and_played_from_the_words():
    player = Player().do("touch on")
    assert player.words.startswith("Sound options\nQuick play: nine-ball with twelve rivals.")
    assert player.keys("c 1 r 9").words.startswith("Set the qball")
    assert len(player.top.describe().places) == 2
    player.click(place(player, "Set the qball top left")).click(place(player, "Aim at the 1"))
    assert "The aim is at the 1." in player.words and "Ball on: 1. Strokes 0." in player.words
    assert "Let go, or push up to cancel." in player.do("slider 100").words
    assert "The last shot pocketed" in player.do("slider 100 release").settle().words


def test_the_guide_tells_the_pocket_and_the_result_tells_what_went_down():
    player = Player.facing(TWO_LEFT)
    assert "The aim is at the 2." in player.words
    assert "The aim is at the 2, into the bottom left pocket." in player.keys("g").words
    assert "into" not in player.keys("[ [").words and "at no ball" in player.keys("[ " * 9).words
    player.keys("tab down").shoot(60).wait_for(Aiming)
    assert "pocketed 2." in player.words and "On the table: 3." in player.words
    assert "Down: 1, 4, 5, 6, 2." in player.keys("s").words


@pytest.mark.parametrize(
    "keys", ["", "c", "c 1", "c 3", "c 2", "r e", "r p", "r b", "r l", "r l 1", "r s", "f3", "f3 v"]
)
def test_every_screen_has_a_heading_and_worded_choices_that_name_no_key(keys):
    player = Player(drive=Player.facing(TWO_LEFT).drive).do("touch on").keys(keys)
    choices = [choice.text for choice in player.top.chooser.choices] if player.top.chooser else []
    assert player.top.describe().heading and len(set(choices)) == len(choices)
    assert not re.search(r"=|Enter|Esc|F3|[Cc]lick\b", " ".join([player.words, *choices]))
    assert not any("\n" in text for text in choices)


def test_the_final_screen_is_words_and_has_no_close_up():
    player = Player.facing(ONE_LEFT, ("A{N}N", "BOB")).keys("down").shoot(60)
    assert isinstance(player.top, FinalScreen) and player.top.close_up() is None
    assert player.words == "Table cleared\nClick a score to change it. A(N)N 0, BOB 0."


def test_a_question_repeats_only_a_banner_that_belongs_to_it():
    assert Player(quick=True).keys("e").words == "English\n"
    player = Player.facing(TWO_LEFT).shoot(5).keys("i y").settle()
    assert player.words.endswith("If you take a shot over, the rack will not count.")


def test_a_banners_lines_become_sentences():
    lines = "Foul! no ball hit", "", "The referee gives ball in hand", "after a foul"
    assert wording.sentences(*lines) == (
        "Foul! no ball hit. The referee gives ball in hand after a foul."
    )
