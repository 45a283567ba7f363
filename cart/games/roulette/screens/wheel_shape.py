"""The wheel's shape and the camera that looks at it, shared by the game and the tool that paints.

Lengths are in radii of the bowl. Angles are in ticks, clockwise from the far side.
"""

import math
from collections.abc import Iterable
from itertools import pairwise

from cart.games.roulette.bets import WHEEL

SLICE = 4  # ticks of the ring that are painted in one palette register
POCKET = 4 * SLICE
TURN = len(WHEEL) * POCKET
RING_REGISTERS = 2 * POCKET // SLICE  # one red pocket and one black: then the pattern repeats
STREAK = TURN // 2 // RING_REGISTERS  # ticks in one register at speed: the zeros are opposite
CROWN_IMAGES = 19  # for a quarter turn, since the crown has four arms
CROWN_SHEET = 10  # images in a file. One file of them all would take too long to load in a frame
CROWN_BOX = (120, 44, 96, 68)  # left, top, width and height on the screen
DIAMONDS = tuple(TURN // 16 + TURN // 8 * eighth for eighth in range(8))

# The (radius, height) of each edge that the ball can meet, from the outside in.
LIP = (0.935, 0.098)
TRACK_TOP = (0.930, 0.072)
APRON_TOP = (0.868, 0.054)
APRON_FOOT = (0.770, 0.028)
NUMBERS_TOP = (0.745, 0.024)
NUMBERS_FOOT = (0.610, 0.012)
POCKETS_TOP = (0.595, -0.012)
POCKETS_FOOT = (0.470, -0.016)
CONE_FOOT = (0.455, 0.008)
CONE_TOP = (0.120, 0.070)
_FLOOR = (
    TRACK_TOP,
    APRON_TOP,
    APRON_FOOT,
    NUMBERS_TOP,
    NUMBERS_FOOT,
    POCKETS_TOP,
    POCKETS_FOOT,
    CONE_FOOT,
)

BALL = 0.016  # how high its middle is drawn: a little low, so that it sits well in a pocket
ON_TRACK, ON_DIAMOND, ON_NUMBER, IN_POCKET = 0.905, 0.818, 0.678, 0.528

# The camera: the sine and cosine of its elevation, how far off it is, and its lens in pixels.
RISE, RUN = 0.58, math.sqrt(1 - 0.58 * 0.58)
DISTANCE, LENS = 5.5, 846.0
CENTRE = (160, 91)

# Rounded, so that no platform's last digit can move a pixel.
_SINE = tuple(round(math.sin(math.tau * tick / TURN), 6) for tick in range(TURN))


def interpolate(table: Iterable[tuple[float, float]], at: float) -> float:
    """Read a table of (x, y) in rising order of x. Beyond its ends, y stays as it is there."""
    points = list(table)
    for (x1, y1), (x2, y2) in pairwise(points):
        if at <= x2:
            return y1 + (y2 - y1) * max(at - x1, 0) / (x2 - x1)
    return points[-1][1]


def floor(radius: float) -> float:
    """The height of the surface that the ball rolls on."""
    return interpolate(reversed(_FLOOR), radius)


def project(angle: int, radius: float, height: float) -> tuple[int, int]:
    """The pixel that shows a point of the wheel."""
    x, y = locate(angle, radius, height)
    return math.floor(x + 0.5), math.floor(y + 0.5)


def locate(angle: int, radius: float, height: float) -> tuple[float, float]:
    """The same to a fraction. Whole numbers are the middles of pixels."""
    right, far = radius * _SINE[angle % TURN], radius * _SINE[(angle + TURN // 4) % TURN]
    scale = LENS / (DISTANCE + far * RUN - height * RISE)
    up = far * RISE + height * RUN
    return CENTRE[0] - 0.5 + right * scale, CENTRE[1] - 0.5 - up * scale


def pocket_angle(number: str, rotor: int) -> int:
    """The middle of a number's pocket when the rotor has turned by `rotor` ticks."""
    return (rotor + WHEEL.index(number) * POCKET + POCKET // 2) % TURN
