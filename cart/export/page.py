"""The page that carries the cartridge, and the files beside it that make it an installable site."""

import base64
import html
import re
from pathlib import Path

from cart.core import assets
from cart.export.runtime import ExportError, Runtime, loader_address
from cart.platform.web.scripts import linked

PAGE = "index.html"

_SITE = Path(__file__).resolve().parent / "site"
_PREVIEW = "floppy89-preview.png"


def site_files(app: bytes, runtime: Runtime | None, address: str) -> dict[str, bytes]:
    """Each file under its name. The page comes last, so it never names a file not yet written."""
    files = {path.name: path.read_bytes() for path in sorted(_SITE.glob("floppy89*"))}
    loaders = [loader_address()]
    if runtime:
        files |= runtime.files
        loaders.insert(0, runtime.loader)
    return files | {PAGE: _page(app, loaders, preview=_preview_address(address)).encode()}


def _preview_address(address: str) -> str:
    """The picture is in the page's folder, whatever query or fragment the page's address has."""
    if not address.isprintable():
        raise ExportError(f"--address {address!a} has a character that is not valid text")
    page = re.split("[?#]", address)[0]
    return f"{page.removesuffix(PAGE).rstrip('/')}/{_PREVIEW}" if page else _PREVIEW


def _page(app: bytes, loaders: list[str], *, preview: str) -> str:
    parts = {
        "PREVIEW": html.escape(preview),
        "ICON": _base64(assets.path("sprites/page/icon.png").read_bytes()),
        "LOGO": _base64(assets.path("sprites/page/logo.png").read_bytes()),
        "STYLE": _text(_SITE / "start.css"),
        "NOTICES": html.escape(_notices(), quote=False),
        "SCRIPT": linked(_SITE / "js", {"loaders": loaders, "pyxapp": _base64(app)}),
    }
    return re.sub(r"@([A-Z]+)@", lambda mark: parts[mark[1]], _text(_SITE / "page.html"))


def _notices() -> str:
    """The licence and the credits, with Markdown's links and tables made plain."""
    text = "\n".join(_text(assets.path(name)) for name in assets.NOTICES)
    text = re.sub(r"\[([^]]+)]\((https:[^)]+)\)", r"\1 <\2>", text)
    text = re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", text)
    text = re.sub(r"(?m)^\|.*\n\| --.*\n|^#+ |`| \|$", "", text)
    text = re.sub(r"(?m)^\| ", "\n", text).replace(" | ", " - ")
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?<=\S)\n(?=\S)", " ", text))


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
