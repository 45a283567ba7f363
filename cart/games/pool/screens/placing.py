"""The scene in which the player sets the qball."""

from collections.abc import Sequence
from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.pool.physics.table import LEFT_SPOT, QBALL, grid_point
from cart.games.pool.rules.position import InHand
from cart.games.pool.screens import layout
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.commands import STEP, turn_commands
from cart.games.pool.screens.description import region
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.player_turn import PlayerTurn
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command, arrows

_START = Point(layout.on_screen(LEFT_SPOT).x - 8, layout.MIDDLE.y - 14)
# Where the centre of a ball can be.
_ROOM = layout.CLOTH.grown(-4)
_REGIONS = [grid_point(column, row) for row in (30, -30) for column in (-95, 0, 95)]


class Placing(PlayerTurn):
    def __init__(self, session: PoolSession, *, aloud: bool) -> None:
        super().__init__(session, Voice.SET, aloud=aloud)
        self._at = _START
        self.follow_mouse()
        if self.position.objection(layout.on_table(self._at)):
            self._at = _START

    @property
    def cursor(self) -> Point:
        return self._at

    def point_at(self, at: Point) -> None:
        self._at = layout.within(_ROOM, at)

    def commands(self) -> list[Command]:
        return [
            Command("enter space", "Set", self._set, help="Set the qball"),
            *arrows(partial(self.nudge, pixels=STEP), "Move circle or qball", gesture="Drag"),
            *turn_commands(self, self.nudge),
        ]

    def news(self) -> Sequence[str]:
        if self.console.touch:
            how = "Tap the table, or drag and then press Set."
        else:
            how = "Click the table, or use the arrows and Enter."
        place = layout.on_table(self._at)
        objection = self.position.objection(place)
        where = f"Not there. {objection}." if objection else f"The qball is {region(place)}."
        return how, where, *super().news()

    def places(self) -> Sequence[tuple[str, Point]]:
        free = (place for place in _REGIONS if not self.position.objection(place))
        return [(f"Set the qball {region(place)}", layout.on_screen(place)) for place in free]

    def draw_play(self) -> None:
        if self.position.hand is InHand.BEHIND_SPOT:
            marks.draw_head_string(self.screen)
        super().draw_play()

    def draw_balls(self) -> None:
        super().draw_balls()
        place = layout.on_table(self._at)
        if self.position.objection(place):
            marks.stamp(self.screen, "refused", self._at)
        else:
            marks.draw_balls(self.screen, {QBALL: place}, self.session.game.setup.size)

    def press_table(self, button: Button, at: Point) -> None:
        if button == "left":
            self.point_at(at)
            self._set()

    def lift_finger(self, *, tapped: bool) -> None:
        if tapped:
            self._set()

    def _set(self) -> None:
        place = layout.on_table(self._at)
        if objection := self.position.objection(place):
            self.announcer.refuse("Not there", objection)
        else:
            self.session.set_qball(place)
            self.announcer.clear()
            self.announcer.sound("place")
            self.dismiss()
