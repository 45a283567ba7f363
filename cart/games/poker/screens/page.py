"""The base of every full screen: the felt, the prompt line and the bar of keys."""

from typing import TypeVar

from cart.core.geometry import Rect
from cart.games.poker.screens import styles
from cart.games.poker.screens.card_screen import CardScreen
from cart.games.poker.screens.layout import FELT, KEY_BAR, PROMPT
from cart.games.poker.screens.session import PokerSession
from cart.ui.commands import Command
from cart.ui.dos import write_marked
from cart.ui.scene import Scene
from cart.ui.skins import plain

T = TypeVar("T")


def key_bar(*commands: Command) -> list[Command]:
    """The commands, each with its place on the bottom row, after F1."""
    column, placed = KEY_BAR.x, []
    for command in Command("f1", "Help"), *commands:
        width = len(command.chord) + len(command.label or command.menu) + 3
        placed.append(command._replace(area=Rect(column, KEY_BAR.y, width, 1)))
        column += width
    return [*placed[1:], placed[0]]


class Page(Scene[T]):
    screen: CardScreen
    ignored_modifiers = ("shift",)  # Ctrl+W, Ctrl+T and their kind are a browser's keys.

    def __init__(self, session: PokerSession) -> None:
        super().__init__(session.console)
        self.session = session
        self.screen = session.screen

    def draw(self) -> None:
        self.screen.part(self.screen.area, _draw_backdrop, self._bar(), self.console.touch)

    def prompt(self, text: str, column: int = 1) -> int:
        """Write {marked} text on the prompt line. Returns the column after it."""
        return write_marked(
            self.screen, column, PROMPT.y, text, styles.PROMPT, styles.PROMPT_MARKED
        )

    @property
    def way_back(self) -> str:
        return "{Tap} to go back." if self.console.touch else "{Enter} goes back."

    def centred_prompt(self, text: str) -> None:
        self.prompt(text, (PROMPT.w - len(plain(text))) // 2)

    def _bar(self) -> list[tuple[int, str, str]]:
        return [
            (command.area.x, command.chord, command.label or command.menu)
            for command in self.commands()
            if command.area and command.area.y == KEY_BAR.y
        ]


def _draw_backdrop(screen: CardScreen, bar: list[tuple[int, str, str]], touch: bool) -> None:
    screen.fill(FELT, styles.FELT)
    screen.fill(PROMPT, styles.PROMPT)
    screen.fill(KEY_BAR, styles.KEY_LABEL)
    for column, chord, label in bar:
        if touch:
            button = f"[{label}]".center(len(chord) + len(label) + 3)
            screen.write(column, KEY_BAR.y, button, styles.KEY_LABEL)
            continue
        after = screen.write(column + 1, KEY_BAR.y, chord.title(), styles.KEY_NAME)
        screen.write(after + 1, KEY_BAR.y, label, styles.KEY_LABEL)
