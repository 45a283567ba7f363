"""What the player sees when a program fails: bombs on the ST, a run-time error on the PC."""

import sys
import traceback

from cart import __version__
from cart.core import terminal
from cart.core.assets import AssetError
from cart.core.events import FPS
from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.modes import EGA_TEXT, ST_LOW, Machine, Mode
from cart.machine.palette import BLACK
from cart.machine.sprites import sheet
from cart.machine.text import Ink, Mda, Style, TextScreen
from cart.storage.drives import CRASH_REPORT
from cart.ui.console import Console
from cart.ui.gem_frame import draw_dialog
from cart.ui.scene import Description, Scene, Skippable
from cart.ui.skins import wrap

_STAYS = 30 * FPS  # so that a demo which nobody watches comes back by itself


def report_crash(console: Console, mode: Mode | None, error: Exception) -> Scene[None]:
    """A mistake in an edited asset gets its own line, and anything else a traceback."""
    if isinstance(error, AssetError):
        report, news = f"floppy89: {error}", f"{error}\n\nMend that file, and start again."
    else:
        trace = "".join(traceback.format_exception(error))
        report = f"Floppy '89 {__version__} on Python {sys.version.split()[0]}\n{trace}"
        where = None if console.disk.protected else console.disk.export_file(CRASH_REPORT, report)
        news = (
            f"{trace.strip().splitlines()[-1][:100]}\n\nYour saves are safe. The details went to "
            f"{(where or 'the terminal')[-120:]}"
        )
    # Not stderr: in a browser, Pyxel stops for good when a traceback appears there.
    terminal.note(f"{report}\n", on_stdout=True)
    story = f"The program has stopped.\n{news}\n\nPress any key for the menu."
    return Crash(console, story, on_st=mode is not None and mode.machine is Machine.ST)


class Crash(Skippable):
    skip_label = "Menu"

    def __init__(self, console: Console, story: str, *, on_st: bool) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "tos") if on_st else TextScreen(EGA_TEXT)
        self._story = story
        self._age = 0

    def describe(self) -> Description:
        return Description("Run-time error", self._story.replace("{", "("))

    def draw(self) -> None:
        screen = self.screen
        if isinstance(screen, Bitmap):
            lines = wrap(self._story, 36)
            screen.clear(0)
            for bomb in range(4):
                screen.blit(sheet("gem")["bomb"], 8 + 18 * bomb, 14)
            draw_dialog(screen, Rect(8, 42, 304, 10 * len(lines) + 14))
            for row, line in enumerate(lines):
                screen.text(16, 50 + 10 * row, line, BLACK)
        elif isinstance(screen, TextScreen):
            screen.clear(Style(Ink.GREY))
            screen.write(0, 1, "Run-time error", Style(Ink.WHITE, mono=Mda.BRIGHT))
            for row, line in enumerate(wrap(self._story, 78), 3):
                screen.cursor = Point(screen.write(0, row, line, Style(Ink.GREY)), row)

    def tick(self) -> None:
        self._age += 1
        if self._age == _STAYS:
            self.dismiss()
