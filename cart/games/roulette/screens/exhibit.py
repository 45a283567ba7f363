"""The demo's exhibit of palette cycling: the wheel, with its sixteen registers beside it."""

from functools import cache

from cart.core.events import FPS
from cart.core.geometry import Rect
from cart.games.roulette.screens import ring, wheel
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.layout import CAPTION, REGISTERS, SCREEN, WHEEL_SHIFT
from cart.games.roulette.screens.pieces import SMALL
from cart.games.roulette.screens.wheel_shape import SLICE
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.modes import ST_LOW
from cart.machine.palette import Colour, lit, load_palette, unlit
from cart.machine.sprites import picture
from cart.ui.console import Console
from cart.ui.scene import Description, Scene

CAPTIONS = (
    "The ring is painted only once, in thin\nslices of eight palette registers.",
    "No pixel moves. Each colour just steps\non to the next register, and round.",
    "Make four of them red and four black,\nand sixteen bytes turn the whole wheel.",
    "Frets, numbers and a few images of the\ncrown go on top. Place your bets!",
)
PAINTED, STEPPING, RED_AND_BLACK, DRESSED = range(len(CAPTIONS))
STAGE = 15 * FPS // len(CAPTIONS)
_WHITE, _GOLD = unlit(TableInk.WHITE), unlit(TableInk.BRASS)
_STEP = 22  # frames: under three steps a second
_CREEP = 2  # frames for each tick while the numerals are shown, so that they do not flash
_ROW, _FIRST_ROW, _VALUES_X = 9, 20, REGISTERS.x + 45


class PaletteExhibit(Scene[None]):
    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, ring.PALETTE)
        self.frame = self._rotor = 0
        self._wheel = Canvas(SCREEN.w, SCREEN.h)
        self._panel = Layer(Canvas(SCREEN.w, SCREEN.h))
        for register, colour in zip(ring.RING, load_palette("roulette-slices"), strict=True):
            self.screen.registers[register] = colour

    @property
    def stage(self) -> int:
        return self.frame // STAGE

    def describe(self) -> Description:
        return Description("Palette cycling", CAPTIONS[self.stage].replace("\n", " "))

    def tick(self) -> None:
        self.frame += 1
        registers, age = self.screen.registers, self.frame % STAGE
        if self.stage == len(CAPTIONS):
            self.dismiss()
        elif self.stage == DRESSED:
            self._rotor += age % _CREEP == 0
            registers.load(ring.palette(self._rotor))
            self.redraw()
        elif age == 0:
            if self.stage == RED_AND_BLACK:
                registers.load(ring.palette(self._rotor))
            self.redraw()
        elif self.stage != PAINTED and age % (_STEP if self.stage == STEPPING else _STEP // 3) == 0:
            self._rotor += SLICE
            registers.rotate(ring.RING)
            self.redraw()

    def draw(self) -> None:
        screen = self.screen
        if self.stage == DRESSED:
            wheel.draw_rotor(self._wheel, self._rotor, 0, screen.mono)
        else:
            self._wheel.blit(picture("roulette/wheel"), opaque=True)
            wheel.draw_crown(self._wheel, 0)
        screen.blit(self._panel.showing(self._draw_panel, self.stage), opaque=True)
        screen.blit(self._wheel, 0, 0, Rect(-WHEEL_SHIFT, 0, REGISTERS.x, CAPTION.y), opaque=True)
        turning = screen.registers.colours[ring.RING.start : ring.RING.stop]
        screen.blit(_values(turning, _WHITE), _VALUES_X, _FIRST_ROW + ring.RING.start * _ROW)

    def _draw_panel(self, panel: Canvas, stage: int) -> None:
        left = REGISTERS.x
        panel.clear(lit(TableInk.BLACK))
        panel.line(left, 0, left, CAPTION.y, _GOLD)
        panel.line(0, CAPTION.y, SCREEN.right, CAPTION.y, _GOLD)
        for y, word in (3, "PALETTE"), (10, "REGISTERS"):
            panel.text(REGISTERS.centre.x, y, word, _GOLD, font=SMALL, align="centre")
        for register in range(16):
            y, turns = _FIRST_ROW + register * _ROW, register in ring.RING
            ink = _WHITE if turns else TableInk.MAPLE
            panel.text(left + 16, y + 1, str(register), ink, font=SMALL, align="right")
            swatch = Rect(left + 18, y - 1, 24, _ROW + 1)
            panel.fill(swatch, register)
            panel.frame(swatch, ink if turns else TableInk.OAK)
            if not turns:
                panel.blit(_values((self.screen.registers[register],), ink), _VALUES_X, y)
        self._draw_loop(panel)
        panel.text(CAPTION.centre.x, CAPTION.y + 3, "PALETTE CYCLING", _GOLD, align="centre")
        for row, line in enumerate(CAPTIONS[stage].split("\n")):
            panel.text(CAPTION.centre.x, CAPTION.y + 14 + 10 * row, line, _WHITE, align="centre")

    def _draw_loop(self, panel: Canvas) -> None:
        """An arrow from the ring's last register back to its first."""
        top, bottom = (_FIRST_ROW + 3 + _ROW * end for end in (ring.RING[0], ring.RING[-1]))
        tip, side = REGISTERS.right - 9, REGISTERS.right - 3
        for y in top, bottom:
            panel.line(tip, y, side, y, _GOLD)
        panel.line(side, top, side, bottom, _GOLD)
        for barb in 1, 2:
            panel.line(tip + barb, top - barb, tip + barb, top + barb, _GOLD)


@cache
def _values(colours: tuple[Colour, ...], ink: int) -> Canvas:
    """Registers as an ST programmer wrote them: red, green and blue, each from 0 to 7."""
    column = Canvas(3 * SMALL.width, len(colours) * _ROW)
    for row, colour in enumerate(colours):
        word = "".join(str(level // 0x22) for level in colour.rgb.to_bytes(3))
        column.text(0, row * _ROW + 1, word, ink, font=SMALL)
    return column
