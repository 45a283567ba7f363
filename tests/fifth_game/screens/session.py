"""What outlasts a scene: the total, which is saved as it changes."""

from cart.ui.console import Console

from ..saves import TOTAL


class DiceSession:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.throws = 0
        self.total = console.disk.load(TOTAL) or 0

    def throw(self) -> None:
        self.throws += 1
        self.total += self.console.rng.between(1, 6)
        self.console.disk.save(TOTAL, self.total)
