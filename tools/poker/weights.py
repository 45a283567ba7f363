"""The coach's weights, to and from the files that the cartridge ships."""

import numpy as np

from cart import assets
from cart.games.poker.coach import features as f
from cart.games.poker.coach.network import COARSE, FINE, Weights, weights_file
from tools.poker.network import Array

_SCALES = np.where(np.arange(f.ROW_COUNT) < f.FROM_LINES, COARSE, FINE)[:, None]


def save(weights: Array, lowball: bool) -> None:
    whole = np.rint(weights * _SCALES)
    coarse, fine = whole[: f.FROM_LINES].clip(-127, 127), whole[f.FROM_LINES :]
    data = coarse.astype("i1").tobytes() + fine.astype("<i2").tobytes()
    assets.path(weights_file(lowball)).write_bytes(data)


def load(lowball: bool) -> Array:
    shipped = Weights(lowball)
    return (np.array([shipped.numbers(row) for row in range(f.ROW_COUNT)]) / _SCALES).astype("f4")
