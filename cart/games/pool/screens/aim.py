"""Where the cue points. The heading is what counts; the white circle only shows it."""

from dataclasses import dataclass

from cart.games.pool import fixed
from cart.games.pool.screens import layout
from cart.games.pool.sight import heading_to
from cart.machine.geometry import Point


@dataclass(frozen=True)
class Aim:
    qball: fixed.Point
    heading: int
    reach: int

    @staticmethod
    def at(qball: fixed.Point, target: fixed.Point) -> "Aim":
        return Aim(qball, heading_to(qball, target), fixed.distance(qball, target))

    def turned(self, steps: int) -> "Aim":
        return Aim(self.qball, (self.heading + steps) % fixed.TURN, self.reach)

    def point(self, reach: int) -> Point:
        """The pixel so far along the aim, or behind the qball if negative."""
        return layout.on_screen(fixed.along(self.qball, fixed.direction(self.heading), reach))

    @property
    def circle(self) -> Point:
        """Turning can swing the circle off the table, so it is drawn in until it shows."""
        reach = self.reach
        while not layout.TABLE.holds(at := self.point(reach)):
            reach -= reach // 16
        return at

    @property
    def degrees(self) -> str:
        whole, part = divmod(self.heading, fixed.DEGREE)
        return f"{whole}.{part * 1000 // fixed.DEGREE:03}"
