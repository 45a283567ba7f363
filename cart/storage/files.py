"""Writing real files, without destroying what is there already."""

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from cart.core import terminal

_DRAFT = ".floppy89-draft"


def move_aside(path: Path) -> Path | None:
    """Rename a file that is in the way to NAME.old.EXT, and say so in one line on stderr.

    Returns its new path, or None if no file was there. Raises OSError. A link is itself moved, so
    that what it points to stays whole. A device, a pipe or a folder is left where it is.
    """
    # /dev/stdout is a link to wherever the output goes, which may well be a file.
    if not path.is_file() or (path.is_symlink() and path.parts[1:2] in (("dev",), ("proc",))):
        return None
    marks = (f".old{number if number > 1 else ''}" for number in count(1))
    spares = (path.with_name(f"{path.stem}{mark}{path.suffix}") for mark in marks)
    spare = path.rename(next(spare for spare in spares if not os.path.lexists(spare)))
    terminal.warn(f"{path} was in the way, and is now {spare.name}")
    return spare


def write_whole(path: Path, data: bytes, *, keep_old: bool = False) -> None:
    """Leave the old content or the new, whatever happens. A link and the file's mode are kept.

    With `keep_old`, a file that is there is moved aside, but only once the new one is safe.
    """
    path = path if keep_old else Path(os.path.realpath(path))
    old = path.stat() if path.exists() and not keep_old else None
    if old and not os.access(path, os.W_OK):
        raise OSError(0, f"{path.name} is read-only")
    draft = path.with_name(f".{path.name}.{os.getpid()}{_DRAFT}")
    try:
        with draft.open("wb") as file:
            if old:
                with suppress(OSError):  # FAT has no modes
                    draft.chmod(stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_old:
            move_aside(path)
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def remove_drafts(folder: Path) -> None:
    """Clear away what `write_whole` left of a save when its process was killed."""
    with suppress(OSError):
        for path in folder.glob(f".*{_DRAFT}"):
            path.unlink()
