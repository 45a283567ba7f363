"""Painting in one bit, for the ST's high resolution: halftones, outlines, lettering and files.

A picture is an array of the pens INK, PAPER and CLEAR. A tone runs from 0 (black) to 1 (white).
Lettering needs the DejaVu fonts (Debian's fonts-dejavu).
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from cart.core import assets
from cart.core.geometry import Rect
from cart.machine.palette import BLACK as INK
from cart.machine.palette import WHITE as PAPER
from tools import sprite_files

__all__ = ["INK", "PAPER"]

Field = NDArray[Any]

CLEAR = 255
WIDTH, HEIGHT = 640, 400
SERIF, SERIF_ITALIC = "DejaVuSerifCondensed-Bold.ttf", "DejaVuSerif-BoldItalic.ttf"
SANS = "DejaVuSansCondensed-Bold.ttf"

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
_DIGITS = """
.XXX. ..X.. .XXX. XXXX. ...X. XXXXX .XXX. XXXXX .XXX. .XXX.
XX.XX .XX.. XX.XX ...XX ..XX. XX... XX... ...XX XX.XX XX.XX
XX.XX ..X.. ...XX ...XX .XXX. XXXX. XXXX. ...XX XX.XX XX.XX
XX.XX ..X.. ..XX. .XXX. XX.X. ...XX XX.XX ..XX. .XXX. .XXXX
XX.XX ..X.. .XX.. ...XX XXXXX ...XX XX.XX ..XX. XX.XX ...XX
XX.XX ..X.. XX... ...XX ...X. XX.XX XX.XX .XX.. XX.XX ...XX
.XXX. .XXX. XXXXX XXXX. ...X. .XXX. .XXX. .XX.. .XXX. .XXX.
"""
_LARGE_DIGITS = """
.XXXX. ..XX.. .XXXX. .XXXX. ...XX. XXXXXX .XXXX. XXXXXX .XXXX. .XXXX.
XX..XX .XXX.. XX..XX XX..XX ..XXX. XX.... XX..XX ....XX XX..XX XX..XX
XX..XX ..XX.. ....XX ....XX .XXXX. XX.... XX.... ....XX XX..XX XX..XX
XX..XX ..XX.. ....XX ....XX XX.XX. XXXXX. XXXXX. ...XX. XX..XX XX..XX
XX..XX ..XX.. ...XX. ..XXX. XX.XX. ....XX XX..XX ...XX. .XXXX. XX..XX
XX..XX ..XX.. ..XX.. ....XX XX.XX. ....XX XX..XX ..XX.. XX..XX .XXXXX
XX..XX ..XX.. .XX... ....XX XXXXXX ....XX XX..XX ..XX.. XX..XX ....XX
XX..XX ..XX.. XX.... XX..XX ...XX. XX..XX XX..XX ..XX.. XX..XX XX..XX
.XXXX. .XXXX. XXXXXX .XXXX. ...XX. .XXXX. .XXXX. ..XX.. .XXXX. .XXXX.
"""


def middles(width: int = WIDTH, height: int = HEIGHT) -> tuple[Field, Field]:
    """The x and the y of each pixel's middle."""
    y, x = np.mgrid[:height, :width] + 0.5
    return x, y


def doubled(box: Rect) -> Rect:
    return Rect(2 * box.x, 2 * box.y, 2 * box.w, 2 * box.h)


def part(picture: Field, box: Rect) -> Field:
    return picture[box.y : box.bottom, box.x : box.right]


def halftone(tone: Field) -> Field:
    height, width = tone.shape
    screen = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    return np.where(1 - tone > (screen + 0.5) / 16, INK, PAPER)


def grown(shape: Field, by: int = 1) -> Field:
    """The shape and the pixels beside it. It grows by corners every other time, to stay round."""
    for step in range(by):
        wide = np.pad(shape, 1)
        beside = wide[:, 2:] | wide[:, :-2] | wide[:, 1:-1]
        upright = beside if step % 2 else wide[:, 1:-1]
        shape = beside[1:-1] | upright[2:] | upright[:-2]
    return shape


def rim(shape: Field, by: int = 1) -> Field:
    """The outermost pixels of a shape."""
    return np.asarray(shape & grown(~np.pad(shape, 1), by)[1:-1, 1:-1])


def outlined(shape: Field, inside: Field | int) -> Field:
    """A sprite in a black line and then a white one, so that it shows on any ground."""
    return np.select([rim(shape), shape, grown(shape)], [INK, inside, PAPER], CLEAR)


def borders(regions: Field) -> Field:
    """A line between each two regions of different numbers."""
    edge = np.zeros(regions.shape, dtype=bool)
    edge[1:] |= regions[1:] != regions[:-1]
    edge[:, 1:] |= regions[:, 1:] != regions[:, :-1]
    return edge


def lettering(
    like: Field, text: str, face: str, size: int, at: tuple[float, float], anchor: str = "ms"
) -> Field:
    """A line of text as a shape. By default `at` is the middle of its baseline."""
    image = Image.new("1", like.shape[::-1])
    ImageDraw.Draw(image).text(at, text, 1, ImageFont.truetype(face, size), anchor=anchor)
    return np.asarray(image)


def digits(number: int, *, large: bool = False) -> Field:
    """A number in digits of 5x7, or of 6x9."""
    rows = [row.split() for row in (_LARGE_DIGITS if large else _DIGITS).strip().split("\n")]
    art = [".".join(row[int(digit)] for digit in str(number)) for row in rows]
    return np.array([[dot == "X" for dot in row] for row in art])


def save_picture(picture: Field, name: str) -> None:
    sprite_files.save(f"{name}.mono", picture)


def save_sheet(sprites: Mapping[str, Field], name: str, tool: str) -> None:
    """Write sprites/NAME.mono.txt."""
    dots = {INK: "X", PAPER: "o", CLEAR: "."}
    lines = [f"# Made by python -m {tool}"]
    for title, sprite in sprites.items():
        lines += ["", f"[{title}]", *("".join(dots[pen] for pen in row) for row in sprite)]
    assets.path(f"sprites/{name}.mono.txt").write_text("\n".join(lines) + "\n")
