"""Pyxel's web runtime for an offline site: read from a folder, or downloaded once into a cache.

A runtime's folder holds `pyxel/`, with the paths of Pyxel's repository, and `pyodide/`.
"""

import io
import os
import posixpath
import re
import sys
import urllib.request
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from cart.core import terminal
from cart.storage.files import write_whole

PYXEL_VERSION = "2.9.9"  # of the page's runtime, whichever Pyxel is installed
CDN = "https://cdn.jsdelivr.net"
LOADER = "pyxel/wasm/pyxel.js"

_PYODIDE_URL = re.compile(r'(?<=PYODIDE_URL = ")[^"]*/v([\d.]+)/full/pyodide\.js')
_WHEEL = re.compile(r'"pyxel-([\d.]+)-[\w.-]+\.whl"')
_PYXEL_FILE = re.compile(r'["}]((?:\.\./)?(?:\w+/)*\w[\w.-]*\.(?:whl|png|ico|css|py))["`]')
_PYODIDE_ENGINE = re.compile(r"pyodide\.asm\.m?js")
_MODULE_ENGINE, _SCRIPT_ENGINE = "pyodide.asm.mjs", "pyodide.asm.js"
_PYODIDE_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_NOTICE = """Pyxel {pyxel}, by Takashi Kitao, is under the MIT licence: https://github.com/kitao/pyxel
Pyodide {pyodide} is under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide
It includes CPython, under the Python Software Foundation's licence: https://www.python.org
These files are theirs, unchanged except that pyxel.js has Pyodide's address on this site, and
that pyodide.asm.mjs is called pyodide.asm.js.
"""
_PATIENCE = 30  # seconds of silence from the server
_CHUNK = 1 << 18


class ExportError(Exception):
    """The message is one whole line for the user."""


@dataclass(frozen=True)
class Runtime:
    """`files` are under their names in a site, which carry the versions, so none goes stale."""

    loader: str
    files: dict[str, bytes]


def loader_address(server: str = CDN) -> str:
    return f"{server}/gh/kitao/pyxel@{PYXEL_VERSION}/wasm/pyxel.js"


def cache_folder() -> Path:
    home = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(home, "floppy89", f"runtime-{PYXEL_VERSION}")


def runtime_in(folder: Path) -> Runtime:
    def read(name: str, pyodide_version: str) -> bytes:
        try:
            return _checked(name, (folder / name).read_bytes())
        except OSError as error:
            reason = f"{name}: {error.strerror}"
            raise ExportError(f"{folder} is not a whole web runtime ({reason})") from None

    return _gather(read)


def downloaded_runtime() -> Runtime:
    """FLOPPY89_CDN names a mirror. A download that stops keeps the files that it has finished."""
    server = os.environ.get("FLOPPY89_CDN", CDN).rstrip("/")

    def read(name: str, pyodide_version: str) -> bytes:
        kept = cache_folder() / name
        if kept.is_file() and _is_sound(name, data := kept.read_bytes()):
            return data
        project, _, inside = name.partition("/")
        if project == "pyxel":
            address = loader_address(server).removesuffix("wasm/pyxel.js") + inside
        else:
            address = f"{server}/pyodide/v{pyodide_version}/full/{inside}"
        try:
            data = _checked(name, _download(address))
        except (OSError, HTTPException, ValueError) as error:
            reason = getattr(error, "strerror", None) or getattr(error, "reason", error)
            advice = "Check the connection, or give --runtime FOLDER"
            raise ExportError(f"cannot download {address} ({reason}). {advice}") from None
        _keep(kept, data)
        return data

    return _gather(read)


def _gather(read: Callable[[str, str], bytes]) -> Runtime:
    """Follow the names in the two loaders. `read` takes a file's name and Pyodide's version."""
    loader = read(LOADER, "").decode(errors="replace")
    wheel, url = _WHEEL.search(loader), _PYODIDE_URL.search(loader)
    if not wheel or not url:
        raise ExportError(f"the runtime's {LOADER} names no Pyxel wheel, or no Pyodide")
    pyxel, pyodide = wheel[1], url[1]
    homes = {"pyxel": f"runtime/pyxel-{pyxel}", "pyodide": f"runtime/pyodide/v{pyodide}"}
    second_loader = read("pyodide/pyodide.js", pyodide)
    engines = _PYODIDE_ENGINE.findall(second_loader.decode(errors="replace"))
    names = {posixpath.normpath(f"pyxel/wasm/{name}") for name in _PYXEL_FILE.findall(loader)}
    names |= {f"pyodide/{name}" for name in (*engines, *_PYODIDE_FILES)}
    found = {name: read(name, pyodide) for name in sorted(names)}
    # A stock nginx has no type for .mjs, and a browser refuses a module without one.
    if _MODULE_ENGINE in engines:
        found[f"pyodide/{_SCRIPT_ENGINE}"] = found.pop(f"pyodide/{_MODULE_ENGINE}")
    found["pyodide/pyodide.js"] = second_loader.replace(
        _MODULE_ENGINE.encode(), _SCRIPT_ENGINE.encode()
    )
    found[LOADER] = _PYODIDE_URL.sub(f"{homes['pyodide']}/pyodide.js", loader).encode()

    def in_site(name: str) -> str:
        project, _, inside = name.partition("/")
        return f"{homes[project]}/{inside}"

    files = {in_site(name): data for name, data in found.items()}
    files["runtime/NOTICE.txt"] = _NOTICE.format(pyxel=pyxel, pyodide=pyodide).encode()
    return Runtime(loader=in_site(LOADER), files=files)


def _is_sound(name: str, data: bytes) -> bool:
    """A hotel's sign-in page, or half an archive, is not the file that was asked for."""
    if name.endswith((".whl", ".zip")):
        return zipfile.is_zipfile(io.BytesIO(data))
    if name.endswith(".wasm"):
        return data.startswith(b"\0asm")
    return bool(data) and not data.lstrip().startswith(b"<")


def _checked(name: str, data: bytes) -> bytes:
    if not _is_sound(name, data):
        raise OSError(0, "it is damaged, or some other file")
    return data


def _download(address: str) -> bytes:
    """Progress goes to stderr: a line for each file, which a terminal sees count up."""
    name, data = posixpath.basename(address), bytearray()
    with urllib.request.urlopen(address, timeout=_PATIENCE) as response:
        size = int(response.headers.get("Content-Length", 0))
        while chunk := response.read(_CHUNK):
            data += chunk
            if sys.stderr and sys.stderr.isatty():
                of = f" of {size >> 10:,}" if size else ""
                terminal.note(f"{name}: {len(data) >> 10:,}{of} KB\r")
    if len(data) < size:
        raise OSError(0, "the connection broke")
    terminal.note(f"Downloaded {name}: {len(data) >> 10:,} KB\n")
    return bytes(data)


def _keep(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, data)
    except OSError as error:
        raise ExportError(f"cannot write to the cache {path.parent}: {error.strerror}") from None
