"""A PC screen of 80x25 characters: CGA or EGA in colour, MDA attributes in monochrome."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.machine.characters import BLINK, COLUMNS, ROWS, Adapter, row_pixels
from cart.machine.modes import CGA_TEXT, EGA_TEXT, Mode
from cart.machine.screen import Screen
from cart.machine.soft_font import SoftFont

SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"


class Ink(IntEnum):
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, GREY = range(8)
    DARK_GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE = range(8, 16)


class Mda(IntEnum):
    """The attributes that a monochrome adapter tells apart."""

    HIDDEN = 0x00
    UNDERLINE = 0x01
    NORMAL = 0x07
    BRIGHT_UNDERLINE = 0x09
    BRIGHT = 0x0F
    REVERSE = 0x70
    DIM_REVERSE = 0x78


class Style(NamedTuple):
    """A cell's look on both kinds of monitor. Paper is 0 to 7 while the screen blinks."""

    ink: int
    paper: int = Ink.BLACK
    mono: Mda = Mda.NORMAL
    blink: bool = False


class TextScreen(Screen):
    """`cursor` is the cell of the blinking cursor. The console hides it before each draw."""

    area = Rect(0, 0, COLUMNS, ROWS)
    blinks = True  # if not, the blink bit gives eight bright papers on a colour monitor

    def __init__(self, mode: Mode, palette: str = "rgbi", soft: SoftFont | None = None) -> None:
        if mode not in (CGA_TEXT, EGA_TEXT) or (soft and mode is CGA_TEXT):
            raise ValueError("text is CGA_TEXT or EGA_TEXT, and only the EGA loads fonts")
        super().__init__(mode, palette)
        self.soft = soft
        self.cursor: Point | None = None
        self._characters = [" "] * (COLUMNS * ROWS)
        self._attributes = bytearray(COLUMNS * ROWS)
        self._scanned: tuple[object, bytearray] | None = None
        self._kept: dict[Rect, tuple[object, list[tuple[slice, list[str], bytearray]]]] = {}

    @property
    def signal(self) -> Mode:
        return EGA_TEXT if self.mono else self.mode

    @property
    def unit(self) -> Point:
        return Point(8, self.signal.height // ROWS * self.signal.zoom_y)

    def clear(self, style: Style, character: str = " ") -> None:
        self.fill(self.area, style, character)

    def fill(self, area: Rect, style: Style, character: str = " ") -> None:
        for row in range(area.y, area.bottom):
            self.write(area.x, row, character * area.w, style)

    def write(self, column: int, row: int, text: str, style: Style) -> int:
        """Write one line, cut at the screen's edges. Returns the column after it."""
        after = column + len(text)
        if column < 0 or after > COLUMNS:
            text, column = text[max(-column, 0) : max(COLUMNS - column, 0)], max(column, 0)
        if 0 <= row < ROWS:
            at, count = row * COLUMNS + column, len(text)
            self._characters[at : at + count] = text
            self._attributes[at : at + count] = _attribute(style, self.mono, self.blinks) * count
            self._scanned = None
        return after

    def centre(self, row: int, text: str, style: Style) -> int:
        return self.write((COLUMNS - len(text)) // 2, row, text, style)

    def figure(self, column: int, row: int, name: str, style: Style) -> None:
        """Write a figure of the soft font."""
        assert self.soft is not None
        for down, codes in enumerate(self.soft.figures[name]):
            self.write(column, row + down, codes, style)

    def box(self, area: Rect, style: Style, lines: str = SINGLE) -> None:
        """A frame of line characters, blank inside."""
        top_left, flat, top_right, upright, bottom_left, bottom_right = list(lines)
        inner = area.w - 2
        self.write(area.x, area.y, top_left + flat * inner + top_right, style)
        for row in range(area.y + 1, area.bottom - 1):
            self.write(area.x, row, upright + " " * inner + upright, style)
        self.write(area.x, area.bottom - 1, bottom_left + flat * inner + bottom_right, style)

    def part(self, area: Rect, draw: Callable[..., None], *shown: object) -> None:
        """Call `draw(self, *shown)`, or reuse its cells if that was the last call for `area`.

        `draw` must keep within `area`, and must depend only on `shown`.
        """
        key, kept = (draw, shown, self.mono), self._kept.get(area)
        if kept and kept[0] == key:
            for cells, characters, attributes in kept[1]:
                self._characters[cells], self._attributes[cells] = characters, attributes
            self._scanned = None
            return
        draw(self, *shown)
        starts = range(area.y * COLUMNS + area.x, area.bottom * COLUMNS, COLUMNS)
        rows = (slice(start, start + area.w) for start in starts)
        self._kept[area] = key, [(at, self._characters[at], self._attributes[at]) for at in rows]

    def restyle(self, area: Rect, style: Style, swap: dict[int, str] | None = None) -> None:
        """Change the look of these cells, and keep their characters except those in `swap`."""
        left, right = max(area.x, 0), min(area.right, COLUMNS)
        for row in range(max(area.y, 0), min(area.bottom, ROWS)):
            characters = self._characters[row * COLUMNS + left : row * COLUMNS + right]
            self.write(left, row, "".join(characters).translate(swap or {}), style)

    def shade(self, area: Rect, style: Style) -> None:
        """Draw a shadow. Letters show through it, and the soft font's glyphs are erased."""
        self.restyle(area, style, dict.fromkeys(self.soft.readings, " ") if self.soft else None)

    def text_lines(self) -> list[str]:
        readings = self.soft.readings if self.soft else {}
        return [self._row(row)[0].translate(readings).rstrip() for row in range(ROWS)]

    def scan(self, clock: int, pointer: Point | None) -> bytearray:
        clock = clock * 5 // 6 if self.mono else clock  # the MDA counts frames of 50 Hz
        bright_paper = not (self.blinks or self.mono)
        blinked_off = bright_paper or clock & 16 != 0  # both need the blink bit
        cursor = None if clock & 8 else self.cursor
        state = (self.mono, blinked_off, cursor, pointer)
        if self._scanned is None or self._scanned[0] != state:
            adapter, rows = Adapter(self.signal.font, self.soft, self.mono, bright_paper), []
            for row in range(ROWS):
                characters, attributes = self._row(row)
                if pointer and pointer.y == row:
                    attributes[pointer.x] ^= 0x77  # a mouse driver inverted the cell like this
                shown = bytes(attributes.translate(None if blinked_off else _STEADY))
                column = cursor.x if cursor and cursor.y == row else None
                rows.append(row_pixels(adapter, characters, shown, column))
            self._scanned = state, bytearray().join(rows)
        return self._scanned[1]

    def _row(self, row: int) -> tuple[str, bytearray]:
        cells = slice(row * COLUMNS, (row + 1) * COLUMNS)
        return "".join(self._characters[cells]), self._attributes[cells]


_STEADY = bytes(attribute & ~BLINK for attribute in range(256))


@cache
def _attribute(style: Style, mono: bool, blinks: bool) -> bytes:
    papers = 8 if blinks else 16
    if not (0 <= style.ink < 16 and 0 <= style.paper < papers):
        raise ValueError(f"text has 16 inks and {papers} papers, so it cannot show {style}")
    blink = BLINK if style.blink and (blinks or mono) else 0
    return bytes([(style.mono if mono else style.paper << 4 | style.ink) | blink])
