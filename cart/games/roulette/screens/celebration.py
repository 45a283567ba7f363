"""Breaking the bank: a black cloth is drawn over the layout, and chips pour from the rack.

It takes no input of its own. Once it has been seen, it goes at the next key or button. Under
reduced motion it is one still picture.
"""

from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.roulette.runs import BANK, Run, banks_broken
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.pieces import SMALL, TALLEST, chip_sprite, draw_stack
from cart.games.roulette.table import CHIPS, dollars
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.palette import lit
from cart.machine.sprites import picture
from cart.ui.console import Console

_UNROLL, _FLIGHT, _BETWEEN_CHIPS = 40, 64, 5  # frames
_SEEN = 96  # frames before a key can take it away
_PILES, _PITCH = 19, 16
_ARC = 46  # pixels by which a chip's path bows upwards
_LAMP_PITCH, _LAMP_FRAMES = 10, 10


class _Toss(NamedTuple):
    chip: int
    pile: int
    lands: int  # the frame


class Celebration:
    """It waits for `delay` frames first, while the spin is paid."""

    def __init__(self, console: Console, run: Run, delay: int) -> None:
        self.frame, rng = -delay, console.decor
        self.news = f"You broke the bank! {_feat(run)}. The house brings {dollars(BANK)} more."
        self._is_still = console.reduced_motion
        # The piles are highest at the sides, clear of the words.
        heights = (min(2 + abs(pile - _PILES // 2) * 2 // 3, TALLEST) for pile in range(_PILES))
        piles = [pile for pile, height in enumerate(heights) for _ in range(height)]
        rng.shuffle(piles)
        self._tosses = [
            _Toss(rng.choice(CHIPS), pile, lands=_UNROLL + _FLIGHT + _BETWEEN_CHIPS * at)
            for at, pile in enumerate(piles)
        ]
        self._cloth = _cloth(run)
        self._heaped = Layer(Canvas(layout.CLOTH.w, layout.CLOTH.h))

    @property
    def was_seen(self) -> bool:
        return self.frame > _SEEN

    @property
    def covers_layout(self) -> bool:
        return self.frame >= _UNROLL

    def begin(self) -> None:
        """Skip the rest of the delay, and start at once."""
        self.frame = max(self.frame, 0)

    @property
    def is_moving(self) -> bool:
        """After the last chip, only the lamps change."""
        return self.frame <= self._tosses[-1].lands or self.frame % _LAMP_FRAMES == 0

    def tick(self) -> str | None:
        """Move on a frame, and return the name of its sound if it has one."""
        self.frame += 1
        return "bank" if self.frame == 1 else None

    def draw(self, canvas: Canvas) -> None:
        area, frame = layout.CLOTH, self.frame
        if frame <= 0:
            return
        if self._is_still:
            frame = self._tosses[-1].lands
        landed = [toss for toss in self._tosses if toss.lands <= frame]
        width = area.w * min(frame, _UNROLL) // _UNROLL
        cloth = self._heaped.showing(_draw_heap, self._cloth, landed)
        canvas.cover(area._replace(w=width), TableInk.BLACK)
        canvas.blit(cloth, area.x, area.y, cloth.area._replace(w=width), opaque=True)
        if frame < _UNROLL:
            canvas.fill(Rect(area.x + width - 2, area.y, 3, area.h), lit(TableInk.BRASS))
            return
        for x in range(5 + frame // _LAMP_FRAMES % 3 * _LAMP_PITCH, area.w, 3 * _LAMP_PITCH):
            canvas.disc(area.x + x, area.y + layout.LAMPS_Y, 2, lit(TableInk.WHITE))
        flying = (toss for toss in self._tosses[len(landed) :] if toss.lands - _FLIGHT <= frame)
        canvas.sprites([_in_flight(toss, age=frame - toss.lands + _FLIGHT) for toss in flying])


def _foot(pile: int) -> Point:
    return Point(_PITCH * (pile + 1), layout.CLOTH.h - 8 - 3 * (pile % 2))


def _in_flight(toss: _Toss, age: int) -> tuple[Canvas, int, int]:
    chip, start, foot = chip_sprite(toss.chip), layout.PILES[toss.chip].centre, _foot(toss.pile)
    across, down = layout.CLOTH.x + foot.x - start.x, layout.CLOTH.y + foot.y - TALLEST - start.y
    x = start.x + across * age // _FLIGHT
    y = start.y + (down * age - 2 * _ARC * (_FLIGHT - age)) * age // _FLIGHT**2
    return chip, x - chip.width // 2, y - chip.height // 2


def _draw_heap(canvas: Canvas, cloth: Canvas, landed: list[_Toss]) -> None:
    canvas.blit(cloth, opaque=True)
    for pile in (*range(1, _PILES, 2), *range(0, _PILES, 2)):
        draw_stack(canvas, tuple(toss.chip for toss in landed if toss.pile == pile), _foot(pile))


def _feat(run: Run) -> str:
    return f"{dollars(run.peak)} after {run.spins_to_peak:,} spin{'s' * (run.spins_to_peak != 1)}"


def _cloth(run: Run) -> Canvas:
    canvas = picture("roulette/cloth").copy()
    middle, broken = canvas.area.centre.x, banks_broken(run.peak)
    canvas.labels[Rect(0, 20, canvas.width, 40)] = "You broke the bank!"
    canvas.text(middle, 76, _feat(run), lit(TableInk.WHITE), align="centre")
    again = f"BANK NUMBER {broken}. " * (broken > 1)
    note = f"{again}THE HOUSE BRINGS {dollars(BANK)} MORE"
    canvas.text(middle, 89, note, lit(TableInk.BRASS), font=SMALL, align="centre")
    return canvas
