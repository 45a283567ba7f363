"""Help on a touch screen explains the keys that the panel has, and no others."""

import re

import pytest

from cart.shell.catalogue import GAMES
from cart.ui.help import key_pages
from tests.rig import Rig


@pytest.mark.parametrize("game", [None, *(game.name for game in GAMES)])
def test_by_touch_every_row_of_help_names_a_key_of_the_panel(game):
    rig = Rig(game).do("touch on", "key space")
    text = "\n".join(page.paragraphs for page in key_pages(rig.console))
    names = re.findall(r"^\{(.+?)\}: ", text, re.MULTILINE)
    labels = {command.label for command in rig.top.commands()}
    assert len(names) == len(set(names)) == len(text.split("\n"))
    assert {"More", "Menu"} <= set(names) <= labels | {"More", "Menu"}


def test_by_touch_roulettes_help_opens_with_how_to_bet():
    assert "Tap a number" in Rig("roulette").do("touch on", "key f1").top.describe().text
