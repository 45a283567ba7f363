import re

import pytest

from cart.games.roulette.bets import BETS
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.spots import spot_at
from cart.ui.skins import plain
from tests.games.roulette.player import Player
from tests.games.roulette.test_runs import about_to_win


def said(player):
    return plain(player.top.describe().text)


def use(player, name):
    return player.click(next(at for text, at in player.top.describe().places if name in text))


@pytest.mark.parametrize("touch", ["on", "off"])
def test_a_bet_and_a_spin_are_played_from_the_words_alone(touch):
    player = Player(seed=7).do(f"touch {touch}")
    for name in "$100 chip", "Red,", "$5 chip", "Straight 0,":
        use(player, name)
    assert "Bet $105. Chip $5.\nBets: $5 on Straight 0, $100 on Red." in said(player)
    player.do("key ctrl+s")
    heard, revision = [said(player)], player.console.revision
    while not isinstance(player.top, Betting):
        if player.do("wait 1").console.revision != revision:
            heard, revision = [*heard, said(player)], player.console.revision
    spinning, number, paid = dict.fromkeys(heard)
    assert "19" not in spinning and number == "The ball stops on 19 red."
    assert paid.startswith("19 red: won $100, lost $5.\nBankroll $10,095. Bet $100.")


def test_the_spin_box_speaks_to_the_device_in_use():
    player = Player()
    assert "CLICK SPINS" in player.text
    assert "CTRL-S SPINS" in player.do("key right").text
    assert "CLICK SPINS" in player.do("move 300 200").text
    assert "TAP TO SPIN" in player.do("touch on").text


def test_every_bet_is_a_place_that_lies_on_that_bet():
    places = Player().top.describe().places[5:]
    assert len(places) == len(BETS)
    assert all(name.startswith(f"{spot_at(at).bet.name},") for name, at in places)


def test_a_place_that_is_used_with_no_chip_offers_one():
    player = use(Player(), "Odd,")
    assert said(player).startswith("Choose a chip")
    assert use(player, "Bet $25 on Odd").bets == {"Odd": (25,)}


def test_the_other_screens_tell_their_figures():
    player = about_to_win().skip_spin()
    assert "You broke the bank! $62,500 after 1 spin." in said(player)
    assert "Red/black 100.0%, 0.0%." in said(player.do("key c"))
    assert said(player.do("key enter", "key b")).startswith("1. $62,500 at spin 1, in this run.")
    assert "up to $25 for each number" in said(player.do("key enter", "key l"))


def test_on_touch_no_screen_names_a_key():
    player, seen = Player().do("touch on"), ""
    steps = "v enter backspace c enter b enter f1 enter enter enter enter 5 up enter d d d d d"
    for key in *steps.split(), "enter", "s":
        seen += player.do(f"key {key}").text + said(player)
    assert "cannot bet more" in seen and "WAGERS" in seen
    assert not re.findall(r"(?i)ctrl|\bf\d|enter|any key|arrows|click|point at|button", seen)
