"""Choosing the pocket and the ball of an aiming line."""

from collections.abc import Mapping

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.pool.physics import fixed
from cart.games.pool.physics.table import POCKETS, Pocket
from cart.games.pool.screens import layout
from cart.games.pool.screens.description import region
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.scene import Description, Flow

# The pockets are numbered in reading order: along the top, then along the bottom.
_POCKETS = dict(enumerate(POCKETS[3:] + POCKETS[:3], 1))


class Picking(TableScene[int | None]):
    """Closes with the number of one of the places. A click takes the nearest."""

    chooser: Chooser[int]
    closes_on_escape = True

    def __init__(
        self,
        session: PoolSession,
        message: str,
        places: Mapping[int, fixed.Point],
        pocket: Pocket | None = None,
    ) -> None:
        super().__init__(session, message)
        self._places, self._pocket = dict(sorted(places.items())), pocket
        choices = [
            Choice(number, text, str(number), str(number), Rect(*layout.on_screen(place), 1, 1))
            for number, place in self._places.items()
            for text in [f"The {number} ball" if pocket else f"The {region(place)} pocket"]
        ]
        self.chooser = Chooser(choices, self.close, margin=2)
        self.on_move(self.screen.from_canvas(self.console.pointer))

    @property
    def _place(self) -> fixed.Point:
        assert self.chooser.chosen
        return self._places[self.chooser.chosen.value]

    def commands(self) -> list[Command]:
        return [Command("l backspace", "Cancel", self.dismiss), *super().commands()]

    def describe(self) -> Description:
        return Description(self.message)

    def draw_play(self) -> None:
        place = self._place
        if self._pocket:
            marks.draw_aiming_line(self.screen, self._pocket, place)
        super().draw_play()
        marks.draw_picked(self.screen, place)
        if not self._pocket:
            marks.draw_pocket_numbers(self.screen, self._places)

    def on_move(self, at: Point) -> None:
        self.chooser.choose(self._nearest(at))
        self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        self.close(self._nearest(at) if button == "left" else None)

    def _nearest(self, at: Point) -> int:
        place = layout.on_table(at)
        return min(self._places, key=lambda number: fixed.distance(place, self._places[number]))


def choose_line(session: PoolSession) -> Flow:
    """Backing out leaves no line, which is also the way to remove one."""
    session.next_shot.line = None
    session.announcer.clear()
    holes = {number: (pocket.x, pocket.y) for number, pocket in _POCKETS.items()}
    if hole := (yield from Picking(session, "Aiming line: pick the hole", holes).ask()):
        pocket, balls = _POCKETS[hole], session.game.position.colours
        if ball := (yield from Picking(session, "Aiming line: pick the ball", balls, pocket).ask()):
            session.next_shot.line = pocket, ball
