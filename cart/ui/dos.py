"""The DOS way of asking: a line to type, and Enter."""

from collections.abc import Sequence

from cart.machine.geometry import Point
from cart.machine.text import Style, TextScreen
from cart.ui.console import Console
from cart.ui.events import Button, Key, Keyboard, SoftKey
from cart.ui.scene import Popup
from cart.ui.skins import plain, skin_of, spans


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


class Line:
    """The text being typed at a prompt. Typing stops at the field's end, with a click."""

    def __init__(self, console: Console, longest: int, text: str = "") -> None:
        self.text = text
        self.longest = longest
        self._console = console

    def edit(self, key: Key) -> bool:
        """Apply a typing key, and return whether it was one."""
        if key.name == "backspace":
            self.text = "" if key.ctrl else self.text[:-1]
        elif not key.text:
            return False
        elif len(self.text) < self.longest:
            self.text += key.text
        else:
            self._console.sound.play("pc/full")
        return True

    def take(self) -> str:
        """The text, leaving the line empty."""
        text, self.text = self.text, ""
        return text

    def draw(self, screen: TextScreen, column: int, row: int, style: Style) -> None:
        screen.cursor = Point(screen.write(column, row, self.text, style), row)


class Prompt(Popup):
    """A window that asks for one line, in any video mode. Closes with the text, or None."""

    def __init__(
        self,
        console: Console,
        title: str,
        question: Sequence[str],
        longest: int,
        keyboard: Keyboard = "letters",
    ) -> None:
        super().__init__(console)
        self.keyboard = keyboard
        self.line = Line(console, longest)
        self._title, self._question = title, question
        self._skin = skin_of(self.screen)
        width = max(longest + 1, *(len(plain(line)) for line in (title, *question)))
        self._area = self._skin.centred(width + 6, len(question) + 6)

    def draw(self) -> None:
        skin, area = self._skin, self._area
        skin.window(area, self._title)
        for row, line in enumerate(self._question, area.y + 2):
            skin.write(area.x + 3, row, line)
        field = Point(area.x + 3, area.bottom - 3)
        text = self.line.text.replace("{", "(")
        if isinstance(self.screen, TextScreen):
            self.screen.cursor = Point(field.x + len(text), field.y)
        else:
            text += "_"
        skin.write(*field, text.ljust(self.line.longest + 1), chosen=True)

    def soft_keys(self) -> Sequence[SoftKey]:
        return (SoftKey("Enter", "enter"),)

    def on_key(self, key: Key) -> None:
        if not self.line.edit(key) and key.name == "enter":
            self.close(self.line.text)

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right":
            self.close()
