"""The circles of capitals and the marker of the target, drawn to be round on the monitor."""

from functools import lru_cache
from math import sqrt

from cart.core.geometry import Rect
from cart.games.world.screens.map_styles import MapStyle
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, CLEAR, WHITE


@lru_cache(maxsize=8)
def discs(aspect: float, *bands: tuple[float, int]) -> Canvas:
    """Concentric discs. Each band is a radius in rows and a pen, with the largest first."""
    rows = int(bands[0][0])
    columns = int(bands[0][0] * aspect)
    canvas = Canvas(2 * columns + 1, 2 * rows + 1)
    for radius, pen in bands:
        for y in range(-int(radius), int(radius) + 1):
            reach = int(sqrt(radius * radius - y * y) * aspect)
            canvas.fill(Rect(columns - reach, rows + y, 2 * reach + 1, 1), pen)
    return Canvas.of(canvas.width, canvas.pixels.tobytes())  # without its hundreds of steps


def circle(style: MapStyle, ink: int = WHITE, rim: int = BLACK) -> Canvas:
    radius = style.layout.circle
    return discs(style.mode.pixel_aspect, (radius, rim), (radius - 1, ink))


def marker(style: MapStyle, *, mono: bool, blinked: bool, wider: int = 0) -> Canvas:
    """A ring that leaves a small land in sight, and a dot that blinks off to show a tiny one."""
    ink, rim = style.marker
    if mono:  # One of the two stands out, on a light land or on a dark sea.
        ink, rim = (BLACK, WHITE) if blinked else (WHITE, BLACK)
    outer, width, dot = style.layout.marker + wider, style.layout.ring, style.layout.circle
    ring = [(outer, rim), (outer - 1, ink), (outer - 1 - width, rim), (outer - 2 - width, CLEAR)]
    middle = [(dot, rim), (dot - 1, ink)] if mono else [(dot - 1, ink)]
    return discs(style.mode.pixel_aspect, *ring, *middle * (not blinked))
