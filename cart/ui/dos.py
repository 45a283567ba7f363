"""The DOS way of asking: a line to type, and Enter."""

from collections.abc import Sequence

from cart.core.events import Button, Key
from cart.core.geometry import Point
from cart.core.offer import Keyboard
from cart.machine.text import Style, TextScreen
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.line_editor import LineEditor
from cart.ui.popups import Window
from cart.ui.scene import Description
from cart.ui.skins import plain, spans


def write_marked(
    screen: TextScreen, column: int, row: int, text: str, style: Style, marked_style: Style
) -> int:
    """Write a line whose {marked} parts stand out. Returns the column after it."""
    for offset, piece, marked in spans(text):
        screen.write(column + offset, row, piece, marked_style if marked else style)
    return column + len(plain(text))


def number_in(typed: str) -> int | None:
    digits = typed.strip()
    return int(digits) if digits.isascii() and digits.isdigit() else None


def dos_line(console: Console, longest: int) -> LineEditor:
    """Typing stops at the field's end, with a click."""
    return LineEditor(longest, on_full=lambda: console.sound.play("pc/full"))


class Prompt(Window[str]):
    """A window that asks for one line, in any video mode. Closes with the text, or None."""

    def __init__(
        self,
        console: Console,
        title: str,
        question: Sequence[str],
        longest: int,
        keyboard: Keyboard = "letters",
    ) -> None:
        width = max(longest + 1, *(len(plain(line)) for line in (title, *question)))
        super().__init__(console, title, width + 6, len(question) + 6)
        self.keyboard = keyboard
        self.line = dos_line(console, longest)
        self._question = question

    def commands(self) -> list[Command]:
        return [Command("enter", "Enter", lambda: self.close(self.line.text), "Enter the line")]

    def describe(self) -> Description:
        return Description(self.title, " ".join(self._question), self.line)

    def draw(self) -> None:
        self.draw_window(self._question)
        field, cursor = Point(self.cells.x + 3, self.cells.bottom - 3), self.line.cursor
        text = self.line.text.replace("{", "(")
        if isinstance(self.screen, TextScreen):
            self.screen.cursor = Point(field.x + cursor, field.y)
        else:
            text = f"{text[:cursor]}_{text[cursor:]}"
        self.write(*field, text.ljust(self.line.longest + 1), chosen=True)

    def on_key(self, key: Key) -> None:
        self.line.edit(key)

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right":
            self.dismiss()
