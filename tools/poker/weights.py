"""The coach's weights, to and from the files that the cartridge ships."""

import numpy as np

from cart.games.poker.coach import features as f
from cart.games.poker.coach.network import COARSE, FINE, Coach, Weights
from tools.poker.lanes import compiled
from tools.poker.network import Array, Desk, best_box, blame, new_desk, read, toggle, weigh

_HANDS = 3000
_ROUGHNESS, _LONGEST_STEP = 0.1, 16  # this costs under a tenth of a point a hand
_SCALES = np.where(np.arange(f.ROW_COUNT) < f.FROM_LINES, COARSE, FINE)[:, None]


@compiled
def _sway(weights: Array, desk: Desk, sign: int) -> Array:
    """How much each weight affects the coach's estimates in a hand: its mean squared gradient."""
    np.random.seed(1989)
    sway, slope = np.zeros_like(weights), np.zeros_like(weights)
    for _ in range(_HANDS):
        lines, live, empty = np.zeros(12, np.int64), f.EVERY_CARD, (1 << 25) - 1
        for card in 1 << np.random.permutation(52)[:24]:
            live ^= card
            read(weights, desk, lines, card, live)
            chosen, _ = best_box(weights, desk, empty, sign)
            # Only the gap between two boxes decides a move.
            other = chosen
            while other == chosen or not empty >> other & 1:
                other = np.random.randint(25)
            for box, error in (chosen, 1.0), (other, -1.0):
                weigh(weights, desk, empty, box)
                blame(weights, slope, desk, empty ^ 1 << box, error)
            toggle(lines, card, chosen)
            empty ^= 1 << chosen
        sway += slope * slope
        slope[:] = 0
    return sway / _HANDS


def save(weights: Array, coach: Coach) -> None:
    """One step for all rows would either cost points or not fit on the floppy."""
    sway = _sway(weights, new_desk(), coach.sign).mean(axis=1)
    steps = np.rint(_ROUGHNESS / np.sqrt(sway + 1e-12)).clip(1, _LONGEST_STEP)
    steps[f.LINE_TURN :] = 1
    whole = np.rint(weights * _SCALES / steps[:, None]).astype(int)
    planes = steps.astype("u1"), whole.astype("i1"), (whole + 128 >> 8).astype("i1")
    coach.file.write_bytes(b"".join(plane.tobytes() for plane in planes))


def load(coach: Coach) -> Array:
    shipped = Weights(coach)
    return (np.array([shipped.numbers(row) for row in range(f.ROW_COUNT)]) / _SCALES).astype("f4")
