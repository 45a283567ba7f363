"""The monochrome adapter's characters: its attributes, and its cell of nine dots.

The picture has eight pixels to a cell, so the nine dots are averaged into them, in the levels of
the phosphor. So letters are slimmer and further apart, as they were at 720x350.
"""

from functools import cache

from cart.machine.fonts import Glyph

DARK, DIM, NORMAL, BRIGHT = range(4)

_UNDERLINE_ROW = 12
# The light of each level. DIM is two thirds of NORMAL in the phosphors' palettes, or near it.
_LIGHT = (0, 6, 9, 13)
# Lines and blocks fill their cell, as the adapter's repeated ninth column made them do.
_JOINING = range(0x2500, 0x25A0)
# The adapter drew these a dot wider than the EGA did, which makes up for the narrower dots.
_WIDE = "mwMW"


def cell(
    character: str, glyph: Glyph, attribute: int, *, is_soft: bool, blinked_off: bool
) -> bytes:
    """A soft glyph is part of a larger figure, so it fills its cell too."""
    ink, paper = _levels(attribute)
    ink = paper if blinked_off else ink
    if is_soft or character in _WIDE or ord(character) in _JOINING:
        rows = [bytes(ink if dot else paper for dot in row) for row in glyph]
    else:
        rows = [_nine_in_eight(row, ink, paper) for row in glyph]
    if attribute & 7 == 1:
        rows[_UNDERLINE_ROW] = bytes([ink]) * 8
    return b"".join(rows)


def _levels(attribute: int) -> tuple[int, int]:
    """Ink and paper."""
    is_bright = attribute & 8
    match attribute & 0x77:
        case 0x00:
            return DARK, DARK
        case 0x70:
            return DIM if is_bright else DARK, NORMAL
    return BRIGHT if is_bright else NORMAL, DARK


@cache
def _nine_in_eight(row: bytes, ink: int, paper: int) -> bytes:
    dots = [_LIGHT[ink if dot else paper] for dot in (*row, 0)]
    # Each pixel lies across two dots, and further across the second towards the right.
    lights = (((8 - at) * dots[at] + (at + 1) * dots[at + 1]) / 9 for at in range(8))
    levels = range(min(ink, paper), max(ink, paper) + 1)
    return bytes(min(levels, key=lambda level: abs(_LIGHT[level] - light)) for light in lights)
