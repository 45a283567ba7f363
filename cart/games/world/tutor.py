"""Spaced repetition, after Leitner's boxes.

A right answer moves a capital up a box, and a miss sends it back to the first. The higher the
box, the longer its rest: a few questions at first, then days.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum

from cart.core.rng import Rng
from cart.games.world.atlas import PARTS, Atlas, Capital, fame
from cart.games.world.rounds import nearest_apart, question_among

# For each box, (questions, days). A capital is due again when either has passed.
RESTS = ((3, 1), (7, 1), (20, 1), (300, 4), (1000, 12), (3000, 40))
TOP_BOX = len(RESTS) - 1
KNOWN_AT_SIGHT_BOX = 2
MASTERED_BOX = 3
MOST_SHAKY = 7  # No new capital comes while this many are in the first two boxes.

WHOLE_WORLD = "All nations"
COURSES = (WHOLE_WORLD, *PARTS)


@dataclass(frozen=True)
class Course:
    part: str = WHOLE_WORLD
    four_choices: bool = False

    def capitals(self, atlas: Atlas) -> tuple[Capital, ...]:
        return atlas.nations if self.part == WHOLE_WORLD else atlas.of_part(self.part)


class Grade(IntEnum):
    UNSEEN = 0
    MISSED = 1
    LEARNING = 2
    MASTERED = 3


@dataclass(frozen=True)
class Flashcard:
    box: int
    turn: int  # when it was last moved, by Memory.turns
    day: date


@dataclass(frozen=True)
class Memory:
    """What one player's answers have shown, by region code."""

    turns: int = 0
    cards: Mapping[str, Flashcard] = field(default_factory=dict)

    def grade(self, code: str) -> Grade:
        if code not in self.cards:
            return Grade.UNSEEN
        box = self.cards[code].box
        return Grade.MASTERED if box >= MASTERED_BOX else Grade.LEARNING if box else Grade.MISSED

    def tally(self, capitals: Sequence[Capital]) -> Counter[Grade]:
        return Counter(self.grade(capital.code) for capital in capitals)

    def missed(self, capitals: Sequence[Capital]) -> list[Capital]:
        """The capitals whose last answer was wrong, the latest first."""
        missed = (capital for capital in capitals if self.grade(capital.code) is Grade.MISSED)
        return sorted(missed, key=lambda capital: -self.cards[capital.code].turn)

    def is_due(self, code: str, today: date) -> bool:
        card = self.cards[code]
        questions, days = RESTS[card.box]
        return self.turns - card.turn >= questions or (today - card.day).days >= days

    def after(self, code: str, right: bool, today: date, helped: bool = False) -> "Memory":
        """`helped` is for an easier question, such as one with four choices."""
        card = self.cards.get(code)
        if not right:
            box = 0
        elif card is None:
            box = 1 if helped else KNOWN_AT_SIGHT_BOX
        elif card.box < MASTERED_BOX or self.is_due(code, today):
            box = min(card.box + 1, TOP_BOX)
        else:  # A mastered capital moves up only after its rest.
            box = card.box
        return Memory(self.turns + 1, {**self.cards, code: Flashcard(box, self.turns + 1, today)})

    def next(self, capitals: Sequence[Capital], today: date, rng: Rng) -> Capital:
        """The weakest that is due, or else a best-known new one, or else the longest waiting."""
        cards = self.cards
        seen = [capital for capital in capitals if capital.code in cards]
        unseen = [capital for capital in capitals if capital.code not in cards]
        if due := [capital for capital in seen if self.is_due(capital.code, today)]:
            return min(due, key=lambda capital: (cards[capital.code].box, cards[capital.code].turn))
        shaky = [capital for capital in seen if cards[capital.code].box < KNOWN_AT_SIGHT_BOX]
        if unseen and len(shaky) < MOST_SHAKY:
            level = min(fame(capital.code) for capital in unseen)
            return rng.choice([capital for capital in unseen if fame(capital.code) == level])
        return min(shaky if unseen else seen, key=lambda capital: cards[capital.code].turn)


def choices(target: Capital, capitals: Sequence[Capital], rng: Rng) -> tuple[Capital, ...]:
    """The target among others from its part of the world, none of which is under its marker."""
    others = nearest_apart(target, (other for other in capitals if other.part == target.part))
    return question_among(target, others, rng).offered
