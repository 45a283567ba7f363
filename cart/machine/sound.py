"""The PC speaker, the YM2149, the sample player and the demo's music, on Pyxel's channels."""

import math
from collections import deque
from typing import NamedTuple

import pyxel

from cart.core.events import FPS
from cart.machine.pyxel_lists import refill
from cart.machine.sound_banks import compiled, is_sample, seconds_of, tune

# The machine has three voices and a sample. The demo's backing music has three more voices.
MACHINE_CHANNELS, SAMPLE_CHANNEL, BACKING_CHANNELS, CHANNELS = range(4), 3, range(4, 7), range(7)
LOUDEST, DEFAULT_VOLUME = 10, 7

_FULL_GAIN = 0.5  # of a channel at the highest volume
_JINGLE = 0.9  # seconds: a melody this long would clash with the backing, which gives way to it
_FADE_IN, _FADE_OUT = 0.02, 0.05  # the most by which the backing's level changes in a frame


class Track(NamedTuple):
    """What one channel plays."""

    source: str  # MML, or the name of a WAV file
    gain: float
    since: int  # the frame at which it began
    is_music: bool


class Playing(NamedTuple):
    source: str
    gain: float  # of Pyxel's channel
    at: float  # the seconds played


class Sound:
    """It is silent unless `wired` to a Pyxel that has been started.

    `muted`, `volume` (0 to LOUDEST) and `music` take effect at once. Wired or not, `heard` lists
    the latest sounds, and `playing` follows them by the frame count.
    """

    def __init__(self, *, wired: bool = False) -> None:
        self.heard: deque[str] = deque(maxlen=64)
        self.muted = False
        self.volume = DEFAULT_VOLUME
        self.music = True  # with this off, effects and voices still play
        self._wired = wired
        self._settings = self.muted, self.volume, self.music
        self._clock = 0
        self._chip = ""
        self._tune: str | None = None
        self._loops: dict[int, Track] = {}
        self._effects: dict[int, Track] = {}  # each covers its channel's loop while it lasts
        self._backing: str | None = None
        self._backing_level = 0.0
        self._backing_until = 0
        if wired:
            refill(pyxel.channels, [pyxel.Channel() for _ in CHANNELS])

    def tick(self) -> None:
        """A frame has passed."""
        self._clock += 1
        if self._backing and self._clock > self._backing_until:
            self._backing = None
            self._silence(BACKING_CHANNELS)
        self._follow_settings()

    def playing(self, channel: int) -> Playing | None:
        """What can be heard on a channel in this frame."""
        for tracks in self._effects, self._loops:
            if track := tracks.get(channel):
                at, length = (self._clock - track.since) / FPS, seconds_of(track.source)
                if at < length or tracks is self._loops:
                    gain = self._gain(channel, track)
                    return Playing(track.source, gain, at % length) if gain else None
        return None

    def play(self, name: str, volume: float = 1.0, semitones: int = 0) -> None:
        """Play "bank/title" once, cutting in on the voices that it needs.

        The YM2149 takes the nearest of its volumes, 3 dB apart. The speaker has only one.
        """
        self._start(name, self._effects, volume, semitones, is_music=tune(name).is_music)

    def loop(self, name: str) -> None:
        """Play music over and over until `stop`, unless it is playing already."""
        if name not in (self._tune, self._backing):
            self.stop()
            self._start(name, self._loops, is_music=True)
            self._tune = name

    def say(self, name: str) -> None:
        """Play sounds/NAME.wav, in place of any other sample. Older Pyxels stay silent."""
        self.heard.append(name)
        if hasattr(pyxel.Sound, "pcm"):
            track = Track(f"{name}.wav", 1.0, self._clock, is_music=False)
            self._put(self._effects, SAMPLE_CHANNEL, track)

    def audition(self, name: str) -> None:
        """Play any one sound by itself, even if it is music and the music is off."""
        self.stop()
        if is_sample(name):
            self.say(name)
        else:
            self._start(name, self._effects, is_music=False)

    def accompany(self, name: str, level: float) -> None:
        """Play backing music beside the machine's own sounds, fading to a level from 0 to 1.

        It goes on for as long as this is called in every frame, and `stop` leaves it alone.
        """
        self._backing_until = self._clock + 1
        if name != self._backing:
            self._backing, self._backing_level = name, level
            self._silence(BACKING_CHANNELS)
            for voice, mml in tune(name).voices.items():
                track = Track(mml, 1.0, self._clock, is_music=True)
                self._put(self._loops, BACKING_CHANNELS[voice], track)
        melody = self._chip != "mechanism" and self.playing(0)
        wanted = 0.0 if melody and seconds_of(melody.source) > _JINGLE else level
        before = self._backing_level
        self._backing_level = min(max(wanted, before - _FADE_OUT), before + _FADE_IN)
        if self._wired and self._backing_level != before:
            for channel in self._loops.keys() & BACKING_CHANNELS:
                pyxel.channels[channel].gain = self._gain(channel, self._loops[channel])

    def stop(self) -> None:
        self._tune = None
        self._silence(MACHINE_CHANNELS)

    def _silence(self, channels: range) -> None:
        for channel in channels:
            self._loops.pop(channel, None)
            self._effects.pop(channel, None)
            if self._wired:
                pyxel.stop(channel)

    def _start(
        self,
        name: str,
        tracks: dict[int, Track],
        volume: float = 1.0,
        semitones: int = 0,
        *,
        is_music: bool,
    ) -> None:
        sound = tune(name)
        self.heard.append(name)
        if sound.chip != self._chip:
            # Only one machine plays at a time, so that a PC never has more than one voice.
            self._chip = sound.chip
            self.stop()
        gain = _ym_level(volume) if sound.chip == "ym2149" else 1.0
        for channel, voice in sound.voices.items():
            self._put(tracks, channel, Track(f"K{semitones} {voice}", gain, self._clock, is_music))

    def _put(self, tracks: dict[int, Track], channel: int, track: Track) -> None:
        tracks[channel] = track
        if self._wired:
            is_loop, at = tracks is self._loops, (self._clock - track.since) / FPS
            resume = not is_loop and channel in self._loops and self.music
            pyxel.channels[channel].gain = self._gain(channel, track)
            pyxel.play(channel, compiled(track.source), sec=at, loop=is_loop, resume=resume)

    def _gain(self, channel: int, track: Track) -> float:
        if self.muted or (track.is_music and not self.music):
            return 0.0
        level = self._backing_level if channel in BACKING_CHANNELS else 1.0
        return _FULL_GAIN * (self.volume / LOUDEST) ** 2 * track.gain * level

    def _follow_settings(self) -> None:
        """Pyxel reads a channel's gain only as a note begins, so each one is restarted in place."""
        if self._settings != (settings := (self.muted, self.volume, self.music)):
            self._settings = settings
            for channel in CHANNELS:
                tracks = self._loops if channel in self._loops else self._effects
                if tracks is self._loops:
                    self._effects.pop(channel, None)
                if track := tracks.get(channel):
                    self._put(tracks, channel, track)


def _ym_level(volume: float) -> float:
    steps_down = round(-2 * math.log2(min(volume, 1.0))) if volume > 0 else 15
    return 0.0 if steps_down >= 15 else float(2 ** (-steps_down / 2))
