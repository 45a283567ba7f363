"""The video modes, and the palettes that each could show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from cart.core.events import HEIGHT, WIDTH
from cart.machine.palette import load_palette

_CGA_TRIOS = ((2, 4, 6), (3, 5, 7), (3, 4, 7))


class Machine(StrEnum):
    PC = "IBM PC"
    ST = "Atari ST"


@dataclass(frozen=True)
class Mode:
    name: str
    machine: Machine
    width: int
    height: int
    font: str
    allows: Callable[[Sequence[int]], bool]

    def __post_init__(self) -> None:
        fits = self.width > 0 and WIDTH % self.width == 0 and 0 < self.height <= HEIGHT
        if not fits:
            size = f"{self.width}x{self.height}"
            raise ValueError(f"{self.name}: a display of {WIDTH}x{HEIGHT} cannot show {size}")

    @property
    def zoom_x(self) -> int:
        return WIDTH // self.width

    @property
    def zoom_y(self) -> int:
        return HEIGHT // self.height

    @property
    def border(self) -> int:
        """Canvas rows above the picture, and below it. They show register 0."""
        return (HEIGHT - self.height * self.zoom_y) // 2

    @property
    def pixel_aspect(self) -> float:
        """A pixel's height over its width on the monitor: a circle is this much wider in pixels."""
        shape = 4 / 3 if self.machine is Machine.PC else WIDTH / HEIGHT
        return self.width / self.height / shape


@cache
def _rgbi() -> list[int]:
    return [colour.rgb for colour in load_palette("rgbi")]


def _sixteen_of(step: int) -> Callable[[Sequence[int]], bool]:
    """Allows any 16 colours whose red, green and blue are multiples of `step`."""
    levels = range(0, 256, step)
    every = frozenset(r << 16 | g << 8 | b for r in levels for g in levels for b in levels)
    return lambda colours: len(colours) == 16 and every.issuperset(colours)


def _fixed_rgbi(colours: Sequence[int]) -> bool:
    return list(colours) == _rgbi()


def _cga_four(colours: Sequence[int]) -> bool:
    trios = [[_rgbi()[ink + bright] for ink in trio] for trio in _CGA_TRIOS for bright in (0, 8)]
    return list(colours[1:]) in trios and colours[0] in _rgbi()


_ega_sixteen, _st_sixteen = _sixteen_of(0x55), _sixteen_of(0x22)

CGA_TEXT = Mode("CGA text", Machine.PC, width=640, height=200, font="pc-8x8", allows=_fixed_rgbi)
CGA_LOW = Mode("CGA 320x200", Machine.PC, width=320, height=200, font="pc-8x8", allows=_cga_four)
EGA = Mode("EGA 640x350", Machine.PC, width=640, height=350, font="pc-8x14", allows=_ega_sixteen)
EGA_TEXT = replace(EGA, name="EGA text")
ST_LOW = Mode("ST low", Machine.ST, width=320, height=200, font="st-8x8", allows=_st_sixteen)
ST_HIGH = replace(ST_LOW, name="ST high", width=640, height=400, font="st-8x16")
