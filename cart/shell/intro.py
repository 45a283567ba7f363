"""The intro: a bouncing logo, a floor that rolls by palette rotation, and a sine scroller."""

import math
from collections.abc import Callable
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
from cart.ui.scene import Description, Scene

FRAMES = 864  # the nine bars of its tune

_SUBTITLE = "Four programs, two machines, one disk"
_CREDITS = (
    "Poker by Robert Gellman",
    "Roulette",
    "Pool by Stuart Milliman",
    "WORLD by Robert L. Lloyd",
    "Rebuilt from their manuals, on Pyxel!",
)
_SCROLLED = " ... ".join(_CREDITS).upper()

_FLOOR, _FLOOR_REGISTERS, _FRAMES_A_ROW = 144, (4, 5, 6, 7), 7
_SCROLLER, _PITCH, _SPEED = 108, 16, 3
# A faster bounce or a flatter wave would bring the intro near the limit for flashing.
_BAR = 96  # frames of the tune, and of one bounce
_WAVE = [round(17 * math.sin(at * math.tau / 96)) for at in range(96)]
_BOUNCE = [round(14 * math.sin(at * math.pi / _BAR)) for at in range(_BAR)]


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


def draw_invitation(screen: Bitmap, y: int, words: str) -> None:
    """The intro and the cards each keep a row free for it. It is never drawn over a game."""
    screen.text(160, y, words, WHITE, font=font("small-6x6"), align="centre")


class Intro(Scene[None]):
    """With reduced motion nothing moves, and the credits stand still in place of the scroller."""

    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console, invitation: Callable[[], str]) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "intro")
        self._invitation = invitation
        self._stars = backdrop.Stars(45, _FLOOR)
        self._still = still = Canvas(320, 200)
        still.clear(BLACK)
        still.blit(picture("menu/floor"), 0, _FLOOR)
        still.text(160, 68, _SUBTITLE, SILVER, font=font("small-6x6"), align="centre")
        console.sound.play("shell/opening")

    def describe(self) -> Description:
        lines = _SUBTITLE, *_CREDITS, self._invitation()
        return Description("Floppy '89", "\n".join(lines).strip())

    def tick(self) -> None:
        clock = self.console.backdrop_clock
        backdrop.cycle(self.screen, clock)
        if not self.console.reduced_motion and clock % _FRAMES_A_ROW == 0:
            self.screen.registers.rotate(_FLOOR_REGISTERS)
        self.console.animate()

    def draw(self) -> None:
        screen, clock = self.screen, self.console.backdrop_clock
        screen.blit(self._still, opaque=True)
        self._stars.draw(screen, clock)
        screen.blit(picture("menu/disk"), 8, 24 - _BOUNCE[(clock + 16) % len(_BOUNCE)])
        screen.blit(picture("menu/logo"), 50, 24 - _BOUNCE[clock % len(_BOUNCE)])
        screen.labels[Rect(50, 24, 262, 32)] = "FLOPPY '89"
        draw_invitation(screen, 79, self._invitation())
        if self.console.reduced_motion:
            for row, line in enumerate(_CREDITS):
                screen.text(160, 92 + 10 * row, line, SILVER, align="centre")
        else:
            self._draw_scroller(clock)

    def _draw_scroller(self, clock: int) -> None:
        start = clock * _SPEED - 320
        first = max(start // _PITCH, 0)
        on_view = _SCROLLED[first : (start + 320) // _PITCH + 1]
        lefts = range(first * _PITCH - start, 320, _PITCH)
        self.screen.sprites(
            [
                (_letter(character), x, _SCROLLER + _WAVE[(x + 2 * clock) // 3 % len(_WAVE)])
                for character, x in zip(on_view, lefts, strict=False)
            ]
        )
        self.screen.labels[Rect(0, _SCROLLER, 320, 16)] = on_view
