"""Art from sprites/. It is loaded once and shared, so copy it before drawing on it.

NAME.mono.png or NAME.mono.txt beside a file holds its art for the ST's high resolution, at twice
the size. It is used by itself; art that has none is enlarged.
"""

from functools import cache, partial

from cart.core import assets
from cart.machine import png
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, CLEAR, WHITE

_PENS = {digit: int(digit, 16) for digit in "0123456789abcdefABCDEF"}
_PENS |= {".": CLEAR, "X": BLACK, "o": WHITE}
_TRANSPARENT = bytes.maketrans(b"\xff", bytes([CLEAR]))


def load_picture(name: str) -> Canvas:
    """A new copy of sprites/NAME.png. Its indices are pens, and 255 is transparent."""
    width, pixels = png.decode(assets.path(f"sprites/{name}.png").read_bytes())
    canvas = Canvas.of(width, pixels.translate(_TRANSPARENT))
    if assets.path(f"sprites/{name}.mono.png").exists():
        canvas.in_high_res(partial(load_picture, f"{name}.mono"))
    return canvas


picture = cache(load_picture)


@cache
def sheet(name: str) -> dict[str, Canvas]:
    """The sprites of sprites/NAME.txt, each under its `[name]`.

    A hex digit is a register, a dot is transparent, X is BLACK and o is WHITE.
    """
    sprites = {}
    for title, rows in assets.sections(f"sprites/{name}.txt").items():
        if rows:
            width = max(map(len, rows))
            dots = "".join(row.ljust(width, ".") for row in rows)
            sprites[title] = Canvas.of(width, bytes(_PENS[dot] for dot in dots))
    if assets.path(f"sprites/{name}.mono.txt").exists():
        for title in assets.sections(f"sprites/{name}.mono.txt").keys() & sprites.keys():
            sprites[title].in_high_res(partial(_sprite, f"{name}.mono", title))
    return sprites


def _sprite(name: str, title: str) -> Canvas:
    return sheet(name)[title]
