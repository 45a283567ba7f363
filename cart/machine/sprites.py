"""Art from sprites/. It is loaded once and shared, so copy it before drawing on it."""

from functools import cache

from cart import assets
from cart.host import png
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, CLEAR, WHITE

_PENS = {digit: int(digit, 16) for digit in "0123456789abcdefABCDEF"}
_PENS |= {".": CLEAR, "X": BLACK, "o": WHITE}
_TRANSPARENT = bytes.maketrans(b"\xff", bytes([CLEAR]))


def load_picture(name: str) -> Canvas:
    """A new copy of sprites/NAME.png. Its indices are pens, and 255 is transparent."""
    width, pixels = png.decode(assets.path(f"sprites/{name}.png").read_bytes())
    return Canvas.of(width, pixels.translate(_TRANSPARENT))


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
    return sprites
