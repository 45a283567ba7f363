"""The waveform of a melody or a sample at any moment, as Pyxel would play it.

Pyxel cannot be asked: it renders only to a file, which a browser then offers as a download.
"""

import math
import wave
from bisect import bisect_right
from functools import cache
from itertools import accumulate, pairwise
from typing import Protocol

from cart.core import assets
from cart.machine.mml import Note, melody

NOISE = 3
_PER_CENT = math.log(2) / 1200


class Source(Protocol):
    @property
    def seconds(self) -> float: ...

    def note(self, at: float) -> Note | None:
        """The note that sounds, this many seconds in."""

    def wave(self, at: float, count: int, rate: int) -> list[float]:
        """`count` levels from -1 to 1, at `rate` a second."""


class Voice:
    """One voice of a chip."""

    def __init__(self, mml: str) -> None:
        self._mml = mml  # read only if somebody looks or records

    @property
    def seconds(self) -> float:
        return melody(self._mml).seconds

    def note(self, at: float) -> Note | None:
        return next((note for note in self._notes(at, at) if at < note.end), None)

    def wave(self, at: float, count: int, rate: int) -> list[float]:
        levels = [0.0] * count
        for note in self._notes(at, at + count / rate):
            first = max(math.ceil((note.start - at) * rate), 0)
            last = min(math.ceil((note.end - at) * rate), count)
            if first < last:
                since = at + first / rate - note.start
                levels[first:last] = _note_wave(note, since, last - first, rate)
        return levels

    def _notes(self, start: float, end: float) -> tuple[Note, ...]:
        notes = melody(self._mml).notes
        first, last = (bisect_right(notes, at, key=lambda note: note.start) for at in (start, end))
        return notes[max(first - 1, 0) : last]


class Sample:
    """An 8-bit mono WAV of sounds/."""

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def seconds(self) -> float:
        data, rate = _read(self._name)
        return len(data) / rate

    def note(self, at: float) -> None:
        return None

    def wave(self, at: float, count: int, rate: int) -> list[float]:
        data, own_rate = _read(self._name)
        levels = [0.0] * count
        for n in range(count):
            whole, part = divmod((at + n / rate) * own_rate, 1)
            if whole + 1 < len(data):
                here, after = data[int(whole)], data[int(whole) + 1]
                levels[n] = (here + (after - here) * part) / 128 - 1
        return levels


@cache
def _read(name: str) -> tuple[bytes, int]:
    with wave.open(str(assets.path(f"sounds/{name}.wav"))) as file:
        return file.readframes(file.getnframes()), file.getframerate()


def hertz(note: Note) -> float:
    return float(440 * 2 ** ((note.pitch - 69) / 12))


def _note_wave(note: Note, since: float, count: int, rate: int) -> list[float]:
    """Each level is the mean of the steps that it spans, which keeps high notes from aliasing.

    Pitch and loudness move in a straight line across the stretch, which is a frame at most.
    """
    steps, sums = _waveform(note.tone)
    size, until = len(steps), since + count / rate
    steps_a_cycle = 1 if note.tone == NOISE else size
    first, last = (_cycles(note, at) * steps_a_cycle for at in (since, until))
    stride = (last - first) / count
    areas = []
    for n in range(count + 1):
        place = first + n * stride
        turns, step = divmod(int(place), size)
        areas.append(turns * sums[-1] + sums[step] + steps[step] * (place % 1))
    level = note.level(since) / stride
    slope = (note.level(until) / stride - level) / count
    return [(b - a) * (level + slope * n) for n, (a, b) in enumerate(pairwise(areas))]


def _cycles(note: Note, seconds: float) -> float:
    """How many cycles the note has made, this long after its start."""
    gained = 0.0  # in seconds at its plain pitch
    if note.glide and all(note.glide):
        bend, length = note.glide[0] * _PER_CENT, note.glide[1] * note.tick
        gliding = min(seconds, length)
        gained += length / bend * (math.exp(bend) - math.exp(bend * (1 - gliding / length)))
        gained -= gliding
    if note.vibrato and note.vibrato[1]:
        delay, period, cents = note.vibrato
        turn = max(seconds / note.tick - delay, 0) / period % 1
        near = min(turn, 1 - turn)
        area = 2 * near**2 if near < 1 / 4 else 1 / 4 - 2 * (1 / 2 - near) ** 2  # of a triangle
        gained += cents * _PER_CENT * period * note.tick * area
    return hertz(note) * (seconds + gained)


@cache
def _waveform(tone: int) -> tuple[list[float], list[float]]:
    """The steps of one of Pyxel's four tones, and their running sum."""
    if tone == NOISE:
        # A 15-bit shift register. A shorter stretch than its 32,767 steps sounds the same.
        steps, register = [], 0x7001
        for _ in range(4096):
            steps.append(-0.6 if register & 1 else 0.6)
            register = register >> 1 | ((register ^ register >> 1) & 1) << 14
    elif tone:
        steps = [0.3, -0.3] if tone == 1 else [0.3, -0.3, -0.3, -0.3]
    else:
        steps = [step / 7.5 - 1 for step in (*range(8, 16), *range(15, -1, -1), *range(8))]
    return steps, list(accumulate(steps, initial=0.0))
