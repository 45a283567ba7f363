"""The PC speaker, the YM2149 and the sample player, on Pyxel's channels."""

import math
from collections import deque
from typing import NamedTuple

import pyxel

from cart.core.events import FPS
from cart.machine.sound_banks import compiled, seconds_of, tune

CHANNELS, SAMPLE_CHANNEL = range(4), 3
GAIN = 0.25
LOUDEST, DEFAULT_VOLUME = 10, 7


class Track(NamedTuple):
    """What one channel plays."""

    source: str  # MML, or the name of a WAV file
    gain: float
    since: int  # the frame at which it began


class Sound:
    """It is silent unless `wired` to a Pyxel that has been started.

    Wired or not, `heard` lists the latest sounds, and `playing` follows them by the frame count.
    """

    def __init__(self, *, wired: bool = False) -> None:
        self.heard: deque[str] = deque(maxlen=64)
        self.volume, self.music = DEFAULT_VOLUME, True
        self._wired = wired
        self._muted = False
        self._clock = 0
        self._chip = ""
        self._tune: str | None = None
        self._loops: dict[int, Track] = {}
        self._effects: dict[int, Track] = {}  # each covers its channel's loop while it lasts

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
        self._clock += 1

    def playing(self, channel: int) -> tuple[Track, float] | None:
        """The channel's track and how many seconds into it this frame is, unless it is idle."""
        for tracks in self._effects, self._loops:
            if track := tracks.get(channel):
                at, length = (self._clock - track.since) / FPS, seconds_of(track.source)
                if at < length or tracks is self._loops:
                    return track, at % length
        return None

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
        if hasattr(pyxel.Sound, "pcm"):
            self._put(SAMPLE_CHANNEL, f"{name}.wav", GAIN, loop=False)

    def stop(self) -> None:
        self._tune, self._loops, self._effects = None, {}, {}
        for channel in CHANNELS if self._wired else ():
            pyxel.stop(channel)

    def _start(self, name: str, volume: float, semitones: int, *, loop: bool) -> None:
        sound = tune(name)
        self.heard.append(name)
        if sound.chip != self._chip:
            # Only one machine plays at a time, so that a PC never has more than one voice.
            self._chip = sound.chip
            self.stop()
        gain = GAIN * (_ym_level(volume) if sound.chip == "ym2149" else 1.0)
        for channel, voice in sound.voices.items():
            self._put(channel, f"K{semitones} {voice}", gain, loop=loop)

    def _put(self, channel: int, source: str, gain: float, *, loop: bool) -> None:
        if self._muted or (loop and not self.music):
            return
        gain *= (self.volume / DEFAULT_VOLUME) ** 2
        (self._loops if loop else self._effects)[channel] = Track(source, gain, self._clock)
        if self._wired:
            pyxel.channels[channel].gain = gain
            resume = not loop and channel in self._loops
            pyxel.play(channel, compiled(source), loop=loop, resume=resume)


def _ym_level(volume: float) -> float:
    steps_down = round(-2 * math.log2(min(volume, 1.0))) if volume > 0 else 15
    return 0.0 if steps_down >= 15 else float(2 ** (-steps_down / 2))
