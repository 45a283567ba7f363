"""The colours and lettering of the maps on the CGA and the EGA, in colour and in monochrome."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

from cart.core.geometry import Point
from cart.games.world import terrain
from cart.games.world.record import PALETTES
from cart.games.world.screens.layout import CGA_MAP, EGA_MAP, ROUND_MAP, MapLayout
from cart.machine.modes import CGA_LOW, EGA, Mode
from cart.machine.palette import BLACK, WHITE, Colour, lit, load_palette, unlit

TARGET_SHADE = 1


@dataclass(frozen=True)
class Pixel:
    """A byte of the terrain, taken apart."""

    tint: int
    shade: int
    odd: bool
    edge: bool
    shallow: bool

    @property
    def is_water(self) -> bool:
        return self.tint == terrain.WATER


Scheme = Callable[[Pixel, bool], int]  # the pen for a pixel, in monochrome or not


@cache
def pens(scheme: Scheme, mono: bool) -> bytes:
    """The table that translates the terrain."""

    def pen(byte: int) -> int:
        shade = (byte & terrain.SHADE) >> terrain.SHADE_SHIFT
        flags = (bool(byte & flag) for flag in (terrain.ODD, terrain.EDGE, terrain.SHALLOW))
        return scheme(Pixel(byte & terrain.TINT, shade, *flags), mono)

    return bytes(map(pen, range(256)))


_CGA_FILES = dict(zip(PALETTES, ("world-cga", "world-cga-magenta", "world-cga-red"), strict=True))


def cga_colours(palette: str) -> list[Colour]:
    """One of the player's PALETTES. All have the same dots in monochrome."""
    pairs = zip(load_palette(_CGA_FILES[palette]), load_palette("world-cga"), strict=True)
    return [Colour(colour.rgb, default.dots) for colour, default in pairs]


# The registers, by their colours in the default palette. The sea is BLACK, and yellow is WHITE.
_CGA_GREEN, _CGA_RED = 1, 2


def _cga_political(pixel: Pixel, mono: bool) -> int:
    """Only the target's land is solid."""
    if pixel.tint == terrain.SPACE:
        return _CGA_RED if pixel.odd else BLACK
    if pixel.shade == TARGET_SHADE:
        return _CGA_RED
    if pixel.edge and mono:
        return WHITE
    if pixel.is_water:
        return _CGA_GREEN if pixel.edge else BLACK
    return _CGA_GREEN if pixel.edge or pixel.odd or mono else BLACK


# For each grade, the pens of the even and the odd pixels. An island may be a single pixel, so
# land that was never asked shares no colour with the other grades.
_CGA_GRADES = ((BLACK, _CGA_GREEN), (_CGA_RED, _CGA_RED), (_CGA_RED, WHITE), (WHITE, WHITE))
_CGA_MONO_GRADES = ((_CGA_GREEN, _CGA_GREEN), (WHITE, BLACK), (_CGA_RED, _CGA_RED), (WHITE, WHITE))


def _cga_mastery(pixel: Pixel, mono: bool) -> int:
    if pixel.tint == terrain.SPACE or pixel.is_water or pixel.edge:
        return BLACK
    return (_CGA_MONO_GRADES if mono else _CGA_GRADES)[pixel.shade][pixel.odd]


# palettes/world-ega.pyxpal. In monochrome the first three tints are greys.
_SEA, _SHALLOWS, _NAVY, _FIRST_TINT = 1, 2, 3, 4
_YELLOW, _BORDER, _RED, _GREEN, _GREY = range(10, 15)
_DARK, _MID, _LIGHT = range(_FIRST_TINT, _FIRST_TINT + 3)
_PINK = _FIRST_TINT + 1


def _ega_ground(pixel: Pixel, mono: bool) -> int | None:
    """The pen for water, borders and space, or None for the inside of a land."""
    if pixel.tint == terrain.SPACE:
        return _MID if mono else BLACK
    if pixel.edge:
        return WHITE if mono else _NAVY if pixel.is_water else _BORDER
    if pixel.is_water:
        return unlit(_SHALLOWS) if pixel.shallow and pixel.odd else _SEA
    return None


def _ega_political(pixel: Pixel, mono: bool) -> int:
    if (ground := _ega_ground(pixel, mono)) is not None:
        return ground
    if pixel.shade == TARGET_SHADE:
        return _LIGHT if mono else _YELLOW
    return _DARK if mono else _FIRST_TINT + pixel.tint - 1


def _ega_mastery(pixel: Pixel, mono: bool) -> int:
    """In monochrome only mastered land is solid white, so borders are dark."""
    if pixel.tint == terrain.SPACE or (mono and (pixel.is_water or pixel.edge)):
        return BLACK
    if (ground := _ega_ground(pixel, mono)) is not None:
        return ground
    return ((_DARK, _MID, _LIGHT, WHITE) if mono else (_GREY, _RED, _YELLOW, _GREEN))[pixel.shade]


@dataclass(frozen=True)
class MapStyle:
    mode: Mode
    palette: str
    layout: MapLayout
    typeface: str
    political: Scheme
    mastery: Scheme
    sea: int
    grid: int
    panel: int
    rule: int
    hint: int
    bright: int
    right: int
    wrong: int
    label: tuple[int, int]  # ink and rim, on a colour monitor
    marker: tuple[int, int]  # likewise

    @property
    def is_narrow(self) -> bool:
        """Whether a line has only 40 characters."""
        return self.mode is CGA_LOW

    def radii(self, rows: float) -> Point:
        """The radii, in whole pixels, of a circle that looks round on the monitor."""
        return Point(int(rows * self.mode.pixel_aspect), int(rows))


CGA_STYLE = MapStyle(
    mode=CGA_LOW,
    palette="world-cga",
    layout=CGA_MAP,
    typeface="capitals",
    political=_cga_political,
    mastery=_cga_mastery,
    sea=0,
    grid=_CGA_GREEN,
    panel=BLACK,
    rule=lit(_CGA_GREEN),
    hint=lit(_CGA_GREEN),
    bright=WHITE,
    right=lit(_CGA_GREEN),
    wrong=lit(_CGA_RED),
    marker=(WHITE, BLACK),
    label=(WHITE, BLACK),
)

EGA_STYLE = MapStyle(
    mode=EGA,
    palette="world-ega",
    layout=EGA_MAP,
    typeface="mixed",
    political=_ega_political,
    mastery=_ega_mastery,
    sea=_SEA,
    grid=lit(_SHALLOWS),
    panel=_NAVY,
    rule=_SHALLOWS,
    hint=_SHALLOWS,
    bright=_YELLOW,
    right=_GREEN,
    wrong=lit(_PINK),
    marker=(_RED, WHITE),
    label=(WHITE, _NAVY),
)

ROUND_STYLE = replace(EGA_STYLE, layout=ROUND_MAP)


def style_of(display: str) -> MapStyle:
    """The VGA draws as the EGA does."""
    return CGA_STYLE if display == "CGA" else EGA_STYLE
