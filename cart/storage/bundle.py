"""floppy89-saves.json: many saves packed as one file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cart.storage.drives import LARGEST_DROP, LARGEST_FILE
from cart.storage.formats import BadSave, Field, Format
from cart.storage.savefile import check_size, decode, encode, is_named_for, upgraded

FILE = "floppy89-saves.json"
MOST_FILES = 20_000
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


def unpack(data: bytes, forms: Sequence[Format[Any]]) -> list[Save]:
    """Raises BadSave unless every save in it is sound."""
    saves = []
    for name, members in decode(_BUNDLE, data, LARGEST_DROP).items():
        form = next((form for form in forms if is_named_for(form, name)), None)
        if form is None:
            raise BadSave(f"{name[:20]!a} is not the name of a save file")
        try:
            saves.append(
                Save(form, name, encode(form, form.read(Field(upgraded(form, members.raw)))))
            )
            check_size(saves[-1].data, LARGEST_FILE)
        except BadSave as reason:
            raise BadSave(f"in {name}, {reason}") from None
    return saves
