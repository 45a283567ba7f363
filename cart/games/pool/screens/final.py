"""The final screen."""

from collections.abc import Sequence

from cart.games.pool.screens import layout, pens
from cart.games.pool.screens.balls import draw_large
from cart.games.pool.screens.boards import board, label
from cart.games.pool.screens.calls import result
from cart.games.pool.screens.choosing import Choice, Choosing
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.table_scene import TableScene
from cart.games.pool.screens.voices import Voice
from cart.machine.geometry import Point, Rect
from cart.machine.palette import unlit
from cart.ui.gem import confirm
from cart.ui.scene import Flow

_QUESTIONS = {
    "q": "Quit to the desktop?",
    "s": "Play the same game again?",
    "n": "Start a new game?",
}


class FinalScreen(Choosing):
    """Closes with "q", "s" or "n" once it is confirmed, or with "i" for a replay."""

    chosen = 1

    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._table = TableScene(hall, Voice.OVER.value)

    def choices(self) -> Sequence[Choice]:
        areas = layout.FINAL_BUTTONS
        return (
            Choice("q", "Quit", areas[0], ("Q = quit", "to desktop")),
            Choice("s", "Same game", areas[1], ("S = same", "game again")),
            Choice("n", "New game", areas[2], ("N = new", "game")),
            Choice("i", "Replay", layout.REPLAY, ("I=", "replay")),
        )

    def draw(self) -> None:
        self._table.draw()
        screen, area, game = self.screen, layout.FINAL_BOARD, self.hall.game
        board(screen, area)
        headline, *lines = result(self.hall)
        screen.text(area.centre.x, area.y + 10, headline.upper(), pens.YELLOW, align="centre")
        tube = game.position.tube
        screen.fill(layout.FINAL_BALLS, unlit(pens.CLOTH_SHADE))
        for at, number in enumerate(tube):
            x, y = layout.FINAL_BALLS.centre
            centre = Point(x + 9 * (2 * at + 1 - len(tube)), y)
            draw_large(screen, centre, number, game.setup.size, screen.mono)
        label(screen, Rect(area.x, area.y + 46, area.w, 20), lines, pens.WHITE)
        self.draw_choices()

    def choose(self, key: str) -> None:
        if key in _QUESTIONS:
            self.console.run(self._confirm(key))
        else:
            self.close(key)

    def _confirm(self, key: str) -> Flow:
        if (yield from confirm(self.console, _QUESTIONS[key])):
            self.close(key)
