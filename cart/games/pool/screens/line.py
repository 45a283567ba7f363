"""Choosing the pocket and the ball of an aiming line."""

from collections.abc import Mapping, Sequence

from cart.games.pool import fixed
from cart.games.pool.screens import layout, marks, pens
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.table_scene import TableScene
from cart.games.pool.table import POCKETS, Pocket
from cart.machine.geometry import Point
from cart.ui.events import STEPS, Button, Key, SoftKey
from cart.ui.scene import Flow

# As the eye numbers them: along the top, then along the bottom.
_POCKETS = dict(enumerate(POCKETS[3:] + POCKETS[:3], 1))


class Picking(TableScene):
    """Closes with the number of one of the places, or with None."""

    closes_on_escape = True

    def __init__(
        self, hall: Hall, message: str, places: Mapping[int, fixed.Point], pocket: Pocket | None
    ) -> None:
        super().__init__(hall, message)
        self._places, self._pocket = dict(sorted(places.items())), pocket
        self._chosen = self._nearest(self.screen.from_canvas(self.console.pointer))

    def draw_play(self) -> None:
        place = self._places[self._chosen]
        if self._pocket:
            marks.draw_aiming_line(self.screen, self._pocket, place)
        super().draw_play()
        with self.screen.clipped(layout.TABLE):
            self.screen.ring(*layout.on_screen(place), 7, pens.WHITE)
        if not self._pocket:
            for number, pocket in self._places.items():
                x, y = layout.on_screen(pocket)
                self.screen.text(x - 3, y - 3, str(number), pens.YELLOW)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("Next", "right"), SoftKey("This one", "enter"), SoftKey("Cancel", "l")]

    def press(self, key: Key) -> None:
        numbers = list(self._places)
        if key.text in map(str, numbers):
            self.close(int(key.text))
        elif key.name in STEPS:
            self._chosen = numbers[(numbers.index(self._chosen) + STEPS[key.name]) % len(numbers)]
        elif key.name in ("enter", "space"):
            self.close(self._chosen)
        elif key.name in ("l", "backspace"):
            self.close()

    def on_move(self, at: Point) -> None:
        if (nearest := self._nearest(at)) != self._chosen:
            self._chosen = nearest
            self.redraw()

    def click(self, button: Button, at: Point) -> None:
        self.close(self._nearest(at) if button == "left" else None)

    def _nearest(self, at: Point) -> int:
        place = layout.on_table(at)
        return min(self._places, key=lambda number: fixed.distance(place, self._places[number]))


def choose_line(hall: Hall) -> Flow:
    """Backing out leaves no line, which is also the way to rub one out."""
    hall.address.line = hall.call = None
    holes = {number: (pocket.x, pocket.y) for number, pocket in _POCKETS.items()}
    if hole := (yield Picking(hall, "Aiming line: pick the hole", holes, None)):
        pocket, balls = _POCKETS[hole], hall.game.position.colours
        if ball := (yield Picking(hall, "Aiming line: pick the ball", balls, pocket)):
            hall.address.line = pocket, ball
