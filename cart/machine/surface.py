"""The pixels under a canvas, and Pyxel's drawing on them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import pyxel

from cart.core.geometry import Point, Rect
from cart.machine.fonts import Font
from cart.machine.memory import pixels_of
from cart.machine.palette import CLEAR, solid

Corner = tuple[float, float]

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class TextPens(NamedTuple):
    ink: int
    paper: int | None
    outline: int | None
    shadow: int | None


class Surface:
    """One pixel for each unit of its canvas. `HighRes` has four."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.image = pyxel.Image(width, height)
        self.pixels = pixels_of(self.image)
        self.is_clipped = False

    def paste(self, pixels: bytes) -> None:
        self.pixels[:] = pixels

    def dot(self, x: int, y: int, pen: int) -> None:
        self.image.pset(x, y, pen)

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: int) -> None:
        self.image.line(x1, y1, x2, y2, pen)

    def fill(self, area: Rect, pen: int) -> None:
        self.image.rect(area.x, area.y, area.w, area.h, pen)

    def frame(self, area: Rect, pen: int, thickness: int) -> None:
        x, y, w, h = area
        for inset in range(thickness):
            self.image.rectb(x + inset, y + inset, w - 2 * inset, h - 2 * inset, pen)

    def disc(self, x: int, y: int, radius: int, pen: int) -> None:
        self.image.circ(x, y, radius, pen)

    def ring(self, x: int, y: int, radius: float, pen: int) -> None:
        self.image.circb(x, y, radius, pen)

    def ellipse(self, area: Rect, pen: int) -> None:
        self.image.elli(area.x, area.y, area.w, area.h, pen)

    def triangle(self, a: Corner, b: Corner, c: Corner, pen: int) -> None:
        self.image.tri(a[0], a[1], b[0], b[1], c[0], c[1], pen)

    def clip(self, area: Rect) -> None:
        self.is_clipped = True
        self.image.clip(area.x, area.y, area.w, area.h)

    def unclip(self) -> None:
        self.is_clipped = False
        self.image.clip()

    def narrow(self, axis: int, font: Font | None) -> None:
        """Only in high resolution is text narrower than its box."""

    def sprite(self, source: "Surface", x: float, y: float) -> None:
        self.image.blt(x, y, source.image, 0, 0, source.width, source.height, CLEAR)

    def copy(
        self, source: "Surface", to: Point, part: Rect, swap: Mapping[int, int], opaque: bool
    ) -> None:
        is_plain = opaque and not (swap or self.is_clipped) and to == (0, 0)
        whole = (0, 0, self.width, self.height)
        if is_plain and part == whole and (source.width, source.height) == whole[2:]:
            self.pixels[:] = source.pixels
            return
        for old, new in swap.items():
            self.image.pal(old, new)
        u, v, w, h = part
        self.image.blt(to.x, to.y, source.image, u, v, w, h, None if opaque else CLEAR)
        if swap:
            self.image.pal()

    def text(self, at: Point, halves: int, text: str, font: Font, pens: TextPens) -> None:
        """`halves` is how much of the line is to the left of `at`: 0, 1 or 2."""
        stencil = _stencil(font, text)
        x, y, w, h = at.x - stencil.width * halves // 2, at.y, stencil.width, stencil.height
        if pens.paper is not None:
            self.image.rect(x - 1, y - 1, w + 2, h + 2, solid(pens.paper))
        for pen, offsets in (pens.outline, _AROUND), (pens.shadow, [(1, 1)]), (pens.ink, [(0, 0)]):
            if pen is not None:
                self.image.pal(1, solid(pen))
                for dx, dy in offsets:
                    self.image.blt(x + dx, y + dy, stencil.image, 0, 0, w, h, 0)
        self.image.pal(1, 1)


@lru_cache(maxsize=512)
def _stencil(font: Font, text: str) -> Surface:
    stencil = Surface(len(text) * font.width, font.height)
    stencil.paste(b"".join(map(b"".join, zip(*map(font.glyph, text), strict=True))))
    return stencil
