"""What each of Pyxel's four channels is playing, by the frame count: for scopes and videos."""

from array import array
from dataclasses import dataclass

from cart.core.events import FPS
from cart.machine.mml import Note
from cart.machine.synth import Source

RATE = 22_050  # samples a second, as in Pyxel
CHANNELS = range(4)
_FULL_SCALE = 32_767


@dataclass(frozen=True)
class _Playing:
    source: Source
    gain: float
    since: int  # a frame


class Mixer:
    """It makes no sound, and does no work until it is asked for a wave."""

    def __init__(self) -> None:
        self._clock = 0
        self._loops: dict[int, _Playing] = {}
        self._effects: dict[int, _Playing] = {}  # each covers its channel's loop while it lasts

    def tick(self) -> None:
        self._clock += 1

    def play(self, channel: int, source: Source, *, gain: float, loop: bool = False) -> None:
        (self._loops if loop else self._effects)[channel] = _Playing(source, gain, self._clock)

    def stop(self) -> None:
        self._loops.clear()
        self._effects.clear()

    def progress(self, channel: int) -> tuple[float, float] | None:
        """The seconds played and the seconds in all, unless the channel is idle."""
        now = self._now(channel, self._clock / FPS)
        return (now[1], now[0].source.seconds) if now else None

    def note(self, channel: int) -> Note | None:
        now = self._now(channel, self._clock / FPS)
        return now[0].source.note(now[1]) if now else None

    def wave(self, channel: int, count: int, rate: int) -> list[float]:
        """A channel's next `count` levels, from -1 to 1, at `rate` a second."""
        return self._wave(channel, self._clock / FPS, count, rate)

    def frame(self) -> "array[int]":
        """This frame's share of a mono 16-bit recording at RATE."""
        first, last = (frame * RATE // FPS for frame in (self._clock, self._clock + 1))
        waves = [self._wave(channel, first / RATE, last - first, RATE) for channel in CHANNELS]
        # Four channels at the cartridge's gain cannot pass full scale.
        return array("h", [int(sum(levels) * _FULL_SCALE) for levels in zip(*waves, strict=True)])

    def _wave(self, channel: int, time: float, count: int, rate: int) -> list[float]:
        if not (now := self._now(channel, time)):
            return [0.0] * count
        playing, at = now
        return [level * playing.gain for level in playing.source.wave(at, count, rate)]

    def _now(self, channel: int, time: float) -> tuple[_Playing, float] | None:
        """What the channel plays at a time, and how many seconds into it that is."""
        if effect := self._effects.get(channel):
            at = max(time - effect.since / FPS, 0)
            if at < effect.source.seconds:
                return effect, at
        if loop := self._loops.get(channel):
            return loop, max(time - loop.since / FPS, 0) % loop.source.seconds
        return None
