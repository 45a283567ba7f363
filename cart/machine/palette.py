"""Colours, palette files, and the pens that draw with palette registers."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from cart.core import assets

# A pen is a register's number, or one of these. None of them adds a colour to the mode.
CLEAR = 16  # leaves what is underneath, in a sprite
BLACK = 17  # the darkest register; unlit in monochrome
WHITE = 18  # the brightest register; lit in monochrome
SOLID, LIT, UNLIT, DOT = 32, 48, 64, 80

# The four dots of a monochrome pattern, as bits: top left, top right, bottom left, bottom right.
GREYS = (0b0000, 0b1000, 0b1001, 0b1101, 0b1111)


def solid(pen: int) -> int:
    """The register, undithered in monochrome: lit if half of its dots or more are."""
    return SOLID + pen if pen < CLEAR else pen


def lit(register: int) -> int:
    """The register, but fully lit in monochrome."""
    return LIT + register


def unlit(register: int) -> int:
    """The register, but dark in monochrome."""
    return UNLIT + register


def one_dot(register: int, corner: int) -> int:
    """The register, but in monochrome one dot of its pattern: 0 to 3, in reading order.

    Art that is already dithered with these pens is quicker to show, and can still be recoloured.
    """
    return DOT + 16 * corner + register


def brightness(rgb: int) -> int:
    """From 0 to 255."""
    return (77 * (rgb >> 16) + 150 * (rgb >> 8 & 255) + 29 * (rgb & 255)) >> 8


class Colour(NamedTuple):
    """What a register shows on a colour monitor, and its 2x2 dots on a monochrome one."""

    rgb: int
    dots: int
    file: str = ""  # the palette that it comes from, if any

    @staticmethod
    def of(rgb: int) -> "Colour":
        return Colour(rgb, GREYS[min(4, (brightness(rgb) + 20) // 56)])


@cache
def load_palette(name: str) -> tuple[Colour, ...]:
    """palettes/NAME.pyxpal, with the dots of NAME.mono if there is one, and else plain greys.

    A line of a .mono file is a register's two rows of dots, X for lit, and any remark: "X. .X".
    """
    file, mono = f"palettes/{name}.pyxpal", f"palettes/{name}.mono"
    colours = [Colour.of(parse_colour(file, row))._replace(file=file) for row in assets.lines(file)]
    if assets.path(mono).exists():
        if len(rows := assets.lines(mono)) != len(colours):
            counts = f"{len(colours)} colours, but {mono} has {len(rows)} lines"
            raise assets.AssetError(f"{file}: it has {counts}, and the two must match")
        for at, row in enumerate(rows):
            if not re.fullmatch("[X.]{4}", dots := "".join(row.upper().split()[:2])):
                raise assets.mistake(mono, row, "a line starts with four dots, such as `X. .X`")
            colours[at] = colours[at]._replace(
                dots=int(dots.replace("X", "1").replace(".", "0"), 2)
            )
    return tuple(colours)


def parse_colour(file: str, row: str, word: str = "") -> int:
    """The colour that a row of a file is, or that one word of it is."""
    if not re.fullmatch("#?[0-9A-Fa-f]{6}", word := word or row.strip()):
        raise assets.mistake(file, row, f"a colour is six hex digits such as CC8822, not {word!r}")
    return int(word[-6:], 16)


class Registers:
    """A screen's palette. Changing it recolours the picture with no redraw."""

    def __init__(self, allowed: Callable[[Sequence[int]], bool], colours: Iterable[Colour]) -> None:
        self._allowed = allowed
        self.colours: tuple[Colour, ...] = ()
        self.load(colours)

    def __getitem__(self, register: int) -> Colour:
        return self.colours[register]

    def __setitem__(self, register: int, colour: Colour) -> None:
        self.load(colour if at == register else old for at, old in enumerate(self.colours))

    def load(self, colours: Iterable[Colour]) -> None:
        """Set them all, to a palette that the hardware could show."""
        colours = tuple(colours)
        if not self._allowed([colour.rgb for colour in colours]):
            raise self._refusal(colours)
        self.colours = colours

    def nearest(self, rgb: int) -> int:
        """The register whose colour is most like this one."""
        return _nearest(self.colours, rgb)

    def rotate(self, ring: Sequence[int], steps: int = 1) -> None:
        """Move each colour of these registers on to the next one, and the last to the first."""
        colours = list(self.colours)
        for at, register in enumerate(ring):
            colours[register] = self.colours[ring[(at - steps) % len(ring)]]
        self.load(colours)

    def _refusal(self, colours: tuple[Colour, ...]) -> Exception:
        """A mistake in a palette file is an AssetError, and one in the code is a ValueError."""
        for machine, step in ("ST", 0x22), ("PC", 0x55):
            legal = [_rounded(colour.rgb, step) for colour in colours]
            for (rgb, _, file), nearest in zip(colours, legal, strict=True):
                if rgb != nearest and file and self._allowed(legal):
                    row = next(it for it in assets.lines(file) if parse_colour(file, it) == rgb)
                    problem = f"the {machine} cannot show {rgb:06X}; its nearest is {nearest:06X}"
                    return assets.mistake(file, row, problem)
        problem = (
            f"this video mode cannot show these {len(colours)} colours: the ST and the EGA take "
            "16, and the CGA has only its fixed sets"
        )
        file = min((colour.file for colour in colours), default="palettes/")
        return assets.AssetError(f"{file}: {problem}") if file else ValueError(problem)


def _rounded(rgb: int, step: int) -> int:
    """The nearest colour whose red, green and blue are multiples of `step`."""
    return int.from_bytes(min(round(part / step), 255 // step) * step for part in rgb.to_bytes(3))


@lru_cache(maxsize=16)
def _nearest(colours: tuple[Colour, ...], rgb: int) -> int:
    distances = [dist(colour.rgb.to_bytes(3), rgb.to_bytes(3)) for colour in colours]
    return distances.index(min(distances))
