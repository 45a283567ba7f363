"""Roulette in the page: bets, a spin, and the bankroll after a reload."""

import json

import pytest

from tests.games.roulette.player import where
from tests.web.hands import DESKTOP, PORTRAIT


def canvas(place):
    return [2 * it for it in where(place)]


@pytest.mark.parametrize("device", ["desktop", "portrait"])
def test_a_spin_is_played_and_is_still_there_after_a_reload(visitor, address, device):
    it = visitor({"desktop": DESKTOP, "portrait": PORTRAIT}[device])
    it.visit(f"{address}?game=roulette&seed=7")
    it.hold(canvas(25), canvas("Red"), canvas("Straight 17"))
    it.sees("Straight 17").shot(f"roulette-{device}-drag").let_go()
    it.hold(canvas(100), canvas("Odd")).let_go().sees("$125")
    it.soft("Spin") if it.by_touch else it.press("Control+s")
    it.settle(200).shot(f"roulette-{device}-spin").sees("won $100").settle(120)
    saved = json.loads(it.saves["floppy89/ROULETTE.SAV"])
    assert saved["wagered"] == 125 and saved["bankroll"] != 10_000
    it.reload().sees(f"${saved['bankroll']:,}").shot(f"roulette-{device}-reloaded")
