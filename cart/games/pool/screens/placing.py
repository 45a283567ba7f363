"""Set the qball."""

from collections.abc import Sequence

from cart.games.pool.position import Hand
from cart.games.pool.screens import layout, pens
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.marks import dotted, draw_balls, stamp
from cart.games.pool.screens.voices import Voice
from cart.games.pool.screens.waiting import Waiting
from cart.games.pool.table import LEFT_SPOT, QBALL
from cart.machine.geometry import Point
from cart.ui.events import ARROWS, Button, Key, SoftKey

_START = Point(layout.on_screen(LEFT_SPOT).x - 8, layout.MIDDLE.y - 14)
# Where the centre of a ball can be.
_ROOM = layout.CLOTH.grown(-4)


class Placing(Waiting):
    """Closes with the place on the table."""

    def __init__(self, hall: Hall, aloud: bool) -> None:
        super().__init__(hall, Voice.SET, aloud)
        self._at = _START
        self.follow_mouse()
        if self.position.objection(layout.on_table(self._at)):
            self._at = _START

    @property
    def cursor(self) -> Point:
        return self._at

    def point_at(self, at: Point) -> None:
        self._at = layout.within(_ROOM, at)

    def draw_play(self) -> None:
        if self.position.hand is Hand.BEHIND_SPOT:
            x = layout.on_screen(LEFT_SPOT).x
            ends = Point(x, layout.CLOTH.y + 3), Point(x, layout.CLOTH.bottom)
            dotted(self.screen, *ends, pens.WHITE)
        super().draw_play()
        place = layout.on_table(self._at)
        if self.position.objection(place):
            stamp(self.screen, "refused", self._at)
        else:
            draw_balls(self.screen, {QBALL: place}, self.hall.game.setup.size)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("Set", "enter"), *self.command_keys()]

    def press(self, key: Key) -> None:
        if key.name in ARROWS:
            self.nudge(key)
        elif key.name in ("enter", "space"):
            self._set()
        else:
            super().press(key)

    def press_table(self, button: Button) -> None:
        if button == "left":
            self.point_at(self.screen.from_canvas(self.console.pointer))
            self._set()

    def lift_finger(self, *, tapped: bool) -> None:
        if tapped:
            self._set()
        else:
            self.message = "Drag again, or press Set"

    def _set(self) -> None:
        place = layout.on_table(self._at)
        if objection := self.position.objection(place):
            self.hall.refuse("Not there", objection)
        else:
            self.close(place)
