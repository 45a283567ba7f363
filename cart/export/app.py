"""The .pyxapp: a zip of the code, its data, the assets and their licences."""

import io
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from cart import __version__
from cart.core import assets
from cart.core.options import Options, as_query

APP = "floppy89.pyxapp"

_PACKAGE = Path(__file__).resolve().parents[1]
_LEFT_OUT = ("_assets", "export")  # the first is packed from `assets`, and no player needs this one
_METADATA = f"title   : Floppy '89\nlicense : MIT\nversion : {__version__}"
_DATE = (1989, 9, 16, 0, 0, 0)
_EXPORTED = '''"""What `floppy89 export` adds for main.py."""

DEFAULTS = {defaults!r}


def never_called():
    """`pyxel app2exe` packs the standard modules that it finds here, and does not look in cart/."""
    import {modules}
'''


def pyxapp(defaults: Options | None = None) -> bytes:
    """What `pyxel package` would make of a staged copy, and the same bytes every time."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        packed.comment = _METADATA.encode()
        for name, data in _files(defaults or Options()):
            entry = zipfile.ZipInfo(f"floppy89/{name}", _DATE)
            entry.external_attr = 0o644 << 16
            packed.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return archive.getvalue()


def _files(defaults: Options) -> Iterator[tuple[str, bytes]]:
    yield ".pyxapp_startup_script", b"main.py"
    query, modules = as_query(defaults.as_link()), ", ".join(_standard_modules())
    yield "floppy89_export.py", _EXPORTED.format(defaults=query, modules=modules).encode()
    for name, path in _files_under(_PACKAGE):
        if name.split("/")[0] not in _LEFT_OUT:
            yield f"cart/{name}", path.read_bytes()
    for folder in assets.FOLDERS:
        for name, path in _files_under(assets.path(folder)):
            yield f"{folder}/{name}", path.read_bytes()
    for name in "main.py", *assets.NOTICES:
        yield name, assets.path(name).read_bytes()


def _standard_modules() -> list[str]:
    source = "".join(path.read_text(encoding="utf-8") for path in _PACKAGE.rglob("*.py"))
    named = {"ctypes.wintypes", *re.findall(r"^ *(?:import|from) ([\w.]+)", source, re.MULTILINE)}
    return sorted(name for name in named if name.partition(".")[0] in sys.stdlib_module_names)


def _files_under(folder: Path) -> list[tuple[str, Path]]:
    """Each file's name within the folder, and its path. Hidden files and bytecode are left out."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return [
        (name, path)
        for name, path in sorted(paths.items())
        if path.is_file() and "/." not in f"/{name}" and "__pycache__" not in name
    ]
