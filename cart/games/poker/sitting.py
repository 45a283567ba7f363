"""A sitting: the scores of the hands played since the program started, and the replay rule."""

from cart.games.poker.hand import Hand, Rules


class Sitting:
    def __init__(self) -> None:
        self._scores: dict[Rules, list[int]] = {}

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
        if not hand.replay:
            self.scores(hand.rules).append(hand.total)
