"""Drive A: as DOS sees it: its files, paths and wildcards, and the listing that DIR prints."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

VOLUME = ("", " Volume in drive A is FLOPPY89")
HEADING = (*VOLUME, " Directory of  A:\\", "")
CAPACITY = 1_457_664  # the bytes for files on the 1.44 MB diskette that the boot screen names
WIDE_COLUMN = 16  # characters for each name in DIR /W

_CLUSTER = 512
# Braces mark text for highlighting, so a user's own braces are held as their full-width forms.
_BRACES, _STAND_INS = "{}", "\uff5b\uff5d"


class DosFile(NamedTuple):
    """A document, a player's file or a program."""

    size: int
    lines: Sequence[str] = ()  # a document's {marked} text
    raw: bytes = b""  # a player's file
    program: str = ""  # the game that it starts
    day: date | None = None

    def text(self) -> Sequence[str]:
        lines = self.raw.decode("utf-8-sig", "replace").expandtabs().splitlines()
        return self.lines or [
            escaped("".join(it if it.isprintable() else "?" for it in line)) for line in lines
        ]


class DosError(Exception):
    """Its arguments are the lines of DOS's message."""


def name_in(path: str, bad_directory: str = "Invalid directory") -> str:
    """The last part of a path. Raises DosError unless the rest leads to A:'s only directory."""
    if re.match(r"[^A]:", path):
        raise DosError("Invalid drive specification")
    *directories, name = path.removeprefix("A:").removeprefix("\\").split("\\")
    if set(directories) - {"."} or name.startswith(".."):
        raise DosError(bad_directory)
    return "" if name == "." else name


def matching(pattern: str, names: Iterable[str]) -> list[str]:
    """As in DOS, ? also matches a blank, and whatever follows a * in the same part is ignored."""
    stem, _, extension = pattern.partition(".")
    wanted = _field(stem, 8) + _field(extension, 3)
    return [
        name
        for name in sorted(names)
        if all(a in ("?", b) for a, b in zip(wanted, "".join(_parts(name)), strict=False))
    ]


def listing(names: Sequence[str], files: Mapping[str, DosFile], *, wide: bool) -> list[str]:
    if wide:
        cells = [" ".join(_parts(name)).ljust(WIDE_COLUMN) for name in names]
        rows = ["".join(cells[at : at + 5]).rstrip() for at in range(0, len(cells), 5)]
    else:
        rows = [_entry(name, files[name]) for name in names]
    used = sum(-(-file.size // _CLUSTER) * _CLUSTER for file in files.values())
    total = f"{len(names):9} File(s) {max(CAPACITY - used, 0):9} bytes free"
    return [*HEADING, *map(escaped, rows), total]


def escaped(text: str) -> str:
    """A user's text, with braces that will not be taken for marks."""
    return text.translate(str.maketrans(_BRACES, _STAND_INS))


def unescaped(text: str) -> str:
    return text.translate(str.maketrans(_STAND_INS, _BRACES))


def _field(part: str, width: int) -> str:
    start, star, _ = part.partition("*")
    return start[:width].ljust(width, "?" if star else " ")


def _parts(name: str) -> tuple[str, str]:
    stem, _, extension = name.partition(".")
    return f"{stem:8}", f"{extension:3}"


def _entry(name: str, file: DosFile) -> str:
    day = file.day and f"  {file.day.month:2}-{file.day.day:02}-{file.day.year % 100:02}  12:00p"
    return f"{' '.join(_parts(name))}{file.size:9}{day or ''}"
