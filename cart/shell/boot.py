"""The PC starting up: the memory count, the equipment and the first prompt."""

from functools import cache

from cart.core.geometry import Point
from cart.machine.fonts import font
from cart.machine.modes import EGA_TEXT
from cart.machine.text import Ink, Mda, Style, TextScreen
from cart.ui.console import Console
from cart.ui.scene import Description, Skippable

# When each thing happens, in frames.
COUNTED, DRIVE, PROMPT, BOOTED = 40, 52, 80, 110

_PLAIN, _BRIGHT = Style(Ink.GREY), Style(Ink.WHITE, mono=Mda.BRIGHT)
_BAR, _TABLE = Style(Ink.WHITE, Ink.BLUE, Mda.REVERSE), Style(Ink.CYAN)
_LOGO_INKS = (Ink.WHITE, Ink.LIGHT_CYAN, Ink.LIGHT_BLUE, Ink.PINK)
_BIOS = "Floppy '89 ROM BIOS  Version 1.09"


class Boot(Skippable):
    """It takes under two seconds, and ends as `autoexec` is typed. Any key skips it."""

    screen: TextScreen
    shows_arrow = False
    skip_label = "Skip"

    def __init__(self, console: Console, autoexec: str = "FLOPPY89") -> None:
        super().__init__(console)
        self.screen = TextScreen(EGA_TEXT)
        self.age = 0
        self._autoexec = autoexec

    def describe(self) -> Description:
        """The words never change, so that a screen reader does not announce the memory count."""
        return Description("Starting the PC", f"{_BIOS}\nThe PC counts its memory and loads DOS.")

    def tick(self) -> None:
        self.age += 1
        if sound := {COUNTED: "pc/post", DRIVE: "pc/drive"}.get(self.age):
            self.console.sound.play(sound)
        if self.age <= PROMPT:
            self.redraw()
        elif self.age == BOOTED:
            self.dismiss()

    def draw(self) -> None:
        screen = self.screen
        screen.clear(_PLAIN)
        for row, (line, ink) in enumerate(zip(_logo(), _LOGO_INKS, strict=True), 1):
            screen.centre(row, line, Style(ink, mono=Mda.BRIGHT if row < 3 else Mda.NORMAL))
        screen.write(0, 6, f" {_BIOS}".ljust(screen.area.w), _BAR)
        counted = f"{min(self.age, COUNTED) * 640 // COUNTED:3} KB OK"
        screen.cursor = Point(screen.write(0, 8, counted, _PLAIN), 8)
        if self.age >= DRIVE:
            screen.write(0, 10, f"╔{'═' * 39}╤{'═' * 38}╗", _TABLE)
            for row, (a, b, c, d) in enumerate(_equipment(screen.mono), 11):
                screen.write(0, row, f"║ {a:19}: {'':17}│ {c:17}: {'':18}║", _TABLE)
                screen.write(23, row, b, _BRIGHT)
                screen.write(61, row, d, _BRIGHT)
            screen.write(0, 15, f"╚{'═' * 39}╧{'═' * 38}╝", _TABLE)
            screen.cursor = Point(0, 17)
        if self.age >= PROMPT:
            column = screen.write(0, 17, "A:\\>", _PLAIN)
            screen.cursor = Point(screen.write(column, 17, self._autoexec, _BRIGHT), 17)


def _equipment(mono: bool) -> list[tuple[str, str, str, str]]:
    """An AT clone. A 1.44 MB drive needed the AT's disk controller, which an 8086 PC lacked."""
    return [
        ("Main processor", "80286 at 12 MHz", "Base memory", "640 KB"),
        ("Numeric processor", "None", "Display", "Monochrome" if mono else "EGA"),
        ("Diskette drive A:", '1.44 MB, 3½"', "Serial port", "3F8"),
        ("Hard disk", "None", "Printer port", "378"),
    ]


@cache
def _logo() -> list[str]:
    """The name in half blocks, one for each dot of the 8x8 font."""
    dots = [b"".join(row) for row in zip(*map(font("pc-8x8").glyph, "FLOPPY'89"), strict=True)]
    return [
        "".join(" ▀▄█"[bool(upper) + 2 * bool(lower)] for upper, lower in zip(*pair, strict=True))
        for pair in zip(dots[::2], dots[1::2], strict=True)
    ]
