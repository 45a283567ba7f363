"""One hand of Poker Solitaire: a deal, how it is played, and the boxes chosen so far."""

from dataclasses import dataclass, replace
from functools import cached_property

from cart.games.poker.cards import DEALT, PACK, deal
from cart.games.poker.scoring import BOXES, LINES, POINTS, Category, category, points

Grid = tuple[str | None, ...]

# The least score that earns each word, with the standard points.
_VERDICTS = ((401, "rare"), (301, "excellent"), (201, "good"), (100, "fair"), (0, "bad"))
_LOWBALL_VERDICTS = ((31, "bad"), (11, "fair"), (1, "good"), (0, "excellent"))


class BadMove(ValueError):
    """The card cannot go there. The message is for the player."""


@dataclass(frozen=True)
class Rules:
    lowball: bool = False
    table: str = "standard"  # a key of POINTS


STANDARD = Rules()


@dataclass(frozen=True)
class HandOptions:
    """How the next hand will be played."""

    rules: Rules = STANDARD
    hidden: bool = False


@dataclass(frozen=True)
class Made:
    """What a finished line holds."""

    category: Category
    points: int


@dataclass(frozen=True)
class Hand:
    number: int
    rules: Rules = STANDARD
    boxes: tuple[int, ...] = ()  # where each card went, in the order of the deal
    hidden: bool = False
    replay: bool = False  # the player has seen this deal's cards before
    helped: bool = False  # by a hint or an undo

    @cached_property
    def cards(self) -> list[str]:
        return deal(self.number)

    @cached_property
    def grid(self) -> Grid:
        placed = dict(zip(self.boxes, self.cards, strict=False))
        return tuple(placed.get(box) for box in BOXES)

    @cached_property
    def lines(self) -> tuple[Made | None, ...]:
        """What each of LINES made, or None while it has an empty box."""
        return tuple(
            Made(category(cards), points(cards, self.rules.table)) if len(cards) == 5 else None
            for cards in map(self.held, range(len(LINES)))
        )

    def held(self, line: int) -> list[str]:
        """The cards that lie in one of LINES."""
        return [card for box in LINES[line] if (card := self.grid[box])]

    @property
    def total(self) -> int:
        return sum(made.points for made in self.lines if made)

    @property
    def begun(self) -> bool:
        """Whether the player has made a move or asked for a hint, so that it must be saved."""
        return bool(self.boxes) or self.helped

    @property
    def finished(self) -> bool:
        return len(self.boxes) == DEALT

    @property
    def card(self) -> str:
        """The card in hand, while there is one."""
        return self.cards[len(self.boxes)]

    @property
    def unseen(self) -> list[str]:
        """The cards not yet dealt, in the pack's order, which gives nothing away."""
        seen = self.cards[: len(self.boxes) + 1]
        return [card for card in PACK if card not in seen]

    @property
    def counts(self) -> bool:
        """Whether the score may enter a high-score table."""
        return self.rules.table == "standard" and not self.replay and not self.helped

    @property
    def verdict(self) -> str:
        """A word for the finished hand, whichever points it was played for."""
        standard = sum(POINTS["standard"][made.category] for made in self.lines if made)
        return verdict_on(standard, self.rules.lowball)

    def place(self, box: int) -> "Hand":
        if box not in BOXES:
            raise BadMove(f"There is no box {box + 1}. The boxes are 1 to {DEALT}.")
        if box in self.boxes:
            raise BadMove(f"Box {box + 1} is taken. Choose an empty one.")
        return replace(self, boxes=(*self.boxes, box))

    def undo(self) -> "Hand":
        if not self.boxes:
            raise BadMove("There is no card to take back.")
        return replace(self, boxes=self.boxes[:-1], helped=True)

    def after(self, moves: int) -> "Hand":
        """The hand as it stood after its first few moves."""
        return replace(self, boxes=self.boxes[:moves])


def verdict_on(score: int, lowball: bool = False) -> str:
    verdicts = _LOWBALL_VERDICTS if lowball else _VERDICTS
    return next(word for least, word in verdicts if score >= least)
