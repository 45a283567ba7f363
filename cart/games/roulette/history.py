"""A game's totals, results and graph. They take the same room however many spins there are."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cart.games.roulette.bets import NUMBERS, WHEEL

OPENING_BANKROLL = 10_000
RECENT = 20
MOST_POINTS = 128


@dataclass(frozen=True)
class GraphPoint:
    """One point of the graph. `topped_up` is true if there was a refill since the point before."""

    bankroll: int
    expected: int
    topped_up: bool = False


OPENING = GraphPoint(OPENING_BANKROLL, OPENING_BANKROLL)


@dataclass
class History:
    hits: dict[str, int] = field(default_factory=lambda: dict.fromkeys(NUMBERS, 0))
    recent: list[str] = field(default_factory=list)  # newest first
    wagered: int = 0
    won: int = 0  # what winning bets were paid, not counting their stakes
    lost: int = 0
    topped_up: int = 0  # the sum of the refills
    best_spin: int = 0
    edge: int = 0  # the expected loss in 38ths of a dollar, which keeps it exact
    steps: int = 0  # spins and refills
    points: list[GraphPoint] = field(default_factory=lambda: [OPENING])

    @property
    def spins(self) -> int:
        return sum(self.hits.values())

    @property
    def bankroll(self) -> int:
        """All the player's money, including the chips on the table."""
        return OPENING_BANKROLL + self.topped_up + self.won - self.lost

    @property
    def expected_loss(self) -> int:
        return (self.edge + len(WHEEL) // 2) // len(WHEEL)

    def percent(self, numbers: Iterable[str]) -> float:
        """The share of all spins that fell on these numbers: 0 before the first."""
        return 100 * sum(self.hits[number] for number in numbers) / max(self.spins, 1)

    def add_spin(self, number: str, *, wagered: int, won: int, lost: int, edge: int) -> None:
        self.hits[number] += 1
        self.recent = [number, *self.recent[: RECENT - 1]]
        self.wagered += wagered
        self.won += won
        self.lost += lost
        self.edge += edge
        self.best_spin = max(self.best_spin, won - lost)
        self._plot(topped_up=False)

    def add_refill(self, amount: int) -> None:
        self.topped_up += amount
        self._plot(topped_up=True)

    def _plot(self, topped_up: bool) -> None:
        """Move the graph's last point to the present, or begin a new one if it is complete."""
        before = stride(self.steps)
        expected = OPENING_BANKROLL + self.topped_up - self.expected_loss
        now = GraphPoint(self.bankroll, expected, topped_up)
        if stride(self.steps + 1) > before:
            pairs = zip(self.points[1::2], self.points[2::2], strict=True)
            self.points[1:] = [_merge(*pair) for pair in pairs]
        if self.steps % before:
            now = _merge(self.points.pop(), now)
        self.points.append(now)
        self.steps += 1


def stride(steps: int) -> int:
    """How many steps a point of the graph stands for. It doubles whenever the graph is full."""
    return 1 << (max(steps - 1, 0) // MOST_POINTS).bit_length()


def points_for(steps: int) -> int:
    return 1 + -(-steps // stride(steps))


def _merge(earlier: GraphPoint, later: GraphPoint) -> GraphPoint:
    return replace(later, topped_up=earlier.topped_up or later.topped_up)
