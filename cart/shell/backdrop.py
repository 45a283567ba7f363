"""What the menu, the intro and the demo's cards share: stars, and the logo's cycling colours."""

from cart.core.rng import Rng
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.palette import load_palette

# The registers of palettes/shell.pyxpal. The intro's palette differs in 4 to 7 alone.
BLACK, WHITE, SILVER, NIGHT, RED, GREEN, BROWN, YELLOW, BLUE, SLATE, RING = range(11)
RING_SIZE = 6

_FRAMES_A_COLOUR = 8


def cycle(screen: Bitmap, clock: int) -> None:
    """Slide the ring's six registers along a longer ramp."""
    ramp, step = load_palette("shell-ramp"), clock // _FRAMES_A_COLOUR
    ring = tuple(ramp[(at - step) % len(ramp)] for at in range(RING_SIZE))
    if ring != screen.registers.colours[RING:]:
        screen.registers.load(screen.registers.colours[:RING] + ring)


class Stars:
    """Three layers that drift to the left, the brightest the fastest."""

    def __init__(self, count: int, height: int) -> None:
        rng = Rng(1989, "stars")
        layers = [Canvas.of(1, bytes([pen])) for pen in (SLATE, SILVER, WHITE)]
        self._stars = [
            (layers[at % 3], rng.below(320), rng.below(height), 1 + at % 3) for at in range(count)
        ]

    def draw(self, canvas: Canvas, clock: int) -> None:
        canvas.sprites([(it, (x - clock * speed // 3) % 320, y) for it, x, y, speed in self._stars])
