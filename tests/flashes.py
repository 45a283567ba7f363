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
        r, g, b = _lights(bytes(display.pixels), display.colours)
        luminance = np.minimum(0.2126 * r + 0.7152 * g + 0.0722 * b, 0.9)
        redness = (r - g - b) * (r >= 4 * (g + b))
        for swings, levels in (self._luminance, luminance), (self._red, redness):
            share = _fullest_window(swings.flashing(levels, self.frames), display.mode, self.worst)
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


def _lights(pixels, colours):
    """The red, the green and the blue light of every cell, in reading order."""
    channels = [[rgb >> shift & 255 for rgb in colours] for shift in (16, 8, 0)]
    if len(colours) == 2:  # the same, but quicker: one count of lit dots serves all three
        dots, lit = np.arange(_CELL * _CELL + 1), _sums(pixels)
        return [_LIGHT[off * dots[::-1] + on * dots].take(lit) for off, on in channels]
    return [_LIGHT.take(_sums(pixels.translate(bytes(it).ljust(256)))) for it in channels]


def _sums(values):
    rows = np.frombuffer(values, np.uint8).reshape(_ROWS, _CELL, WIDTH)
    strips = rows.sum(axis=1, dtype=np.uint16).ravel()
    return sum(strips[column::_CELL] for column in range(_CELL))


def _fullest_window(marks, mode, to_beat):
    """The largest share of a window that is marked, or 0 if the marks are too few to beat that."""
    # The monitor is 4:3. The ST's picture has square pixels in a border, and a PC's fills it.
    rows = WIDTH * 3 // 4 if mode.machine is Machine.ST else HEIGHT - 2 * mode.border
    high, wide = rows // (3 * _CELL), _COLUMNS // 3
    if np.count_nonzero(marks) <= to_beat * high * wide:
        return 0.0
    counts = marks.reshape(_ROWS, _COLUMNS)
    for size in high, wide:
        totals = np.vstack([np.zeros_like(counts[:1], int), counts.cumsum(axis=0)])
        counts = (totals[size:] - totals[:-size]).T
    return counts.max() / (high * wide)
