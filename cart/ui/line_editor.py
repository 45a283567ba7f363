"""The editor of one line of typed text."""

from collections.abc import Callable

from cart.core.events import Key
from cart.core.geometry import Point
from cart.machine.text import Style, TextScreen


class LineEditor:
    """Give it the keys that are no command. `on_full` is called when a character does not fit."""

    def __init__(self, longest: int, on_full: Callable[[], None] = lambda: None) -> None:
        self.longest = longest
        self.cursor = 0
        self._text = ""
        self._on_full = on_full

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text, self.cursor = text, len(text)

    def edit(self, key: Key) -> bool:
        """Apply a typing or editing key, and return whether it was one."""
        before, after = self._text[: self.cursor], self._text[self.cursor :]
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": self.longest}
        if key.name in moves:
            self.cursor = min(max(moves[key.name], 0), len(self._text))
            return True
        if key.name == "backspace":
            before = "" if key.ctrl else before[:-1]
        elif key.name == "delete":
            after = after[1:]
        elif not key.text:
            return False
        elif len(self._text) < self.longest:
            before += key.text
        else:
            self._on_full()
        self._text, self.cursor = before + after, len(before)
        return True

    def take(self) -> str:
        """The text, leaving the line empty."""
        text, self.text = self._text, ""
        return text

    def draw(self, screen: TextScreen, column: int, row: int, style: Style) -> None:
        screen.write(column, row, self._text, style)
        screen.cursor = Point(column + self.cursor, row)
