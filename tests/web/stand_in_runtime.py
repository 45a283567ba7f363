"""A tiny runtime that has the real one's files and no Python, for tests of what surrounds it."""

import io
import zipfile
from pathlib import Path

from tests.rig import ROOT

_PYODIDE = """// Its engine is pyodide.asm.mjs.
const PYODIDE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];"""


def stand_in_runtime(folder):
    """Lay it out as FLOPPY89_WEB_RUNTIME is."""
    zipfile.ZipFile(archive := io.BytesIO(), "w").close()
    picture = (ROOT / "sprites" / "page" / "icon.png").read_bytes()
    files = {
        "pyxel/wasm/pyxel.js": Path(__file__).with_name("stand_in_pyxel.js").read_bytes(),
        "pyxel/wasm/pyxel-1.2.3-wasm32.whl": archive.getvalue(),
        "pyxel/wasm/images/click_to_start.png": picture,
        "pyxel/wasm/images/touch_to_start.png": picture,
        "pyodide/pyodide.js": _PYODIDE.encode(),
        "pyodide/pyodide.asm.mjs": b"// the engine",
        "pyodide/pyodide.asm.wasm": b"\0asm" + bytes(1000),
        "pyodide/python_stdlib.zip": archive.getvalue(),
        "pyodide/pyodide-lock.json": b"{}",
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
