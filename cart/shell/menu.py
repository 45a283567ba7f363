"""The game menu."""

from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.ui.console import Console
from cart.ui.scene import Scene


class GameMenu(Scene):
    screen: Bitmap

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "tos")

    def draw(self) -> None:
        self.screen.clear(0)
        self.screen.text(8, 8, "Floppy '89", 15)
