"""The pages of F1 and F2. Each line of a text is a paragraph, and a {mark} holds one word."""

from cart.games.poker.medals import RULE
from cart.games.poker.scoring import AMERICAN_ROYAL_FLUSH, POINTS, Category
from cart.ui.console import Console
from cart.ui.help import WrappedPage, key_pages, prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow
from cart.ui.skins import wrap

_RULES = (
    "You are dealt {25} cards, one at a time. %s\n"
    "A card stays where it is put, and you never know which one comes next.\n"
    "The full grid holds {12} poker hands: five across, five down and the two diagonals. "
    "Their points add up to your score.\n"
    "Under 100 is bad, and up to 200 is fair. Over 200 is {good}, over 300 {excellent}, "
    "and over 400 {rare}."
)
_BY_KEYS = (
    "Put each into an empty box: type its {number} and Enter, {click} it, "
    "or use the {arrows} and Enter."
)
_BY_TOUCH = "{Tap} an empty box to put each there."

_ORDER = (
    "The cards of a hand may lie in any order. An ace is high or low, but a straight does not "
    "turn the corner: Q K A 2 3 is a bust."
)

_ADVICE = (
    "Give the rows one job and the columns another: say, pairs across and straights down. "
    "Keep a line or two for cards that fit nowhere.\n"
    "The centre box lies on {four} lines, and the other boxes of the diagonals on {three}.\n"
    "Only 25 of the 52 cards are dealt, so the one card that you wait for will probably not come.\n"
    "{Lines} shows what each unfinished line holds, and after an arrow what it is drawing to. "
    "Trips and Quads are three and four of a kind, Strt is a straight and StFl a straight flush. "
    "Below that is the number of cards that {fit} the draw and are not yet on the grid.\n"
    "Beat your average by more than a tenth, and you may {replay} the same cards. Otherwise you "
    "are offered {hidden} mode, in which every card that you place turns into a ghost card.\n"
    "In {lowball} 0 is excellent, up to 10 is good, and up to 30 is fair.\n"
    f"The deal of the day earns a {{medal}} by its score. {RULE}."
)

_ABOUT = (
    "{Poker} {Solitaire} was written by {Robert} {Gellman} in QuickBASIC, for any PC with 256K. "
    "Release 1.3 came out on 16 September 1989.\n"
    "This is an independent rebuild from its manual. It has none of the original's code or art.\n"
    "The manual's best player averaged 250 to 265. The coach, who is new, does better than that, "
    "and never sees a card before you would."
)


def rules_text(touch: bool) -> str:
    return _RULES % (_BY_TOUCH if touch else _BY_KEYS)


def _values() -> WrappedPage:
    """A table on the screen, and a sentence for each of its rows on a phone."""
    values = {kind.value: [table[kind] for table in POINTS.values()] for kind in Category}
    standard, _, british = values[Category.STRAIGHT_FLUSH.value]
    values = {"Royal Flush": [standard, AMERICAN_ROYAL_FLUSH, british], **values}
    rows = [("", *map(str.title, POINTS)), *((name, *points) for name, points in values.items())]
    table = [f"{name:16}{{{one:>9}}}{two:>10}{three:>10}" for name, one, two, three in rows]
    page = WrappedPage("\n".join([*table, "", *wrap(_ORDER, len(table[0]))]))
    told = (
        f"{name}: {{{one}}} (American {two}, British {three})" for name, one, two, three in rows[1:]
    )
    page.paragraphs = "\n".join([*told, _ORDER])
    return page


def show_help(console: Console) -> Flow:
    rules, advice = prose_pages(console, rules_text(console.touch)), prose_pages(console, _ADVICE)
    yield Pages(console, "Poker Solitaire", *rules, *key_pages(console), _values(), *advice)


def show_about(console: Console) -> Flow:
    yield Pages(console, "About Poker Solitaire", *prose_pages(console, _ABOUT))
