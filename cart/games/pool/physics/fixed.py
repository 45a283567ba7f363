"""Fixed point: metres, seconds and speeds are whole multiples of 2**-30.

Python's integers never overflow and round alike everywhere, so a shot has the same bits on every
platform. Sixteen fraction bits would leave balls 4 mm off at the end of a shot.
"""

from math import isqrt

Q = 30
ONE = 1 << Q

Point = tuple[int, int]

# Headings run anticlockwise from "to the right", in steps of a fortieth of a degree.
DEGREE = 40
TURN = 360 * DEGREE
_QUARTER = TURN // 4
_PI = 3373259426


def fix(value: float) -> int:
    return round(value * ONE)


def length(x: int, y: int) -> int:
    return isqrt(x * x + y * y)


def distance(a: Point, b: Point) -> int:
    return length(b[0] - a[0], b[1] - a[1])


def unit(x: int, y: int) -> Point:
    """The direction of (x, y). The zero vector points to the right."""
    size = isqrt(x * x + y * y)
    return ((x << Q) // size, (y << Q) // size) if size else (ONE, 0)


def along(start: Point, way: Point, reach: int) -> Point:
    """The point `reach` from `start` in the unit direction `way`."""
    return start[0] + (way[0] * reach >> Q), start[1] + (way[1] * reach >> Q)


def decay(x: int) -> int:
    """exp(-x), as the 256th power of a short series."""
    y = x >> 8
    power = ONE - y + (y * y >> Q + 1)
    for _ in range(8):
        power = power * power >> Q
    return power


def direction(heading: int) -> Point:
    """The unit vector of a heading."""
    quarters, rest = divmod(heading % TURN, _QUARTER)
    angle = rest * _PI // (2 * _QUARTER)
    square = angle * angle >> Q
    cosine = sine = ONE
    for n in range(14, 0, -2):
        cosine = ONE - (cosine * square >> Q) // (n * (n - 1))
        sine = ONE - (sine * square >> Q) // (n * (n + 1))
    x, y = cosine, sine * angle >> Q
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters]


def heading_of(x: int, y: int) -> int:
    """The heading nearest to the direction of (x, y)."""
    if not (x or y):
        return 0
    quarters = 0
    while x <= 0 or y < 0:
        x, y, quarters = y, -x, quarters + 1
    # Halving the angle twice brings its tangent to where the series is quick.
    x, y = x << Q, y << Q
    x += length(x, y)
    x += length(x, y)
    tangent = (y << Q) // x
    square = tangent * tangent >> Q
    series = 0
    for n in range(13, 0, -2):
        series = ONE // n - (series * square >> Q)
    angle = 4 * (tangent * series >> Q)
    return (quarters * _QUARTER + (angle * 2 * _QUARTER + _PI // 2) // _PI) % TURN


def heading_to(start: Point, end: Point) -> int:
    return heading_of(end[0] - start[0], end[1] - start[1])


def swing(start: int, end: int) -> int:
    """The shorter turn from one heading to another, positive when anticlockwise."""
    return (end - start + TURN // 2) % TURN - TURN // 2
