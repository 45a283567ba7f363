"""Places that keep bytes under DOS names. Every failure is an OSError."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cart.core.options import as_command
from cart.storage.files import remove_drafts, write_whole

LARGEST_FILE = 256 * 1024
LARGEST_DROP = 64 * 1024 * 1024
CRASH_REPORT, SHARED_TEXT = "CRASH.TXT", "SHARE.TXT"  # of each, only the latest is kept


class Drive:
    """A drive in memory, and the interface of the real ones.

    `place` is what stands before a file's name when the player is told where it went.
    """

    has_file_picker = False

    def __init__(self, files: Mapping[str, bytes] | None = None, place: str | None = None) -> None:
        self.place = "".join(map(_printable, place or "A:\\"))
        self.files = dict(files or {})
        self.handed_out: dict[str, bytes] = {}
        self.shared: list[str] = []
        self.clipboard: Callable[[str], bool] | None = None  # says whether it took the text

    def names(self) -> list[str]:
        """The files' names, in capitals."""
        return list(self.files)

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def write(self, name: str, data: bytes) -> None:
        """Leaves the old file or the new one, whatever happens."""
        self.files[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Keeps other windows out between a read and a write."""
        yield

    def export_file(self, name: str, data: bytes) -> None:
        """Give the player a file to keep."""
        self.handed_out[name] = data

    def ask_for_file(self) -> None:
        """Open a file chooser, where there is one. The file arrives as if it had been dropped."""

    def way_in(self, link: Mapping[str, str]) -> str:
        """The command or address that starts the cartridge with these options."""
        return as_command(link)

    def share(self, text: str) -> str | None:
        """Deliver a text. Returns a sentence for the player, "" if it says so itself, or None."""
        self.shared.append(text)
        if self.clipboard and self.clipboard(text):
            return "Copied to the clipboard."
        return None


def _printable(character: str) -> str:
    return character if character.isprintable() else " " if character.isspace() else "?"


class FolderDrive(Drive):
    def __init__(self, folder: Path) -> None:
        super().__init__(place=f"{folder}{os.sep}")
        self._folder = folder
        self._has_written = False
        # The folder's names by their capitals, and its time of change when they were listed. To
        # list it for each file would make an import's time grow with the square of its size.
        self._spellings: dict[str, str] = {}
        self._listed_at: int | None = None

    def _changed_at(self) -> int | None:
        try:
            return self._folder.stat().st_mtime_ns
        except FileNotFoundError:
            return None

    def _path(self, name: str) -> Path:
        """The file of that name in any letter case, or else where it would be."""
        if self._changed_at() != self._listed_at:
            self.names()
        if (self._folder / name).exists():
            return self._folder / name
        return self._folder / self._spellings.get(name.upper(), name)

    def names(self) -> list[str]:
        changed_at = self._changed_at()
        entries = [] if changed_at is None else [path.name for path in self._folder.iterdir()]
        self._spellings = {entry.upper(): entry for entry in sorted(entries, reverse=True)}
        self._listed_at = changed_at
        return sorted(self._spellings)

    def read(self, name: str) -> bytes | None:
        path = self._path(name)
        if not os.path.lexists(path):
            return None
        if not path.is_file():
            raise OSError(0, "it is a link to nothing" if path.is_symlink() else "it is not a file")
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)

    def write(self, name: str, data: bytes) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._has_written:
            self._has_written = True
            remove_drafts(self._folder)
        path = self._path(name)
        write_whole(path, data)
        self._spellings[name.upper()], self._listed_at = path.name, self._changed_at()

    def rename(self, name: str, new_name: str) -> None:
        self._path(name).rename(self._folder / new_name)

    @contextmanager
    def lock(self) -> Iterator[None]:
        # Without a lock, two windows collide only if both save within the same few milliseconds.
        folder = None
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                folder = os.open(self._folder, os.O_RDONLY)
                fcntl.flock(folder, fcntl.LOCK_EX)
        try:
            yield
        finally:
            if folder is not None:
                os.close(folder)

    def export_file(self, name: str, data: bytes) -> None:
        is_in_the_way = self.read(name) not in (None, data)
        if is_in_the_way and name not in (CRASH_REPORT, SHARED_TEXT):
            write_whole(self._path(name), data, keep_old=True)
        else:
            self.write(name, data)
