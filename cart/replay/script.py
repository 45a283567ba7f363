"""Scripts: the text form of a run. docs/scripts.md describes the language."""

import base64
import json
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from itertools import chain

from cart.core import events as ev
from cart.core.options import SWITCHES, Options, whole_number, with_option
from cart.storage.savefile import is_dos_name, original_name

LARGEST_SCRIPT = 32 * 1024 * 1024
LONGEST_WAIT = 100_000_000
MOST_IN_A_FRAME = 100_000  # inputs, of which each typed character is one
# The options that a script may set: all but --fullscreen, and --no-save, which is `disk protected`.
OPTIONS = tuple(name for name in vars(Options()) if name not in ("fullscreen", "no_save"))

_LONGEST_REASON = 200
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,99}")
_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\n|\r|\Z)")
_typed = lru_cache(maxsize=4096)(ev.Key.typed)
_OPENING = (*OPTIONS, "entropy", "disk", "folder", "file")


class ScriptError(ValueError):
    """The message names the line."""


@dataclass(frozen=True)
class Frame:
    events: list[ev.Event]


@dataclass(frozen=True)
class Wait:
    frames: int


@dataclass(frozen=True)
class Screenshot:
    name: str
    of_the_monitor: bool = False  # a photo, and not the 640x400 picture


@dataclass(frozen=True)
class PrintText:
    pass


Step = Frame | Wait | Screenshot | PrintText


@dataclass
class Script:
    """A run's steps and starting state. `files` is None if the script has no disk of its own."""

    steps: list[Step] = field(default_factory=list)
    options: Options = field(default_factory=Options)
    entropy: int | None = None
    today: date | None = None
    folder: str | None = None
    protected: bool = False
    files: dict[str, bytes] | None = None
    # A file's steps are parsed as they are played: all at once they could fill the memory.
    text: str = field(default="", repr=False)

    def play(self) -> Iterator[list[ev.Event] | Screenshot | PrintText]:
        """One list of events for each frame, with the shots and prints between them."""
        for step in self._all_steps():
            if isinstance(step, Wait):
                yield from ([] for _ in range(step.frames))
            else:
                yield step.events if isinstance(step, Frame) else step

    def frames(self) -> int:
        steps = self._all_steps()
        return sum(it.frames if isinstance(it, Wait) else isinstance(it, Frame) for it in steps)

    def _all_steps(self) -> Iterator[Step]:
        return chain(self.steps, _steps(self.text, Script(), None))


def read(data: bytes, games: Collection[str] | None = None) -> Script:
    """A script file, checked to its last line."""
    if len(data) > LARGEST_SCRIPT:
        raise ScriptError(f"it is larger than {LARGEST_SCRIPT >> 20} MB")
    try:
        script = Script(text=data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ScriptError(f"line {line}: this is not UTF-8 text; save the file as UTF-8") from None
    for _ in _steps(script.text, script, games):
        pass
    return script


def parse(text: str, games: Collection[str] | None = None) -> Script:
    """A script with its `steps` listed. Without `games`, a `game` line is not checked."""
    script = Script()
    script.steps = list(_steps(text, script, games))
    return script


def _steps(text: str, start: Script, games: Collection[str] | None) -> Iterator[Step]:
    """Yield the steps. The lines above the first input set the members of `start`."""
    latest: Step | None = None  # held back, as a line with & may add to it
    for number, found in enumerate(_LINE.finditer(text), 1):
        command, rest = _split(found[1].lstrip())
        if not command or command.startswith("#"):
            continue
        try:
            if command == "&":
                if not isinstance(latest, Frame):
                    raise ValueError("& must follow an input command")
                latest.events.extend(_events(*_split(rest.lstrip())))
            elif command in _OPENING or (command == "date" and not latest and not start.today):
                if latest:
                    raise ValueError(f"{command} belongs at the top, before the first input")
                _open_with(start, command, rest, games)
            else:
                if latest:
                    yield latest
                latest = _step(command, rest)
            if isinstance(latest, Frame) and len(latest.events) > MOST_IN_A_FRAME:
                raise ValueError(f"a frame takes at most {MOST_IN_A_FRAME:,} characters or inputs")
        except ValueError as error:
            raise ScriptError(f"line {number}: {error}") from None
    if latest:
        yield latest


def _split(line: str) -> tuple[str, str]:
    command, *rest = re.split(r"\s", line, maxsplit=1)
    return command.lower(), "".join(rest)


def _words(rest: str) -> list[str]:
    """No command takes five words, so a longer line need not be split any further."""
    return rest.split(maxsplit=4)


def _step(command: str, rest: str) -> Step:
    match command, _words(rest):
        case "wait", [frames]:
            return Wait(whole_number(frames, 0, LONGEST_WAIT))
        case (("shot" | "photo"), [name]) if _PLAIN_NAME.fullmatch(name):
            return Screenshot(name, of_the_monitor=command == "photo")
        case "text", []:
            return PrintText()
    return Frame(_events(command, rest))


def _open_with(script: Script, command: str, rest: str, games: Collection[str] | None) -> None:
    match command, _words(rest):
        case _, words if command in OPTIONS and not (words and command in SWITCHES):
            script.options = with_option(script.options, command, " ".join(words), games or words)
        case "date", [day]:
            script.today = _day(day)
        case "entropy", [entropy]:
            script.entropy = whole_number(entropy, 0, 2**64 - 1)
        case "folder", [_, *_]:
            script.folder = rest
        case "disk", ([] | ["protected"]):
            script.files, script.protected = script.files or {}, bool(rest.strip())
        case "file", [name, *data] if is_dos_name(original_name(name)) and len(data) < 2:
            script.files = script.files or {}
            script.files[name] = _bytes("".join(data))
        case _:
            raise _misuse(command)


def _events(command: str, rest: str) -> list[ev.Event]:
    match command, _words(rest):
        case "key", [chord]:
            return [ev.Key.pressed(chord[:40])]
        case "type", _ if rest:
            return [*map(_typed, _text_to_type(rest))]
        case "move", [x, y]:
            return [_move(x, y)]
        case (("down" | "up"), [("left" | "right") as button]):
            return [ev.Press(button) if command == "down" else ev.Release(button)]
        case "click", [x, y, *more] if more in ([], ["left"], ["right"]):
            clicked: ev.Button = "right" if more == ["right"] else "left"
            return [_move(x, y), ev.Press(clicked), ev.Release(clicked)]
        case "wheel", [steps]:
            return [ev.Wheel(whole_number(steps, -100, 100))]
        case "dial", [steps]:
            return [ev.Dial(whole_number(steps, -10_000, 10_000))]
        case "slider", [percent, *more] if more in ([], ["release"]):
            return [ev.Slider(whole_number(percent, 0, 100), released=bool(more))]
        case "choose", [number]:
            return [ev.Choose(whole_number(number, 1, 10_000) - 1)]
        case "motion", [("reduced" | "full") as motion]:
            return [ev.Motion(motion == "reduced")]
        case "blur", []:
            return [ev.Blur()]
        case "touch", [("on" | "off") as state]:
            return [ev.Touch(state == "on")]
        case "date", [day]:
            return [ev.Today(_day(day))]
        case "drop", data if len(data) < 2:
            return [ev.Drop(_bytes("".join(data)))]
        case "refuse", [_, *_] if len(rest) <= _LONGEST_REASON and rest.isprintable():
            return [ev.Refusal(rest)]
    raise _misuse(command)


_USAGE = {
    "key": "key NAME, such as key ctrl+s",
    "type": "type TEXT",
    "move": "move X Y",
    "down": "down left, or down right",
    "up": "up left, or up right",
    "click": "click X Y, or click X Y right",
    "wheel": "wheel STEPS",
    "dial": "dial STEPS",
    "slider": "slider PERCENT, or slider PERCENT release",
    "choose": "choose NUMBER",
    "motion": "motion reduced, or motion full",
    "touch": "touch on, or touch off",
    "date": "date YYYY-MM-DD",
    "drop": "drop BASE64",
    "refuse": f"refuse REASON, in at most {_LONGEST_REASON} printable characters",
    "wait": "wait FRAMES",
    "shot": "shot NAME, with a plain name and no path",
    "photo": "photo NAME, with a plain name and no path",
    "entropy": "entropy N",
    "folder": "folder PATH",
    "disk": "disk, or disk protected",
    "file": "file DOSNAME BASE64",
    **{word: f"{word} alone" for word in ("blur", "text", *(set(SWITCHES) & set(OPTIONS)))},
}


def _misuse(command: str) -> ValueError:
    if command in _USAGE:
        return ValueError(f"expected {_USAGE[command]}")
    return ValueError(f"there is no command {command[:40]!r}")


def _text_to_type(rest: str) -> str:
    text = rest.rstrip("\t")[: 4 * MOST_IN_A_FRAME].replace("\t", " ").replace("\xa0", " ")
    if not text.isprintable():
        raise ValueError("type takes printable characters only")
    # A Mac may store ã as two characters, but a keyboard types it as one. A recording has one
    # character on each line, and that must stay as it is.
    return unicodedata.normalize("NFC", text) if len(text) > 1 else text


def _move(x: str, y: str) -> ev.Move:
    far = 100_000
    return ev.Move.within(whole_number(x, -far, far), whole_number(y, -far, far))


def _day(word: str) -> date:
    try:
        return date.fromisoformat(word)
    except ValueError:
        raise _misuse("date") from None


def _bytes(word: str) -> bytes:
    try:
        return base64.b64decode(word, validate=True)
    except ValueError:
        raise ValueError("the data is not Base64") from None
