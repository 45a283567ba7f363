"""Screen coordinates, in the cells of an 80x25 screen."""

from cart.core.geometry import Point, Rect
from cart.games.poker.scoring import BOXES, SIDE

FELT = Rect(0, 0, 80, 23)
PROMPT = Rect(0, 23, 80, 1)
KEY_BAR = Rect(0, 24, 80, 1)
MESSAGE = Point(23, 23)
ABOVE_KEY_BAR = Rect(0, 0, 80, 24)
# A button is drawn in the lower row of its area, a column short of each side.
YES_AND_NO = Rect(61, 22, 9, 2), Rect(70, 22, 10, 2)
NAMED_ANSWERS = Rect(52, 22, 15, 2), Rect(67, 22, 13, 2)

# A card's first row is half felt, so cards that are a card's height apart do not touch.
SMALL_CARD = Point(6, 4)
LARGE_CARD = Point(14, 9)

GRID = Point(16, 0)
PITCH = Point(7, 4)


def _cell(column: int, row: int) -> Rect:
    return Rect(GRID.x + PITCH.x * column, GRID.y + PITCH.y * row, *SMALL_CARD)


BOX_AREAS = tuple(_cell(box % SIDE, box // SIDE) for box in BOXES)
GRID_AREA = Rect(*GRID, SIDE * PITCH.x - 1, SIDE * PITCH.y)
ROW_AREAS = tuple(_cell(0, row)._replace(w=SIDE * PITCH.x) for row in range(SIDE))
# Where each of the twelve lines ends: the rows, the columns, and the falling and rising diagonals.
LINE_ENDS = (
    *(_cell(SIDE, row) for row in range(SIDE)),
    *(_cell(column, SIDE) for column in (*range(SIDE), SIDE, -1)),
)

# Left of the grid.
BADGE = Rect(1, 1, 14, 2)
IN_HAND = Rect(1, 5, *LARGE_CARD)
PACK = IN_HAND.moved(0, -2)
CAPTION = Rect(1, 15, 14, 3)
DEALING = Rect(1, 3, 14, 15)  # the three above
TOP_TEN = Rect(1, 3, 14, 15)
CONTEST = Rect(0, 4, 15, 13)
SHARE = Rect(1, 20, 7, 3)

# Right of the grid.
VALUES = Rect(57, 0, 23, 13)
ADVICE = Rect(59, 3, 19, 9)
SCORE = Rect(57, 13, 23, 10)
NOTES = Rect(57, 0, 23, 23)
REVIEW_ITEMS = tuple(Rect(58, row, 21, 1) for row in (3, 4, 7, 8, 9))
REVIEW_REASON = Rect(59, 11, 19, 11)

# The high scores and the long-run average.
SCORE_TABLES = (Rect(1, 3, 38, 15), Rect(41, 3, 38, 15))
LONG_RUN = Rect(1, 2, 78, 21)
CHART = Rect(8, 6, 60, 15)

# The introduction.
MARQUEE = Rect(5, 0, 70, 10)
LOGO = Point(10, 2)
FAN = tuple(Point(3 + 15 * at, 10 + abs(at - 2) // 2) for at in range(5))
CREDIT_ROW = 21
RULES = Rect(38, 0, 41, 22)
RULES_TEXT = Rect(40, 3, 37, 18)
EXAMPLE_SHIFT = Point(-14, 0)
EXAMPLE_CAPTION = Rect(2, 21, 34, 1)
VALUE_CELLS = (
    *(Rect(1, row, 39, 4) for row in range(1, 21, 4)),
    *(Rect(42, row, 37, 4) for row in range(1, 17, 4)),
)
VALUE_NOTE = Rect(42, 17, 37, 5)
VALUE_NOTE_TEXT = Rect(44, 18, 33, 3)
OPTIONS = Rect(4, 9, 72, 14)
FIRST_CHOICE = Rect(24, 12, 16, 1)
OPTION_STORIES = (Rect(4, 0, 35, 9), Rect(41, 0, 35, 9))


def box_at(at: Point) -> int | None:
    """The gap to the right of a box counts as the box."""
    column, row = (at.x - GRID.x) // PITCH.x, (at.y - GRID.y) // PITCH.y
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else None
