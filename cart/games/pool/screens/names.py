"""Asking a player's name, over an empty table."""

from dataclasses import replace

from cart.core.events import Key
from cart.games.pool.rules.position import LONGEST_NAME
from cart.games.pool.screens.drawing.overlays import draw_name_entry
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.machine.fonts import font
from cart.ui.commands import Command
from cart.ui.line_editor import LineEditor
from cart.ui.scene import Description


class Naming(TableScene[str]):
    """`taken` is the other player's name, if that is known."""

    keyboard = "letters"

    def __init__(self, session: PoolSession, player: int, taken: str) -> None:
        super().__init__(session, "Type your name")
        self._number, self._taken = player + 1, taken
        self._editor = LineEditor(LONGEST_NAME)
        self._advice = (
            f"Up to {LONGEST_NAME} letters, then {'OK' if self.console.touch else 'Enter'}"
        )

    def commands(self) -> list[Command]:
        return [Command("enter", "OK", self._enter, help="Take this name"), *super().commands()]

    def describe(self) -> Description:
        return Description(f"Name of player {self._number}?", f"{self._advice}.", self._editor)

    def draw_play(self) -> None:
        name, cursor = self._editor.text, self._editor.cursor
        draw_name_entry(self.screen, self._number, name, cursor=cursor, advice=self._advice)

    def on_key(self, key: Key) -> None:
        # The name must be one that the message window can show.
        shown = key.text and font("small-6x6").shown_as(key.text)
        if shown != " " or self._editor.cursor:
            self._editor.edit(replace(key, text=shown))

    def _enter(self) -> None:
        name = self._editor.text.strip() or f"PLAYER {self._number}"
        if name == self._taken:
            self._advice = "That name is taken"
            self.announcer.sound("refuse")
        else:
            self.close(name)
