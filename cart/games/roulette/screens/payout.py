"""Chips that move by themselves: back to where they came from, off the table, or to a winner."""

from collections.abc import Callable
from dataclasses import dataclass

from cart.core.geometry import Point
from cart.games.roulette.bets import Bet
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.pieces import draw_stack, piece
from cart.games.roulette.screens.spots import NUMBER_CELLS
from cart.games.roulette.table import Outcome, Stack, in_chips, total
from cart.machine.canvas import Canvas

# The frames at which losers are swept, winners paid and winnings collected, and a slide's length.
_SWEEP, _PAY, _COLLECT, _SLIDE = 30, 62, 122, 24
_LONGEST_STACK = 500 * 20  # dollars: more would look no different


@dataclass(frozen=True)
class Glide:
    """A stack that waits at `start`, slides to `end` from frame `begins`, and is then gone."""

    stack: Stack
    start: Point
    end: Point
    begins: int
    frames: int = _SLIDE
    appears: int = 0

    def place(self, frame: int) -> Point | None:
        if not self.appears <= frame < self.begins + self.frames:
            return None
        age = max(frame - self.begins, 0)
        done, whole = age * age * (3 * self.frames - 2 * age), self.frames**3
        x, y = (a + (b - a) * done // whole for a, b in zip(self.start, self.end, strict=True))
        return Point(x, y)

    def draw(self, canvas: Canvas, frame: int) -> None:
        if at := self.place(frame):
            draw_stack(canvas, self.stack, at)


class Payout:
    """The marker on the number, and the sweeping and paying beneath it. It changes no money."""

    def __init__(self, outcome: Outcome, place_of: Callable[[Bet], Point]) -> None:
        self.outcome = outcome
        self.frame = 0
        self._won, self._lost = outcome.won, outcome.lost
        self._glides = [
            Glide(stack, place_of(bet), layout.CROUPIER, _SWEEP + place_of(bet).x // 40)
            for bet, stack in outcome.losers.items()
        ]
        for bet, stack in outcome.winners.items():
            amount = sum(stack) * bet.pays
            chips = in_chips(min(amount, _LONGEST_STACK + amount % 500))
            beside = Point(min(place_of(bet).x + 14, layout.SCREEN.w - 8), place_of(bet).y + 3)
            self._glides += [
                Glide(chips, layout.CROUPIER, beside, _PAY),
                Glide(chips, beside, layout.PURSE.centre, _COLLECT, appears=_PAY + _SLIDE),
            ]
        self.frames = max((glide.begins + glide.frames for glide in self._glides), default=0)

    @property
    def is_moving(self) -> bool:
        return self.frame < self.frames

    @property
    def unsettled(self) -> tuple[int, int]:
        """What the purse has still to gain, and the lost stakes that it still counts as bet."""
        if not self.is_moving:
            return 0, 0
        unswept = self._lost if self.frame < _SWEEP + _SLIDE else 0
        return self._won - unswept, unswept

    def tick(self) -> str | None:
        """Move on a frame, and return the name of its sound if it has one."""
        if not self.is_moving:
            return None
        self.frame += 1
        if self.frame == 1 and self._won > self._lost:
            return "jackpot" if self._won >= 8 * total(self.outcome.stacks) else "win"
        if self.frame == 1 and self._lost and not self._won:
            return "lose"
        if self.frame == _SWEEP and self._lost > self._won:
            return "sweep"
        return "coin" if self.frame == self.frames and self._won else None

    def draw(self, canvas: Canvas) -> None:
        for glide in self._glides:
            glide.draw(canvas, self.frame)
        marker, cell = piece("marker"), NUMBER_CELLS[self.outcome.number]
        canvas.blit(marker, cell.centre.x - marker.width // 2, cell.centre.y - 5 - marker.height)
