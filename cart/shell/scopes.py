"""The sound test's instruments: a scope and a meter for each voice, and a piano's keys."""

import wave
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from cart.core import assets
from cart.core.geometry import Rect
from cart.core.rng import Rng
from cart.machine.canvas import Canvas
from cart.machine.mml import Note, note_at
from cart.machine.palette import lit
from cart.machine.sound import SAMPLE_CHANNEL, Playing, Sound
from cart.shell.backdrop import BLACK, SILVER, SLATE, WHITE, YELLOW
from cart.shell.plates import SMALL

# The registers in which palettes/sound-test.pyxpal differs from the shell's.
_PINK, _GREEN, _GRID = 4, 5, 6
_INKS = (_GREEN, YELLOW, _PINK, _GREEN)  # by channel

_SWEEP = 8000  # pixels a second
_SHORTEST_CYCLE = 8  # pixels: for higher notes the sweep speeds up
_SAMPLE_PEAK = 92  # how far from its middle a byte of a sample reaches the top
_DIVISION, _METER_WIDTH = 12, 4

_NOTES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_WHITE_KEYS = (0, 2, 4, 5, 7, 9, 11)
_LOWEST_KEY, _KEY_COUNT, _KEY_WIDTH = 24, 85, 6  # from C1 to C8


class Scope(NamedTuple):
    channel: int
    label: str
    area: Rect

    @property
    def glass(self) -> Rect:
        x, y, w, h = self.area
        return Rect(x + 1, y + 8, w - _METER_WIDTH - 4, h - 9)

    @property
    def lamps(self) -> list[Rect]:
        """The meter's lamps, from the bottom up."""
        glass = self.glass
        rows = range(glass.bottom - 3, self.area.y + 1, -3)
        return [Rect(glass.right + 1, y, _METER_WIDTH, 2) for y in rows]


def draw_idle_scope(canvas: Canvas, scope: Scope) -> None:
    area, glass = scope.area, scope.glass
    canvas.fill(area, BLACK)
    canvas.frame(area, lit(SLATE))
    centre = glass.centre
    for x in range(glass.x + glass.w // 2 % _DIVISION, glass.right, _DIVISION):
        for y in range(glass.y + glass.h // 2 % (_DIVISION // 2), glass.bottom, _DIVISION // 2):
            canvas.dot(x, y, _GRID)
    canvas.fill(Rect(glass.x, centre.y, glass.w, 1), _GRID)
    for lamp in scope.lamps:
        canvas.fill(lamp, _GRID)
    canvas.text(area.x + 3, area.y + 2, scope.label, _INKS[scope.channel], font=SMALL)


def draw_trace(canvas: Canvas, scope: Scope, sound: Sound) -> None:
    """Draw the wave that the voice is playing, its level and its note."""
    glass, ink, note = scope.glass, _INKS[scope.channel], _note(sound, scope.channel)
    levels, reach = _levels(sound, scope.channel, glass.w), (glass.h - 3) // 2
    heights = [max(min(round(level * reach), reach), -reach) for level in levels]
    x, middle, last = glass.x, glass.centre.y, heights[0]
    for height, run in groupby(heights * (glass.w // len(heights))):
        width = len(list(run))
        canvas.line(x, middle - last, x, middle - height, lit(ink))
        if width > 1:
            canvas.line(x, middle - height, x + width - 1, middle - height, lit(ink))
        x, last = x + width, height
    lamps = scope.lamps
    for lamp in lamps[: len(lamps) * max(map(abs, heights)) // reach]:
        canvas.fill(lamp, lit(ink))
    if note:
        canvas.text(
            glass.right - 1, scope.area.y + 2, _name(note), WHITE, font=SMALL, align="right"
        )


def _note(sound: Sound, channel: int) -> Note | None:
    now = sound.playing(channel)
    return note_at(now.source, now.at) if now and channel != SAMPLE_CHANNEL else None


def _levels(sound: Sound, channel: int, width: int) -> list[float]:
    """A level from -1 to 1 for each pixel. A note starts at an edge, so that it stands still."""
    now, note = sound.playing(channel), _note(sound, channel)
    if now and channel == SAMPLE_CHANNEL:
        return _sample_levels(now, width)
    if not (now and note):
        return [0.0]
    level, halves = note.level(now.at), 2 * min(note.hertz / _SWEEP, 1 / _SHORTEST_CYCLE)
    if note.is_noise:
        hiss, steps = Rng(round(now.at * 1000), "noise").bits(), min(note.hertz / _SWEEP, 1)
        return [level if hiss >> int(x * steps) % 64 & 1 else -level for x in range(width)]
    return [level if (x - 1) * halves % 2 < 1 else -level for x in range(width)]


def _sample_levels(now: Playing, width: int) -> list[float]:
    with suppress(wave.Error), wave.open(str(assets.path(f"sounds/{now.source}"))) as file:
        file.setpos(min(int(now.at * file.getframerate()), file.getnframes()))
        size = file.getsampwidth()
        tops = file.readframes(width)[size - 1 :: size * file.getnchannels()]
        levels = [((top if size == 1 else top ^ 0x80) - 0x80) / _SAMPLE_PEAK for top in tops]
        return levels + [0.0] * (width - len(levels))
    return [0.0]  # Pyxel plays more kinds of WAV than Python reads


def _name(note: Note) -> str:
    octave, semitone = divmod(round(note.pitch), 12)
    return "noise" if note.is_noise else f"{_NOTES[semitone]}{octave - 1} {note.hertz:4.0f} Hz"


def draw_piano(canvas: Canvas, area: Rect) -> None:
    pitches = range(_LOWEST_KEY, _LOWEST_KEY + _KEY_COUNT)
    for pitch in sorted(pitches, key=_is_black):
        canvas.fill(_key(area, pitch), BLACK if _is_black(pitch) else lit(SILVER))


def draw_pressed_keys(canvas: Canvas, area: Rect, scopes: Sequence[Scope], sound: Sound) -> None:
    for scope in scopes:
        note = _note(sound, scope.channel)
        if note and not note.is_noise and 0 <= round(note.pitch) - _LOWEST_KEY < _KEY_COUNT:
            pitch = round(note.pitch)
            key = _key(area, pitch)
            canvas.fill(key, lit(_INKS[scope.channel]))
            canvas.fill(Rect(key.x + 1, key.bottom - 4, key.w - 2, 3), BLACK)  # for monochrome
            for beside in () if _is_black(pitch) else filter(_is_black, (pitch - 1, pitch + 1)):
                canvas.fill(_key(area, beside), BLACK)


def _is_black(pitch: int) -> bool:
    return pitch % 12 not in _WHITE_KEYS


def _key(area: Rect, pitch: int) -> Rect:
    octave, semitone = divmod(pitch - _LOWEST_KEY, 12)
    whites_below = 7 * octave + sum(white < semitone for white in _WHITE_KEYS)
    x = area.x + _KEY_WIDTH * whites_below
    if _is_black(pitch):
        return Rect(x - 2, area.y, 3, area.h * 3 // 5)
    return Rect(x, area.y, _KEY_WIDTH - 1, area.h)
