"""Poker Solitaire in the page: a hand, and its score after a reload."""

import json

import pytest

from cart.games import poker
from cart.games.poker.screens.layout import BOX_AREAS
from tests.games.poker.player import Player
from tests.web.hands import DESKTOP, PORTRAIT


@pytest.mark.parametrize("device", ["desktop", "portrait"])
def test_a_hand_is_played_and_its_score_is_there_after_a_reload(visitor, address, device):
    it = visitor({"desktop": DESKTOP, "portrait": PORTRAIT}[device])
    it.visit(f"{address}?game=poker&seed=7")
    it.soft("Play") if it.by_touch else it.press("Space")
    for box, area in enumerate(BOX_AREAS, 1):
        if it.by_touch or box % 2:
            it.click(Player().top.screen.to_canvas(area.centre))
        else:
            it.enter(str(box))
        if box == 18:
            it.shot(f"poker-{device}-hand")
    it.sees("1POKER.HGH").shot(f"poker-{device}-question")
    it.soft("Yes") if it.by_touch else it.press("y")
    (best,) = json.loads(it.saves["floppy89/1POKER.HGH"])["high"]["all_time"]
    assert best["score"] == poker.score(poker.deal(7))
    it.reload()
    it.soft("Tables") if it.by_touch else it.press("t")
    it.sees(best["date"]).shot(f"poker-{device}-reloaded")
