"""Shapes for the rivals' portraits, painted in colour at 32 pixels or in one bit at 64."""

from itertools import pairwise

import numpy as np

from cart.games.pool.screens import layout
from cart.games.pool.screens.drawing import pens
from tools.one_bit import INK, PAPER, Field, grown, halftone
from tools.pool.paint import to_paths

SIZE = layout.PORTRAIT
Corner = tuple[float, float]

# Each pen's shade in colour, and its lightness in one bit.
_PENS = {
    pens.BLACK: (pens.BLACK, 0),
    pens.WHITE: (pens.GREY, 1),
    pens.CLOTH: (pens.CLOTH_SHADE, 0.75),
    pens.CLOTH_SHADE: (pens.CLOTH_SHADOW, 0.5),
    pens.DARK_WOOD: (pens.DARK_WOOD, 0),
    pens.WOOD: (pens.DARK_WOOD, 0.25),
    pens.LIGHT_WOOD: (pens.WOOD, 0.5),
    pens.YELLOW: (pens.ORANGE, 1),
    pens.BLUE: (pens.NAVY, 0.5),
    pens.RED: (pens.MAROON, 0.5),
    pens.PURPLE: (pens.NAVY, 0.25),
    pens.ORANGE: (pens.LIGHT_WOOD, 0.75),
    pens.GREY: (pens.GREY, 0.75),
    pens.NAVY: (pens.NAVY, 0),
    pens.MAROON: (pens.MAROON, 0.25),
}


class Portrait:
    """A shape is a mask of pixels. Its coordinates run from 0 to 32 in either resolution."""

    def __init__(self, backdrop: int, *, one_bit: bool) -> None:
        self._one_bit = one_bit
        self._scale = scale = 2 if one_bit else 1
        self.y, self.x = (np.mgrid[: SIZE * scale, : SIZE * scale] + 0.5) / scale
        self.pens = np.full(self.x.shape, PAPER if one_bit else backdrop)

    def oval(self, x: float, y: float, across: float, down: float = 0) -> Field:
        return np.asarray(np.hypot((self.x - x) / across, (self.y - y) / (down or across)) <= 1)

    def box(self, x: float, y: float, w: float, h: float) -> Field:
        return np.asarray((x <= self.x) & (self.x < x + w) & (y <= self.y) & (self.y < y + h))

    def polygon(self, *corners: Corner) -> Field:
        inside = np.zeros(self.x.shape, bool)
        for (x1, y1), (x2, y2) in pairwise((*corners, corners[0])):
            if y1 != y2:
                edge = x1 + (self.y - y1) * (x2 - x1) / (y2 - y1)
                inside ^= ((y1 > self.y) != (y2 > self.y)) & (self.x < edge)
        return inside

    def stroke(self, *path: Corner, width: float = 1) -> Field:
        near: Field = to_paths(self.x, self.y, [path]) <= width / 2 + 0.01
        return near

    def pair(self, shape: Field) -> Field:
        """The shape and its mirror image."""
        both: Field = shape | shape[:, ::-1]
        return both

    def flat(self, shape: Field, pen: int, lighter: float = 0) -> None:
        paint = halftone(np.full(shape.shape, _PENS[pen][1] + lighter)) if self._one_bit else pen
        self.pens = np.where(shape, paint, self.pens)

    def ink(self, shape: Field) -> None:
        self.pens = np.where(shape, INK if self._one_bit else pens.BLACK, self.pens)

    def outlined(self, shape: Field, pen: int) -> None:
        self.ink(grown(shape))
        self.flat(shape, pen)

    def trim(self, shape: Field, pen: int) -> None:
        """A thin detail, which needs an outline only in one bit."""
        (self.outlined if self._one_bit else self.flat)(shape, pen)

    def solid(self, shape: Field, pen: int) -> None:
        """Outlined, and shaded on the side away from the lamp."""
        by = self._scale
        self.ink(grown(shape, by))
        self.flat(shape, pen)
        shade = shape & ~np.pad(shape, (0, by), "edge")[by:, by:]
        if self._one_bit:
            self.flat(shade, pen, lighter=-0.25)
        else:
            self.flat(shade, _PENS[pen][0])

    def eyes(self, x: float, y: float, radius: float, look: Corner = (0, 0)) -> None:
        """Round eyes. `x` is the left one's, and `look` moves both pupils."""
        self.outlined(self.pair(self.oval(x, y, radius)), pens.WHITE)
        self.pupils(x, y, 2, 2, look)

    def pupils(self, x: float, y: float, w: int, h: int, look: Corner = (0, 0)) -> None:
        """Tall ones have a glint."""
        for middle in x, SIZE - x:
            left, top = middle + look[0] - w / 2, y + look[1] - h / 2
            if self._one_bit:
                self.ink(self.oval(left + w / 2, top + h / 2, w / 2 + 0.25, h / 2 + 0.25))
                self.flat(self.box(left + 0.5, top + 0.5, 0.5 * (w > 1), h / 4), pens.WHITE)
            else:
                self.ink(self.box(left, top, w, h))
                self.flat(self.box(left, top, h > 2 and w > 1, 1), pens.WHITE)
