"""The commands of the DOS prompt. They read the files that they are given, and never write one."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from cart import __version__
from cart.shell.dos.drive import (
    HEADING,
    VOLUME,
    DosError,
    DosFile,
    escaped,
    listing,
    matching,
    name_in,
)

VERSION = f"Floppy '89 DOS Version 3.30, release {__version__}"

_MORE, _STRIKE_A_KEY = "-- More --", "Strike a key when ready . . . "
_WRITE_PROTECTED = "Write protect error writing drive A"
_NO_PAPER = "No paper error writing device PRN"
_BAD_COMMAND, _BAD_COUNT = "Bad command or file name", "Invalid number of parameters"
_NOT_FOUND, _NOT_CREATED = "File not found", "File creation error"
_NOT_RENAMED = "Duplicate file name or File not found"
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_DATE_FORMS = [f"%m{mark}%d{mark}%{year}" for mark in "-/." for year in "yY"]
_TIME_FORMS = ("%H", "%H:%M", "%H:%M:%S", "%H:%M:%S.%f")
_HELP = (
    ("DIR", "Lists the files: {DIR /W} wide, {DIR /P} by pages, {DIR *.DOC} only some"),
    ("TYPE", "Shows a file, as in {TYPE README.TXT}"),
    ("CLS", "Clears the screen"),
    ("EXIT", "Goes back to the menu"),
)
_OTHERS = "{CD}, {DATE}, {ECHO}, {MORE}, {PROMPT}, {REM}, {SET}, {TIME}, {VER} and {VOL} work too."


class Reply(NamedTuple):
    lines: Sequence[str] = ()  # {marked} text, not yet wrapped
    is_error: bool = False
    pause: str = ""  # if given, this is shown whenever the screen is full, until a key is pressed
    fault: str = ""  # DOS says this and asks "Abort, Retry, Fail?". Only Fail shows `lines`
    clears: bool = False
    exits: bool = False
    starts: str = ""  # a game's name


class Interpreter:
    """It keeps what a user can set: the date, the time, variables and the ON or OFF switches."""

    def __init__(self) -> None:
        self._switches = {"ECHO": "on", "BREAK": "off", "VERIFY": "off"}
        self._variables = {"PROMPT": "$P$G"}
        self._clock_ahead = timedelta()
        self._files: Mapping[str, DosFile] = {}
        self._now = datetime.min

    @property
    def prompt(self) -> str:
        codes = {"P": "A:\\", "N": "A", "G": ">", "L": "<", "B": "|", "Q": "=", "$": "$"}
        codes |= {"D": _date(self._now), "T": _time(self._now)}
        text = self._variables.get("PROMPT", "$N$G")
        shown = re.sub(r"\$(.?)", lambda code: codes.get(code[1].upper(), ""), text)
        return escaped(shown[:40]) if self._switches["ECHO"] == "on" else ""

    def obey(self, line: str, files: Mapping[str, DosFile], now: datetime) -> Reply:
        self._files, self._now = files, now + self._clock_ahead
        try:
            return self._pipeline(line.lstrip(" @,;="))
        except DosError as error:
            return Reply(error.args, is_error=True)

    def _pipeline(self, line: str) -> Reply:
        """A command with its pipes and redirections."""
        if re.match(r"REM\b", line, re.IGNORECASE):
            return Reply()
        redirection = r"(<|>>?)\s*([^\s<>|]*)"
        ends = {sign[0]: name.upper() for sign, name in re.findall(redirection, line)}
        command, *filters = re.sub(redirection, " ", line).split("|")
        if not all(ends.values()) or (filters and not all(map(str.strip, (command, *filters)))):
            raise DosError("Syntax error")
        if any(it.strip().upper() not in ("MORE", "MORE.COM") for it in filters):
            raise DosError(_BAD_COMMAND)
        if "<" in ends and command.strip().upper() == "MORE":
            command = f"TYPE {ends['<']}"
        reply = self._command(command.strip())
        return _sent_to(ends.get(">", "CON"), reply._replace(pause=_MORE) if filters else reply)

    def _command(self, line: str) -> Reply:
        """The name of a built-in command needs no space after it, as in DIR.DOC or CD\\."""
        parts = re.fullmatch(r"([^\s/\\.,;=+]*)(.*)", line, re.DOTALL)
        assert parts
        word, tail = parts[1].upper(), parts[2]
        switches = re.findall(r"/([^\s/]*)", tail.upper())
        arguments = re.findall(r"[^\s,;=]+", re.sub(r"/[^\s/]*", " ", tail.upper()))
        match word:
            case "" if not tail:
                return Reply()
            case "DIR":
                return self._dir(arguments, switches)
            case "TYPE" | "MORE":
                return self._type(arguments)
            case "CLS":
                return Reply(clears=True)
            case "VER":
                return Reply(["", VERSION])
            case "VOL":
                name_in("".join(arguments[:1]))
                return Reply(VOLUME)
            case "CD" | "CHDIR":
                if name_in(path := "".join(arguments)):
                    raise DosError("Invalid directory")
                return Reply(["A:\\"] if path in ("", "A:") else [])
            case "DATE" | "TIME":
                return self._clock(word.lower(), tail.strip())
            case "ECHO" if tail.strip().upper() not in ("", "ON", "OFF"):
                return Reply([escaped(tail[1:])])
            case "ECHO" | "BREAK" | "VERIFY":
                return self._switch(word, "".join(arguments).lower())
            case "PATH" if not tail:
                path = self._variables.get("PATH", "")
                return Reply([escaped(f"PATH={path}") if path else "No Path"])
            case "PATH":
                return self._set(f"PATH={tail.strip(' =;').upper()}")
            case "PROMPT":
                return self._set(f"PROMPT={tail.lstrip(' =')}")
            case "SET":
                return self._set(tail.lstrip())
            case "HELP" | "?":
                return self._help()
            case "EXIT" | "FLOPPY89":
                return Reply(exits=True)
        return self._write(word, arguments) or self._program(re.split(r"[\s/,;=]", line.upper())[0])

    def _dir(self, arguments: list[str], switches: list[str]) -> Reply:
        if len(arguments) > 1 or not set(switches) <= {"W", "P"}:
            raise DosError("Invalid parameter")
        # For DIR alone, a part that is left out matches anything. "*." leaves none out.
        stem, dot, extension = name_in("".join(arguments)).partition(".")
        names = matching(f"{stem or '*'}.{extension if dot else '*'}", self._files)
        if not names:
            raise DosError(*HEADING, _NOT_FOUND)
        lines = listing(names, self._files, wide="W" in switches)
        return Reply(lines, pause=_STRIKE_A_KEY if "P" in switches else "")

    def _type(self, arguments: list[str]) -> Reply:
        if len(arguments) != 1:
            raise DosError(_BAD_COUNT)
        if set(arguments[0]) & set("*?"):
            raise DosError("Invalid filename or file not found")
        name = self._find(arguments[0])[0]
        if self._files[name].program:
            return Reply([f"That is a program. To start it, type {{{name.partition('.')[0]}}}"])
        return Reply(self._files[name].text(), pause=_MORE)

    def _write(self, word: str, arguments: list[str]) -> Reply | None:
        """The reply to a command that would change the disk, or None if `word` is no such one."""
        match word, arguments:
            case "DEL" | "ERASE", [path]:
                self._find(path if name_in(path) else "*.*")
                failure = "Access denied"
            case "REN" | "RENAME", [path, _]:
                self._find(path, _NOT_RENAMED)
                failure = _NOT_RENAMED
            case "COPY", [path, target]:
                names = [] if path == "CON" else self._find(path)
                lines = [line for name in names for line in self._files[name].text()]
                return _sent_to(target, Reply([*lines, f"{len(names):9} File(s) copied"]))
            case "COPY", [path]:
                self._find(path)
                raise DosError("File cannot be copied onto itself", f"{0:9} File(s) copied")
            case "MD" | "MKDIR", [path]:
                name_in(path, failure := "Unable to create directory")
            case "RD" | "RMDIR", [_]:
                raise DosError("Invalid path, not directory,", "or directory not empty")
            case "FORMAT" | "LABEL", _:
                name_in("".join(arguments[:1]))
                failure = "Access denied"
            case "DEL" | "ERASE" | "REN" | "RENAME" | "COPY" | "MD" | "MKDIR" | "RD" | "RMDIR", _:
                raise DosError(_BAD_COUNT)
            case _:
                return None
        return Reply([failure], fault=_WRITE_PROTECTED)

    def _program(self, path: str) -> Reply:
        if path in ("A:", "A:\\"):
            return Reply()
        name = name_in(path, _BAD_COMMAND)
        file = self._files.get(name if "." in name else f"{name}.EXE")
        if file is None or not file.program:
            raise DosError(_BAD_COMMAND)
        return Reply(clears=True, starts=file.program)

    def _find(self, path: str, message: str = _NOT_FOUND) -> list[str]:
        if names := matching(name_in(path, message), self._files):
            return names
        raise DosError(message)

    def _clock(self, part: str, typed: str) -> Reply:
        """Show the "date" or the "time", or set it for this prompt only."""
        now, is_date = self._now, part == "date"
        if not typed:
            return Reply([f"Current {part} is {_date(now) if is_date else _time(now)}"])
        for form in _DATE_FORMS if is_date else _TIME_FORMS:
            with suppress(ValueError):
                new = datetime.strptime(typed, form)
                day, time = (new, now) if is_date else (now, new)
                if not is_date or 1980 <= day.year <= 2099:  # the years that DOS knows
                    self._clock_ahead += datetime.combine(day, time.time()) - now
                    return Reply()
        raise DosError(f"Invalid {part}")

    def _set(self, assignment: str) -> Reply:
        """NAME=VALUE sets a variable, NAME= removes it, and nothing at all lists them."""
        if not assignment:
            return Reply([escaped(f"{name}={value}") for name, value in self._variables.items()])
        name, sign, value = assignment.partition("=")
        if not (name and sign):
            raise DosError("Syntax error")
        self._variables.pop(name.upper(), None)
        if value:
            self._variables[name.upper()] = value
        return Reply()

    def _switch(self, name: str, state: str) -> Reply:
        if not state:
            return Reply([f"{name} is {self._switches[name]}"])
        if state not in ("on", "off"):
            raise DosError("Must specify ON or OFF")
        self._switches[name] = state
        return Reply()

    def _help(self) -> Reply:
        games = [name.partition(".")[0] for name, file in self._files.items() if file.program]
        rows = [*((game, "Starts that game") for game in games), *_HELP]
        return Reply([*(f"  {{{name}}}".ljust(13) + text for name, text in rows), "", _OTHERS])


def _sent_to(target: str, reply: Reply) -> Reply:
    """The reply, once its output is redirected to a device or a file."""
    match target.removesuffix(":"):
        case "CON":
            return reply
        case "NUL":
            return reply if reply.fault else reply._replace(lines=())
        case "PRN" | "LPT1":
            return Reply(["Error writing to device"], fault=_NO_PAPER)
    name_in(target, _NOT_CREATED)
    return Reply([_NOT_CREATED], fault=_WRITE_PROTECTED)


def _date(now: datetime) -> str:
    return f"{_WEEKDAYS[now.weekday()]} {now.month:2}-{now.day:02}-{now.year}"


def _time(now: datetime) -> str:
    return f"{now.hour:2}:{now.minute:02}:{now.second:02}.{now.microsecond // 10_000:02}"
