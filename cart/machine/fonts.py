"""Fixed-width bitmap fonts, from sprites/fonts/."""

import re
import unicodedata
from functools import cache

from cart.core import assets

Glyph = tuple[bytes, ...]  # rows of pixels, each 0 or 1

_PLAIN = {"’": "'", "‘": "'", "ʻ": "'", "“": '"', "”": '"', "–": "-", "—": "-", "×": "x"} | dict(
    zip("øØłŁđĐıðÐ◄►▲▼", "oOlLdDidD←→↑↓", strict=True)
)


def glyph_of(rows: list[str]) -> Glyph:
    """A glyph drawn in text, with dots for the paper."""
    return tuple(bytes(dot != "." for dot in row) for row in rows)


class Font:
    def __init__(self, width: int, height: int, rows: dict[str, bytes]) -> None:
        self.width = width
        self.height = height
        self._rows = rows
        self._glyphs: dict[str, Glyph] = {}

    def shown_as(self, character: str) -> str:
        """The character itself, or the nearest that the font has: plain, capital, or "?"."""
        plain = _PLAIN.get(character) or unicodedata.normalize("NFD", character)[0]
        return next((one for one in (character, plain, plain.upper()) if one in self._rows), "?")

    def glyph(self, character: str) -> Glyph:
        character = character if character in self._rows else self.shown_as(character)
        if character not in self._glyphs:
            bits = range(7, 7 - self.width, -1)
            rows = (bytes(row >> bit & 1 for bit in bits) for row in self._rows[character])
            self._glyphs[character] = tuple(rows)
        return self._glyphs[character]


@cache
def font(name: str) -> Font:
    """pc-8x8, pc-8x14, st-8x8, st-8x16, or the capitals of small-6x6 and tiny-4x6 (3x5 dots)."""
    width, height = map(int, name.rpartition("-")[2].split("x"))
    glyphs, file = {}, f"sprites/fonts/{name}.hex"
    shape = re.compile(f"([0-9A-Fa-f]{{1,5}}):([0-9A-Fa-f]{{{2 * height}}})")
    for row in assets.lines(file):
        if not (found := shape.fullmatch(row)):
            raise assets.mistake(file, row, f"a line is a code, a colon and {height} bytes, in hex")
        glyphs[chr(int(found[1], 16))] = bytes.fromhex(found[2])
    return Font(width, height, glyphs)
