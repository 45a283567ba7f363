"""The commands of the table."""

from cart.core.geometry import Rect
from cart.ui.commands import Command

from .session import DiceSession

THROW = Rect(35, 14, 9, 1)


def table_commands(session: DiceSession) -> list[Command]:
    return [Command("t space", "Throw", session.throw, help="Throw the die", area=THROW)]
