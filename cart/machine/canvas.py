"""A rectangle of pens to draw on: a sprite, a cached background, or a screen's pixels.

A canvas keeps the steps that drew it. When an ST in high resolution first needs it, they are
taken again on a `HighRes` surface, so nothing has to be drawn in two ways.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal

from cart.core.geometry import Point, Rect
from cart.machine.fonts import Font, font
from cart.machine.high_res import HighRes
from cart.machine.palette import CLEAR
from cart.machine.surface import Corner, Surface, TextPens

Align = Literal["left", "centre", "right"]
Line = tuple[float, float, float, float]  # from one x and y to another
Step = Callable[[Surface], None]

_HALVES = {"left": 0, "centre": 1, "right": 2}
_MOST_STEPS = 2000  # beyond these, the picture so far is kept in their place


class Canvas:
    """`labels` remembers the text, for the `text` command.

    `pixels` may be written directly, but that does not reach high resolution. Where a method
    takes fractions of a pixel, they count only there.
    """

    def __init__(self, width: int, height: int, typeface: str = "st-8x8") -> None:
        self.width = width
        self.height = height
        self.area = Rect(0, 0, width, height)
        self.font = font(typeface)
        self.labels: dict[Rect, str] = {}
        self._surface = Surface(width, height)
        self.pixels = self._surface.pixels
        self._high: HighRes | None = None
        self._steps: list[Step] = []  # those that `_high` has yet to take
        self._is_narrowed = False
        self.clear(CLEAR)

    @staticmethod
    def of(width: int, pixels: bytes | bytearray) -> "Canvas":
        canvas, kept = Canvas(width, len(pixels) // width), bytes(pixels)
        canvas._draw(lambda on: on.paste(kept))
        return canvas

    def in_high_res(self, art: Callable[[], "Canvas"]) -> "Canvas":
        """Name finer art for what is drawn so far: twice the size, and made only when needed."""

        def paste(on: Surface) -> None:
            if (finer := art()).area != (0, 0, on.width, on.height):
                raise ValueError(f"finer art of {finer.area} is not twice the size of its canvas")
            on.pixels[:] = finer.pixels

        self._steps = [paste]
        return self

    def clear(self, pen: int) -> None:
        self._forget()
        self._draw(lambda on: on.image.cls(pen))

    def dot(self, x: int, y: int, pen: int) -> None:
        self._draw(lambda on: on.dot(x, y, pen))

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: int) -> None:
        self._draw(lambda on: on.line(x1, y1, x2, y2, pen))

    def lines(self, ends: Sequence[Line], pen: int) -> None:
        """Many at once. This is quicker."""

        def step(on: Surface) -> None:
            for x1, y1, x2, y2 in ends:
                on.line(x1, y1, x2, y2, pen)

        self._draw(step)

    def fill(self, area: Rect, pen: int) -> None:
        self._draw(lambda on: on.fill(area, pen))

    def cover(self, area: Rect, pen: int) -> None:
        """Fill, and forget the text that this hides."""
        self.fill(area, pen)
        self.labels = {box: text for box, text in self.labels.items() if not box.overlaps(area)}

    def frame(self, area: Rect, pen: int, thickness: int = 1) -> None:
        """The thickness is in real pixels, so it is half as much in high resolution."""
        self._draw(lambda on: on.frame(area, pen, thickness))

    def disc(self, x: int, y: int, radius: int, pen: int) -> None:
        self._draw(lambda on: on.disc(x, y, radius, pen))

    def ring(self, x: int, y: int, radius: float, pen: int) -> None:
        self._draw(lambda on: on.ring(x, y, radius, pen))

    def ellipse(self, area: Rect, pen: int) -> None:
        self._draw(lambda on: on.ellipse(area, pen))

    def triangle(self, a: Corner, b: Corner, c: Corner, pen: int) -> None:
        self._draw(lambda on: on.triangle(a, b, c, pen))

    def triangles(self, corners: Sequence[tuple[Corner, Corner, Corner]], pen: int) -> None:
        """Many at once. This is quicker."""

        def step(on: Surface) -> None:
            for a, b, c in corners:
                on.triangle(a, b, c, pen)

        self._draw(step)

    def sprite(self, source: "Canvas", x: float, y: float) -> None:
        """Copy all of `source` but its text."""
        self._draw(lambda on: on.sprite(source._seen_from(on), x, y))

    def sprites(self, placed: Sequence[tuple["Canvas", int, int]]) -> None:
        """Many at once, each at its x and y. This is quicker."""

        def step(on: Surface) -> None:
            blt, scale = on.image.blt, on.width // self.width
            for sprite, x, y in placed:
                source = sprite._surface if scale == 1 else sprite._high
                if source is None or (scale != 1 and sprite._steps):  # it has yet to be drawn there
                    source = sprite._seen_from(on)
                blt(x * scale, y * scale, source.image, 0, 0, source.width, source.height, CLEAR)

        self._draw(step)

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
        if not (part or swap or opaque):  # a plain sprite, of which there are many
            self.sprite(source, x, y)
            for box, text in source.labels.items():
                self.labels[box.moved(x, y)] = text
            return
        piece, pens = part or source.area, swap or {}
        if opaque and (x, y, piece.w, piece.h) == self.area:
            self._forget()
        self._draw(lambda on: on.copy(source._seen_from(on), Point(x, y), piece, pens, opaque))
        if (x, y, piece) == (0, 0, source.area):
            self.labels.update(source.labels)
        else:
            for box, text in source.labels.items():
                if piece.overlaps(box):
                    self.labels[box.moved(x - piece.x, y - piece.y)] = text

    def blit_centred(self, sprite: "Canvas", at: Point) -> None:
        self.blit(sprite, at.x - sprite.width // 2, at.y - sprite.height // 2)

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

    def copy(self, swap: Mapping[int, int] | None = None) -> "Canvas":
        """`swap` replaces pens, and may make some CLEAR."""
        copy = Canvas(self.width, self.height)
        copy.blit(self, swap=swap, opaque=True)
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
        face, halves = font or self.font, _HALVES[align]
        width = len(text) * face.width
        box = Rect(x - width * halves // 2, y, width, face.height)
        if text:
            pens = TextPens(ink, paper, outline, shadow)
            self._draw(lambda on: on.text(Point(x, y), halves, text, face, pens))
            self.labels[box] = text
        return box

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        self._draw(lambda on: on.clip(area))
        try:
            yield
        finally:
            self._draw(lambda on: on.unclip())

    @contextmanager
    def narrowed(self, axis: int, font: Font | None = None) -> Iterator[None]:
        """For what is laid out by letters: spans of a line, an underline, a window round text.

        In high resolution it all closes up towards the column `axis`, as far as text in `font`
        does, and sprites keep their own small pixels. Within another such block, it does nothing.
        """
        if self._is_narrowed:
            yield
            return
        face = font or self.font
        self._draw(lambda on: on.narrow(axis, face))
        self._is_narrowed = True
        try:
            yield
        finally:
            self._is_narrowed = False
            self._draw(lambda on: on.narrow(0, None))

    def _draw(self, step: Step) -> None:
        step(self._surface)
        self._steps.append(step)
        if len(self._steps) > _MOST_STEPS and not (self._is_narrowed or self._surface.is_clipped):
            so_far = self.pixels.tobytes()
            self._steps = [lambda on: on.paste(so_far)]

    def _forget(self) -> None:
        """All is about to be drawn over."""
        self.labels.clear()
        if not (self._is_narrowed or self._surface.is_clipped):
            self._steps.clear()

    def _seen_from(self, surface: Surface) -> Surface:
        """Its pixels in the resolution of another canvas's surface."""
        if not isinstance(surface, HighRes) or surface.is_narrowed:
            return self._surface
        self._high = self._high or HighRes(self.width, self.height)
        if self._steps:
            steps, self._steps = self._steps, []
            for step in steps:
                step(self._high)
        return self._high
