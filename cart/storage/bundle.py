"""floppy89-saves.json: many saves packed as one file, and unpacked a save at a time."""

import json
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cart.storage.drives import LARGEST_DROP
from cart.storage.formats import BadSave, Field, Format
from cart.storage.savefile import decode, encode, is_named_for
from cart.storage.textfile import brackets, json_text

FILE = "floppy89-saves.json"
MOST_FILES = 20_000

_LARGEST_PIECE = 2 * 1024 * 1024  # for one save, however indented, and for all that is not a save
_DEPTH_OF_A_SAVE = 3
_CUTTING = 5  # To cut the saves apart is a fifth of the work, and to check them is the rest.
_EMPTY = 100  # bytes that are enough for a bundle's own members


class Save(NamedTuple):
    form: Format[Any]
    name: str
    data: bytes  # as this release writes it


def _read(file: Field) -> dict[str, Field]:
    return file["files"].members(MOST_FILES)


_BUNDLE = Format(FILE, "floppy89-saves", 1, _read, lambda files: {"files": files})


def pack(files: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """The name and content of each bundle: one, unless the saves are more than an import takes."""
    parts: list[list[bytes]] = [[]]
    size = _EMPTY
    for name, data in files.items():
        row = b"  " + json.dumps(name).encode() + b": " + data.replace(b"\n", b"")
        if size + len(row) + 2 > LARGEST_DROP or len(parts[-1]) == MOST_FILES:
            parts.append([])
            size = _EMPTY
        parts[-1].append(row)
        size += len(row) + 2
    head, _, tail = encode(_BUNDLE, {}).partition(b"{}")
    for number, rows in enumerate(parts, 1):
        name = FILE if number == 1 else FILE.replace(".", f"-{number}.")
        yield name, head + b"{\n" + b",\n".join(rows) + b"\n }" + tail


def unpack(data: bytes, forms: Sequence[Format[Any]]) -> Generator[int, None, list[Save]]:
    """Check every save, yielding each step's share of the bytes. Raises BadSave."""
    outline, pieces = yield from _cut_up(json_text(data, LARGEST_DROP))
    saves = []
    for name, place in decode(_BUNDLE, outline.encode(), _LARGEST_PIECE).items():
        form = next((form for form in forms if is_named_for(form, name)), None)
        if form is None:
            raise BadSave(f"{name[:20]!a} is not the name of a save file")
        try:
            piece = pieces[place["piece"].number(0, len(pieces) - 1)].encode()
            saves.append(Save(form, name, encode(form, decode(form, piece, _LARGEST_PIECE))))
            decode(form, saves[-1].data)
        except BadSave as reason:
            raise BadSave(f"in {name}, {reason}") from None
        yield len(piece) - len(piece) // _CUTTING
    return saves


def _cut_up(text: str) -> Generator[int, None, tuple[str, list[str]]]:
    """The text with {"piece": N} in place of each save, and those pieces.

    To parse a thousand players at once would stop the picture for seconds.
    """
    outline: list[str] = []
    pieces: list[str] = []
    outline_size = start = end = before = 0
    for at, depth in brackets(text):
        if (before, depth) == (_DEPTH_OF_A_SAVE - 1, _DEPTH_OF_A_SAVE):
            start = at
        elif (before, depth) == (_DEPTH_OF_A_SAVE, _DEPTH_OF_A_SAVE - 1):
            outline.append(f'{text[end:start]}{{"piece":{len(pieces)}}}')
            outline_size += len(outline[-1])
            pieces.append(text[start : at + 1])
            end = at + 1
            yield len(pieces[-1]) // _CUTTING
        if max(outline_size, at - end) > _LARGEST_PIECE:
            raise BadSave("it is another kind of file")
        before = depth
    return "".join(outline) + text[end:], pieces
