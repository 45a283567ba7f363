"""What the desktop shows over itself: Show Info, and a program's loading."""

from cart.core.geometry import Point
from cart.machine.bitmap import Bitmap
from cart.machine.sprites import picture
from cart.shell.gem.files import DISK_BYTES
from cart.shell.gem.icons import DRIVE, GREEN, TRASH, draw_sprite
from cart.shell.gem.menu_bar import BAR, draw_bar
from cart.shell.gem.window import DiskWindow
from cart.ui.console import Console
from cart.ui.scene import Description, Popup

_LOADING_FRAMES = 45


def info(name: str, window: DiskWindow) -> str:
    """What Show Info says of an icon."""
    if name == TRASH:
        return "The trash can erases what is dragged to it, unless the disk is write-protected."
    if name == DRIVE:
        used = window.bytes_used
        return (
            f"Drive A, write-protected\nNumber of files: {len(window.files)}\n"
            f"Bytes used: {used}\nBytes available: {DISK_BYTES - used}"
        )
    file = next(file for file in window.files if file.name == name)
    return f"Name: {name}\nSize: {file.size} bytes\nDate: {file.day:%m-%d-%y}\nRead-only"


class Loading(Popup[None]):
    """The program's name in the menu bar, and the busy bee."""

    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console, name: str) -> None:
        super().__init__(console)
        self._name, self._age = name, 0

    def describe(self) -> Description:
        return Description(self._name, "The program is loading.")

    def tick(self) -> None:
        self._age += 1
        if self._age == _LOADING_FRAMES:
            self.dismiss()

    def on_move(self, at: Point) -> None:
        self.console.animate()

    def draw(self) -> None:
        screen = self.screen
        screen.clear(GREEN)
        draw_bar(screen, {self._name: BAR})
        draw_sprite(screen, picture("menu/bee"), screen.from_canvas(self.console.pointer))
