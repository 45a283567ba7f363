"""The PC speaker, the YM2149 and the sample player, on Pyxel's four channels."""

import math
from collections import deque
from functools import cache, lru_cache

import pyxel

from cart.core import assets
from cart.machine.mixer import CHANNELS, Mixer
from cart.machine.sound_banks import tune
from cart.machine.synth import Sample, Voice

GAIN = 0.25
SAMPLE_CHANNEL = 3


class Sound:
    """Silent unless `wired` to a Pyxel that has been started.

    Wired or not, `heard` lists the latest sounds, and `mixer` follows what is playing.
    """

    def __init__(self, *, wired: bool = False) -> None:
        self.heard: deque[str] = deque(maxlen=64)
        self.mixer = Mixer()
        self._wired = wired
        self._muted = False
        self._chip = ""
        self._tune: str | None = None

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        if muted != self._muted:
            self._muted, tune = muted, self._tune
            self.stop()
            if tune:
                self.loop(tune)

    def tick(self) -> None:
        """A frame has passed."""
        self.mixer.tick()

    def play(self, name: str, volume: float = 1.0, semitones: int = 0) -> None:
        """Play "bank/title" once, cutting in on the voices that it needs.

        The YM2149 takes the nearest of its volumes, 3 dB apart. The speaker has only one.
        """
        self._start(name, volume, semitones, loop=False)

    def loop(self, name: str) -> None:
        """Play a tune over and over, unless it is playing already."""
        if name != self._tune:
            self.stop()
            self._start(name, 1.0, 0, loop=True)
            self._tune = name

    def say(self, name: str) -> None:
        """Play sounds/NAME.wav, in place of any other sample. Older Pyxels stay silent."""
        self.heard.append(name)
        if self._muted or not hasattr(pyxel.Sound, "pcm"):
            return
        self.mixer.play(SAMPLE_CHANNEL, Sample(name), gain=GAIN)
        if self._wired:
            pyxel.channels[SAMPLE_CHANNEL].gain = GAIN
            pyxel.play(SAMPLE_CHANNEL, _sample(name))

    def stop(self) -> None:
        self._tune = None
        self.mixer.stop()
        if self._wired:
            for channel in CHANNELS:
                pyxel.stop(channel)

    def _start(self, name: str, volume: float, semitones: int, *, loop: bool) -> None:
        sound = tune(name)
        self.heard.append(name)
        if sound.chip != self._chip:
            # One machine at a time, so that a PC never has more than one voice.
            self._chip = sound.chip
            self.stop()
        if self._muted:
            return
        gain = GAIN * (_ym_level(volume) if sound.chip == "ym2149" else 1.0)
        for channel, voice in sound.voices.items():
            mml = f"K{semitones} {voice}"
            self.mixer.play(channel, Voice(mml), gain=gain, loop=loop)
            if self._wired:
                pyxel.channels[channel].gain = gain
                pyxel.play(channel, compiled(mml), loop=loop, resume=self._tune is not None)


def _ym_level(volume: float) -> float:
    steps_down = round(-2 * math.log2(min(volume, 1.0))) if volume > 0 else 15
    return 0.0 if steps_down >= 15 else float(2 ** (-steps_down / 2))


@lru_cache(maxsize=256)
def compiled(mml: str) -> pyxel.Sound:
    sound = pyxel.Sound()
    sound.mml(mml)
    return sound


@cache
def _sample(name: str) -> pyxel.Sound:
    sound = pyxel.Sound()
    sound.pcm(str(assets.path(f"sounds/{name}.wav")))
    return sound
