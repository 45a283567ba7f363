"""The order of Roulette's screens: the table, after any spin that was left unwatched."""

from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.cursor import USUAL_CHIP
from cart.games.roulette.screens.session import RouletteSession
from cart.ui.console import Console
from cart.ui.scene import Flow


def run(console: Console, chip: int | None = None) -> Flow:
    session = RouletteSession(console)
    betting = Betting(console, session, chip)
    yield from betting.show_spin()
    yield betting


def quick(console: Console) -> Flow:
    yield from run(console, chip=USUAL_CHIP)
