"""The order of Roulette's screens: the table, after any spin that was interrupted."""

from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.cursor import USUAL_CHIP
from cart.games.roulette.screens.session import RouletteSession
from cart.ui.console import Console
from cart.ui.scene import Flow


def run(console: Console) -> Flow:
    betting = Betting(console, RouletteSession(console), chip=None)
    if not betting.session.table.unseen:
        betting.start_music()
    yield from _play(betting)


def quick(console: Console) -> Flow:
    yield from _play(Betting(console, RouletteSession(console), USUAL_CHIP))


def _play(betting: Betting) -> Flow:
    yield from betting.show_spin()
    yield betting
