"""The coach goes over a finished hand."""

from dataclasses import dataclass, replace

from cart.games.poker.coach.network import POINT
from cart.games.poker.coach.search import Thinking, choose, ponder
from cart.games.poker.hand import Hand

SLIPS_SHOWN = 3
_LEAST_COST = 0.05  # anything less would be shown as 0.0


@dataclass(frozen=True)
class Slip:
    """A placement that the coach would not have made, judged by what was known at the time."""

    turn: int  # cards placed before it
    box: int
    better: int
    cost: float  # in expected points


class Review:
    """Filled in as `work` goes on: the coach's own game of the deal, and the worst slips."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.coachs_hand = replace(hand, boxes=(), hidden=False)
        self.slips: list[Slip] = []

    def work(self) -> Thinking[None]:
        hand, lowball = self.hand, self.hand.rules.lowball
        slips = []
        for turn, box in enumerate(hand.boxes):
            before, coachs = hand.after(turn), self.coachs_hand
            losses = yield from ponder(before.grid, before.card, lowball)
            better, cost = next(iter(losses)), losses[box] / POINT
            if cost >= _LEAST_COST:
                slips.append(Slip(turn, box, better, cost))
            if coachs.boxes != before.boxes:
                better = yield from choose(coachs.grid, coachs.card, lowball)
            self.coachs_hand = coachs.place(better)
        self.slips = sorted(slips, key=lambda slip: -slip.cost)[:SLIPS_SHOWN]
