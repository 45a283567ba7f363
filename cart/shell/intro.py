"""The intro: a bouncing logo, a floor that rolls by palette rotation, and a sine scroller."""

import math
from functools import cache

from cart.core.geometry import Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.modes import ST_LOW
from cart.machine.palette import CLEAR, lit, solid
from cart.machine.sprites import picture
from cart.shell import backdrop
from cart.shell.backdrop import BLACK, RING, SILVER, WHITE
from cart.ui.console import Console
from cart.ui.scene import Scene

FRAMES = 900  # the tune's eight bars, and time for them to die away

CREDITS = (
    "POKER BY ROBERT GELLMAN ... ROULETTE ... POOL BY STUART MILLIMAN ... "
    "WORLD BY ROBERT L. LLOYD ... REBUILT FROM THEIR MANUALS, ON PYXEL!"
)

_FLOOR, _FLOOR_REGISTERS, _FRAMES_A_ROW = 144, (4, 5, 6, 7), 7
_SCROLLER, _PITCH, _SPEED = 108, 16, 3
_BEAT = 24
_WAVE = [round(17 * math.sin(at * math.tau / 96)) for at in range(96)]
_BOUNCE = [round(14 * math.sin(at * math.pi / (2 * _BEAT))) for at in range(2 * _BEAT)]


@cache
def _letter(character: str) -> Canvas:
    """A letter of 16x16 with a shadow, each row of it in one of the cycling registers."""
    small = Canvas(8, 8)
    small.text(0, 0, character, WHITE)
    for row, pen in enumerate((WHITE, *range(RING, RING + 6), RING + 5)):
        dots = small.pixels[8 * row : 8 * (row + 1)]
        dots[:] = dots.tobytes().replace(bytes([solid(WHITE)]), bytes([lit(pen)]))
    large, letter = small.zoomed(2), Canvas(_PITCH + 2, _PITCH + 2)
    letter.blit(large, 2, 2, swap={lit(pen): BLACK for pen in range(CLEAR)})
    letter.blit(large)
    return letter


class Intro(Scene[None]):
    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "intro")
        self._stars = backdrop.Stars(45, _FLOOR)
        self._age = 0
        self._still = still = Canvas(320, 200)
        still.clear(BLACK)
        still.blit(picture("menu/floor"), 0, _FLOOR)
        small = font("small-6x6")
        still.text(
            160, 68, "Four programs, two machines, one disk", SILVER, font=small, align="centre"
        )
        console.sound.play("shell/opening")

    def tick(self) -> None:
        self._age += 1
        backdrop.cycle(self.screen, self._age)
        if self._age % _FRAMES_A_ROW == 0:
            self.screen.registers.rotate(_FLOOR_REGISTERS)
        self.redraw()

    def draw(self) -> None:
        screen, age = self.screen, self._age
        screen.blit(self._still, opaque=True)
        self._stars.draw(screen, age)
        screen.blit(picture("menu/disk"), 8, 24 - _BOUNCE[(age + 8) % len(_BOUNCE)])
        screen.blit(picture("menu/logo"), 50, 24 - _BOUNCE[age % len(_BOUNCE)])
        start = age * _SPEED - 320
        first = max(start // _PITCH, 0)
        on_view = CREDITS[first : (start + 320) // _PITCH + 1]
        lefts = range(first * _PITCH - start, 320, _PITCH)
        screen.sprites(
            [
                (_letter(character), x, _SCROLLER + _WAVE[(x // 4 + age) % len(_WAVE)])
                for character, x in zip(on_view, lefts, strict=False)
            ]
        )
        screen.labels[Rect(0, _SCROLLER, 320, 16)] = on_view
        screen.labels[Rect(50, 24, 262, 32)] = "FLOPPY '89"
