"""The display: a screen's pens, and what each of them shows on the present monitor."""

from collections.abc import Sequence
from functools import lru_cache

from cart.core.events import WIDTH
from cart.core.geometry import Point
from cart.machine import png
from cart.machine.modes import CGA_TEXT, ST_HIGH
from cart.machine.palette import (
    BLACK,
    DOT,
    LIT,
    SOLID,
    UNLIT,
    WHITE,
    brightness,
    load_palette,
)
from cart.machine.screen import Screen
from cart.machine.text import TextScreen
from cart.machine.tube import Signal, Tables, Tube


class Display:
    """`pixels` are the 640x400 picture, and index `colours`. `changes` counts their changes."""

    def __init__(self) -> None:
        self.colours: tuple[int, ...] = (0,)
        self.changes = 0
        self.mode, self.monitor = CGA_TEXT, "color"
        self._tables = _colour_tables(1, 0, 0)
        self._scan = bytearray(self.mode.width * self.mode.height)

    @property
    def pixels(self) -> bytes:
        return self.signal(Tube()).picture()

    def signal(self, tube: Tube) -> Signal:
        """The pens as they are, for a graphics card to convert."""
        return Signal(self._scan, self.colours, self.changes, tube, self.mode.width, self._tables)

    def show(self, screen: Screen, monitor: str, clock: int, pointer: Point | None) -> None:
        mode, registers = screen.signal, screen.registers.colours
        if monitor == "color":
            self.colours = tuple(colour.rgb for colour in registers)
            tables = _colour_tables(len(registers), *_extremes(self.colours))
        elif isinstance(screen, TextScreen):
            self.colours = tuple(colour.rgb for colour in load_palette(monitor))
            tables = _colour_tables(4, 0, 3)
        else:
            dark, _, normal, bright = load_palette(monitor)
            is_paper = mode is ST_HIGH and monitor == "white"
            self.colours = (dark.rgb, (bright if is_paper else normal).rgb)
            tables = _dot_tables(bytes(colour.dots for colour in registers))
        scan = screen.scan(clock, pointer)
        is_same = mode is self.mode and tables == self._tables
        self.changes += not (is_same and (scan is self._scan or scan == self._scan))
        self.mode, self.monitor, self._tables, self._scan = mode, monitor, tables, scan

    def png(self) -> bytes:
        return png.encode(WIDTH, self.pixels, self.colours)


@lru_cache(maxsize=64)
def _extremes(colours: Sequence[int]) -> tuple[int, int]:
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
def _dot_tables(registers: bytes) -> Tables:
    """`registers` are their patterns of dots."""
    patterns = (registers * 16)[:16]
    a, b, c, d = (bytes(dots >> bit & 1 for dots in patterns) for bit in (3, 2, 1, 0))
    others = bytearray(256)
    others[SOLID:LIT] = (dots.bit_count() >= 2 for dots in patterns)
    others[LIT:UNLIT] = b"\1" * 16
    others[DOT : DOT + 64] = a + b + c + d
    others[WHITE] = 1
    rest = bytes(others[16:])
    return a + rest, b + rest, c + rest, d + rest
