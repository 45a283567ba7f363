"""Writing an export into a folder: our own earlier files are replaced, and others moved aside."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cart.storage.files import move_aside, write_whole

LIST = "floppy89-files.txt"

_HEADING = "# What `floppy89 export` wrote here, and may replace. The format is sha256sum's.\n"
_ENTRY = re.compile(r"^([0-9a-f]{64})  ((?:\w[\w.-]*/)*\w[\w.-]*)$", re.MULTILINE)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Raises OSError. A file of ours that has been edited since counts as someone else's."""
    folder.mkdir(parents=True, exist_ok=True)
    ours = _earlier_export(folder)
    entries = "".join(f"{_digest(data)}  {name}\n" for name, data in files.items())
    for name, data in {**files, LIST: (_HEADING + entries).encode()}.items():
        path = folder / name
        for above in reversed(Path(name).parents[:-1]):
            move_aside(folder / above)
            (folder / above).mkdir(exist_ok=True)
        if _read(path) != data:
            write_whole(path, data, keep_old=name not in ours)
    for name in ours - {*files, LIST}:
        (folder / name).unlink()
        with suppress(OSError):  # a folder that still holds something
            for above in Path(name).parents[:-1]:
                (folder / above).rmdir()


def _earlier_export(folder: Path) -> set[str]:
    """The names of the files that an export wrote here, and that are still as it left them."""
    listed = _read(folder / LIST).decode(errors="replace").replace("\r\n", "\n")
    if not listed.startswith(_HEADING):
        return set()
    entries = _ENTRY.findall(listed)
    return {LIST} | {name for digest, name in entries if _digest(_read(folder / name)) == digest}


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
