"""The coach's reasons in a player's words, from the lines whose outlook a move changes most.

The network chooses the box. These sentences only state facts about the cards, so they are true
even where the network had a subtler reason.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cart.games.poker.cards import DEALT, RANKS, SUIT_NAMES, index_of
from cart.games.poker.draws import Outlook, Stock
from cart.games.poker.hand import Hand
from cart.games.poker.scoring import LINE_NAMES, LINES_THROUGH, POINTS, Category

_POINTS = POINTS["standard"]
_OF_FIVE = Category.FLUSH, Category.STRAIGHT, Category.STRAIGHT_FLUSH
_RANK_PLURALS = {"J": "jacks", "Q": "queens", "K": "kings", "A": "aces"}
_NUMBERS = {2: "two", 3: "three", 4: "four"}


class Reason(NamedTuple):
    text: str
    lines: tuple[int, ...] = ()  # those of LINES that it names


class _Change(NamedTuple):
    """What the card in hand would do to one line."""

    line: int
    before: Outlook
    after: Outlook

    @property
    def gain(self) -> float:
        return self.after.worth - self.before.worth

    def reason(self, words: str) -> Reason:
        return Reason(f"{words} {LINE_NAMES[self.line]}", (self.line,))


def why_here(hand: Hand, box: int) -> Reason:
    """The reason for a hint."""
    if len(hand.boxes) == DEALT - 1:
        return Reason(f"Box {box + 1} is the only one left.")
    changes = _changes(hand, LINES_THROUGH[box])
    text, lines = _harmless(changes) if hand.rules.lowball else _useful(changes, most=2)
    return Reason(f"Box {box + 1} {text}.", lines)


@lru_cache(maxsize=4)
def why_better(hand: Hand, better: int, worse: int) -> Reason:
    """A line through both boxes gets the card either way, so it cannot tell them apart."""
    good, bad = set(LINES_THROUGH[better]), set(LINES_THROUGH[worse])
    own, shared, other = (_changes(hand, lines) for lines in (good - bad, good & bad, bad - good))
    if hand.rules.lowball:
        pro, con = _harmless(own, shared), _risky(other)
    elif harm := _harmful(other):
        pro, con = _useful(own, shared, most=1), harm
    else:
        pro, con = _useful(own, shared, most=2), _weak(other, beside=own[0].gain)
    text = f"Box {better + 1} {pro.text}; box {worse + 1} {con.text}."
    return Reason(text, pro.lines + con.lines)


def _changes(hand: Hand, lines: Iterable[int]) -> list[_Change]:
    """The greatest gain comes first."""
    stock = Stock(hand.unseen, DEALT - len(hand.boxes) - 1)
    changes = [
        _Change(line, stock.outlook(hand.held(line)), stock.outlook([*hand.held(line), hand.card]))
        for line in sorted(lines)
    ]
    return sorted(changes, key=lambda change: -change.gain)


def _useful(changes: Sequence[_Change], shared: Sequence[_Change] = (), *, most: int) -> Reason:
    """What speaks for a box. A claim about all its lines must hold for the `shared` ones too."""
    if helps := list(filter(None, (_helps(each) for each in changes if each.gain > 0)))[:most]:
        lines = tuple(line for each in helps for line in each.lines)
        return Reason(" and ".join(each.text for each in helps), lines)
    if spoilt := _first(map(_spoils, [*reversed(changes), *shared])):
        return spoilt._replace(text=f"costs least, though it {spoilt.text}")
    empty = (each.reason("starts") for each in changes if not each.before.cards)
    return _first(empty) or Reason("spoils no draw")


def _harmful(changes: Sequence[_Change]) -> Reason | None:
    return _first(_spoils(each) for each in reversed(changes) if each.gain < 0)


def _weak(changes: Sequence[_Change], beside: float) -> Reason:
    """Why a harmless box is still the worse one. `beside` is the better box's greatest gain."""
    for change in changes:
        if helps := _helps(change):
            return helps._replace(text="only " * (change.gain < beside / 2) + helps.text)
    return changes[-1].reason("adds nothing to" if changes[-1].before.cards else "only starts")


def _harmless(changes: Sequence[_Change], shared: Sequence[_Change] = ()) -> Reason:
    """What speaks for a box in lowball."""
    if made := _first(map(_makes, [*changes, *shared])):
        return made._replace(text=f"costs least, though it {made.text}")
    return _first(map(_spoils, reversed(changes))) or Reason("pairs nothing")


def _risky(changes: Sequence[_Change]) -> Reason:
    """What speaks against a box in lowball."""
    draws = ((each, each.after.draw) for each in changes)
    risks = (each.reason(f"risks {draw.category.phrase} in") for each, draw in draws if draw)
    return _first(map(_makes, changes)) or _first(risks) or changes[0].reason("uses up a box in")


def _first(reasons: Iterable[Reason | None]) -> Reason | None:
    return next(filter(None, reasons), None)


def _helps(change: _Change) -> Reason | None:
    return _makes(change) or _builds(change)


def _makes(change: _Change) -> Reason | None:
    cards, made = change.after.cards, change.after.holds
    if made is change.before.holds:
        return None
    rank = _RANK_PLURALS.get(cards[-1][0], f"{index_of(cards[-1])}s")
    sets = {
        Category.ONE_PAIR: f"a pair of {rank}",
        Category.THREE_OF_A_KIND: f"three {rank}",
        Category.FOUR_OF_A_KIND: f"four {rank}",
    }
    return change.reason(f"makes {sets.get(made, made.phrase)} in")


def _builds(change: _Change) -> Reason | None:
    """The card joins a straight or a flush that the live cards can still complete."""
    cards = change.after.cards
    kinds = (draw.category for draw in change.after.draws if draw.category in _OF_FIVE)
    if len(cards) < 2 or (kind := next(kinds, None)) is None:
        return None
    if kind is Category.FLUSH:
        held = f"{_NUMBERS[len(cards)]} {SUIT_NAMES[cards[0][1]].lower()}"
    else:
        order = "A" + RANKS if any(card[0] in "2345" for card in cards) else RANKS
        held = "-".join(map(index_of, sorted(cards, key=lambda card: order.index(card[0]))))
    return change.reason(f"keeps {held} open for {kind.phrase} in")


def _spoils(change: _Change) -> Reason | None:
    """The most promising draw that was alive, and is now dead."""
    before, after = change.before, change.after
    alive = {draw.category for draw in after.draws}
    for kind, _, _ in before.draws if before.draw else ():
        if kind not in alive and _POINTS[kind] > _POINTS[after.holds]:
            if kind is Category.ONE_PAIR:
                return change.reason("makes a bust of")
            return change.reason(f"spoils the draw to {kind.phrase} in")
    return None
