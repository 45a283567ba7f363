"""Paint the table: `python -m tools.roulette.table` rebuilds its two pictures in sprites/roulette.

This is the furniture alone. The game rules the layout on it, as the original did with VDI calls.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from cart.core.geometry import Rect
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.inks import TableInk
from tools import one_bit
from tools.one_bit import INK, PAPER, doubled, part
from tools.roulette import paint
from tools.roulette.tracer import Floats, Ints

WOOD = (TableInk.BLACK, TableInk.WALNUT, TableInk.OAK, TableInk.MAPLE, TableInk.BRASS)
Y, X = np.mgrid[: layout.SCREEN.h, : layout.SCREEN.w]
FINE = 6  # the lettering is drawn this many times too large

Stroke = Sequence[tuple[float, float]]
# Each letter's width and pen strokes, upright, in pixels above the line.
_E: Stroke = ((0.8, 4), (3.6, 5), (5, 7.4), (3.4, 9), (1, 6.6), (0.6, 2.4), (2.8, 0), (6.4, 2.6))
_T: Stroke = ((1.6, 13.5), (1.4, 7), (1.3, 1.8), (2.8, 0), (5.4, 2.6))
LETTERS: dict[str, tuple[float, Sequence[Stroke]]] = {
    "R": (
        14.5,
        (
            ((4, 16), (4, 9), (3.6, 2.6), (1.6, 0), (-0.6, 1.4)),
            ((-1.4, 11), (-1.6, 14.6), (3, 17.4), (8, 16.8), (9.6, 13.4), (8, 10), (4.6, 8.6)),
            ((5.6, 8.8), (8, 6), (10.4, 0), (15, -4), (26, -5), (44, -3.8), (62, -4.6)),
        ),
    ),
    "o": (8.8, (((3, 9), (0.5, 6.6), (0.3, 2.2), (2.8, 0), (5.3, 2.4), (5.4, 6.8), (3, 9)),)),
    "u": (
        9.6,
        (
            ((0.4, 9), (0.3, 5), (0.4, 1.4), (2.2, 0), (5, 3.4)),
            ((5.3, 9), (5.2, 5), (5.2, 1.4), (6.6, 0), (8.8, 2.6)),
        ),
    ),
    "l": (5.4, (((0.8, 17), (0.6, 9), (0.5, 1.8), (2, 0), (4.8, 2.6)),)),
    "e": (7.2, (_E,)),
    "t": (5.8, (_T, ((-1, 9.4), (2, 9.4), (5, 9.4)))),
}


def _area(box: Rect) -> tuple[slice, slice]:
    return slice(box.y, box.bottom), slice(box.x, box.right)


def _rails() -> Ints:
    wave = Y + 2.5 * np.sin(X / 41 + Y / 9) + 1.2 * np.sin(X / 17 + 2)
    shade = 1.75 + 0.35 * np.sin(wave * 1.9) + 0.2 * np.sin(wave * 0.53)
    shade[layout.FELT.bottom :] = 1
    top, bottom = layout.FELT.y, layout.FELT.bottom
    for row, light in (0, 3), (top - 2, 3), (top - 1, 1), (bottom, 3):
        shade[row] = light
    return paint.dither(shade, WOOD, 0.5)


def _felt() -> Ints:
    across, down = np.abs(X - 159.5) / 160, np.abs(Y - 116) / 78
    shade = 2.3 - 1.25 * (across**8 + down**6)
    shade[layout.FELT.y] = 0
    shade[layout.FELT.y + 1] = 1
    shade[layout.MESSAGE.y :] = 1
    return paint.dither(shade.clip(0), (TableInk.BLACK, TableInk.SHADE, TableInk.GREEN), 1.0)


def _bevel(picture: Ints, box: Rect, upper: TableInk, lower: TableInk, inside: TableInk) -> None:
    picture[_area(box)] = lower
    picture[_area(Rect(box.x, box.y, box.w - 1, box.h - 1))] = upper
    picture[_area(box.grown(-1))] = inside


def _curve(stroke: Stroke) -> Iterator[Floats]:
    """Points along the Catmull-Rom spline through a stroke."""
    points = np.array([stroke[0], *stroke, stroke[-1]])
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:], strict=False):
        for t in np.linspace(0, 1, 60):
            yield b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))


def _lettering(
    word: str, width: int, height: int, left: float, line: float, scale: int = 1
) -> Floats:
    """How much of each pixel a slanted broad pen covers."""
    y, x = (np.mgrid[: height * FINE, : width * FINE] + 0.5) / FINE
    inked, step = np.zeros(x.shape, dtype=bool), FINE // scale
    for letter in word:
        advance, strokes = LETTERS[letter]
        for stroke in strokes:
            for along, up in _curve(stroke):
                dx, dy = x - (left + along + 0.22 * up), y - (line - up)
                inked |= ((dx - 0.3 * dy) / 1.35) ** 2 + ((dy + 0.3 * dx) / 0.6) ** 2 < 1
        left += advance
    return np.asarray(inked.reshape(height * scale, step, width * scale, step).mean(axis=(1, 3)))


def _sign(picture: Ints) -> None:
    box = layout.SPIN_BOX
    _bevel(picture, box, TableInk.WHITE, TableInk.BLACK, TableInk.BRASS)
    _bevel(picture, box.grown(-1), TableInk.BRASS, TableInk.MAPLE, TableInk.MAPLE)
    _bevel(picture, box.grown(-2), TableInk.BLACK, TableInk.BRASS, TableInk.MAROON)
    face = box.grown(-3)
    cover = _lettering("Roulette", face.w, face.h, left=4.0, line=21.5)
    sign = picture[_area(face)]
    sign[np.roll(cover, (1, 1), axis=(0, 1)) > 0.45] = TableInk.BLACK
    rows = np.arange(face.h)[:, None]
    sign[cover > 0.3] = TableInk.MAPLE
    sign[cover > 0.55] = TableInk.BRASS
    sign[(cover > 0.7) & (rows > 9) & (rows < 16)] = TableInk.WHITE


def in_one_bit() -> Ints:
    """A rail of engraved grain, and white felt that is shaded only at its edges."""
    x, y = (each / 2 for each in one_bit.middles())
    wave = y + 2.5 * np.sin(x / 41 + y / 9) + 1.2 * np.sin(x / 17 + 2)
    picture = np.where(np.sin(wave * 3.6) + 0.5 * np.sin(wave * 0.53) > 0.15, PAPER, INK)
    top, bottom = 2 * layout.FELT.y, 2 * layout.FELT.bottom
    picture[top:] = one_bit.halftone(np.interp(y - layout.FELT.y, (0, 7), (0.45, 1)))[top:]
    picture[top - 4 : top], picture[top - 3 : top - 1] = INK, PAPER
    picture[[0, 2 * layout.MESSAGE.y, bottom, bottom + 1]] = INK
    for box in doubled(layout.PURSE), doubled(layout.RACK), doubled(layout.SPIN_BOX).grown(-2):
        for by, pen in (4, PAPER), (3, INK), (1, PAPER):
            part(picture, box.grown(by))[:] = pen
    part(picture, doubled(layout.SPIN_BOX).grown(-4))[:] = INK
    face = layout.SPIN_BOX.grown(-3)
    cover = _lettering("Roulette", face.w, face.h, left=4.0, line=21.5, scale=2)
    part(picture, doubled(face))[cover > 0.6] = PAPER
    return np.asarray(picture)


def main() -> None:
    one_bit.save_picture(in_one_bit(), "roulette/table")
    picture = _rails()
    picture[_area(layout.FELT)] = _felt()[_area(layout.FELT)]
    _bevel(picture, layout.PURSE.grown(1), TableInk.WALNUT, TableInk.MAPLE, TableInk.BLACK)
    _bevel(picture, layout.RACK.grown(1), TableInk.BLACK, TableInk.MAPLE, TableInk.SHADE)
    _sign(picture)
    paint.save(picture, "table")


if __name__ == "__main__":
    main()
