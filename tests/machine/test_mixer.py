"""The mixer is held to what Pyxel itself renders."""

import math
from itertools import pairwise

import pytest

from cart.core.events import FPS
from cart.machine import sound_banks
from cart.machine.mixer import RATE
from cart.machine.mml import melody
from cart.machine.sound import Sound, compiled
from cart.machine.synth import Voice
from tests.machine.test_sound import NAMES, WINDOW, levels, render, render_voice


def record(sound, frames):
    samples = []
    for _ in range(frames):
        samples += sound.mixer.frame()
        sound.tick()
    return samples


def crossings(samples):
    """Of zero, upwards, in each 100 ms. Ripples of under a fifth of the peak do not count."""
    peak = max(map(abs, samples))
    counts = []
    for at in range(0, len(samples) - 2 * WINDOW, 2 * WINDOW):
        signs = [it > 0 for it in samples[at : at + 2 * WINDOW] if abs(it) > peak / 5]
        counts.append(sum(after > before for before, after in pairwise(signs)))
    return counts


@pytest.mark.parametrize("name", NAMES)
def test_every_sound_starts_as_loud_as_in_pyxel(name, tmp_path):
    sound = Sound()
    (sound.say if sound_banks.is_sample(name) else sound.play)(name)
    pyxels = render(name, tmp_path, most_seconds=1)
    ours = record(sound, math.ceil(len(pyxels) * FPS / RATE))[: len(pyxels)]
    # Pyxel's filter rings on for a moment after a low note, at about -34 dB.
    for our, their in zip(levels(ours), levels(pyxels), strict=True):
        assert our == pytest.approx(their, abs=3) or max(our, their) < -32


def test_every_voice_lasts_as_long_as_in_pyxel():
    for name in NAMES:
        for mml in () if sound_banks.is_sample(name) else sound_banks.tune(name).voices.values():
            assert melody(mml).seconds == pytest.approx(compiled(mml).total_sec(), rel=0.001), name


@pytest.mark.parametrize(
    "mml",
    [
        "@1 T150 O3 C D+ >E- <<B8. R16 L8 A# G.",
        "@1 K5 Y-50 Q50 [C8 [>E16]2]2 G",
        "@1 Q40 C&C8&16 D&E r4&8 f",
        "@1 @GLI1{1900,24} O2 C @GLI0 C @GLI2{*,*} O4 C G",
        "@0 @VIB1{12,48,100} O5 C1",
        "@1 @ENV1{0,24,127,48,60} V90 C2 @ENV0 C @ENV1 C2",
    ],
)
def test_each_command_gives_pyxels_pitch(mml, tmp_path):
    pyxels = render_voice(compiled(mml), tmp_path, seconds=compiled(mml).total_sec())
    voice, stretch = Voice(mml), RATE // FPS
    starts = range(0, len(pyxels), stretch)
    ours = [level for at in starts for level in voice.wave(at / RATE, stretch, RATE)]
    assert crossings(ours[: len(pyxels)]) == pytest.approx(crossings(pyxels), abs=2)


def test_a_second_of_frames_is_a_second_of_sound_and_silence_is_silent():
    assert record(Sound(), FPS) == [0] * RATE


def test_an_effect_covers_its_own_voice_of_a_tune_which_then_goes_on_in_step():
    plain, covered = Sound(), Sound()
    for sound in plain, covered:
        sound.loop("shell/menu")
    covered.play("st/bell")
    assert plain.mixer.note(0) != covered.mixer.note(0)
    assert plain.mixer.note(1) == covered.mixer.note(1)
    assert record(plain, 40) != record(covered, 40)
    assert record(plain, 5) == record(covered, 5)


def test_a_tune_comes_round_again_and_mute_silences_it():
    sound = Sound()
    sound.loop("shell/menu")
    first, (_, seconds) = sound.mixer.note(0), sound.mixer.progress(0)
    for _ in range(math.ceil(seconds * FPS)):
        sound.tick()
    assert sound.mixer.note(0) == first
    sound.muted = True
    sound.say("pool/nice")
    assert not any(record(sound, 10))
