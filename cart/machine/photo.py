"""The monitor's picture at 1280x960, made without a window. It follows cart/platform/shaders/.

A Python loop over four million bytes would be too slow, so whole rows are processed at once. A row
is a string of 4-bit levels, red, green and blue in turn. Two rows are packed into one, as large
integers, and `bytes.translate` then computes any function of the two.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest

from cart.core.events import WIDTH
from cart.machine import png
from cart.machine.display import Display
from cart.machine.monitors import tube_for
from cart.machine.tube import GAMMA, Tube, frame_in, light_of

PHOTO_WIDTH, PHOTO_HEIGHT = 1280, 960

_FRAME = frame_in(PHOTO_WIDTH, PHOTO_HEIGHT)
_ROW = 3 * WIDTH  # the bytes of a row before it is widened
_RAMP = tuple(range(0, 256, 0x11))  # it has every level of the CGA, the EGA and the ST
_TENT = (1, 2, 3, 4, 5, 4, 3, 2, 1)  # the glow's weights, across and down
_REACH = len(_TENT) // 2
_TENT_ACROSS = sum(weight << 48 * at for at, weight in enumerate(_TENT))
_FULL_LIGHT = 0xFFFF // sum(_TENT) ** 2  # so that the sum of a glow fits 16 bits

Levels = tuple[int, ...]


class Camera:
    """Used for a whole clip, it redraws only the rows that change, and shows the afterglow."""

    def __init__(self) -> None:
        self._setting: tuple[Tube, Levels] | None = None
        self._seen: tuple[bytes, tuple[int, ...]] | None = None
        self._is_fading = False
        self._rows: list[bytes] = []
        self._photo_rows = [b""] * PHOTO_HEIGHT
        self._photo = b""

    def take(self, display: Display, picture: str, frames: int = 1) -> bytes:
        """Packed RGB, `frames` after the last. An unchanged photo is the very same object."""
        tube = tube_for(display.mode, display.monitor, picture)
        return self.expose(bytes(display.pixels), display.colours, tube, frames)

    def expose(self, pixels: bytes, colours: tuple[int, ...], tube: Tube, frames: int = 1) -> bytes:
        levels = _levels(colours)
        if (tube, levels) != self._setting:
            self._setting, self._rows = (tube, levels), []
        elif (pixels, colours) == self._seen and not self._is_fading:
            return self._photo
        self._seen = pixels, colours
        old = self._rows
        self._rows = struck = _rows_of(pixels, colours, tube, levels)
        if tube.fade and old:
            fading = _fading(levels, tube.fade**frames)
            self._rows = [
                a if a == b else _packed(a, b).translate(fading)
                for a, b in zip(struck, old, strict=True)
            ]
        self._is_fading = self._rows != struck
        self._develop(tube, levels, changed=[a != b for a, b in zip_longest(self._rows, old)])
        self._photo = b"".join(self._photo_rows)
        return self._photo

    def _develop(self, tube: Tube, levels: Levels, changed: list[bool]) -> None:
        rows, reach = self._rows, _REACH if tube.glow else 0
        box, made_from, packed = tube.picture_in(_FRAME), None, b""
        margin = rows[0][:3] * box.x
        for y, (upper, lower, share, wave) in enumerate(_row_plan(tube)):
            if not any(changed[max(upper - reach, 0) : lower + reach + 1]):
                continue
            row = rows[upper]
            if row != rows[lower]:
                row = _packed(row, rows[lower]).translate(_blending(levels, share))
            if made_from != (made_from := (row, tube.glow and upper)):
                packed = _widened(row, box.w, tube.softness, levels)
                if tube.glow:
                    packed = _packed(_widened(_halo(rows, upper, levels), box.w, 0, levels), packed)
                packed = margin + packed + margin
            self._photo_rows[y] = packed.translate(_beam(levels, tube, wave))


def photo_png(display: Display, picture: str) -> bytes:
    return png.encode_rgb(PHOTO_WIDTH, Camera().take(display, picture))


def _rows_of(pixels: bytes, colours: Sequence[int], tube: Tube, levels: Levels) -> list[bytes]:
    """The picture's rows as levels, between two rows of border."""
    inked = bytearray(3 * tube.rows * WIDTH)
    shown = pixels[tube.top * WIDTH : (tube.top + tube.rows) * WIDTH]
    tables = [
        bytes(levels.index(rgb >> shift & 255) for rgb in colours).ljust(256, b"\0")
        for shift in (16, 8, 0)
    ]
    for channel, table in enumerate(tables):
        inked[channel::3] = shown.translate(table)
    border = bytes(table[tube.border] for table in tables) * WIDTH
    whole = bytes(inked)
    return [border, *(whole[at : at + _ROW] for at in range(0, len(whole), _ROW)), border]


@lru_cache(maxsize=16)
def _row_plan(tube: Tube) -> list[tuple[int, int, float, float]]:
    """For each photo row: its two canvas rows, the lower one's share, and the scanline's wave."""
    box = tube.picture_in(_FRAME)
    fits = box.h % tube.lines == 0
    plan = []
    for y in range(-box.y, PHOTO_HEIGHT - box.y):
        upper, past = divmod(y * tube.rows, box.h)
        share = max(0, past + tube.rows - box.h) / tube.rows if 0 <= y < box.h else 0
        upper = min(max(upper + 1, 0), tube.rows + 1)
        phase = (2 * y + 1 + fits) * tube.lines % (2 * box.h) / (2 * box.h)
        plan.append((upper, upper + (share > 0), share, -math.cos(math.tau * phase)))
    return plan


@lru_cache(maxsize=16)
def _column_plan(width: int, softness: float) -> tuple[int, list[tuple[int, float]]]:
    """The columns repeat a pattern. Returns how many canvas pixels one repeat covers, and for each
    photo column in it, the nearest edge between canvas pixels and the share of the right one.
    """
    scale, repeats = width / WIDTH, math.gcd(width, WIDTH)
    blur = min(max(1, math.floor(softness * scale + 0.5)) / scale, 1)
    plan = []
    for column in range(width // repeats):
        at = (column + 0.5) / scale
        edge = math.floor(at + 0.5)
        plan.append((edge, min(max((at - edge) / blur + 0.5, 0), 1)))
    return WIDTH // repeats, plan


@lru_cache(maxsize=4)  # neighbouring photo rows have the same glow
def _widened(row: bytes, width: int, softness: float, levels: Levels) -> bytes:
    """The row, stretched to `width` pixels."""
    covered, plan = _column_plan(width, softness)
    edges = _packed(row[:3] + row, row + row[-3:])  # the two levels beside each edge
    wide, step = bytearray(3 * width), 3 * len(plan)
    for column, (edge, share) in enumerate(plan):
        blending = _blending(levels, share)
        for channel in range(3):
            start = 3 * edge + channel
            pairs = edges[start : start + _ROW - 3 * covered + 1 : 3 * covered]
            wide[3 * column + channel :: step] = pairs.translate(blending)
    return bytes(wide)


def _halo(rows: list[bytes], at: int, levels: Levels) -> bytes:
    last = len(rows) - 2
    if not 0 < at <= last:
        return rows[at]
    near = (rows[min(max(at + down, 1), last)] for down in range(-_REACH, _REACH + 1))
    total = sum(weight * _spread(row, levels) for weight, row in zip(_TENT, near, strict=True))
    high_bytes = total.to_bytes(2 * _ROW + 24 * _REACH, "little")[12 * _REACH + 1 :: 2]
    return high_bytes[:_ROW].translate(_from_light(levels))


@lru_cache(maxsize=512)
def _spread(row: bytes, levels: Levels) -> int:
    """The row's light, blurred across, as 16-bit digits: multiplying by weights convolves."""
    padded = row[:3] * _REACH + row + row[-3:] * _REACH
    digits = bytearray(2 * len(padded))
    digits[::2] = padded.translate(_to_light(levels))
    return int.from_bytes(digits, "little") * _TENT_ACROSS


def _packed(high: bytes, low: bytes) -> bytes:
    return (int.from_bytes(high) << 4 | int.from_bytes(low)).to_bytes(len(low))


@lru_cache(maxsize=64)
def _levels(colours: tuple[int, ...]) -> Levels:
    """Sixteen values of a channel: those that the colours use, and others in the widest gaps."""
    used = {0, 255} | {rgb >> shift & 255 for rgb in colours for shift in (16, 8, 0)}
    if used.issubset(_RAMP):
        return _RAMP
    while len(used) < len(_RAMP):
        used.add(max(range(256), key=lambda value: min(abs(value - it) for it in used)))
    return tuple(sorted(used))


def _value(light: float) -> int:
    return round(255 * math.pow(max(light, 0), 1 / GAMMA))


@lru_cache(maxsize=16)
def _nearest(levels: Levels) -> bytes:
    return bytes(min(range(16), key=lambda at: abs(levels[at] - value)) for value in range(256))


def _table(levels: Levels, combined: Callable[[float, float], float]) -> bytes:
    """For each pair of levels, the value of a channel whose light is `combined` from theirs."""
    lights = [light_of(level) for level in levels]
    return bytes(_value(combined(high, low)) for high in lights for low in lights)


@lru_cache(maxsize=256)
def _blending(levels: Levels, share: float) -> bytes:
    return _table(levels, lambda a, b: a + (b - a) * share).translate(_nearest(levels))


@lru_cache(maxsize=16)
def _fading(levels: Levels, fade: float) -> bytes:
    """The last frame's level always drops by one at least, so that no ghost stays."""
    faded = _table(levels, lambda _, old: old * fade).translate(_nearest(levels))
    return bytes(max(at >> 4, min(level, (at & 15) - 1)) for at, level in enumerate(faded))


@lru_cache(maxsize=16)
def _to_light(levels: Levels) -> bytes:
    return bytes(round(light_of(level) * _FULL_LIGHT) for level in levels).ljust(256, b"\0")


@lru_cache(maxsize=16)
def _from_light(levels: Levels) -> bytes:
    return bytes(_value(light / 255) for light in range(256)).translate(_nearest(levels))


@lru_cache(maxsize=1024)
def _beam(levels: Levels, tube: Tube, wave: float) -> bytes:
    def combined(halo: float, lit: float) -> float:
        mean = lit * (1 - tube.loss * lit)
        lit = mean + wave * min(tube.depth * mean, 1 - mean)
        return lit + (halo - lit) * tube.glow

    return _table(levels, combined)
