"""The cue's direction, and everything else that the player has chosen for the next shot."""

from dataclasses import dataclass

from cart.core.geometry import Point
from cart.games.pool.physics import fixed
from cart.games.pool.physics.cue import English, Stroke
from cart.games.pool.physics.fixed import heading_to
from cart.games.pool.physics.guide import guide
from cart.games.pool.physics.table import DIAMETER, QBALL, Balls, Pocket
from cart.games.pool.screens import layout


@dataclass(frozen=True)
class Aim:
    """A shot follows the heading. The white circle, `reach` from the qball, only shows it."""

    qball: fixed.Point
    heading: int
    reach: int

    @staticmethod
    def at(qball: fixed.Point, target: fixed.Point) -> "Aim":
        return Aim(qball, heading_to(qball, target), fixed.distance(qball, target))

    def turned(self, steps: int) -> "Aim":
        return Aim(self.qball, (self.heading + steps) % fixed.TURN, self.reach)

    def point(self, reach: int) -> Point:
        """The pixel at this distance along the aim. A negative distance is behind the qball."""
        return layout.on_screen(fixed.along(self.qball, fixed.direction(self.heading), reach))

    @property
    def circle(self) -> Point:
        """Turning can swing the circle off the table, so it is pulled closer until it shows."""
        reach = self.reach
        while not layout.TABLE.holds(at := self.point(reach)):
            reach -= reach // 16
        return at

    @property
    def degrees(self) -> str:
        whole, part = divmod(self.heading, fixed.DEGREE)
        return f"{whole}.{part * 1000 // fixed.DEGREE:03}"


@dataclass
class NextShot:
    english: English = English.CENTRE
    aim: Aim | None = None
    # A speed that is marked on the bar beforehand, by the player, a hint or a replay.
    mark: int | None = None
    hint: Aim | None = None
    # The pocket and the ball of the aiming line.
    line: tuple[Pocket, int] | None = None
    # Whether the aim was made without the mouse, and so survives a nudge of the mouse.
    is_held: bool = False

    @staticmethod
    def of(stroke: Stroke, balls: Balls) -> "NextShot":
        """This stroke, lined up so that one key plays it."""
        reach = max(fixed.distance(balls[QBALL], guide(balls, stroke).ghost), DIAMETER)
        aim = Aim(balls[QBALL], stroke.heading, reach)
        return NextShot(stroke.english, aim, mark=stroke.power, is_held=True)
