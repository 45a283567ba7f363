"""The ST's high resolution: what is drawn in 320x200 coordinates, on pixels half the size.

Areas and sprites keep their size. Lines and frames stay one pixel thin, and text is in the
system's 8x16 font, so it is narrower than its box and keeps the end that it is aligned by.
"""

from collections.abc import Mapping
from functools import lru_cache

from cart.core.geometry import Point, Rect
from cart.machine.fonts import Font, font
from cart.machine.palette import CLEAR, one_dot, solid
from cart.machine.surface import Corner, Surface, TextPens

_PITCH = 8  # of both high-resolution fonts
_TO_DOTS = [
    bytes(one_dot(pen, corner) if pen < CLEAR else pen for pen in range(256)) for corner in range(4)
]


class HighRes(Surface):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(2 * width, 2 * height)
        self.narrow(0, None)

    def narrow(self, axis: int, font: Font | None) -> None:
        self.is_narrowed = font is not None
        self._across = _PITCH / font.width if font else 2
        self._shift = axis * (2 - self._across)

    def paste(self, pixels: bytes) -> None:
        """Pixels of the canvas's own size, each of which becomes its register's four dots."""
        width, upper, lower = self.width, bytearray(2 * len(pixels)), bytearray(2 * len(pixels))
        upper[0::2], upper[1::2], lower[0::2], lower[1::2] = map(pixels.translate, _TO_DOTS)
        rows = (slice(at, at + width) for at in range(0, len(upper), width))
        self.pixels[:] = b"".join(upper[row] + lower[row] for row in rows)

    def dot(self, x: int, y: int, pen: int) -> None:
        self.image.rect(self._x(x), 2 * y, 2, 2, pen)

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: int) -> None:
        if (x1, y1) > (x2, y2):
            x1, y1, x2, y2 = x2, y2, x1, y1
        # A level or upright line reaches the far side of its last pixel, to meet what is beyond.
        right = self._x(x2 + 1) - 1 if y1 == y2 and x1 != x2 else self._x(x2)
        bottom = 2 * y2 + (x1 == x2 and y1 != y2)
        self.image.line(self._x(x1), 2 * y1, right, bottom, solid(pen))

    def fill(self, area: Rect, pen: int) -> None:
        super().fill(self._area(area), pen)

    def frame(self, area: Rect, pen: int, thickness: int) -> None:
        super().frame(self._area(area), solid(pen), thickness)

    def disc(self, x: int, y: int, radius: int, pen: int) -> None:
        super().ellipse(self._circle(x, y, radius), pen)

    def ring(self, x: int, y: int, radius: float, pen: int) -> None:
        box = self._circle(x, y, radius)
        self.image.ellib(box.x, box.y, box.w, box.h, solid(pen))

    def ellipse(self, area: Rect, pen: int) -> None:
        super().ellipse(self._area(area), pen)

    def triangle(self, a: Corner, b: Corner, c: Corner, pen: int) -> None:
        across, shift = self._across, self._shift
        x1, x2, x3 = a[0] * across + shift, b[0] * across + shift, c[0] * across + shift
        self.image.tri(x1, 2 * a[1], x2, 2 * b[1], x3, 2 * c[1], pen)

    def clip(self, area: Rect) -> None:
        super().clip(self._area(area))

    def sprite(self, source: Surface, x: float, y: float) -> None:
        if self.is_narrowed:
            whole = Rect(0, 0, source.width, source.height)
            self.copy(source, Point(round(x), round(y)), whole, swap={}, opaque=False)
        else:
            super().sprite(source, 2 * x, 2 * y)

    def copy(
        self, source: Surface, to: Point, part: Rect, swap: Mapping[int, int], opaque: bool
    ) -> None:
        if self.is_narrowed:  # the source is at its own size, and goes to the middle of its place
            to = Point(self._x(to.x + part.w / 2) - part.w // 2, 2 * to.y + part.h // 2)
        else:
            to = Point(2 * to.x, 2 * to.y)
            part = Rect(2 * part.x, 2 * part.y, 2 * part.w, 2 * part.h)
            if swap:
                dots = {
                    to_dot[old]: to_dot[new] for old, new in swap.items() for to_dot in _TO_DOTS
                }
                swap = {**dots, **swap}
        super().copy(source, to, part, swap, opaque)

    def text(self, at: Point, halves: int, text: str, font: Font, pens: TextPens) -> None:
        shown, face, nudge = _set_in(font, text)
        at = Point(self._x(at.x) + nudge.x, 2 * at.y + nudge.y)
        super().text(at, halves, shown, face, TextPens(pens.ink, pens.paper, pens.outline, None))

    def _x(self, x: float) -> int:
        return round(x * self._across + self._shift)

    def _area(self, area: Rect) -> Rect:
        left = self._x(area.x)
        return Rect(left, 2 * area.y, self._x(area.x + area.w) - left, 2 * area.h)

    def _circle(self, x: int, y: int, radius: float) -> Rect:
        return Rect(self._x(x), 2 * y, 2, 2).grown(round(2 * radius))


@lru_cache(maxsize=512)
def _set_in(low: Font, text: str) -> tuple[str, Font, Point]:
    """The characters that `low` shows, the font that stands in for it, and a nudge into place."""
    shown = "".join(map(low.shown_as, text))
    if 2 * low.width <= _PITCH:
        return shown, font("st-8x8"), Point(-1, 2)
    return shown, font("st-8x16"), Point(0, 0 if low.height >= 8 else -3)
