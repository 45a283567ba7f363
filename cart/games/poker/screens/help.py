"""The pages of F1 and F2."""

from cart.games.poker.scoring import AMERICAN_ROYAL_FLUSH, POINTS, Category
from cart.ui.console import Console
from cart.ui.help import key_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_RULES = """
You are dealt {25 cards}, one at a time.
%s

A card stays where it is put, and you
never know which one comes next.

The full grid holds {12 poker hands}:
five across, five down and the two
diagonals. Their points add up to
your score.

   Under 100    bad
   100 to 200   fair
   Over 200     {good}
   Over 300     {excellent}
   Over 400     {rare}
"""

_BY_KEYS = """Put each into an empty box: type the
box's {number} and Enter, {click} it, or
use the {arrows} and Enter."""
_BY_TOUCH = "{Tap} an empty box to put each there."

_ADVICE = """
Give the rows one job and the columns
another: say, pairs across and straights down.

The centre box lies on {four} lines, and the
other boxes of the diagonals on {three}.

Only 25 of the 52 cards are dealt. The one
card that you wait for will probably not come.

Keep a line or two for cards that fit nowhere.

Beat your average by more than a tenth, and you
may {replay} the same cards. Otherwise you are
offered {hidden mode}, in which every card that
you place turns into a ghost card.

In {lowball} 0 is excellent, up to 10 is good,
and up to 30 is fair.
"""

_ABOUT = """
{Poker Solitaire} was written by {Robert Gellman}
in QuickBASIC, for any PC with 256K. Release
1.3 came out on 16 September 1989.

This is an independent rebuild from its manual.
It has none of the original's code or art.

The manual's best player averaged 250 to 265.
The coach, who is new, does better than that,
and never sees a card before you would.
"""


def rules_text(touch: bool) -> str:
    return _RULES % (_BY_TOUCH if touch else _BY_KEYS)


def _values() -> str:
    def row(name: str, *points: object) -> str:
        standard, *others = points
        return f"{name:16}{{{standard:>9}}}" + "".join(f"{other:>10}" for other in others)

    best = [table[Category.STRAIGHT_FLUSH] for table in POINTS.values()]
    rows = [
        row("", *(name.title() for name in POINTS)),
        "",
        row("Royal Flush", best[0], AMERICAN_ROYAL_FLUSH, best[2]),
        *(row(kind.value, *(table[kind] for table in POINTS.values())) for kind in Category),
        "",
        "The cards of a hand may lie in any order.",
        "An ace is high or low, but a straight does",
        "not turn the corner: Q K A 2 3 is a bust.",
    ]
    return "\n".join(rows)


def show_help(console: Console) -> Flow:
    pages = rules_text(console.touch), *key_pages(console), _values(), _ADVICE
    yield Pages(console, "Poker Solitaire", *pages)


def show_about(console: Console) -> Flow:
    yield Pages(console, "About Poker Solitaire", _ABOUT)
