"""The page's own code: its ES modules linked into one script, and its style sheet."""

import base64
import json
import re
from graphlib import TopologicalSorter
from pathlib import Path

from cart.core import assets
from cart.core.options import Options
from cart.storage.drives import LARGEST_DROP

_FOLDER = Path(__file__).parent / "js"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w.]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?\w+ (\w+))", re.MULTILINE)


def script(options: Options) -> str:
    """It takes over a page that Pyxel has started in, and leaves `window.floppy89` for Python."""
    shaders = _FOLDER.parents[1] / "shaders"
    settings = {
        "shaders": {
            name: (shaders / f"{name}.glsl").read_text("utf-8")
            for name in ("phosphor", "glow", "beam")
        },
        "largestFile": LARGEST_DROP,
        "isKiosk": options.kiosk,
        "wantsFullScreen": options.fullscreen,
    }
    return f"window.floppy89 = {linked(_FOLDER, settings)}"


def style() -> str:
    """The style sheets, with the fonts that tools/web_fonts.py makes."""
    css = "".join((_FOLDER / name).read_text("utf-8") for name in ("page.css", "panel.css"))
    for name in "pc", "st":
        font = base64.b64encode(assets.path(f"sprites/page/{name}.woff").read_bytes()).decode()
        css += f"@font-face {{ font-family: f89-{name}; src: url(data:font/woff;base64,{font}) }}"
    return css


def linked(folder: Path, settings: object) -> str:
    """An expression that runs the folder's modules and calls `start(settings)` of start.js.

    A browser cannot import from a .pyxapp or a lone file, so each module becomes a function.
    """
    sources = {path.name: path.read_text("utf-8") for path in sorted(folder.glob("*.js"))}
    needs = {name: [found[1] for found in _IMPORT.findall(it)] for name, it in sources.items()}
    code = '"use strict";\nconst modules = {};\n'
    for name in TopologicalSorter(needs).static_order():
        body = _EXPORT.sub("", _IMPORT.sub(r'const \1 = modules["\2"];', sources[name]))
        exports = ", ".join(_EXPORT.findall(sources[name]))
        code += f'modules["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'
    return f'(() => {{\n{code}return modules["start.js"].start({json.dumps(settings)});\n}})();'
