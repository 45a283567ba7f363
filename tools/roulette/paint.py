"""From shades of light to palette registers, and from registers to files."""

from collections.abc import Sequence

import numpy as np

from tools import sprite_files
from tools.roulette.tracer import Floats, Ints

CLEAR = 255
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def dither(shade: Floats, ramp: Sequence[int], softness: float = 0.6) -> Ints:
    """Shade 0 is the ramp's first register, 1 its second, and so on.

    Only the middle `softness` of each step is dithered, which leaves flat bands as a painter would.
    """
    height, width = shade.shape
    threshold = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    step = np.floor(shade + 0.5 + (threshold - 0.5) * softness).astype(np.int64)
    return np.asarray(np.take(ramp, step, mode="clip"))


def save(registers: Ints, name: str) -> None:
    sprite_files.save(f"roulette/{name}", registers)
