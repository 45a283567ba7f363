"""The monitor: it turns a screen's pens into the 640x400 picture and its colours."""

from collections.abc import Sequence
from functools import lru_cache

from cart.host import png
from cart.host.events import HEIGHT, WIDTH
from cart.machine.geometry import Point
from cart.machine.modes import Mode
from cart.machine.palette import BLACK, LIT, SOLID, UNLIT, WHITE, Colour, brightness, load_palette
from cart.machine.screen import Screen
from cart.machine.text import TextScreen

# One translation of pens for each place in a 2x2 block of the picture, in reading order.
Tables = tuple[bytes, bytes, bytes, bytes]

_BAND = 10  # rows that are compared, and converted, together


class Display:
    """`pixels` index `colours`. `changes` counts up whenever the pixels change."""

    def __init__(self) -> None:
        self.pixels = bytearray(WIDTH * HEIGHT)
        self.colours: tuple[int, ...] = (0,)
        self.changes = 0
        self._shown: tuple[Mode, Tables] | None = None
        self._scan = b""

    def show(self, screen: Screen, monitor: str, clock: int, pointer: Point | None) -> None:
        mode, registers = screen.signal, screen.registers.colours
        if monitor == "color":
            self.colours = tuple(colour.rgb for colour in registers)
            tables = _colour_tables(len(registers), *extremes(self.colours))
        elif isinstance(screen, TextScreen):
            self.colours = tuple(colour.rgb for colour in load_palette(monitor))
            tables = _colour_tables(4, 0, 3)
        else:
            dark, _, glow, _ = load_palette(monitor)
            self.colours = (dark.rgb, glow.rgb)
            tables = _dot_tables(registers)
        scan = screen.scan(clock, pointer)
        if (mode, tables) != self._shown:
            self._shown = mode, tables
            if mode.border:
                paint = tables[0][:1] if monitor == "color" else b"\0"
                edge = mode.border * WIDTH
                self.pixels[:edge] = self.pixels[-edge:] = paint * edge
            self._convert(mode, tables, scan, 0, mode.height)
        elif scan != self._scan:
            for top, bottom in self._changed_rows(mode, scan):
                self._convert(mode, tables, scan, top, bottom)
        self._scan = scan

    def png(self) -> bytes:
        return png.encode(WIDTH, bytes(self.pixels), self.colours)

    def _changed_rows(self, mode: Mode, scan: bytes) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        for top in range(0, mode.height, _BAND):
            band = slice(top * mode.width, (top + _BAND) * mode.width)
            if scan[band] != self._scan[band]:
                start = spans.pop()[0] if spans and spans[-1][1] == top else top
                spans.append((start, top + _BAND))
        return spans

    def _convert(self, mode: Mode, tables: Tables, scan: bytes, top: int, bottom: int) -> None:
        source = scan[top * mode.width : bottom * mode.width]
        upper = lower = _widened(source, mode.zoom_x, *tables[:2])
        if tables[2:] != tables[:2]:
            lower = _widened(source, mode.zoom_x, *tables[2:])
        start = (mode.border + top * mode.zoom_y) * WIDTH
        if lower is upper and mode.zoom_y == 1:
            picture = upper
        else:
            rows = _ROWS[: bottom - top]
            woven = [b""] * (len(rows) * mode.zoom_y)
            woven[0::2] = map(upper.__getitem__, rows if mode.zoom_y == 2 else rows[0::2])
            woven[1::2] = map(lower.__getitem__, rows if mode.zoom_y == 2 else rows[1::2])
            picture = b"".join(woven)
        self.pixels[start : start + len(picture)] = picture
        self.changes += 1


_ROWS = [slice(row * WIDTH, (row + 1) * WIDTH) for row in range(HEIGHT)]


def _widened(source: bytes, zoom: int, left: bytes, right: bytes) -> bytes:
    """Rows of 640 pixels, the even ones translated by `left` and the odd ones by `right`."""
    if zoom == 1 and left == right:
        return source.translate(left)
    wide = bytearray(len(source) * zoom)
    if zoom == 1:
        wide[0::2], wide[1::2] = source[0::2].translate(left), source[1::2].translate(right)
    else:
        wide[0::2] = even = source.translate(left)
        wide[1::2] = even if left == right else source.translate(right)
    return bytes(wide)


@lru_cache(maxsize=64)
def extremes(colours: Sequence[int]) -> tuple[int, int]:
    """The darkest colour's index, and the brightest's."""
    levels = [brightness(rgb) for rgb in colours]
    return levels.index(min(levels)), levels.index(max(levels))


@lru_cache(maxsize=64)
def _colour_tables(registers: int, darkest: int, brightest: int) -> Tables:
    # A mode has only so many bit planes: the rest of a pen's number is lost.
    table = bytearray(pen % registers for pen in range(256))
    table[BLACK], table[WHITE] = darkest, brightest
    return (bytes(table),) * 4


@lru_cache(maxsize=256)
def _dot_tables(registers: Sequence[Colour]) -> Tables:
    patterns = [registers[pen % len(registers)].dots for pen in range(16)]

    def table(bit: int) -> bytes:
        glows = bytearray(256)
        glows[:16] = (dots >> bit & 1 for dots in patterns)
        glows[SOLID:LIT] = (dots.bit_count() >= 2 for dots in patterns)
        glows[LIT:UNLIT] = b"\1" * 16
        glows[WHITE] = 1
        return bytes(glows)

    return table(3), table(2), table(1), table(0)
