"""Where things are on the 320x200 screen, and how the table maps onto it."""

from cart.games.pool import fixed
from cart.games.pool.cue import FULL
from cart.games.pool.table import grid_point, grid_steps
from cart.machine.geometry import Point, Rect

# The message window.
WINDOW = Rect(0, 0, 320, 23)
SHOW_BALLS = Rect(0, 0, 34, 15)
REPLAY = Rect(34, 0, 40, 15)
RESPOT = Rect(126, 0, 40, 15)
QBALL_IN_HAND = Rect(166, 0, 46, 15)
SCORES = (Rect(74, 0, 52, 15), Rect(212, 0, 52, 15))
RESET_BALLS = Rect(264, 0, 34, 15)
ENGLISH_BALL = Rect(299, 1, 21, 21)
ENGLISH_REACH = 6
MESSAGE = Point(2, 17)
SPEED_BAR = Rect(176, 17, FULL, 4)
# A finger is given the rail below the speed bar too.
SPEED_BAR_FOR_MOUSE = Rect(172, 15, FULL + 7, 8)
SPEED_BAR_FOR_FINGER = Rect(166, 15, FULL + 13, 22)

# What takes the message window's place: a question and its buttons, or the ball tube.
QUESTION = Point(5, 5)
ANSWERS = Rect(0, 3, 317, 17)
TUBE = Rect(76, 2, 176, 19)

# The table. Its middle pixel is the centre of the cloth.
TABLE = Rect(1, 23, 319, 177)
MIDDLE = TABLE.centre
CLOTH = Rect(18, 40, 285, 143)
FIRST_HIT = Rect(59, 190, 25, 7)
BALL_ON = Rect(58, 26, 27, 7)
MORE_PLATE = Rect(95, 190, 23, 7)
HELP_PLATE = Rect(200, 190, 27, 7)
MENU_PLATE = Rect(234, 190, 31, 7)
CALLS = CLOTH.grown(-5)

# Boards that stand on the table.
NAMES_BOARD = Rect(56, 62, 209, 78)
FINAL_BOARD = Rect(34, 58, 253, 106)
FINAL_BALLS = Rect(37, 80, 247, 21)
FINAL_BUTTONS = tuple(Rect(44 + 79 * at, 130, 75, 24) for at in range(3))

# The option screens, below the title.
BOARD = Rect(6, 113, 308, 84)
HEADING_ROW = 119
BOARD_HELP, BOARD_MENU = Rect(12, 119, 27, 7), Rect(277, 119, 31, 7)
CARDS_ROW, CARD_HEIGHT = 131, 44
FOOT_ROW, FOOT_HEIGHT = 179, 12


def on_screen(place: fixed.Point) -> Point:
    column, row = grid_steps(place)
    return Point(MIDDLE.x + column, MIDDLE.y - row)


def on_table(at: Point) -> fixed.Point:
    return grid_point(at.x - MIDDLE.x, MIDDLE.y - at.y)


def within(area: Rect, at: Point) -> Point:
    return Point(min(max(at.x, area.x), area.right - 1), min(max(at.y, area.y), area.bottom - 1))


def across_board(count: int, y: int, height: int) -> list[Rect]:
    """A row of equal buttons on an option screen."""
    pitch = min((BOARD.w - 10) // count, 140)
    left = BOARD.centre.x - (pitch * count - 4) // 2
    return [Rect(left + at * pitch, y, pitch - 4, height) for at in range(count)]
