"""Test patterns for the tube, and the light in a picture of them."""

import math
import operator
from typing import NamedTuple

from cart.machine.monitors import tube_for
from cart.machine.tube import GAMMA
from tests.rig import Rig

WIDTH, HEIGHT = 640, 400
LIGHT = [(value / 255) ** GAMMA for value in range(256)]


def pattern(is_lit):
    """A canvas of 0 and 1 that repeats every 8 columns."""
    return b"".join(bytes(is_lit(x, y) for x in range(8)) * (WIDTH // 8) for y in range(HEIGHT))


FLAT = pattern(lambda x, y: True)
DITHER = pattern(lambda x, y: (x + y) % 2)
UPRIGHTS = pattern(lambda x, y: x == 4)
BARS = pattern(lambda x, y: y % 10 == 0)


class Picture(NamedTuple):
    width: int
    rgb: bytes

    def row(self, y, channel=1):
        return [LIGHT[it] for it in self.rgb[3 * self.width * y :][: 3 * self.width][channel::3]]

    def column(self, x, channel=1):
        return [LIGHT[it] for it in self.rgb[3 * x + channel :: 3 * self.width]]

    def lit_size(self):
        """The width and height of all that is not black."""
        green = self.rgb[1::3]
        rows = [green[at : at + self.width] for at in range(0, len(green), self.width)]
        rows = [row for row in rows if row.strip(b"\0")]
        return max(len(row.strip(b"\0")) for row in rows), len(rows)


def strokes(lights):
    """The light of each run of lit pixels."""
    runs = [0.0]
    for light in lights:
        runs[-1] += light
        if not light and runs[-1]:
            runs.append(0.0)
    return runs[:-1]


def blurred(lights):
    """As seen from a chair, where the lines and a dither's dots merge. What is left is moire."""
    bell = [math.exp(-((at / 3.5) ** 2) / 2) for at in range(-12, 13)]
    return [
        sum(map(operator.mul, bell, lights[at : at + len(bell)]))
        for at in range(len(lights) - len(bell))
    ]


def unevenness(values):
    """The furthest that any strays from their mean, as a share of it."""
    mean = sum(values) / len(values)
    return max(abs(value - mean) for value in values) / mean


def peaks(lights):
    return sum(a < b >= c for a, b, c in zip(lights, lights[1:], lights[2:], strict=False))


def displays():
    """For each size of mode, in colour and dithered: a signal of pens, and its 640x400 picture."""
    world = ["type Ann", *["key enter"] * 4]
    for game, monitor, lines in [
        ("roulette", "color", []),
        ("roulette", "white", ["key s"]),
        ("world", "white", []),
        ("world", "white", world),
        ("poker", "color", ["key space", "key o", "key v"]),
    ]:
        rig = Rig(game, seed=7, monitor=monitor).do(*lines, "wait 60")
        (pixels, _), display = rig.picture(), rig.cartridge.display
        yield display.signal(tube_for(display.mode, monitor, "sharp")), pixels
