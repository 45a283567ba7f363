"""The measure of flashing, after WCAG 2.3.1.

A place flashes if it swings to and fro more than three times in a second, in luminance or in
saturated red. Such places may fill at most LIMIT of any window a third of the picture wide and
high. The measure leaves out the tube's scanlines and afterglow, which only soften a flash.
"""

import numpy as np

from cart.core.events import FPS, HEIGHT, WIDTH
from cart.machine.modes import Machine

LIMIT = 0.25

_CELL = 4  # canvas pixels each way that the eye takes as one place
_COLUMNS, _ROWS = WIDTH // _CELL, HEIGHT // _CELL
_MOST_SWINGS = 6  # in a second: a flash is one swing up and one down
_STILL_FRAMES = 6  # a place that has not swung for so long has stopped flashing

# For each sum of a cell's values in one channel, its light from 0 to 1, by sRGB's curve.
_SHARES = np.linspace(0, 1, 255 * _CELL * _CELL + 1, dtype=np.float32)
_LIGHT = np.where(_SHARES > 0.04045, ((_SHARES + 0.055) / 1.055) ** 2.4, _SHARES / 12.92)


class FlashMeter:
    """Call `watch(cartridge)` once a frame. `worst` is then the largest share of a window."""

    def __init__(self):
        self.worst, self.worst_frame, self.frames = 0.0, 0, 0
        self._luminance, self._red = _Swings(least=0.1), _Swings(least=20 / 320)
        self._seen = None

    def watch(self, cartridge):
        cartridge.draw()
        display = cartridge.display
        self.frames += 1
        if self._seen == (seen := (display.changes, display.colours)):
            return
        self._seen = seen
        r, g, b = (_light(display, shift) for shift in (16, 8, 0))
        luminance = np.minimum(0.2126 * r + 0.7152 * g + 0.0722 * b, 0.9)
        redness = (r - g - b) * (r >= 4 * (g + b))
        for swings, levels in (self._luminance, luminance), (self._red, redness):
            share = _fullest_window(swings.flashing(levels, self.frames), display.mode)
            if share > self.worst:
                self.worst, self.worst_frame = share, self.frames


class _Swings:
    """Notes when each place has moved by `least` against the way that it was going."""

    def __init__(self, least):
        self._least = least
        self._peak = None  # the furthest that each place has gone in its present direction
        self._rising = np.zeros(_ROWS * _COLUMNS, bool)
        self._frames = np.full((_MOST_SWINGS + 1, _ROWS * _COLUMNS), -FPS, np.int32)  # newest first

    def flashing(self, levels, frame):
        peak = levels if self._peak is None else self._peak
        onward = np.where(self._rising, levels - peak, peak - levels)
        swung = onward <= -self._least
        self._peak = np.where(swung | (onward > 0), levels, peak)
        self._rising ^= swung
        places = np.flatnonzero(swung)
        self._frames[1:, places] = self._frames[:-1, places]
        self._frames[0, places] = frame
        return (self._frames[-1] > frame - FPS) & (self._frames[0] > frame - _STILL_FRAMES)


def _light(display, shift):
    """One channel of every cell, in reading order."""
    table = bytes(rgb >> shift & 255 for rgb in display.colours).ljust(256, b"\0")
    values = np.frombuffer(bytes(display.pixels).translate(table), np.uint8)
    strips = values.reshape(_ROWS, _CELL, WIDTH).sum(axis=1, dtype=np.uint16).ravel()
    return _LIGHT.take(sum(strips[column::_CELL] for column in range(_CELL)))


def _fullest_window(marks, mode):
    if not marks.any():
        return 0.0
    # The monitor is 4:3. The ST's picture has square pixels in a border, and a PC's fills it.
    rows = WIDTH * 3 // 4 if mode.machine is Machine.ST else HEIGHT - 2 * mode.border
    high, wide = rows // (3 * _CELL), _COLUMNS // 3
    counts = marks.reshape(_ROWS, _COLUMNS)
    for size in high, wide:
        totals = np.vstack([np.zeros_like(counts[:1], int), counts.cumsum(axis=0)])
        counts = (totals[size:] - totals[:-size]).T
    return counts.max() / (high * wide)
