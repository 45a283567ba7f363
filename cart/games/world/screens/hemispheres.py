"""The two halves of the world in block characters, two dots to a cell."""

from functools import cache

from cart import assets
from cart.machine.geometry import Point
from cart.machine.text import Ink, Style

_OUTSIDE, _LAND, _WATER = ".", "L", "w"
_INKS = {_OUTSIDE: Ink.BLUE, _LAND: Ink.GREEN, _WATER: Ink.LIGHT_BLUE}
_MONO_BLOCKS = {"LL": "█", "L.": "▀", ".L": "▄", "Lw": "▀", "wL": "▄"}


@cache
def blocks(corners: tuple[Point, Point], mono: bool) -> list[tuple[int, int, str, Style]]:
    """The cells of the western and the eastern hemisphere."""
    art = assets.sections("sprites/world/hemispheres.txt")
    return [
        (x, y, *_block(upper, lower, mono))
        for rows, (left, top) in zip((art["west"], art["east"]), corners, strict=True)
        for y, pair in enumerate(zip(rows[0::2], rows[1::2], strict=True), top)
        for x, (upper, lower) in enumerate(zip(*pair, strict=True), left)
        if upper + lower != 2 * _OUTSIDE
    ]


def _block(upper: str, lower: str, mono: bool) -> tuple[str, Style]:
    if mono:
        return _MONO_BLOCKS.get(upper + lower, "░"), Style(Ink.GREY)
    # The water's colour is a bright one, so it can be ink but not paper.
    if upper == lower:
        return "█", Style(_INKS[upper], Ink.BLUE)
    if lower == _WATER:
        return "▄", Style(_INKS[lower], _INKS[upper])
    return "▀", Style(_INKS[upper], _INKS[lower])
