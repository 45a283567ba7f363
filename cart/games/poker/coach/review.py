"""The coach's review of a deal: its own game of it, and the player's costliest moves."""

from dataclasses import dataclass, replace

from cart.games.poker.cards import DEALT
from cart.games.poker.coach.network import POINT, Coach
from cart.games.poker.coach.search import Thinking, ponder
from cart.games.poker.hand import Hand

Boxes = tuple[int, ...]  # a position, as the boxes that the deal's first cards went to

SLIPS_SHOWN = 3
_LEAST_COST = 0.05  # anything less would be shown as 0.0


@dataclass(frozen=True)
class CostlyMove:
    """A move that the coach would not have made, judged by what was known at the time."""

    turn: int  # cards placed before it
    box: int
    better: int
    cost: float  # in expected points


class Review:
    """Positions are judged one by one and remembered, so it can grow while a hand is played."""

    def __init__(self, hand: Hand) -> None:
        self._coach = Coach.best_at(lowball=hand.rules.lowball)
        self._start = self.coachs_hand = Hand(hand.number, hand.rules)
        self._losses: dict[Boxes, dict[int, int]] = {}

    def is_of(self, hand: Hand) -> bool:
        return (hand.number, hand.rules) == (self._start.number, self._start.rules)

    def best_box(self, boxes: Boxes) -> int | None:
        """The coach's box, or None until that position has been judged."""
        return next(iter(self._losses.get(boxes, ())), None)

    def unjudged(self, hand: Hand) -> list[Boxes]:
        """The position at hand, then the next of the coach's own game, then the earlier ones."""
        earlier = (hand.boxes[:turn] for turn in range(len(hand.boxes)))
        wanted = hand.boxes, self.coachs_hand.boxes, *earlier
        return [boxes for boxes in wanted if len(boxes) < DEALT and boxes not in self._losses]

    def judge(self, boxes: Boxes) -> Thinking[None]:
        hand = replace(self._start, boxes=boxes)
        self._losses[boxes] = yield from ponder(hand.grid, hand.card, self._coach)
        while (box := self.best_box(self.coachs_hand.boxes)) is not None:
            self.coachs_hand = self.coachs_hand.place(box)

    def slips(self, hand: Hand) -> list[CostlyMove]:
        """The costliest moves. Every position must have been judged."""
        slips = []
        for turn, box in enumerate(hand.boxes):
            losses = self._losses[hand.boxes[:turn]]
            if (cost := losses[box] / POINT) >= _LEAST_COST:
                slips.append(CostlyMove(turn, box, better=next(iter(losses)), cost=cost))
        return sorted(slips, key=lambda slip: -slip.cost)[:SLIPS_SHOWN]
