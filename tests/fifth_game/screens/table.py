"""The one screen."""

from cart.machine.modes import EGA_TEXT
from cart.machine.text import Ink, Style, TextScreen
from cart.ui.commands import Command
from cart.ui.scene import Scene

from .commands import THROW, table_commands
from .session import DiceSession


class Table(Scene[None]):
    screen: TextScreen

    def __init__(self, session: DiceSession) -> None:
        super().__init__(session.console)
        self.screen = TextScreen(EGA_TEXT)
        self._session = session

    def commands(self) -> list[Command]:
        return table_commands(self._session)

    def draw(self) -> None:
        session, style = self._session, Style(Ink.WHITE, Ink.BLUE)
        self.screen.clear(style)
        self.screen.centre(11, f"Throws: {session.throws}   Total: {session.total}", style)
        self.screen.write(THROW.x, THROW.y, "[T] Throw", style)
