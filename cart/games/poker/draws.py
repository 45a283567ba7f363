"""What an unfinished line holds, and which better hands the live cards can still make of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from math import comb, prod
from typing import NamedTuple

from cart.games.poker.cards import DEALT
from cart.games.poker.hand import Hand
from cart.games.poker.scoring import LINES, POINTS, SIDE, STRAIGHTS, Category, category

_POINTS = POINTS["standard"]
_SPARED = 0.6  # the chance that a card which fits this line is not put into another

# One way to make a hand: how many more cards it needs of each rank, or of a suit.
_Needs = tuple[tuple[str, int], ...]


class Draw(NamedTuple):
    category: Category
    live: int  # the cards that fit it. If it lacks only one card, each of them completes it
    promise: float  # a rough figure for the points that it will add, used only to rank draws


class Outlook(NamedTuple):
    cards: Sequence[str]
    holds: Category
    draws: Sequence[Draw]  # all that can still be made, the most promising first

    @property
    def draw(self) -> Draw | None:
        """The draw to tell a player about. A single card is not yet a draw."""
        return self.draws[0] if self.draws and len(self.cards) > 1 else None

    @property
    def worth(self) -> float:
        return _POINTS[self.holds] + (self.draws[0].promise if self.draws else 0)


class Stock:
    """The live cards, of which `to_come` will be dealt."""

    def __init__(self, live: Sequence[str], to_come: int) -> None:
        self._size, self._to_come = len(live), to_come
        # A rank, a suit and a single card are each counted under their own name.
        self._counts = Counter([*live, *"".join(live)] if to_come else [])

    def outlook(self, cards: Sequence[str]) -> Outlook:
        holds = category(cards)
        failure: dict[Category, float] = {}
        fitting: dict[Category, set[str]] = {}
        for kind, needs in _ways(tuple(sorted(cards))):
            if _POINTS[kind] > _POINTS[holds] and (chance := self._chance(needs)):
                failure[kind] = failure.get(kind, 1) * (1 - chance)
                fitting.setdefault(kind, set()).update(name for name, _ in needs)
        draws = [
            Draw(
                kind,
                live=sum(self._counts[name] for name in names),
                promise=(1 - failure[kind]) * (_POINTS[kind] - _POINTS[holds]),
            )
            for kind, names in fitting.items()
        ]
        return Outlook(cards, holds, sorted(draws, key=lambda draw: -draw.promise))

    def _chance(self, needs: _Needs) -> float:
        """The chance of getting these cards. It is exactly zero if too few of them are live."""
        return prod(
            _chance_of(n, self._counts[name], self._size, self._to_come) for name, n in needs
        )


@lru_cache(maxsize=2)
def outlooks(hand: Hand) -> list[Outlook]:
    """For each of LINES. The card in hand is live, and if it is the last, no other is."""
    to_come = DEALT - len(hand.boxes)
    stock = Stock([hand.card, *hand.unseen * (to_come > 1)] if to_come else [], to_come)
    return [stock.outlook(hand.held(line)) for line in range(len(LINES))]


@lru_cache(maxsize=256)
def _chance_of(needed: int, live: int, size: int, to_come: int) -> float:
    """The chance that so many of the live cards are dealt, and then spared for this line."""
    counts = range(needed, min(live, to_come) + 1)
    deals = sum(comb(live, count) * comb(size - live, to_come - count) for count in counts)
    return deals / comb(size, to_come) * prod([_SPARED] * needed)


@lru_cache(maxsize=48)
def _ways(cards: tuple[str, ...]) -> list[tuple[Category, _Needs]]:
    """Every way to build on these cards in the line's empty boxes."""
    gaps, ranks = SIDE - len(cards), "".join(card[0] for card in cards)
    if not cards or not gaps:
        return []
    ways = []
    for kind, wanted, most in _sets(sorted(set(ranks))):
        needs = tuple((rank, n - has) for rank, n in wanted if n > (has := ranks.count(rank)))
        if sum(n for _, n in needs) <= min(most, gaps):
            ways.append((kind, needs))
    suit = cards[0][1] if len({card[1] for card in cards}) == 1 else None
    if suit:
        ways.append((Category.FLUSH, ((suit, gaps),)))
    for run in STRAIGHTS:
        if len(missing := sorted(run.difference(ranks))) == gaps:
            ways.append((Category.STRAIGHT, tuple((rank, 1) for rank in missing)))
            if suit:
                ways.append((Category.STRAIGHT_FLUSH, tuple((rank + suit, 1) for rank in missing)))
    return ways


def _sets(ranks: Sequence[str]) -> Iterator[tuple[Category, _Needs, int]]:
    """The hands of matching ranks, each with the most cards that a draw to it may lack."""
    for rank in ranks:
        yield Category.ONE_PAIR, ((rank, 2),), 1
        yield Category.THREE_OF_A_KIND, ((rank, 3),), 1
        yield Category.FOUR_OF_A_KIND, ((rank, 4),), 2
    for one, other in combinations(ranks, 2):
        yield Category.TWO_PAIR, ((one, 2), (other, 2)), 1
    for three, two in permutations(ranks, 2):
        yield Category.FULL_HOUSE, ((three, 3), (two, 2)), 2
