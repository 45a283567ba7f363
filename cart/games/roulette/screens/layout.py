"""Where things are on the 320x200 screen."""

from typing import NamedTuple

from cart.games.roulette.table import CHIPS

Point = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, by: int) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


SCREEN = Box(0, 0, 320, 200)

# The table: a wooden rail above and below the felt.
FELT = Box(0, 52, 320, 137)
PURSE = Box(4, 5, 124, 42)
BANKROLL_Y, STAKE_Y, RECENT_Y = 9, 21, 34
RACK = Box(133, 5, 99, 42)
PILES = {chip: Box(RACK.x + 2 + 19 * at, RACK.y, 19, RACK.height) for at, chip in enumerate(CHIPS)}
PILE_FOOT = 31
SPIN_BOX = Box(236, 3, 81, 46)

CELL_WIDTH, CELL_HEIGHT, OUTSIDE_HEIGHT = 22, 26, 17
NUMBERS = Box(28, 62, 12 * CELL_WIDTH, 3 * CELL_HEIGHT)
MESSAGE_Y = 178
KEY_BAR = Box(0, 190, 320, 10)
