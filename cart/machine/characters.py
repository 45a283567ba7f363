"""The character generator: it turns rows of characters and attributes into pixels."""

from array import array
from functools import cache, lru_cache
from typing import NamedTuple

from cart.machine import mda
from cart.machine.fonts import font
from cart.machine.soft_font import SoftFont

COLUMNS, ROWS = 80, 25
BLINK = 0x80  # in an attribute that arrives here, this means that the ink is blinked off just now


class Adapter(NamedTuple):
    """How the display card draws characters."""

    face: str
    soft: SoftFont | None
    mono: bool
    bright_paper: bool  # the blink bit brightens the paper instead


class _Generator(dict[tuple[str, int], bytes]):
    """The pixels of each character in each attribute, made when first needed."""

    def __init__(self, adapter: Adapter) -> None:
        face, soft, self._mono, self._bright_paper = adapter
        self._font, self._soft = font(face), soft.glyphs if soft else {}

    def __missing__(self, cell: tuple[str, int]) -> bytes:
        character, attribute = cell
        glyph = self._soft.get(character) or self._font.glyph(character)
        if self._mono:
            is_soft, is_off = character in self._soft, bool(attribute & BLINK)
            pixels = mda.cell(character, glyph, attribute, is_soft=is_soft, blinked_off=is_off)
        else:
            ink, paper = attribute & 15, attribute >> 4 & 7
            if attribute & BLINK:
                ink, paper = (ink, paper + 8) if self._bright_paper else (paper, paper)
            pixels = b"".join(glyph).translate(bytes([paper, ink]).ljust(256))
        self[cell] = pixels
        return pixels


_generator = cache(_Generator)


@lru_cache(maxsize=2 * ROWS)
def row_pixels(adapter: Adapter, text: str, attributes: bytes, cursor: int | None) -> bytes:
    """The lines of one row of text. `cursor` is the cursor's column, if it is in this row."""
    cells, height = _generator(adapter), font(adapter.face).height
    # A line of a cell is eight pixels, so it moves as one 64-bit word.
    words = array("Q", b"".join(map(cells.__getitem__, zip(text, attributes, strict=True))))
    if cursor is not None and 0 <= cursor < COLUMNS:
        top = cursor * height + height * 4 // 5
        words[top : top + 2] = array("Q", cells["█", attributes[cursor] & ~BLINK][:16])
    return b"".join([words[line::height] for line in range(height)])
