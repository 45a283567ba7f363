"""Paint the black cloth of a broken bank: `python -m tools.roulette.cloth`."""

import numpy as np

from cart.games.roulette.screens import layout
from cart.games.roulette.screens.inks import TableInk
from tools import one_bit
from tools.one_bit import INK, PAPER, Field, grown, halftone, middles
from tools.roulette import paint

_LINES = (("You broke", 31, 39), ("the bank!", 31, 69))  # with each one's size and baseline


def _folds(x: Field, y: Field) -> Field:
    """The cloth's sheen, from 0 to 1: folds at the sides, and plain under the words."""
    aside = np.abs(x - 160) / 160
    swing = np.sin(aside * 34 + 5 * np.sin(y / 60 + 0.4) * aside)
    return np.asarray((0.5 + 0.5 * swing) ** 2 * ((aside - 0.55) * 4).clip(0, 1))


def _words(like: Field, scale: int) -> Field:
    face, middle = one_bit.SERIF_ITALIC, 160 * scale
    lines = [one_bit.lettering(like, t, face, s * scale, (middle, y * scale)) for t, s, y in _LINES]
    return np.asarray(np.any(lines, axis=0))


def _hem(x: Field, y: Field) -> tuple[Field, Field]:
    """The two cords that edge it, and the lamps between them."""
    cords = (np.abs(y - layout.LAMPS_Y - 0.5) // 1 == 5) | (y > layout.CLOTH.h - 1)
    return cords, np.hypot(x % 10 - 5.5, y - layout.LAMPS_Y - 0.5) < 2.4


def in_colour() -> Field:
    x, y = middles(layout.CLOTH.w, layout.CLOTH.h)
    picture = paint.dither(_folds(x, y) * (y > 12) * 0.9, (TableInk.BLACK, TableInk.SLATE), 1.0)
    words = _words(picture, scale=1)
    picture[grown(np.roll(words, (2, 1), axis=(0, 1)))] = TableInk.MAROON
    picture[grown(words)] = TableInk.WALNUT
    above_line = np.where(y < _LINES[0][2] + 2, _LINES[0][2], _LINES[1][2]) - y
    shine = np.interp(above_line, (0, 7, 10, 11, 16, 23), (2, 1, 0.2, 3, 2.2, 1.6))
    picture[words] = paint.dither(
        shine, (TableInk.OAK, TableInk.MAPLE, TableInk.BRASS, TableInk.WHITE)
    )[words]
    cords, lamps = _hem(x, y)
    picture[cords], picture[lamps] = TableInk.BRASS, TableInk.OAK
    return picture


def in_one_bit() -> Field:
    x, y = (each / 2 for each in middles(2 * layout.CLOTH.w, 2 * layout.CLOTH.h))
    picture = halftone(_folds(x, y) * (y > 12) * 0.3)
    words = _words(picture, scale=2)
    shadow = np.any([np.roll(words, (by, by), axis=(0, 1)) for by in range(6)], axis=0)
    picture[shadow] = halftone(np.full(x.shape, 0.5))[shadow]
    picture[grown(words)], picture[words] = INK, PAPER
    cords, lamps = _hem(x, y)
    picture[cords | one_bit.rim(lamps)] = PAPER
    return picture


def main() -> None:
    paint.save(in_colour(), "cloth")
    one_bit.save_picture(in_one_bit(), "roulette/cloth")


if __name__ == "__main__":
    main()
