"""The notes that the sound test shows are the ones that Pyxel plays."""

from itertools import pairwise

import pytest

from cart.machine.mml import note_at
from cart.machine.sound_banks import seconds_of
from cart.replay.soundtrack import RATE, rendered

WINDOW = RATE // 20


@pytest.mark.parametrize(
    "mml",
    [
        "@1 T150 O3 C D+ >E- <<B8. R16 L8 A# G.",
        "@1 K5 Y-50 Q50 [C8 [>E4]2]2 G",
        "@1 Q90 C&16 D r4 f",
        "@1 @ENV1{70,24,127,48,60} V90 O5 C2 @ENV0 C @ENV1 C2",
    ],
)
def test_each_command_gives_pyxels_pitch_and_level(mml):
    samples, checked = rendered(mml), 0
    for first in range(0, int(seconds_of(mml) * RATE) - WINDOW, WINDOW):
        start, end = first / RATE, (first + WINDOW) / RATE
        if (note := note_at(mml, start)) != note_at(mml, end) or not note:
            continue
        window = samples[first : first + WINDOW]
        peak = max(window)
        rises = sum(a < 0 < b for a, b in pairwise(it for it in window if abs(it) > peak / 3))
        loudness = (sum(it * it for it in window) / WINDOW) ** 0.5 / (32767 * 0.125 * 0.3)
        assert rises == pytest.approx(note.hertz * (end - start), abs=2)
        assert loudness == pytest.approx(note.level((start + end) / 2), abs=0.12)
        checked += 1
    assert checked > 10


def test_a_rest_and_the_gap_after_a_note_have_no_note():
    assert [bool(note_at("T60 Q50 C R C", at)) for at in (0.1, 0.6, 1.5, 2.1)] == [1, 0, 0, 1]
