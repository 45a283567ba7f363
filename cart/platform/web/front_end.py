"""The browser as a front end and as a drive. The scripts of js/ do the page's side of each."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import js

from cart.core.offer import Offer
from cart.core.options import Options, as_query
from cart.machine.tube import Signal
from cart.platform.front_end import FrontEnd, Polled, start_pyxel
from cart.platform.web import scripts as web
from cart.platform.web.messages import offer_for_page, read_messages
from cart.storage.drives import Drive

_PREFIX = "floppy89/"
_LAUNCHER_OPTIONS = ("play=", "gamepad=")  # of Pyxel's Web Launcher


@contextmanager
def _storage_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # whatever JavaScript threw
        state = "full" if "quota" in str(error).lower() else "blocked"
        raise OSError(0, f"the browser's storage is {state}") from None


def _query_parts() -> list[str]:
    return str(js.location.search).removeprefix("?").split("&")


class LocalStorage(Drive):
    has_file_picker = True

    def __init__(self) -> None:
        super().__init__(place="your downloads, as ")

    def names(self) -> list[str]:
        with _storage_errors():
            keys: list[str] = js.Object.keys(js.localStorage).to_py()
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX)]

    def read(self, name: str) -> bytes | None:
        with _storage_errors():
            text = js.localStorage.getItem(_PREFIX + name)
        return text.encode(errors="replace") if isinstance(text, str) else None

    def write(self, name: str, data: bytes) -> None:
        with _storage_errors():
            js.localStorage.setItem(_PREFIX + name, data.decode())
        js.floppy89.keepStorage()

    def rename(self, name: str, new_name: str) -> None:
        with _storage_errors():
            js.localStorage.setItem(_PREFIX + new_name, js.localStorage.getItem(_PREFIX + name))
            js.localStorage.removeItem(_PREFIX + name)

    def export_file(self, name: str, data: bytes) -> None:
        js.floppy89.download(name, data)

    def ask_for_file(self) -> None:
        js.floppy89.chooseFile()

    def way_in(self, link: Mapping[str, str]) -> str:
        """This page's address. That of a file would be no use to a friend, who gets the command."""
        if js.location.protocol == "file:":
            return super().way_in(link)
        launcher = "".join(f"&{part}" for part in _query_parts() if part.startswith("play="))
        query = as_query(link) + launcher if link else launcher.replace("&", "?", 1)
        return f"{js.location.origin}{js.location.pathname}{query}"

    def share(self, text: str) -> str:
        js.floppy89.share(text)
        return ""  # the page's own box says what happens


class WebFrontEnd(FrontEnd):
    """It brings its own scripts, so that they are there under Pyxel's Web Launcher too."""

    def __init__(self, options: Options) -> None:
        start_pyxel(16, 16)  # the page draws the picture, and hides this canvas
        self.drive = LocalStorage()
        for tag, text in (("style", web.style()), ("script", web.script(options))):
            element = js.document.createElement(tag)
            element.textContent = text
            js.document.head.appendChild(element)
        self._page = js.floppy89
        self._offered: Offer | None = None
        self._shown: Signal | None = None

    @staticmethod
    def query() -> str:
        return "&".join(part for part in _query_parts() if not part.startswith(_LAUNCHER_OPTIONS))

    def poll(self, offer: Offer) -> Polled:
        old, self._offered = self._offered, offer
        if offer is not old and (changes := offer_for_page(offer, old)):
            self._page.offer(changes)
        return read_messages(self._page.take(), self._take_file)

    def show(self, signal: Signal) -> None:
        old, self._shown = self._shown, signal
        if not old or signal.tube != old.tube:
            self._page.tube(json.dumps(vars(signal.tube)))
        if not old or signal.colours != old.colours:
            self._page.colours(json.dumps(signal.colours))
        if not old or signal.changes != old.changes:
            self._page.pixels(signal.pixels, signal.width)
        if not old or signal.tables != old.tables:
            self._page.tables(b"".join(signal.tables))
        self._page.draw()
        self.rows = int(self._page.rows())

    def quit(self) -> None:
        self._page.quit()

    def _take_file(self) -> bytes:
        return bytes(self._page.takeFile().to_bytes())
