"""The narrow, proportional letters of the maps, each with a rim so that it reads on any ground."""

from functools import cache, lru_cache

from cart.core import assets
from cart.core.geometry import Rect
from cart.games.world.spelling import plain
from cart.machine.canvas import Canvas
from cart.machine.fonts import Glyph, glyph_of
from cart.machine.palette import CLEAR


class Typeface:
    """Its widths and heights include the rim. Accents are left off."""

    def __init__(self, name: str) -> None:
        self.glyphs: dict[str, Glyph] = {}
        rows = [row.split() for row in assets.sections("sprites/world/lettering.txt")[name]]
        starts = [at for at, row in enumerate(rows) if set("".join(row)) - set("X.")]
        self.height = starts[1] + 1
        for start in starts:
            for character, *art in zip(*rows[start : start + starts[1]], strict=True):
                glyph = glyph_of([row + "." for row in art])
                self.glyphs[character.replace("space", " ")] = glyph

    def spell(self, text: str) -> list[Glyph]:
        """A letter that the face lacks is left blank."""
        glyph, blank = self.glyphs.get, self.glyphs[" "]
        return [glyph(letter) or glyph(letter.upper(), blank) for letter in plain(text)]

    def width_of(self, text: str) -> int:
        return 1 + sum(len(glyph[0]) for glyph in self.spell(text))

    def write(self, canvas: Canvas, x: int, y: int, text: str, ink: int, rim: int = CLEAR) -> Rect:
        art = _art(self, text, ink, rim)
        canvas.blit(art, x, y)
        box = art.area.moved(x, y)
        canvas.labels[box] = text
        return box


typeface = cache(Typeface)


@lru_cache(maxsize=96)
def _art(face: Typeface, text: str, ink: int, rim: int) -> Canvas:
    rows = [b"\0" + b"".join(row) for row in zip(*face.spell(text), strict=True)]
    width = len(rows[0])
    letters = int.from_bytes(bytes(width) + b"".join(rows), "little")
    wide = letters | letters << 8 | letters >> 8
    rimmed = wide | wide << 8 * width | wide >> 8 * width
    levels = (rimmed + letters).to_bytes(width * face.height, "little")
    return Canvas.of(width, levels.translate(bytes([CLEAR, rim, ink]).ljust(256)))
