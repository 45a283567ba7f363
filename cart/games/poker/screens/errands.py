"""What a player can turn aside for, during a hand or after it."""

from collections.abc import Callable

from cart.games.poker.screens.exhibition import Exhibition
from cart.games.poker.screens.high_scores import HighScores
from cart.games.poker.screens.page import Command
from cart.games.poker.screens.table import Table
from cart.games.poker.screens.visit import Visit
from cart.ui.scene import Flow


def commands(table: Table, deal: Callable[[], Flow], options: Callable[[], Flow]) -> list[Command]:
    """What a new deal or new options lead to depends on whether a hand is in play."""
    visit = table.visit
    return [
        tables(visit, table.hand.rules.lowball),
        Command("d", "Deal", deal),
        Command("o", "Options", options),
        watch(visit),
        table.quit,
    ]


def tables(visit: Visit, lowball: bool) -> Command:
    def show() -> Flow:
        yield HighScores(visit, lowball)

    return Command("t", "Tables", show)


def watch(visit: Visit) -> Command:
    def exhibit() -> Flow:
        while (yield Exhibition(visit)):
            pass

    return Command("w", "Watch", exhibit)
