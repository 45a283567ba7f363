"""Loading and saving on a drive that may fail or be shared. A fault becomes a notice."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count
from typing import Any, NamedTuple, TypeVar

from cart.storage.drives import Drive
from cart.storage.formats import BadSave, Format
from cart.storage.savefile import NewerSave, decode, encode, is_named_for, merge

T = TypeVar("T")


class StaleSave(Exception):
    """A game tried to save over a file that has changed since the game read it.

    Games let it pass. The cartridge then starts the game again, from the newer file.
    """


class _Copy(NamedTuple):
    """A file as the drive has it, and as we would write it. They differ if it is old or edited."""

    raw: bytes | None
    plain: bytes | None


_NO_FILE = _Copy(None, None)


class SaveStore:
    """`notices` collects what the player should be told; the console shows and clears it.

    A `protected` one writes nothing, and keeps changes in memory.
    """

    def __init__(self, drive: Drive, *, protected: bool = False) -> None:
        self.drive = drive
        self.protected = protected
        self.forget()

    def forget(self) -> None:
        """Drop all that is held in memory: a protected disk is then as it was at the start."""
        self.notices: list[str] = []
        self._told: set[str] = set()  # the drive's errors that the player has heard of
        self._seen: dict[str, _Copy] = {}  # each file as it was last read or written
        # What could not be written waits here, and play goes on as if it had been.
        self._unwritten: dict[str, tuple[Format[Any], bytes]] = {}
        self._loaded: dict[str, bytes | None] = {}  # each file as its game last had it
        self._troubles: dict[str, str] = {}
        self._left_alone: set[str] = set()

    def names(self, form: Format[Any]) -> list[str]:
        """The files of this format, in alphabetical order."""
        return [name for name in self._all_names() if is_named_for(form, name)]

    def load(self, form: Format[T], name: str | None = None) -> T | None:
        """The file's content, or None if there is none that can be read."""
        name = self._name(form, name)
        self._refresh(form, name)
        self._loaded[name] = self._held(name)
        return self._value(form, name)

    def plain(self, form: Format[Any], name: str) -> bytes | None:
        """As `load`, but the bytes that this release would write for it."""
        self._refresh(form, name)
        return self._held(name)

    def trouble(self, name: str) -> str | None:
        """Why `load` found nothing, if the file was there: "it is cut short or is not JSON"."""
        return self._troubles.get(name)

    def is_written(self, name: str) -> bool:
        """Whether the drive has all that was saved under this name."""
        return name not in self._unwritten

    def save(self, form: Format[T], value: T, name: str | None = None) -> None:
        """Replace the file. Raises StaleSave if it has changed since it was loaded or saved."""
        name = self._name(form, name)
        with self._locked():
            is_readable = self._refresh(form, name)
            data, held = encode(form, value), self._held(name)
            if held not in (None, data, self._loaded.get(name, held)):
                raise StaleSave(name)
            self._put(form, name, data, now=is_readable)

    def update(
        self, form: Format[T], change: Callable[[T | None], T], name: str | None = None
    ) -> T:
        """Read afresh, change and write in one step, so as to keep another window's scores."""
        name = self._name(form, name)
        with self._locked():
            is_readable = self._refresh(form, name)
            new = change(self._value(form, name))
            self._put(form, name, encode(form, new), now=is_readable)
        return new

    def retry(self) -> None:
        """Try again to write what waits, merged with anything that has been written since."""
        if self.protected or not (waiting := sorted(self._unwritten.keys() - self._left_alone)):
            return
        with self._locked():
            for name in waiting:
                if self._refresh(self._unwritten[name][0], name):
                    self._flush(name, is_late=True)

    def take_in(self, form: Format[Any], name: str, data: bytes) -> str | None:
        """Merge an imported copy into the file. Returns why not, and then nothing has changed."""
        with self._locked():
            if not self._refresh(form, name) or name in self._left_alone:
                return f"yours cannot be read: {self._troubles.get(name, 'a disk error')}"
            try:
                ours = self._held(name)
                merged = data if ours is None else merge(form, ours, data)
                if merged != self._seen[name].plain:
                    self.drive.write(name, merged)
                    self._seen[name] = _Copy(merged, merged)
            except BadSave:
                return "the two copies are too large together"
            except OSError as error:
                return reason_for(error)
            self._unwritten.pop(name, None)
        return None

    def _locked(self) -> AbstractContextManager[None]:
        return nullcontext() if self.protected else self.drive.lock()

    def _held(self, name: str) -> bytes | None:
        if name in self._unwritten:
            return self._unwritten[name][1]
        return self._seen.get(name, _NO_FILE).plain

    def _value(self, form: Format[T], name: str) -> T | None:
        if (data := self._held(name)) is None:
            return None
        try:
            return decode(form, data)
        except BadSave as reason:  # A game has saved what its own format refuses.
            self._unwritten.pop(name, None)
            self._set_aside(name, reason)
            return None

    def _refresh(self, form: Format[Any], name: str) -> bool:
        """Catch up with the drive's copy. Returns False if the drive would not give it."""
        if name in self._left_alone or (self.protected and name in self._unwritten):
            return True
        try:
            data = self.drive.read(name)
        except OSError as error:
            self._note_read_error(name, error)
            return False
        base = self._seen.get(name, _NO_FILE)
        if data is None:
            self._seen[name] = _NO_FILE
        elif data != base.raw:
            try:
                self._seen[name] = _Copy(data, encode(form, decode(form, data)))
                self._troubles.pop(name, None)
                if self._held(name) != self._seen[name].plain:
                    merged = merge(form, self._unwritten[name][1], data, base.plain)
                    self._unwritten[name] = form, merged
            except BadSave as reason:
                self._set_aside(name, reason)
        return True

    def _put(self, form: Format[Any], name: str, data: bytes, *, now: bool) -> None:
        self._loaded[name] = data
        if now and data == self._seen[name].plain:
            self._unwritten.pop(name, None)
            return
        is_late = name in self._unwritten
        self._unwritten[name] = form, data
        if now:
            self._flush(name, is_late=is_late)

    def _flush(self, name: str, *, is_late: bool) -> None:
        if self.protected or name in self._left_alone:
            return
        data = self._unwritten[name][1]
        try:
            self.drive.write(name, data)
        except OSError as error:
            self._complain(error)
            return
        self._seen[name] = _Copy(data, data)
        self._troubles.pop(name, None)
        del self._unwritten[name]
        if is_late and self._unwritten.keys() <= self._left_alone:
            self._told.clear()
            self.notices.append("The disk works again, and what was waiting has been saved.")

    def _all_names(self) -> list[str]:
        try:
            names = self.drive.names()
        except OSError as error:
            self._complain(error)
            names = []
        return sorted({*names, *self._unwritten})

    def _set_aside(self, name: str, reason: BadSave) -> None:
        self._troubles[name], self._seen[name] = str(reason), _NO_FILE
        if not self.protected and not isinstance(reason, NewerSave):
            with suppress(OSError):
                taken = self.drive.names()
                spares = (f"{name}.BAD{number if number > 1 else ''}" for number in count(1))
                spare = next(spare for spare in spares if spare not in taken)
                self.drive.rename(name, spare)
                self.notices.append(f"{name} cannot be read: {reason}. It is kept as {spare}.")
                return
        self._left_alone.add(name)
        self.notices.append(f"{name} cannot be read: {reason}. It is left alone, and not saved to.")

    def _note_read_error(self, name: str, error: OSError) -> None:
        if name not in self._seen:
            self._troubles[name] = reason_for(error)
        self._complain(error, name)

    def _complain(self, error: OSError, name: str | None = None) -> None:
        if (reason := reason_for(error)) not in self._told:
            self._told.add(reason)
            fault = f"{name} cannot be read" if name else "Disk error"
            self.notices.append(f"{fault}: {reason}. Play goes on, but may not be saved.")

    @staticmethod
    def _name(form: Format[Any], name: str | None) -> str:
        name = (name or form.name).upper()
        assert is_named_for(form, name), f"{name!r} is no name for a {form.kind} file"
        return name


def reason_for(error: OSError) -> str:
    reason = error.strerror or str(error)
    return reason[:1].lower() + reason[1:] if reason[1:2].islower() else reason
