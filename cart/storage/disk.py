"""The floppy: the saves, and the printouts, photos and shared results that are handed out."""

import re
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from cart.storage.drives import CRASH_REPORT, SHARED_TEXT, Drive
from cart.storage.formats import Format
from cart.storage.savefile import is_named_for, original_name
from cart.storage.store import SaveStore, reason_for


class Disk(SaveStore):
    """A `protected` disk hands out no file. In a `kiosk` it does not use the clipboard either."""

    def __init__(self, drive: Drive, *, protected: bool = False, kiosk: bool = False) -> None:
        super().__init__(drive, protected=protected or kiosk)
        self._kiosk = kiosk
        # A browser cannot read its downloads back, so the texts are kept, and the others' names.
        self._handed_out: dict[str, bytes] = {}

    def export_file(self, name: str, content: str | bytes) -> str | None:
        """Give the player a file or a download. Returns where it went, or None and a notice."""
        if self.protected:
            self.notices.append(f"The disk is write-protected, so {name} was not written.")
            return None
        data = content.encode(errors="replace") if isinstance(content, str) else content
        try:
            self.drive.export_file(name, data)
        except OSError as error:
            self.notices.append(f"{name} could not be written: {reason_for(error)}.")
            return None
        self._handed_out[name] = data if name.endswith(".TXT") else b""
        return self.drive.place + name

    def export_photo(self, png: bytes) -> str | None:
        """As `export_file`, under the first free name from PHOTO001.PNG on."""
        taken = set(self._all_names())
        names = (f"PHOTO{number:03}.PNG" for number in count(1))
        return self.export_file(next(name for name in names if name not in taken), png)

    def share(self, text: str, link: Mapping[str, str]) -> str:
        """Pass on a result, with the way to the same challenge. Returns any news for the player."""
        if self._kiosk:
            return "Sharing is switched off on this kiosk."
        whole = f"{text.rstrip()}\n{self.drive.way_in(link)}\n"
        if (told := self.drive.share(whole)) is not None:
            return told
        if where := self.export_file(SHARED_TEXT, whole):
            return f"The text to share went to {where}"
        return self.notices.pop()

    def raw(self, name: str) -> bytes | None:
        """A file's bytes as they are, readable or not."""
        if name in self._unwritten:
            return self._unwritten[name][1]
        with suppress(OSError):
            return self._handed_out.get(name) or self.drive.read(name)
        return None

    def files(
        self, forms: Iterable[Format[Any]], printouts: Collection[str] = ()
    ) -> dict[str, bytes]:
        """The saves and printouts by name. Whatever else lies in the same folder is not ours."""
        forms, texts = list(forms), (*printouts, CRASH_REPORT, SHARED_TEXT)
        return {
            name: data
            for name in self._all_names()
            if name in texts or any(is_named_for(form, name) for form in forms)
            if (data := self.raw(name)) is not None
        }

    def snapshot(
        self, forms: Iterable[Format[Any]], printouts: Collection[str] = ()
    ) -> dict[str, bytes]:
        """What a replay needs: `files`, and as empty ones those whose names alone matter."""
        forms = list(forms)
        taken = {
            name: b""
            for name in self._all_names()
            if re.fullmatch(r"PHOTO[0-9]+\.PNG", name)
            or any(is_named_for(form, original_name(name)) for form in forms)
        }
        return taken | self.files(forms, printouts)

    def _all_names(self) -> list[str]:
        return sorted({*super()._all_names(), *self._handed_out})
