"""The page's own code: the scripts of this folder as one, and its style sheet.

Each script declares functions or a class in a scope that all share. start.js joins them up.
"""

import json
from pathlib import Path

from cart.core.options import Options
from cart.storage.drives import LARGEST_DROP

_FOLDER = Path(__file__).parent / "js"
_PASSES = ("phosphor", "glow", "beam")


def script(options: Options) -> str:
    """It takes over a page that Pyxel has started in, and leaves `window.floppy89` for Python."""
    settings = {
        "shaders": {
            name: _text(_FOLDER.parents[1] / "shaders" / f"{name}.glsl") for name in _PASSES
        },
        "largestFile": LARGEST_DROP,
        "isKiosk": options.kiosk,
        "wantsFullScreen": options.fullscreen,
    }
    code = "\n".join(map(_text, sorted(_FOLDER.glob("*.js"))))
    start = f"window.floppy89 = startPage({json.dumps(settings)});"
    return f'(() => {{\n"use strict";\n{code}\n{start}\n}})();'


def style() -> str:
    return _text(_FOLDER / "page.css")


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
