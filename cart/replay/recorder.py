"""Writing a run down as a script, line by line, so that the file survives a crash."""

import base64
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from cart.core import events as ev
from cart.core.options import SWITCHES
from cart.replay.script import LARGEST_SCRIPT, OPTIONS, Script
from cart.storage.files import move_aside


def line_for(event: ev.Event) -> str:
    match event:
        case ev.Key() if event.text and event != ev.Key.pressed(_chord_or_space(event)):
            return f"type {event.text}"
        case ev.Key():
            return f"key {event.chord}"
        case ev.Move(x, y):
            return f"move {x} {y}"
        case ev.Press(button):
            return f"down {button}"
        case ev.Release(button):
            return f"up {button}"
        case ev.Wheel(steps):
            return f"wheel {steps}"
        case ev.Dial(steps):
            return f"dial {steps}"
        case ev.Slider(percent, released):
            return f"slider {percent}{' release' * released}"
        case ev.Choose(index):
            return f"choose {index + 1}"
        case ev.Motion(reduced):
            return f"motion {'reduced' if reduced else 'full'}"
        case ev.Blur():
            return "blur"
        case ev.Touch(on):
            return f"touch {'on' if on else 'off'}"
        case ev.Today(day):
            return f"date {day.isoformat()}"
        case ev.Drop(data):
            return f"drop {base64.b64encode(data).decode()}"
        case ev.Refusal(reason):
            return f"refuse {reason}"


def _chord_or_space(key: ev.Key) -> str:
    # A few capital letters, such as İ, are two characters in lower case, so no key has their name.
    return key.chord if len(key.name) == 1 else "shift+" * key.shift + "space"


def opening(start: Script) -> Iterator[str]:
    yield "# A recording of Floppy '89. Play it with: floppy89 --script FILE"
    for name, word in start.options.as_link().items():
        if name in OPTIONS:
            yield name if name in SWITCHES else f"{name} {word}"
    said = {"entropy": start.entropy, "date": start.today, "folder": start.folder}
    yield from (f"{command} {value}" for command, value in said.items() if value is not None)
    yield "disk protected" if start.protected else "disk"
    for name, data in (start.files or {}).items():
        yield f"file {name} {base64.b64encode(data).decode()}"


def open_recording(path: Path) -> TextIO:
    """Any file of that name is first moved aside. Raises OSError."""
    move_aside(path)
    return path.open("a", encoding="utf-8", errors="replace", newline="\n")


class Recorder:
    """It stops if the disk is full or the script is too large, and `failure` then says why."""

    def __init__(self, file: TextIO, start: Script) -> None:
        self.failure: str | None = None
        self._size = 0
        self._file = file
        self._waited = 0
        self.write(*opening(start))

    def frame(self, events: Sequence[ev.Event]) -> None:
        """Call it before the frame is played, so that a frame that crashes is on record."""
        if events:
            first, *others = map(line_for, events)
            self.write(first, *(f"& {line}" for line in others))
        else:
            self._waited += 1
            if self._waited == ev.FPS:
                self.write()

    def write(self, *lines: str) -> None:
        """Write a `wait` for the frames since the last input, and then these lines."""
        waits, self._waited = [f"wait {self._waited}"] * (self._waited > 0), 0
        if self._file.closed:
            return
        text = "".join(f"{line}\n" for line in (*waits, *lines))
        self._size += len(text.encode(errors="replace"))
        try:
            if self._size > LARGEST_SCRIPT:
                raise OSError(0, f"a script has at most {LARGEST_SCRIPT >> 20} MB")
            self._file.write(text)
            self._file.flush()
        except OSError as error:
            self.failure = error.strerror
            with suppress(OSError):
                self._file.close()
