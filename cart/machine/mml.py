"""The notes of a line of Pyxel's MML, for the sound test's scopes and piano.

Pyxel plays the text but does not tell which note is sounding. Vibrato and glides are left out.
"""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r"(@ENV|@VIB|@GLI|[A-G][#+-]?|[TQ@VKYOLR<>\[\]&])(-?\d*)(\.*)(?:\{(.*?)\})?")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_QUARTER, _LOUDEST, _NOISE = 48, 127, 3


class Note(NamedTuple):
    start: float  # in seconds
    length: float  # in seconds, until it falls silent
    tick: float  # the seconds in one of the ticks that time its envelope
    pitch: float  # a MIDI note: 69 is 440 Hz
    is_noise: bool
    volume: int
    envelope: str  # as written: a level, then ticks and a level for each slope

    @property
    def hertz(self) -> float:
        return float(440 * 2 ** ((self.pitch - 69) / 12))

    def level(self, at: float) -> float:
        """From 0 to 1, this many seconds into the tune."""
        level, *slopes = map(float, self.envelope.split(",")) if self.envelope else [_LOUDEST]
        ticks = (at - self.start) / self.tick
        for length, target in zip(slopes[::2], slopes[1::2], strict=False):
            level += (target - level) * (max(ticks, 0) / length if ticks < length > 0 else 1)
            if (ticks := ticks - length) < 0:
                break
        return self.volume * level / _LOUDEST**2


def note_at(mml: str, at: float) -> Note | None:
    """The note that sounds this many seconds in."""
    notes = _notes(mml)
    begun = bisect_right(notes, at, key=lambda note: note.start)
    return note if begun and at < (note := notes[begun - 1]).start + note.length else None


@lru_cache(maxsize=4)
def _notes(mml: str) -> list[Note]:
    state = {"T": 120, "Q": 80, "@": 0, "V": 100, "K": 0, "Y": 0, "O": 4, "@ENV": 0}
    envelopes: dict[int, str] = {}
    now, usual, notes, repeats = 0.0, _QUARTER, list[Note](), []
    for name, digits, dots, settings in _TOKEN.findall("".join(mml.upper().split())):
        number, tick = int(digits or 0), 60 / state["T"] / _QUARTER
        plain = 4 * _QUARTER // number if number > 0 else usual
        ticks = 2 * plain - (plain >> len(dots))
        if name in state:
            state[name] = number
            if settings:
                envelopes[number] = settings
        elif name in "<>":
            state["O"] += 1 if name == ">" else -1
        elif name == "L":
            usual = ticks
        elif name == "[":
            repeats.append((now, len(notes)))
        elif name == "]":
            began, first = repeats.pop()
            once, delays = notes[first:], [(now - began) * turn for turn in range(1, number)]
            notes += [it._replace(start=it.start + delay) for delay in delays for it in once]
            now = began + (now - began) * number
        elif name == "R" or (name == "&" and digits):
            now += ticks * tick
            if name == "&" and notes:
                notes[-1] = notes[-1]._replace(length=(now - notes[-1].start) * state["Q"] / 100)
        elif name[0] in _SEMITONES:
            semitone = _SEMITONES[name[0]] + (name[-1] in "#+") - (name[-1] == "-")
            pitch = 12 * (state["O"] + 1) + semitone + state["K"] + state["Y"] / 100
            length, envelope = ticks * tick * state["Q"] / 100, envelopes.get(state["@ENV"], "")
            notes.append(Note(now, length, tick, pitch, state["@"] == _NOISE, state["V"], envelope))
            now += ticks * tick
    return notes
