"""Where things are on the 320x200 screen."""

from cart.core.geometry import Point, Rect
from cart.games.roulette.table import CHIPS

SCREEN = Rect(0, 0, 320, 200)

# The table: a wooden rail above the felt, and one below it.
FELT = Rect(0, 52, 320, 137)
PURSE = Rect(4, 5, 124, 42)
PURSE_ROWS, RECENT_Y = (7, 16, 25), 34
RACK = Rect(133, 5, 99, 42)
PILES = {chip: Rect(RACK.x + 2 + 19 * at, RACK.y, 19, RACK.h) for at, chip in enumerate(CHIPS)}
PILE_Y, PILE_LABEL_Y = 28, 39
SPIN_BOX = Rect(236, 3, 81, 46)
SPIN_LABEL_Y = 37
CROUPIER = Point(RACK.centre.x, -12)  # lost chips go here, and won ones come from here

CELL_WIDTH, CELL_HEIGHT, OUTSIDE_HEIGHT = 22, 26, 17
NUMBERS = Rect(28, 61, 12 * CELL_WIDTH, 3 * CELL_HEIGHT)
MESSAGE = Rect(0, 177, 320, 12)
HELP_KEY, MENU_KEY = Rect(1, 152, 26, 20), Rect(294, 152, 26, 20)
BEST_KEY = Rect(294, 141, 26, 11)
KEY_BAR = Rect(0, 190, 320, 10)
ABOVE_FINGER = 44  # how far over a finger its bet's name is shown
# A phone enlarges one side of the layout at a time. Neither cuts through a word.
LEFT_SIDE, RIGHT_SIDE = Rect(0, 54, 205, 122), Rect(115, 54, 205, 122)

# Breaking the bank
CLOTH = Rect(0, 52, 320, 125)
LAMPS_Y = 6

# The wheel
RING = Rect(44, 27, 232, 136)  # what a phone enlarges
PLAQUE = Rect(100, 180, 120, 19)

# The exhibit of palette cycling
WHEEL_SHIFT = -38
REGISTERS = Rect(246, 0, 74, 166)
CAPTION = Rect(0, 166, 320, 34)

# The statistics
TITLE_BAR = Rect(0, 0, 320, 11)
LAST_TWENTY = Rect(19, 14, 300, 11)
SHARES = Rect(4, 27, 174, 54)
TOTALS = Rect(180, 27, 136, 54)
HISTOGRAM = Rect(4, 83, 312, 42)
GRAPH = Rect(4, 127, 312, 60)

# The best runs
RUNS = Rect(4, 15, 312, 148)

# The page of wagers
LEGEND = Rect(3, 3, 314, 46)


def side_with(at: Point) -> Rect:
    return LEFT_SIDE if at.x < SCREEN.centre.x else RIGHT_SIDE
