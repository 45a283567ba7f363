"""Every sound is rendered by Pyxel and measured, and the settings are followed at once."""

import wave

import numpy as np
import pytest
import pyxel

from cart.core.events import FPS
from cart.machine import sound_banks
from cart.machine.mml import note_at
from cart.machine.sound import BACKING_CHANNELS, CHANNELS, LOUDEST, Sound
from cart.machine.sound_banks import compiled, seconds_of, tune
from cart.replay.soundtrack import RATE, samples_of

SECONDS = 8  # Pyxel's time to render grows with the square of the length
NAMES = sound_banks.catalogue()
MUSIC = [name for name in NAMES if not sound_banks.is_sample(name) and tune(name).is_music]


def render(name, folder):
    """The first SECONDS of the voices, mixed at the default volume, with full scale at 1."""
    (sound := Sound()).audition(name)
    voices = []
    for source, gain, _ in filter(None, map(sound.playing, CHANNELS)):
        compiled(source).save(str(folder / "voice"), min(seconds_of(source), SECONDS))
        with wave.open(str(folder / "voice.wav")) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        voices.append(samples / 32768 * gain / pyxel.Channel().gain)
    return sum(np.pad(voice, (0, max(map(len, voices)) - len(voice))) for voice in voices)


def powers(samples):
    """Each sample's power after ITU-R BS.1770's weighting, whose curve this approximates."""
    samples = np.pad(samples, (0, 2 ** (len(samples) + RATE // 2).bit_length() - len(samples)))
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    shelf = (hertz / 1680) ** 4
    weights = np.sqrt((1 + 2.512 * shelf) / (1 + shelf)) * hertz**2 / (hertz**2 + 38**2)
    return np.fft.irfft(np.fft.rfft(samples) * weights) ** 2


def loudest(power, seconds):
    """The loudness of the loudest stretch of this length, in LUFS."""
    sums, count = np.cumsum(np.r_[0, power]), round(seconds * RATE)
    return -0.69 + 10 * np.log10((sums[count:] - sums[:-count]).max() / count)


@pytest.mark.parametrize("name", NAMES)
def test_it_leaves_headroom_and_is_about_as_loud_as_its_kind(name, tmp_path):
    samples = render(name, tmp_path)
    seconds, power = len(samples) / RATE, powers(samples)
    assert abs(samples).max() < 0.25  # so two at once fit at the highest volume, which doubles it
    if name in MUSIC:
        assert -28 < loudest(power, seconds) < -25
    elif sound_banks.is_sample(name):
        assert -27 < loudest(power, 0.4) < -25
    else:
        assert -33 < loudest(power, min(seconds, 0.1)) < -23


@pytest.mark.parametrize("name", MUSIC)
def test_a_tunes_voices_end_together_and_no_note_is_below_the_ym2149s_lowest(name):
    voices = tune(name).voices.values()
    lengths = list(map(seconds_of, voices))
    assert max(lengths) - min(lengths) < 0.002
    notes = [note_at(mml, at) for mml in voices for at in np.arange(0, lengths[0], 0.05)]
    assert min(note.hertz for note in notes if note) > 125_000 / 4095


@pytest.mark.parametrize("name", ["roulette/title", "pool/title"])
def test_the_sts_title_music_has_arpeggios_and_drums(name):
    _, chords, bass = tune(name).voices.values()
    times = np.arange(0, 4, 0.01)
    assert len({note_at(chords, at) for at in times}) > 60
    assert {note.is_noise for at in times if (note := note_at(bass, at))} == {False, True}
    assert seconds_of(chords) > 30


@pytest.mark.parametrize("bank", ["pc", "poker", "world"])
def test_a_pc_has_one_voice(bank):
    for each in sound_banks.bank(bank).values():
        assert each.chip != "ym2149" and list(each.voices) == [0]


class Speakers:
    """A wired Sound, and the gain and starting second of what Pyxel was last told to play."""

    def __init__(self, monkeypatch):
        self.started = {}
        monkeypatch.setattr(pyxel, "play", self._play)
        monkeypatch.setattr(pyxel, "stop", lambda channel: self.started.pop(channel, None))
        self.sound = Sound(wired=True)

    def _play(self, channel, _, sec, **__):
        self.started[channel] = pyxel.channels[channel].gain, sec

    def audible(self, after_frames=1):
        for _ in range(after_frames):
            self.sound.tick()
        audible = {channel for channel, (gain, _) in self.started.items() if gain}
        assert audible >= {channel for channel in CHANNELS if self.sound.playing(channel)}
        return audible


@pytest.fixture
def speakers(monkeypatch):
    return Speakers(monkeypatch)


def test_a_pc_sound_silences_the_st_and_mute_silences_all(speakers):
    sound = speakers.sound
    sound.loop("shell/menu")
    sound.muted = True
    sound.play("st/bell"), sound.say("pool/nice")
    assert speakers.audible() == set() and not any(samples_of(sound, 0))
    sound.muted = False
    assert speakers.audible() == {0, 1, 2, 3}
    sound.play("pc/beep")
    assert speakers.audible() == {0}


def test_the_volume_changes_at_once_and_the_tune_keeps_its_place(speakers):
    speakers.sound.loop("shell/menu")
    speakers.audible(after_frames=FPS - 1)
    speakers.sound.volume = LOUDEST
    speakers.audible()
    assert speakers.started == dict.fromkeys(range(3), (0.5, 1.0))
    speakers.sound.volume = 0
    assert speakers.audible() == set()


def test_with_the_music_off_effects_play_and_the_tune_comes_back_when_it_is_on(speakers):
    sound = speakers.sound
    sound.play("poker/title")
    sound.music = False
    assert speakers.audible() == set()
    sound.loop("shell/menu"), sound.play("st/click")
    assert speakers.audible() == {2}
    sound.music = True
    assert speakers.audible() == {0, 1, 2}


def test_an_effect_covers_its_own_voice_of_a_tune_which_then_goes_on_in_step():
    plain, covered = Sound(), Sound()
    for sound in plain, covered:
        sound.loop("shell/menu")
    covered.play("st/bell")
    assert plain.playing(0) != covered.playing(0) and plain.playing(1) == covered.playing(1)
    for _ in range(40):
        plain.tick(), covered.tick()
    assert plain.playing(0) == covered.playing(0)


def test_the_backing_outlives_a_stop_gives_way_to_a_jingle_and_ends_when_it_is_dropped():
    sound = Sound()

    def is_heard_after(frames):
        for _ in range(frames):
            sound.tick()
            sound.accompany("demo/poker", 0.4)
        return all(map(sound.playing, BACKING_CHANNELS))

    assert is_heard_after(1)
    sound.stop(), sound.play("poker/made")
    assert is_heard_after(9)
    sound.play("poker/rare")
    assert [is_heard_after(20), is_heard_after(4 * FPS)] == [False, True]
    sound.tick(), sound.tick()
    assert not any(map(sound.playing, CHANNELS))
