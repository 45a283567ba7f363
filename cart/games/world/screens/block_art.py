"""Pictures on the text pages, in block characters: two dots to a cell.

A picture is rows of dots, each the hex digit of an ink, or "." for the paper.
"""

from functools import cache, lru_cache
from itertools import groupby

from cart.core import assets
from cart.core.geometry import Point
from cart.machine.fonts import font
from cart.machine.text import Ink, Mda, Style

Art = tuple[str, ...]

# The flat map's edges, in degrees.
NORTH, SOUTH, WEST = 78, -56, -170

_BRIGHT = 8
_SPACE = (bytes(4),) * 8
_GLOW = 3 * [Ink.WHITE] + 5 * [Ink.YELLOW]
_SKY = f"{Ink.BLACK:x}"
_SHADOW = f"{Ink.RED:x}"
_SEA = f"{Ink.LIGHT_BLUE:x}{Ink.BLUE:x}"


@cache
def art(name: str) -> Art:
    return tuple(assets.sections("sprites/world/block-art.txt")[name])


@lru_cache(maxsize=4)
def headline(words: str) -> Art:
    """Large letters, read from the 8x8 font as the BASIC programs did, with a shadow."""
    face = font("pc-8x8")
    glyphs = [_SPACE if letter == " " else face.glyph(letter) for letter in words]
    rows = [b"".join(row) for row in zip(*glyphs, strict=True)]
    shadows = [bytes(len(rows[0])), *(b"\0" + row for row in rows)]
    dots = [
        "".join(
            f"{ink:x}" if dot else _SHADOW if shaded else _SKY
            for dot, shaded in zip(row, shadow, strict=False)
        )
        for row, shadow, ink in zip(rows, shadows, _GLOW, strict=False)
    ]
    return "." * len(rows[0]), *dots


def on_flat_map(lat: float, lon: float) -> Point:
    """The cell of a place."""
    flat = art("flat")
    across, down = (lon - WEST) % 360 / 360, (NORTH - lat) / (NORTH - SOUTH)
    return Point(int(across * len(flat[0])), int(down * len(flat) / 2))


@lru_cache(maxsize=6)
def blocks(picture: Art, paper: Ink, mono: bool) -> list[tuple[int, int, str, Style]]:
    """The column, row, characters and style of each run of equal cells, except empty ones."""
    rows, runs = [*picture, "." * len(picture[0])], []
    for y, pair in enumerate(zip(rows[0::2], rows[1::2], strict=False)):
        x = 0
        for dots, alike in groupby(zip(*pair, strict=True)):
            count = len(list(alike))
            if dots != (".", "."):
                block, style = _mono_block(*dots) if mono else _block(*dots, paper)
                runs.append((x, y, block * count, style))
            x += count
    return runs


@cache
def _block(upper: str, lower: str, paper: Ink) -> tuple[str, Style]:
    top, bottom = (paper if dot == "." else int(dot, 16) for dot in (upper, lower))
    if top == bottom:
        return "█", Style(top, paper)
    # Paper cannot be bright, so if both dots are bright the lower one is dimmed.
    if top < _BRIGHT:
        return "▄", Style(bottom, top)
    return "▀", Style(top, bottom % _BRIGHT)


@cache
def _mono_block(upper: str, lower: str) -> tuple[str, Style]:
    """In monochrome the sea is lightly shaded, and a coast more densely."""
    lit = [dot not in f".{_SKY}{_SHADOW}{_SEA}" for dot in (upper, lower)]
    if upper in _SEA or lower in _SEA:
        return "▒" if any(lit) else "░", Style(Ink.GREY)
    shine = Mda.BRIGHT if f"{Ink.WHITE:x}" in upper + lower else Mda.NORMAL
    return " ▄▀█"[2 * lit[0] + lit[1]], Style(Ink.GREY, mono=shine)
