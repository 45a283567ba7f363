"""What the table says: on its message line, and in full for a phone or a screen reader."""

from cart.core.geometry import Point
from cart.games.roulette.bets import BETS, Bet, colour
from cart.games.roulette.screens.cursor import Cursor
from cart.games.roulette.screens.panels import pile_top
from cart.games.roulette.screens.spots import HOME
from cart.games.roulette.table import CHIPS, Outcome, Table, dollars

_MOST_LISTED = 8


def odds(bet: Bet) -> str:
    return f"pays {bet.pays}:1"


# The outside bets come first, as they are few and the most played.
PLACES: tuple[tuple[str, Point], ...] = (
    *((f"{dollars(chip)} chip", pile_top(chip)) for chip in CHIPS),
    *(
        (f"{bet.name}, {odds(bet)}", HOME[bet].centre)
        for bet in sorted(BETS, key=lambda bet: (not bet.is_outside, len(bet.numbers)))
    ),
)


def called(number: str) -> str:
    return f"{number} {colour(number)}"


def result(outcome: Outcome) -> str:
    amounts = ("won", outcome.won), ("lost", outcome.lost)
    parts = [f"{word} {dollars(amount)}" for word, amount in amounts if amount]
    return f"{called(outcome.number)}: {', '.join(parts) or 'no bets'}"


def spot(table: Table, bet: Bet) -> str:
    staked = f"{dollars(sum(table.stack(bet)))} on " if table.stack(bet) else ""
    return f"{staked}{bet.name} {odds(bet)}"


def prompt(cursor: Cursor, touch: bool) -> str:
    """What to do next."""
    click, carried = "Tap" if touch else "Click", cursor.carried
    if carried and carried.source:
        return "Drop it on a bet, or in the rack"
    if carried:
        return f"Drop the {dollars(carried.chip)} chip on a bet"
    if not cursor.table.bankroll:
        return f"You are broke. {click} Refill"
    if cursor.table.stacks:
        return f"{click} the Roulette box to spin"
    if chip := cursor.chip_to_lay(touch):
        return f"{click} a spot to bet {dollars(chip)}"
    return "Drag a chip from the rack to bet"


def money(table: Table, chip: int | None) -> str:
    chosen = f"Chip {dollars(chip)}" if chip else "No chip is chosen"
    return f"Bankroll {{{dollars(table.bankroll)}}}. Bet {{{dollars(table.stake)}}}. {chosen}."


def bets_laid(table: Table) -> str:
    """The newest first."""
    newest = list(table.stacks.items())[: -_MOST_LISTED - 1 : -1]
    listed = ", ".join(f"{dollars(sum(stack))} on {bet.name}" for bet, stack in newest)
    more = len(table.stacks) - len(newest)
    return f"Bets: {listed or 'none'}{f', and {more} more' if more else ''}."
