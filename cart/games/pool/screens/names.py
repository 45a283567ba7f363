"""Asking the players' names, over an empty table."""

from collections.abc import Sequence

from cart.games.pool.position import LONGEST_NAME
from cart.games.pool.screens import layout, pens
from cart.games.pool.screens.boards import board, label
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.table_scene import TableScene
from cart.machine.fonts import font
from cart.machine.geometry import Rect
from cart.ui.events import Key, SoftKey


class Naming(TableScene):
    """Closes with the name. `taken` is the other player's, if that is known."""

    keyboard = "letters"

    def __init__(self, hall: Hall, player: int, taken: str) -> None:
        super().__init__(hall, "Type your name")
        self._player, self._taken = player, taken
        self._name = ""
        self._advice = f"Up to {LONGEST_NAME} letters, then Enter"

    def draw_play(self) -> None:
        screen, area = self.screen, layout.NAMES_BOARD
        board(screen, area)
        x, heading = area.centre.x, f"Name of player {self._player + 1}?"
        screen.text(x, area.y + 12, heading, pens.YELLOW, align="centre")
        field = Rect(x - 4 * LONGEST_NAME - 8, area.y + 30, 8 * LONGEST_NAME + 16, 16)
        screen.fill(field, pens.WHITE)
        box = screen.text(field.x + 5, field.y + 4, self._name, pens.BLACK)
        screen.fill(Rect(box.right + 1, field.y + 2, 1, field.h - 4), pens.BLACK)
        label(screen, area._replace(y=area.bottom - 24, h=16), [self._advice], pens.WHITE)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("OK", "enter")]

    def press(self, key: Key) -> None:
        if key.name == "enter":
            self._enter(self._name.strip() or f"PLAYER {self._player + 1}")
        elif key.name == "backspace":
            self._name = self._name[:-1]
        elif key.text and len(self._name) < LONGEST_NAME:
            # The name must be one that the message window can show.
            self._name = (self._name + font("small-6x6").shown_as(key.text)).lstrip()

    def _enter(self, name: str) -> None:
        if name == self._taken:
            self._advice = "That name is taken"
            self.hall.sound("refuse")
        else:
            self.close(name)
