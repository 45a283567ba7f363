"""What a player can turn aside for, during a hand or after it."""

from cart.games.poker.hand import Hand
from cart.games.poker.screens.exhibition import Exhibition
from cart.games.poker.screens.high_scores import HighScores
from cart.games.poker.screens.options import Options, choose_deal
from cart.games.poker.screens.visit import Visit
from cart.ui.scene import Flow

__all__ = ["choose_deal", "set_options", "show_tables", "watch_coach"]


def show_tables(visit: Visit, hand: Hand) -> Flow:
    yield HighScores(visit, hand.rules.lowball)


def set_options(visit: Visit) -> Flow:
    yield Options(visit, "Back")


def watch_coach(visit: Visit) -> Flow:
    while (yield Exhibition(visit)):
        pass
