"""Glyphs that a program loads into the EGA, in place of some of its own."""

from functools import cache

from cart.core import assets
from cart.machine.fonts import Glyph, glyph_of

_SOFT_CODES = 0xE000
# The EGA holds 256 glyphs, and letters, digits and signs keep theirs.
_SOFT_GLYPHS = 160


class SoftFont:
    """It is made from a text file of `[name = reads as]` art.

    A figure is any number of 8x14 cells wide and high, with dots for the paper.
    """

    def __init__(self, name: str) -> None:
        self.figures = assets.Named[list[str]](file := f"sprites/{name}.txt")
        self.glyphs: dict[str, Glyph] = {}
        self.readings: dict[int, str] = {}
        for heading, art in assets.sections(file).items():
            if art:
                if len(art) % 14 or any(len(row) % 8 or len(row) != len(art[0]) for row in art):
                    raise assets.mistake(file, f"[{heading}]", "a figure is whole cells of 8x14")
                title, _, reading = heading.partition(" = ")
                self.figures[title] = figure = [
                    "".join(self._define(art, x, y) for x in range(0, len(art[0]), 8))
                    for y in range(0, len(art), 14)
                ]
                self.readings[ord(figure[0][0])] = reading or " "
                for code in figure[0][1 : len(reading)]:
                    self.readings[ord(code)] = ""
        if len(set(self.glyphs.values())) > _SOFT_GLYPHS:
            raise assets.AssetError(f"{file}: the EGA holds at most {_SOFT_GLYPHS} different cells")

    def _define(self, art: list[str], x: int, y: int) -> str:
        glyph = glyph_of([row[x : x + 8] for row in art[y : y + 14]])
        code = chr(_SOFT_CODES + len(self.glyphs))
        self.glyphs[code], self.readings[ord(code)] = glyph, " "
        return code


soft_font = cache(SoftFont)
