"""A sitting: the hands played since the program started, and the options for the next."""

from dataclasses import dataclass

from cart.core.rng import Rng
from cart.games.poker.hand import STANDARD, Hand, Rules

_DEALS_DRAWN = 999_999  # short enough to pass on by word of mouth


@dataclass(frozen=True)
class Options:
    rules: Rules = STANDARD
    hidden: bool = False


class Sitting:
    def __init__(
        self, rng: Rng, first_deal: int | None = None, options: Options | None = None
    ) -> None:
        self.options = options or Options()
        self.chosen_deal = first_deal
        self._rng = rng
        self._scores: dict[Rules, list[int]] = {}
        self._seen: set[int] = set()

    def next_hand(self, options: Options | None = None) -> Hand:
        """The deal that the player chose, or else a fresh one."""
        number, self.chosen_deal = self.chosen_deal, None
        number = self.fresh_deal() if number is None else number
        options = options or self.options
        return Hand(number, options.rules, hidden=options.hidden, replay=number in self._seen)

    def fresh_deal(self) -> int:
        while (number := self._rng.between(1, _DEALS_DRAWN)) in self._seen:
            pass
        return number

    def saw(self, *deals: int) -> None:
        """From now on, these can only be replays."""
        self._seen.update(deals)

    def scores(self, rules: Rules) -> list[int]:
        """Scores under different rules do not mix."""
        return self._scores.setdefault(rules, [])

    def earns_replay(self, hand: Hand) -> bool:
        """Whether a hand, not yet recorded, beats the average by more than a tenth."""
        earlier = self.scores(hand.rules)
        if hand.replay or not earlier:
            return False
        if hand.rules.lowball:
            return 10 * hand.total * len(earlier) < 9 * sum(earlier)
        return 10 * hand.total * len(earlier) > 11 * sum(earlier)

    def record(self, hand: Hand) -> None:
        self.saw(hand.number)
        if not hand.replay:
            self.scores(hand.rules).append(hand.total)
