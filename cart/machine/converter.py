"""Pens to the 640x400 picture, on the processor: for shots, and for a window with no shaders."""

import codecs
from functools import lru_cache
from itertools import compress

import pyxel

from cart.core.events import HEIGHT, WIDTH
from cart.machine.memory import pixels_of
from cart.machine.modes import Mode
from cart.machine.tube import Tables

_BAND = 10  # rows that are compared together
_STRIP = 40  # rows that are converted together, and stay in the processor's cache
_DITHERED = 255


class Converter:
    """It converts only the rows that differ from the last time."""

    def __init__(self) -> None:
        # Two rows of the picture are one row of this image, so a blit fills every other one.
        self._pairs = pyxel.Image(2 * WIDTH, HEIGHT // 2)
        self._pixels = pixels_of(self._pairs)
        self._line_pairs = pyxel.Image(2 * WIDTH, _STRIP // 2)
        self._line_pixels = pixels_of(self._line_pairs)
        self._alternate = pyxel.Image(WIDTH, HEIGHT // 2)
        self._alternate_pixels = pixels_of(self._alternate)
        self._shown: tuple[Mode, Tables] | None = None
        self._scan = bytearray()

    def convert(self, mode: Mode, tables: Tables, scan: bytearray) -> memoryview:
        shown, self._shown = self._shown, (mode, tables)
        if not shown or shown[0] is not mode or (mode.border and shown[1] != tables):
            self._pairs.cls(0)  # the border
            self._convert_rows(mode, tables, scan, 0, mode.height)
        elif shown[1] != tables or (scan is not self._scan and scan != self._scan):
            for top, bottom in self._changed_rows(mode, scan, _recoloured(shown[1], tables)):
                self._convert_rows(mode, tables, scan, top, bottom)
        self._scan = scan
        return self._pixels

    def _changed_rows(
        self, mode: Mode, scan: bytearray, recoloured: bytes
    ) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        before, size = memoryview(self._scan), _BAND * mode.width
        first, last = _bands_with(recoloured, scan, mode.width)
        for top in range(0, mode.height, _BAND):
            at = top * mode.width
            if first <= top < last or not scan.startswith(before[at : at + size], at):
                start = spans.pop()[0] if spans and spans[-1][1] == top else top
                spans.append((start, top + _BAND))
        return spans

    def _convert_rows(
        self, mode: Mode, tables: Tables, scan: bytearray, top: int, bottom: int
    ) -> None:
        if mode.zoom_y == 1:
            for row in range(top, bottom, _STRIP):
                strip = scan[row * WIDTH : min(row + _STRIP, bottom) * WIDTH]
                self._convert_strip(tables, strip, mode.border + row)
            return
        source, halves = scan[top * mode.width : bottom * mode.width], (tables[:2], tables[2:])
        for line, (left, right) in enumerate(halves):
            if line == 0 or halves[0] != halves[1]:
                wide = _widened(source, mode.zoom_x, left, right)
            self._put_rows(mode.border + 2 * top + line, wide)

    def _convert_strip(self, tables: Tables, strip: bytearray, top: int) -> None:
        """Only if it has a dithered pen need its even and odd rows be taken apart."""
        plain = strip.translate(_undithered(tables))
        if _DITHERED not in plain:
            self._pixels[top * WIDTH : top * WIDTH + len(plain)] = plain
            return
        self._line_pixels[: len(strip)] = strip
        for line, (left, right) in enumerate((tables[:2], tables[2:])):
            self._alternate.blt(0, 0, self._line_pairs, line * WIDTH, 0, WIDTH, _STRIP // 2)
            half = bytearray(self._alternate_pixels[: len(strip) // 2])
            self._put_rows(top + line, _widened(half, 1, left, right))

    def _put_rows(self, first: int, rows: bytes | bytearray) -> None:
        """Fill every other row of the picture, from the row `first` on."""
        y, side = divmod(first, 2)
        self._alternate_pixels[: len(rows)] = rows
        self._pairs.blt(side * WIDTH, y, self._alternate, 0, 0, WIDTH, len(rows) // WIDTH)


def _bands_with(pens: bytes, pixels: bytearray, width: int) -> tuple[int, int]:
    """The top of the first band that has one of these pens, and the bottom of the last."""
    size = _BAND * width
    found = [(at, pixels.rfind(pen)) for pen in pens if (at := pixels.find(pen)) >= 0]
    if not found:
        return 0, 0
    firsts, lasts = zip(*found, strict=True)
    return min(firsts) // size * _BAND, (max(lasts) // size + 1) * _BAND


def _widened(source: bytearray, zoom: int, left: bytes, right: bytes) -> bytes | bytearray:
    """Rows of 640 pixels, the even ones translated by `left` and the odd ones by `right`."""
    if zoom == 2:
        # Each pen becomes one 16-bit character, whose two bytes are its two pixels.
        return codecs.charmap_decode(source, "strict", _twins(left, right))[0].encode("utf-16-le")
    if left == right:
        return source.translate(left)
    wide = bytearray(len(source))
    wide[0::2], wide[1::2] = source[0::2].translate(left), source[1::2].translate(right)
    return wide


@lru_cache(maxsize=256)
def _recoloured(old: Tables, new: Tables) -> bytes:
    """The pens that look different now."""
    changed = 0
    for a, b in zip(old, new, strict=True):
        changed |= int.from_bytes(a) ^ int.from_bytes(b)
    return bytes(compress(range(256), changed.to_bytes(256)))


@lru_cache(maxsize=256)
def _undithered(tables: Tables) -> bytes:
    """The translation of the pens whose four dots are all alike. The rest become _DITHERED."""
    return bytes(a if a == b == c == d else _DITHERED for a, b, c, d in zip(*tables, strict=True))


@lru_cache(maxsize=256)
def _twins(left: bytes, right: bytes) -> str:
    return "".join(chr(low | high << 8) for low, high in zip(left, right, strict=True))
