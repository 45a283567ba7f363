"""The order of the questions, and the running score."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cart.core.rng import Rng
from cart.games.world.atlas import Capital
from cart.games.world.record import Score


class Deck:
    """Deals every capital once before any comes again."""

    def __init__(self, capitals: Sequence[Capital], rng: Rng) -> None:
        self._capitals = capitals
        self._rng = rng
        self._left: list[Capital] = []
        self._last: Capital | None = None

    def deal(self) -> Capital:
        if not self._left:
            self._left = list(self._capitals)
            self._rng.shuffle(self._left)
            if self._left[-1] == self._last:
                self._left.reverse()
        self._last = self._left.pop()
        return self._last

    def put_back(self, capital: Capital) -> None:
        """Return a capital whose question END left unanswered."""
        self._left.insert(self._rng.below(len(self._left) + 1), capital)


@dataclass
class Sitting:
    """The score of one run of questions, from choosing Play or the tutor until END."""

    correct: int = 0
    attempts: int = 0
    streak: int = 0
    missed: list[Capital] = field(default_factory=list)
    saved: Score | None = None  # its row in the player's record, from the first answer on

    def count(self, capital: Capital, right: bool) -> None:
        self.attempts += 1
        self.correct += right
        self.streak = self.streak + 1 if right else 0
        if not right and capital not in self.missed:
            self.missed.append(capital)
