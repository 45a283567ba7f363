"""The lag for the break: up the table and back, to stop nearest the left cushion."""

from dataclasses import dataclass, field
from enum import Enum

from cart.games.pool.physics.contacts import TOUCHING
from cart.games.pool.physics.fixed import ONE
from cart.games.pool.physics.shot import Kind, Shot
from cart.games.pool.physics.table import LENGTH, QBALL, RADIUS, Balls

# The number of the first player's ball while the second player lags.
FIRST_BALL = 1


class LagFoul(Enum):
    POCKETED = "ball pocketed"
    HIT_BALL = "hit the other ball"
    SHORT = "missed the right bumper"


# An attempt is whole millimetres from the left cushion, or a foul.
Attempt = int | LagFoul


def measure(shot: Shot) -> Attempt:
    if shot.first_hit is not None:
        return LagFoul.HIT_BALL
    if shot.sunk:
        return LagFoul.POCKETED
    if not any(
        impact.kind is Kind.CUSHION and impact.place[0] >= LENGTH - RADIUS - 2 * TOUCHING
        for impact in shot.impacts
    ):
        return LagFoul.SHORT
    return max(shot.final[QBALL][0] - RADIUS, 0) * 1000 // ONE


@dataclass
class Lag:
    """Each player shoots in turn, and the first one's ball stays where it stopped."""

    names: tuple[str, str] = ("", "")  # empty until they are given
    level: int | None = None
    balls: Balls = field(default_factory=dict)
    attempts: list[Attempt] = field(default_factory=list)

    def record(self, shot: Shot) -> Attempt:
        self.attempts.append(measure(shot))
        self.balls = shot.final
        if len(self.attempts) == 1 and QBALL in self.balls:
            self.balls = {FIRST_BALL: self.balls[QBALL]}
        return self.attempts[-1]

    @property
    def winner(self) -> int | None:
        """Who breaks once both have lagged. None after two fouls or a tie: they lag again."""
        fair = sorted((gap, who) for who, gap in enumerate(self.attempts) if isinstance(gap, int))
        if not fair or (len(fair) == 2 and fair[0][0] == fair[1][0]):
            return None
        return fair[0][1]
