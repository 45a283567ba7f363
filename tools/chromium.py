"""The exported page in real Chromium, with no network: for the browser tests and the benchmark.

The runtime comes from the folder in FLOPPY89_WEB_RUNTIME, or else from the cache that
`floppy89 export --offline` fills. docs/web.md describes both.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Frame, Page, Route, sync_playwright

from cart.export.runtime import ExportError, cache_folder, runtime_in

RUNTIME_FILE = re.compile(r"/(?:gh/kitao/(pyxel)@[^/]+|(pyodide)/v[^/]+/full)/(.+)")
NO_CHROMIUM = "Chromium is not on the PATH, or in FLOPPY89_CHROMIUM"
NO_RUNTIME = "Pyxel's web runtime is not in FLOPPY89_WEB_RUNTIME, or in the cache of export"

_QUIET = "background-networking", "component-update", "sync", "quic"
_FLAGS = [
    "--no-first-run",
    "--enable-unsafe-swiftshader",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(f"--disable-{it}" for it in _QUIET),
]
# Frozen objects are not listed.
_FIND_LOOP = """
import gc
gc.unfreeze()
(loop,) = (each for each in gc.get_objects() if type(each).__name__ == "FrameLoop")
gc.freeze()
"""


def program() -> str | None:
    names = (os.environ.get("FLOPPY89_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def runtime_folder() -> Path | None:
    if named := os.environ.get("FLOPPY89_WEB_RUNTIME"):
        return Path(named)
    try:
        runtime_in(cache_folder())
    except ExportError:
        return None
    return cache_folder()


def what_is_missing() -> str | None:
    if not runtime_folder():
        return NO_RUNTIME
    return None if program() else NO_CHROMIUM


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """The folder's address on the loopback interface."""
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    """It can resolve no name, so it reaches nothing but the loopback address."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program(), args=[*_FLAGS, *flags])


def profile(browser: Browser, runtime: Path | None, **options: Any) -> BrowserContext:
    """A new profile, whose requests for the public runtime are answered from that folder."""

    def answer(route: Route) -> None:
        wanted = RUNTIME_FILE.search(route.request.url)
        path = runtime / (wanted[1] or wanted[2]) / wanted[3] if wanted and runtime else None
        if path and path.is_file():
            kind = "application/wasm" if path.suffix == ".wasm" else None
            headers = {"Access-Control-Allow-Origin": "*"}
            route.fulfill(path=path, content_type=kind, headers=headers)
        else:
            route.abort()

    context = browser.new_context(**options)
    context.set_default_timeout(60_000)
    context.route(re.compile("^https://"), answer)
    return context


def switch_on(page: Page, *, by_touch: bool = False) -> None:
    page.locator("#status").filter(has_not_text="Reading the disk").wait_for()
    if not page.query_selector("#boot #pyxel-prompt"):
        raise RuntimeError(page.inner_text("#status"))
    (page.touchscreen.tap if by_touch else page.mouse.click)(5, 5)
    connect(page)


def connect(page: Page | Frame) -> None:
    """Wait for the cartridge to run. From then on `python` knows it as `loop`."""
    page.wait_for_selector("#boot", state="detached")
    python(page, _FIND_LOOP)


def python(page: Page | Frame, code: str) -> Any:
    """Run Python in the page, or in a frame of it, and return its last expression."""
    return page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)
