"""The base of every screen of the game: a line to type, and Enter."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from cart.core.events import Button, Key
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.dos import dos_line
from cart.ui.scene import Description, Scene

T = TypeVar("T")

END = "END"
REDO = "Redo from start"


def is_end(answer: object) -> bool:
    return isinstance(answer, str) and answer.strip(" .").upper() == END


def verbatim(text: str) -> str:
    """A player's text for a description, with look-alikes for the braces that would mark it."""
    return text.replace("{", "\uff5b").replace("}", "\uff5d")


def word_begun(typed: str, words: Sequence[str], default: str) -> str | None:
    """The word that was typed, or begun, or the default for nothing at all."""
    begun = typed.strip().upper()
    matches = (word for word in words if word.upper().startswith(begun))
    return next(matches, None) if begun else default


class LinePrompt(Scene[T | str]):
    """Closes with the typed line, with what a command types in its place, or with a chosen T."""

    command_buttons: tuple[Button, ...] = ("left", "right")

    def __init__(self, console: Console, longest: int) -> None:
        super().__init__(console)
        self.line = dos_line(console, longest)

    def description(self, heading: str, paragraphs: Iterable[str]) -> Description:
        """It leaves out empty paragraphs, and a line that nobody needs to type in."""
        line = self.line if self.keyboard or self.line.text else None
        return Description(heading, "\n".join(filter(None, paragraphs)), line)

    def enter_command(self, label: str = "Enter", help: str = "Enter the line") -> Command:
        return Command("enter", label, self.enter, help, gesture="Tap")

    def enter(self) -> None:
        self.close(self.line.text)

    def on_key(self, key: Key) -> None:
        if self.line.longest:
            self.line.edit(key)
