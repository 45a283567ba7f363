"""A hand in words, for a phone's text panel and for screen readers."""

from collections.abc import Iterator, Sequence
from datetime import date

from cart.core.geometry import Point
from cart.games.poker.cards import name_of
from cart.games.poker.draws import Outlook
from cart.games.poker.hand import Hand, Made
from cart.games.poker.records import Entry, Tables
from cart.games.poker.scoring import LINE_NAMES, LINES_THROUGH, Category
from cart.games.poker.screens.faces import short_name
from cart.games.poker.screens.layout import BOX_AREAS


def places(hand: Hand) -> list[tuple[str, Point]]:
    """Every box, with its card or with the lines that an empty one lies on."""
    names = []
    for box, card in enumerate(hand.grid):
        held = "empty" if card is None else "a ghost card" if hand.hidden else name_of(card)
        lines = ", ".join(LINE_NAMES[line] for line in LINES_THROUGH[box])
        names.append((f"Box {box + 1}, {held}: {lines}", BOX_AREAS[box].centre))
    return names


def last_move(hand: Hand) -> str:
    if not hand.boxes:
        return ""
    box = hand.boxes[-1]
    if hand.hidden:
        return f"Box {box + 1} now holds a ghost card."
    news = [line_made(line, made) for line in LINES_THROUGH[box] if (made := hand.lines[line])]
    return " ".join([f"The {name_of(hand.cards[len(hand.boxes) - 1])} is in box {box + 1}.", *news])


def line_made(line: int, made: Made) -> str:
    return f"{LINE_NAMES[line].capitalize()}: {{{made.category.value}}}, {made.points} points."


def lines(hand: Hand, outlooks: Sequence[Outlook] = ()) -> Iterator[str]:
    """The cards and hand of every finished line, and of the others where they have an outlook."""
    for line, made in enumerate(hand.lines):
        if made:
            state = f"{made.category.value}, {made.points} points"
        elif not (outlooks and (state := _outlook(outlooks[line]))):
            continue
        cards = " ".join(map(short_name, hand.held(line)))
        yield f"{{{LINE_NAMES[line].capitalize()}:}} {cards}, {state}."


def _outlook(outlook: Outlook) -> str:
    parts = [f"holds {outlook.holds.phrase}"] * (outlook.holds is not Category.BUST)
    if draw := outlook.draw:
        parts.append(f"draws to {draw.category.phrase}, {draw.live} live")
    return " and ".join(parts)


def rank(entry: Entry | None, tables: Tables, today: date) -> str:
    if entry is None:
        return "This hand does not count in the tables."
    both = (tables.all_time, "of all time"), (tables.on(today), "today")
    ranks = (f"number {table.index(entry) + 1} {when}" for table, when in both if entry in table)
    return f"This score is {next(ranks, 'outside the top ten')}."
