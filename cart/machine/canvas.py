"""A rectangle of pens to draw on: a sprite, a cached background, or a screen's pixels."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

import pyxel

from cart.machine.fonts import Font, font
from cart.machine.geometry import Point, Rect
from cart.machine.memory import pixels_of
from cart.machine.palette import CLEAR, solid

Align = Literal["left", "centre", "right"]

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


class Canvas:
    """`pixels` may be written directly. `labels` remembers the text, for the `text` command."""

    def __init__(self, width: int, height: int, typeface: str = "st-8x8") -> None:
        self.width = width
        self.height = height
        self.font = font(typeface)
        self.labels: dict[Rect, str] = {}
        self._image = pyxel.Image(width, height)
        self.pixels = pixels_of(self._image)
        self.clear(CLEAR)

    @staticmethod
    def of(width: int, pixels: bytes | bytearray) -> "Canvas":
        canvas = Canvas(width, len(pixels) // width)
        canvas.pixels[:] = pixels
        return canvas

    @property
    def area(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def clear(self, pen: int) -> None:
        self._image.cls(pen)
        self.labels.clear()

    def dot(self, x: int, y: int, pen: int) -> None:
        self._image.pset(x, y, pen)

    def line(self, x1: int, y1: int, x2: int, y2: int, pen: int) -> None:
        self._image.line(x1, y1, x2, y2, pen)

    def fill(self, area: Rect, pen: int) -> None:
        self._image.rect(area.x, area.y, area.w, area.h, pen)

    def cover(self, area: Rect, pen: int) -> None:
        """Fill, and forget the text that this hides."""
        self.fill(area, pen)
        self.labels = {box: text for box, text in self.labels.items() if not box.overlaps(area)}

    def frame(self, area: Rect, pen: int) -> None:
        self._image.rectb(area.x, area.y, area.w, area.h, pen)

    def disc(self, x: int, y: int, radius: int, pen: int) -> None:
        self._image.circ(x, y, radius, pen)

    def ring(self, x: int, y: int, radius: int, pen: int) -> None:
        self._image.circb(x, y, radius, pen)

    def ellipse(self, area: Rect, pen: int) -> None:
        self._image.elli(area.x, area.y, area.w, area.h, pen)

    def triangle(self, a: Point, b: Point, c: Point, pen: int) -> None:
        self._image.tri(a.x, a.y, b.x, b.y, c.x, c.y, pen)

    def blit(
        self,
        source: "Canvas",
        x: int = 0,
        y: int = 0,
        part: Rect | None = None,
        *,
        swap: Mapping[int, int] | None = None,
        opaque: bool = False,
    ) -> None:
        """Copy `source`, or a part of it, with its text. `swap` replaces pens on the way.

        An opaque copy does not look for CLEAR, and is several times as fast.
        """
        if not (part or swap or opaque or source.labels):  # a plain sprite, of which there are many
            self._image.blt(x, y, source._image, 0, 0, source.width, source.height, CLEAR)
            return
        u, v, w, h = part = part or source.area
        for old, new in (swap or {}).items():
            self._image.pal(old, new)
        self._image.blt(x, y, source._image, u, v, w, h, None if opaque else CLEAR)
        if swap:
            self._image.pal()
        if opaque and (x, y, w, h) == self.area:
            self.labels.clear()
        if (x, y, part) == (0, 0, source.area):
            self.labels.update(source.labels)
        else:
            for box, text in source.labels.items():
                if part.overlaps(box):
                    self.labels[box.moved(x - u, y - v)] = text

    def blit_centred(self, sprite: "Canvas", at: Point) -> None:
        self.blit(sprite, at.x - sprite.width // 2, at.y - sprite.height // 2)

    def blit_wavy(self, source: "Canvas", left: int, width: int, tops: Iterable[int]) -> None:
        """Copy `source` from its column `left` on, in upright slices that each have their top."""
        blt, image, height = self._image.blt, source._image, source.height
        for at, top in enumerate(tops):
            blt(at * width, top, image, left + at * width, 0, width, height, CLEAR)

    def zoomed(self, across: int, down: int | None = None) -> "Canvas":
        """A copy with larger pixels."""
        down, width = down or across, self.width * across
        wide = bytearray(len(self.pixels) * across)
        for offset in range(across):
            wide[offset::across] = self.pixels
        rows = (wide[at : at + width] * down for at in range(0, len(wide), width))
        copy = Canvas.of(width, b"".join(rows))
        for (x, y, w, h), text in self.labels.items():
            copy.labels[Rect(x * across, y * down, w * across, h * down)] = text
        return copy

    def text(
        self,
        x: int,
        y: int,
        text: str,
        ink: int,
        *,
        font: Font | None = None,
        align: Align = "left",
        paper: int | None = None,
        outline: int | None = None,
        shadow: int | None = None,
    ) -> Rect:
        """Write one line and return its box. None of its pens is dithered in monochrome."""
        font = font or self.font
        width = len(text) * font.width
        x -= {"left": 0, "centre": width // 2, "right": width}[align]
        box = Rect(x, y, width, font.height)
        if not text:
            return box
        if paper is not None:
            self.fill(box.grown(1), solid(paper))
        stencil = _stencil(font, text)
        if outline is not None:
            self._stamp(stencil, [(x + dx, y + dy) for dx, dy in _AROUND], outline)
        if shadow is not None:
            self._stamp(stencil, [(x + 1, y + 1)], shadow)
        self._stamp(stencil, [(x, y)], ink)
        self.labels[box] = text
        return box

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        self._image.clip(area.x, area.y, area.w, area.h)
        try:
            yield
        finally:
            self._image.clip()

    def _stamp(self, stencil: pyxel.Image, places: list[tuple[int, int]], pen: int) -> None:
        self._image.pal(1, solid(pen))
        for x, y in places:
            self._image.blt(x, y, stencil, 0, 0, stencil.width, stencil.height, 0)
        self._image.pal(1, 1)


@lru_cache(maxsize=512)
def _stencil(font: Font, text: str) -> pyxel.Image:
    rows = zip(*map(font.glyph, text), strict=True)
    return Canvas.of(len(text) * font.width, b"".join(map(b"".join, rows)))._image
