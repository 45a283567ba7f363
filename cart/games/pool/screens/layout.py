"""Where things are on the 320x200 screen, and how the table maps onto it."""

from collections.abc import Sequence

from cart.core.geometry import Point, Rect
from cart.games.pool.physics import fixed
from cart.games.pool.physics.cue import FULL, English
from cart.games.pool.physics.table import grid_point, grid_steps

# The message window.
WINDOW = Rect(0, 0, 320, 23)
SHOW_BALLS = Rect(0, 0, 34, 15)
REPLAY = Rect(34, 0, 40, 15)
RESPOT = Rect(126, 0, 40, 15)
QBALL_IN_HAND = Rect(166, 0, 46, 15)
SCORES = (Rect(74, 0, 52, 15), Rect(212, 0, 52, 15))
RESET_BALLS = Rect(264, 0, 34, 15)
ENGLISH_BALL = Rect(299, 1, 21, 21)
ENGLISH_TO_CLICK = ENGLISH_BALL.grown(1)
ENGLISH_REACH = 6
MESSAGE = Point(2, 17)
SPEED_BAR = Rect(176, 17, FULL, 4)
SPEED_BAR_TO_CLICK = Rect(172, 15, FULL + 7, 8)

# A question and its buttons, or the ball return, cover the message window.
QUESTION = Point(5, 5)
ANSWERS = Rect(0, 3, 317, 17)
BALL_RETURN = Rect(76, 2, 176, 19)

# The table. Its middle pixel is the centre of the cloth.
TABLE = Rect(1, 23, 319, 177)
MIDDLE = TABLE.centre
CLOTH = Rect(18, 40, 285, 143)
FIRST_HIT = Rect(59, 190, 25, 7)
BALL_ON = Rect(58, 26, 27, 7)
MORE_PLATE = Rect(94, 190, 25, 7)
MORE_TO_CLICK = MORE_PLATE.grown(1)
HELP_PLATE = Rect(200, 190, 27, 7)
MENU_PLATE = Rect(234, 190, 31, 7)
BANNERS = CLOTH.grown(-5)
_BALL_CLEARANCE = 6
_CLOSE_UP = (126, 84)
# The close-up stays between the plates of the two rails, so that it cuts through no word.
_WORDLESS = Rect(0, BALL_ON.bottom, 320, FIRST_HIT.y - BALL_ON.bottom)

PORTRAIT = 32  # the width and height of a rival's picture
PORTRAIT_BOARD = PORTRAIT + 10

# Boards that stand on the table.
NAMES_BOARD = Rect(56, 62, 209, 78)
FINAL_BOARD = Rect(34, 58, 253, 106)
FINAL_BALLS = Rect(37, 80, 247, 21)
FINAL_BUTTONS = tuple(Rect(44 + 79 * at, 130, 75, 24) for at in range(3))
LADDER = Rect(8, 27, 305, 170)
LADDER_LINES = Rect(8, 141, 305, 20)
LADDER_BUTTONS = tuple(area._replace(y=165) for area in FINAL_BUTTONS)

# The option screens, below the title.
BOARD = Rect(6, 113, 308, 84)
HEADING_ROW = 119
BOARD_HELP, BOARD_MENU = Rect(12, 119, 27, 7), Rect(277, 119, 31, 7)
CARDS_ROW, CARD_HEIGHT = 131, 44
FOOT_ROW, FOOT_HEIGHT = 179, 12
SIGNS = (Rect(3, 42, 96, 33), Rect(3, 77, 96, 33))


def on_screen(place: fixed.Point) -> Point:
    column, row = grid_steps(place)
    return Point(MIDDLE.x + column, MIDDLE.y - row)


def on_table(at: Point) -> fixed.Point:
    return grid_point(at.x - MIDDLE.x, MIDDLE.y - at.y)


def pixels_apart(a: Point, b: Point) -> int:
    return max(abs(a.x - b.x), abs(a.y - b.y))


def within(area: Rect, at: Point) -> Point:
    return Point(min(max(at.x, area.x), area.right - 1), min(max(at.y, area.y), area.bottom - 1))


def banner(
    lines: Sequence[str], balls: Sequence[Point], marks: Sequence[Point], portrait: bool = False
) -> Rect:
    """Where a banner hides the fewest balls, and then the fewest `marks`."""
    width, height = 6 * max(map(len, lines)) + 15, 8 * len(lines) + 9
    if portrait:
        width, height = width + PORTRAIT + 3, max(height, PORTRAIT_BOARD)
    top, bottom, left, right = BANNERS.y, BANNERS.bottom - height, BANNERS.x, BANNERS.right - width
    rows = [row for step in range(0, (bottom - top) // 2, 8) for row in (top + step, bottom - step)]
    columns = BANNERS.centre.x - width // 2, left, right

    def hidden(area: Rect) -> tuple[int, int]:
        covered = area.grown(_BALL_CLEARANCE)
        return sum(map(covered.holds, balls)), sum(map(covered.holds, marks))

    return min((Rect(x, y, width, height) for y in rows for x in columns), key=hidden)


def close_up(at: Point) -> Rect:
    """The part of the table that a phone enlarges, centred on this point if it can be."""
    width, height = _CLOSE_UP
    corners = _WORDLESS._replace(w=_WORDLESS.w - width + 1, h=_WORDLESS.h - height + 1)
    return Rect(*within(corners, Point(at.x - width // 2, at.y - height // 2)), width, height)


def rung(level: int) -> Rect:
    """A rival's place on the ladder: the lower six from left to right, and the rest above them."""
    row, column = divmod(level - 1, 6)
    return Rect(LADDER.x + 6 + 49 * column, LADDER.y + 65 - 47 * row, 48, 45)


def answer_buttons(answers: Sequence[str]) -> list[Rect]:
    areas: list[Rect] = []
    right = ANSWERS.right
    for answer in reversed(answers):
        width = 6 * len(answer) + (11 if len(answers) > 2 else 23)
        areas.insert(0, ANSWERS._replace(x=right - width, w=width))
        right -= width + 2
    return areas


def cards(count: int) -> list[Rect]:
    """The large buttons of an option screen."""
    return _across_board(count, CARDS_ROW, CARD_HEIGHT)


def feet(count: int) -> list[Rect]:
    """The small buttons under the cards."""
    return _across_board(count, FOOT_ROW, FOOT_HEIGHT)


def _across_board(count: int, y: int, height: int) -> list[Rect]:
    pitch = min((BOARD.w - 10) // count, 140)
    left = BOARD.centre.x - (pitch * count - 4) // 2
    return [Rect(left + at * pitch, y, pitch - 4, height) for at in range(count)]


def english_spot(english: English) -> Point:
    left, up = ((part > 0) - (part < 0) for part in english.value)
    x, y = ENGLISH_BALL.centre
    return Point(x - left * ENGLISH_REACH, y - up * ENGLISH_REACH)


def english_at(at: Point) -> English:
    def apart(english: English) -> int:
        x, y = english_spot(english)
        return (x - at.x) ** 2 + (y - at.y) ** 2

    return min(English, key=apart)
