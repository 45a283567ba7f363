"""Art from sprites/. It is loaded once and shared, so copy it before drawing on it.

NAME.mono.png or NAME.mono.txt beside a file holds its art for the ST's high resolution, at twice
the size. That monitor picks it up automatically, and enlarges art that has none.
"""

from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path

import pyxel

from cart.core import assets
from cart.core.geometry import Rect
from cart.machine import png
from cart.machine.canvas import Canvas
from cart.machine.memory import pixels_of
from cart.machine.palette import BLACK, CLEAR, WHITE, parse_colour
from cart.machine.pyxel_lists import refill

_KEY = "sprites/colours.txt"
_PENS = {digit: int(digit, 16) for digit in "0123456789abcdefABCDEF"}
_PENS |= {".": CLEAR, "X": BLACK, "o": WHITE}


def load_picture(name: str) -> Canvas:
    """A new copy of sprites/NAME.png, in which each pixel is the pen of the nearest colour."""
    file, colours = f"sprites/{name}.png", colours_of(name)
    try:
        width, pens = _nearest_pens(assets.path(file), colours)
    except Exception:  # Pyxel raises nothing more exact.
        raise assets.AssetError(f"{file}: it is missing, or is not a PNG") from None
    size = f"{width}x{len(pens) // width}"
    if size != (wanted := _sizes().get(name, size)):
        raise assets.AssetError(f"{file}: it must be {wanted}, not {size}")
    canvas = Canvas.of(width, _with_alpha(pens, file))
    if assets.path(f"sprites/{name}.mono.png").exists():
        canvas.in_high_res(partial(_finer, canvas.area, f"{name}.mono"))
    return canvas


def _nearest_pens(path: Path, colours: dict[int, int]) -> tuple[int, bytes]:
    """The picture's width and its pixels."""
    kept = list(pyxel.colors)
    refill(pyxel.colors, list(colours.values()))  # Pyxel's loader matches against these
    try:
        image = pyxel.Image.from_image(str(path))
    finally:
        refill(pyxel.colors, kept)
    return image.width, pixels_of(image).tobytes().translate(bytes(colours).ljust(256))


def _with_alpha(pens: bytes, file: str) -> bytes:
    """A pixel that is less than half opaque becomes transparent. Pyxel's loader drops alpha."""
    try:
        alpha = png.alpha_as_grey(assets.path(file).read_bytes())
    except ValueError as fault:
        raise assets.AssetError(f"{file}: {fault}, so save it as RGBA or indexed") from None
    if alpha is None:
        return pens
    from tempfile import TemporaryDirectory  # Only edited art needs it.

    with TemporaryDirectory() as folder:
        (path := Path(folder, "alpha.png")).write_bytes(alpha)
        _, opaque = _nearest_pens(path, {0: 0x000000, 1: 0xFFFFFF})
    return bytes(pen if shows else CLEAR for pen, shows in zip(pens, opaque, strict=True))


@cache
def _sizes() -> dict[str, str]:
    rows = (row.partition(":") for row in assets.lines("sprites/sizes.txt"))
    return {name: size.strip() for size, _, names in rows for name in names.split()}


def colours_of(name: str) -> dict[int, int]:
    """The colour that stands for each pen in sprites/NAME.png."""
    sections = assets.sections(_KEY).items()
    rows = next((rows for pattern, rows in sections if fnmatchcase(name, pattern)), [])
    colours: dict[int, int] = {}
    for row in rows:
        first, _, words = row.partition(":")
        if not (first.strip().isdecimal() and int(first) + len(words.split()) <= 256):
            raise assets.mistake(_KEY, row, "a line is a pen from 0 to 255, a colon and colours")
        colours.update(enumerate((parse_colour(_KEY, row, it) for it in words.split()), int(first)))
    if not colours:
        raise assets.AssetError(f"{_KEY}: it needs a heading that matches {name}, with colours")
    return colours


picture = cache(load_picture)


@cache
def sheet(name: str) -> dict[str, Canvas]:
    """The sprites of sprites/NAME.txt, each under its `[name]`.

    A hex digit is a register, a dot is transparent, X is BLACK and o is WHITE.
    """
    sprites = assets.Named[Canvas](file := f"sprites/{name}.txt")
    for title, rows in assets.sections(file).items():
        for row in rows:
            if not _PENS.keys() >= set(row):
                raise assets.mistake(file, row, "a pixel is 0 to 9, a to f, X, o or a dot")
        if rows:
            width = max(map(len, rows))
            dots = "".join(row.ljust(width, ".") for row in rows)
            sprites[title] = Canvas.of(width, bytes(_PENS[dot] for dot in dots))
    if assets.path(f"sprites/{name}.mono.txt").exists():
        for title in assets.sections(f"sprites/{name}.mono.txt").keys() & sprites.keys():
            sprites[title].in_high_res(partial(_finer, sprites[title].area, f"{name}.mono", title))
    return sprites


def _finer(area: Rect, name: str, title: str = "") -> Canvas:
    """The high-resolution art for a picture, or for the sprite of that title in a sheet."""
    art = sheet(name)[title] if title else load_picture(name)
    if (art.width, art.height) != (2 * area.w, 2 * area.h):
        file = f"{name}.txt, [{title}]" if title else f"{name}.png"
        size = f"{2 * area.w}x{2 * area.h}"
        raise assets.AssetError(f"sprites/{file}: it must be {size}, twice the colour art's size")
    return art
