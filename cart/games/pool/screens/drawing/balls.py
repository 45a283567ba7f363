"""The balls' sprites, put together from one shading and each ball's colours and number."""

from functools import cache, lru_cache, partial
from typing import NamedTuple

from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.rack import NINE, STRIPES
from cart.games.pool.rules.referee import EIGHT_BALL
from cart.games.pool.screens.drawing import pens
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import CLEAR
from cart.machine.sprites import sheet

# A rolling ball shows its number again after this many pixels. A true half turn is 13, but then
# the number is often out of sight.
HALF_TURN = 9


class _Paint(NamedTuple):
    """The pens for the digits 0 to 3 in sprites/pool/balls.txt, and the pen of the number."""

    gleam: int
    colour: int
    shade: int
    rim: int
    ink: int


def _coloured(colour: int, shade: int, ink: int = pens.WHITE) -> _Paint:
    # A white gleam would run into a white number.
    return _Paint(pens.GREY if ink == pens.WHITE else pens.WHITE, colour, shade, colour, ink)


_IVORY = _coloured(pens.WHITE, pens.GREY, pens.BLACK)
_YELLOW = _coloured(pens.YELLOW, pens.ORANGE, pens.BLACK)
_PAINTS = (
    _IVORY,
    _YELLOW,
    _coloured(pens.BLUE, pens.NAVY),
    _coloured(pens.RED, pens.MAROON),
    _coloured(pens.PURPLE, pens.NAVY),
    _coloured(pens.ORANGE, pens.LIGHT_WOOD, pens.BLACK),
    _coloured(pens.CLOTH_SHADOW, pens.BLACK),
    _coloured(pens.MAROON, pens.DARK_WOOD),
    _coloured(pens.BLACK, pens.BLACK),
    _YELLOW,
)


def _is_striped(number: int, rack_size: int) -> bool:
    return number in STRIPES if rack_size == EIGHT_BALL else number == NINE


@cache
def _blank(shape: str, number: int, striped: bool) -> bytes:
    shading = sheet("pool/balls")[shape]
    size, paint = shading.width, _PAINTS[number]
    # The band stands upright, where it is wide enough for the number to clear the white.
    cap = size // 4
    return bytes(
        role if role == CLEAR else (_IVORY if is_cap else paint)[role]
        for at, role in enumerate(shading.pixels)
        for is_cap in [striped and not cap <= at % size < size - cap]
    )


def _in_one_bit(shape: str, number: int, striped: bool) -> Canvas:
    return sheet("pool/balls.mono")[f"{shape} {number}{' striped' * striped}"]


@lru_cache(maxsize=1024)
def small(number: int, rack_size: int, roll_x: int = 0, roll_y: int = 0) -> Canvas:
    """A ball on the table, with its number rolled so many pixels away from the top."""
    striped = _is_striped(number, rack_size)
    pixels = bytearray(_blank("small", number, striped))
    if number != QBALL:
        for y, row in enumerate(font("tiny-4x6").glyph(str(number)), roll_y - 2):
            for x, dot in enumerate(row, roll_x - 1):
                if dot and x * x + y * y <= 13:
                    pixels[(y + 4) * 9 + x + 4] = _PAINTS[number].ink
    return Canvas.of(9, pixels).in_high_res(partial(_in_one_bit, "small", number, striped))


@cache
def large(number: int, rack_size: int) -> Canvas:
    """A ball close up, with its number on a white disc."""
    striped = _is_striped(number, rack_size)
    ball = Canvas.of(15, _blank("large", number, striped))
    ball.blit_centred(sheet("pool/marks")["disc"], ball.area.centre)
    ball.text(6, 5, str(number), pens.BLACK, font=font("tiny-4x6"))
    return ball.in_high_res(partial(_in_one_bit, "large", number, striped))


def shade_of(number: int) -> int:
    return _PAINTS[number].shade
