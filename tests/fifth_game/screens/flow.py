"""The order of the screens."""

from cart.ui.console import Console
from cart.ui.scene import Flow

from .session import DiceSession
from .table import Table


def run(console: Console) -> Flow:
    yield Table(DiceSession(console))
