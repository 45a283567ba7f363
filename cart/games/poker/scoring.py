"""The twelve lines of the grid, the poker hands that they make, and what those are worth."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum

from cart.games.poker.cards import DEALT, RANKS, check_cards

SIDE = 5
BOXES = range(DEALT)
ROWS = tuple(tuple(range(SIDE * row, SIDE * row + SIDE)) for row in range(SIDE))
COLUMNS = tuple(tuple(range(column, DEALT, SIDE)) for column in range(SIDE))
DIAGONALS = ((0, 6, 12, 18, 24), (4, 8, 12, 16, 20))
LINES = ROWS + COLUMNS + DIAGONALS
LINE_NAMES = (
    *(f"{kind} {number + 1}" for kind in ("row", "column") for number in range(SIDE)),
    *(f"diagonal {line[0] + 1}-{line[-1] + 1}" for line in DIAGONALS),
)
LINES_THROUGH = tuple(tuple(at for at, line in enumerate(LINES) if box in line) for box in BOXES)

# The ace ends a straight at either end, and is never in the middle of one.
STRAIGHTS = tuple(frozenset(("A" + RANKS)[low : low + SIDE]) for low in range(10))


class Category(Enum):
    """The kinds of poker hand, in this game's order of worth."""

    STRAIGHT_FLUSH = "Straight Flush"
    FOUR_OF_A_KIND = "Four of a Kind"
    STRAIGHT = "Straight"
    FULL_HOUSE = "Full House"
    THREE_OF_A_KIND = "Three of a Kind"
    FLUSH = "Flush"
    TWO_PAIR = "Two Pair"
    ONE_PAIR = "One Pair"
    BUST = "Bust"

    @property
    def phrase(self) -> str:
        """Its name within a sentence: "a flush", "two pair"."""
        name = self.value.lower().removeprefix("one ")
        return name if name.endswith((" pair", " kind")) else f"a {name}"


def _table(*points: int) -> Mapping[Category, int]:
    return dict(zip(Category, points, strict=True))


POINTS = {
    "standard": _table(100, 65, 55, 45, 30, 25, 15, 5, 0),
    "american": _table(75, 50, 15, 25, 10, 20, 5, 2, 0),
    "british": _table(30, 16, 12, 10, 6, 5, 3, 1, 0),
}
AMERICAN_ROYAL_FLUSH = 100


def category(cards: Sequence[str]) -> Category:
    """What up to five cards make. Straights and flushes need all five."""
    ranks = [card[0] for card in cards]
    distinct = frozenset(ranks)
    if len(distinct) == 5:
        flush = len({card[1] for card in cards}) == 1
        if distinct in STRAIGHTS:
            return Category.STRAIGHT_FLUSH if flush else Category.STRAIGHT
        return Category.FLUSH if flush else Category.BUST
    repeats = len(ranks) - len(distinct)
    if repeats < 2:
        return Category.ONE_PAIR if repeats else Category.BUST
    most = max(map(ranks.count, distinct))
    if repeats == 2:
        return Category.THREE_OF_A_KIND if most == 3 else Category.TWO_PAIR
    return Category.FOUR_OF_A_KIND if most == 4 else Category.FULL_HOUSE


def points(cards: Sequence[str], table: str = "standard") -> int:
    """What five cards are worth. Only the American table sets a royal flush apart."""
    made = category(cards)
    royal = made is Category.STRAIGHT_FLUSH and {card[0] for card in cards} == STRAIGHTS[-1]
    return AMERICAN_ROYAL_FLUSH if royal and table == "american" else POINTS[table][made]


def score(grid: Iterable[str]) -> int:
    """The points of 25 cards laid row by row."""
    cards = list(grid)
    if len(cards) != DEALT:
        raise ValueError(f"a grid has {DEALT} cards, not {len(cards)}")
    check_cards(cards)
    return sum(points([cards[box] for box in line]) for line in LINES)
