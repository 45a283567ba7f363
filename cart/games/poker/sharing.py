"""A finished hand as a few lines of text that name no card."""

from cart.games.poker.hand import STANDARD, Hand
from cart.games.poker.scoring import POINTS, SIDE

_SQUARES = str.maketrans("+=-", "🟩🟨⬛")


def marks(hand: Hand) -> str:
    """For each line, + if it is good, = if fair and - if poor."""
    worths = [POINTS["standard"][made.category] for made in hand.lines if made]
    if hand.rules.lowball:
        return "".join("+" if worth == 0 else "=" if worth == 5 else "-" for worth in worths)
    return "".join("+" if worth >= 30 else "=" if worth >= 15 else "-" for worth in worths)


def shared_text(hand: Hand, coachs: Hand) -> str:
    """A link carries only the deal, so the text names any other rules."""
    notes = (
        (hand.hidden, "in hidden mode"),
        (hand.helped, "with a hint or an undo"),
        (hand.replay, "on a replay"),
    )
    score = ", ".join([f"{hand.total} points", *(note for holds, note in notes if holds)])
    squares = marks(hand).translate(_SQUARES)
    lines = [
        f"Floppy '89 Poker Solitaire, deal {hand.number}",
        f"{score}." + f" The coach scores {coachs.total}." * coachs.finished,
        f"{squares[:SIDE]} rows",
        f"{squares[SIDE : 2 * SIDE]} columns",
        f"{squares[2 * SIDE :]} diagonals",
    ]
    if hand.rules != STANDARD:
        options = ["Lowball"] * hand.rules.lowball
        options += [f"{hand.rules.table.title()} points"] * (hand.rules.table != STANDARD.table)
        lines.append(f"To play by the same rules, first choose {' and '.join(options)} in Options.")
    return "\n".join(lines)
