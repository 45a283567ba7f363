"""The coach's choice of box: it evaluates them all, then looks one card ahead from the best few.

The coach is given the grid and the card in hand, so it cannot know the cards to come.
"""

from collections.abc import Generator, Iterable, Sequence
from typing import TypeVar

from cart.games.poker.cards import DEALT, PACK, check_cards
from cart.games.poker.coach.features import EVERY_CARD
from cart.games.poker.coach.network import POINT, Coach, CoachPosition, load_weights
from cart.games.poker.scoring import BOXES, LINES, LINES_THROUGH

T = TypeVar("T")

# Each step yields its effort, which is about the number of positions that it evaluated.
Thinking = Generator[int, None, T]

SHORTLIST = 3
# A box that looks more than this many points worse than the best gets no look ahead.
MARGIN, LOWBALL_MARGIN = 2.0, 0.25
OPENING = 5  # cards with no look ahead, which costs most and gains least at the start
_READING_EFFORT = 4
_BITS = {card: 1 << at for at, card in enumerate(PACK)}


def ponder(grid: Sequence[str | None], card: str, coach: Coach) -> Thinking[dict[int, int]]:
    """How many POINTs each empty box loses against the best one, which comes first."""
    weights, sign = load_weights(coach), coach.sign
    lines = [sum(_BITS[held] for box in line if (held := grid[box])) for line in LINES]
    empty = [box for box in BOXES if grid[box] is None]
    live = EVERY_CARD - sum(_BITS[seen] for seen in (*grid, card) if seen)

    def look_ahead(box: int) -> Thinking[int]:
        after = [cards | _BITS[card] * (at in LINES_THROUGH[box]) for at, cards in enumerate(lines)]
        left = [other for other in empty if other != box]
        total = 0
        for drawn in _BITS.values():
            if drawn & live:
                position = CoachPosition(weights, after, left, drawn, live - drawn)
                yield _READING_EFFORT
                worths = []
                for other in left:
                    worths.append(sign * position.worth(other))
                    yield 1
                total += max(worths)
        return total // live.bit_count()

    position = CoachPosition(weights, lines, empty, _BITS[card], live)
    glance = {box: sign * position.worth(box) for box in empty}
    yield _READING_EFFORT + len(empty)
    # Boxes of exactly equal value are mirror images, and the first stands for them all.
    firsts = {appeal: box for box, appeal in reversed(glance.items())}
    best, *runners_up = sorted(firsts, reverse=True)[:SHORTLIST]
    least = best - int((LOWBALL_MARGIN if coach is Coach.LOW else MARGIN) * POINT)
    shortlist = [best, *(appeal for appeal in runners_up if appeal >= least)]
    losses = {appeal: best - appeal for appeal in sorted(firsts, reverse=True)}
    if len(shortlist) > 1 and DEALT - len(empty) >= OPENING:
        looks = {}
        for appeal in shortlist:
            looks[appeal] = yield from look_ahead(firsts[appeal])
        losses |= {appeal: max(looks.values()) - look for appeal, look in looks.items()}
    choice = firsts[min(losses, key=losses.__getitem__)]
    return {choice: 0} | {box: losses[appeal] for box, appeal in glance.items()}


def conclusion(thinking: Thinking[T]) -> T:
    """Run all the steps, and return the answer."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer


def advise(grid: Iterable[str | None], card: str, lowball: bool = False) -> int:
    """The coach's box, 0 to 24, for this card. In the grid, None marks an empty box."""
    boxes = list(grid)
    if len(boxes) != DEALT:
        raise ValueError(f"a grid has {DEALT} boxes, not {len(boxes)}")
    if None not in boxes:
        raise ValueError("the grid is full")
    check_cards([*(held for held in boxes if held is not None), card])
    return next(iter(conclusion(ponder(boxes, card, Coach.best_at(lowball=lowball)))))
