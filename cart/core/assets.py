"""Finding and reading the palettes, sprites and sounds, and reporting mistakes in them."""

from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FOLDERS = ("palettes", "sprites", "sounds")
NOTICES = ("LICENSE", "docs/credits.md")  # they go wherever the assets go

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the assets inside the package; a checkout and a .pyxapp keep them beside it.
_ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent


class AssetError(Exception):
    """A mistake in an asset. The message is one line: the file, the line and what is allowed."""


class Named(dict[str, T]):
    """The parts of one file, by their headings. A heading that is missing is the file's mistake."""

    def __init__(self, file: str | Path) -> None:
        self.file = file

    def __missing__(self, heading: str) -> T:
        raise AssetError(f"{self.file}: it needs a part that is headed [{heading}]")


def path(name: str | Path) -> Path:
    """The file called, say, "sprites/pool/table.png". An absolute path stays as it is."""
    return _ROOT / name


def lines(name: str | Path) -> list[str]:
    """The lines of a text asset, without blank ones and comments (a "#" and a space, or alone)."""
    return [row for row in _rows(name) if row and row[:2].rstrip() != "#"]


def sections(name: str | Path) -> Named[list[str]]:
    """A text asset cut at its `[heading]` lines. What precedes the first is under ""."""
    found = Named[list[str]](name)
    rows = found[""] = []
    for row in lines(name):
        if row.startswith("[") and row.endswith("]"):
            if row[1:-1] in found:
                raise mistake(str(name), row, f"a later part is headed {row} too")
            rows = found[row[1:-1]] = []
        else:
            rows.append(row)
    return found


def mistake(name: str, row: str, problem: str) -> AssetError:
    """The error for the line of a text asset that reads `row`."""
    numbers = (f", line {at}" for at, it in enumerate(_rows(name), 1) if it == row)
    return AssetError(f"{name}{next(numbers, '')}: {problem}")


def _rows(name: str | Path) -> list[str]:
    try:
        return [row.rstrip() for row in path(name).read_text(encoding="utf-8-sig").splitlines()]
    except (OSError, UnicodeError):
        raise AssetError(f"{name}: the file is missing, or is not saved as UTF-8 text") from None
