"""Every sound is rendered to WAV and measured."""

import math
import wave
from array import array
from itertools import zip_longest
from operator import mul, sub

import pytest
import pyxel

from cart.core import assets
from cart.machine import sound_banks
from cart.machine.sound import GAIN, Sound
from cart.machine.sound_banks import compiled

FULL_SCALE, WINDOW = 32767, 1100  # 50 ms
LOOPED = ("shell/menu",)
NAMES = sound_banks.catalogue()


def voices_of(name):
    if not sound_banks.is_sample(name):
        return [compiled(mml) for mml in sound_banks.tune(name).voices.values()]
    sample = pyxel.Sound()
    sample.pcm(str(assets.path(f"sounds/{name}.wav")))
    return [sample]


def render_voice(voice, folder, seconds):
    voice.save(str(folder / "voice"), seconds)
    with wave.open(str(folder / "voice.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def render(name, folder, times=1, most_seconds=math.inf):
    """The voices mixed, at the cartridge's gain. A WAV has Pyxel's own."""
    tracks = [
        render_voice(voice, folder, min(voice.total_sec() * times, most_seconds))
        for voice in voices_of(name)
    ]
    gain = GAIN / pyxel.Channel().gain
    return list(map(gain.__mul__, map(sum, zip_longest(*tracks, fillvalue=0))))


def levels(samples):
    """The loudness of each 50 ms, in dB below full scale."""
    windows = (samples[at : at + WINDOW] for at in range(0, len(samples), WINDOW))
    powers = (sum(map(mul, window, window)) / len(window) for window in windows)
    return [10 * math.log10(power / FULL_SCALE**2 + 1e-12) for power in powers]


@pytest.mark.parametrize("name", NAMES)
def test_it_is_heard_does_not_clip_and_is_about_as_loud_as_the_rest(name, tmp_path):
    samples = render(name, tmp_path)
    # A third of full scale leaves room for a voice and an effect over a tune.
    assert max(map(abs, samples)) < FULL_SCALE / 3
    quietest = -33 if len(samples) > 10 * WINDOW else -38  # a tick is over within a window
    loudness = levels(samples)
    assert quietest < max(loudness) < -19
    assert "_" * 20 not in "".join("_" if level < -60 else "#" for level in loudness)


@pytest.mark.parametrize("name", LOOPED)
def test_a_tune_loops_in_step_and_without_a_click(name, tmp_path):
    lengths = [voice.total_sec() for voice in voices_of(name)]
    assert max(lengths) - min(lengths) < 0.001
    samples = render(name, tmp_path, times=2)
    steps = list(map(abs, map(sub, samples, samples[1:])))
    seam = len(steps) // 2
    assert max(steps[seam - 20 : seam + 20]) <= max(steps[: seam - 20])
    assert max(map(abs, samples[seam - 200 : seam - 20])) < FULL_SCALE / 100


def test_the_intro_has_three_voices_for_45_seconds_and_more():
    assert [voice.total_sec() > 45 for voice in voices_of("shell/intro")] == [True] * 3


def test_no_two_sounds_share_a_name():
    assert len(set(NAMES)) == len(NAMES)


@pytest.mark.parametrize("bank", ["pc", "poker", "world"])
def test_a_pc_has_one_voice(bank):
    for tune in sound_banks.bank(bank).values():
        assert tune.chip != "ym2149" and list(tune.voices) == [0]


def test_a_pc_sound_silences_the_st_and_mute_silences_all(monkeypatch):
    playing = set()
    monkeypatch.setattr(pyxel, "play", lambda channel, *_, **__: playing.add(channel))
    monkeypatch.setattr(pyxel, "stop", playing.discard)
    sound = Sound(wired=True)
    sound.loop("shell/menu")
    sound.muted = True
    sound.play("st/bell")
    assert playing == set()
    sound.muted = False
    assert playing == {0, 1, 2}
    sound.play("pc/beep")
    assert playing == {0}


def test_an_effect_covers_its_own_voice_of_a_tune_which_then_goes_on_in_step():
    plain, covered = Sound(), Sound()
    for sound in plain, covered:
        sound.loop("shell/menu")
    covered.play("st/bell")
    assert plain.playing(0) != covered.playing(0) and plain.playing(1) == covered.playing(1)
    for _ in range(40):
        plain.tick(), covered.tick()
    assert plain.playing(0) == covered.playing(0)
