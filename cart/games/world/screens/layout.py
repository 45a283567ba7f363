"""Where things are: pixels on the title page and the maps, and cells on the text pages."""

from dataclasses import dataclass

from cart.machine.geometry import Point, Rect

# The title page, in EGA.
GLOBE = Rect(32, 24, 240, 240)
TITLE_PANEL = Rect(0, 286, 640, 64)
TITLE_LINES = (293, 311)
TITLE_HINT = 335
TITLE_MARGIN = 24
TITLE_BUTTONS = (Rect(496, 309, 56, 20), Rect(560, 309, 56, 20))
TITLE_CREDITS = Point(458, 226)

# Every text page.
PAGE = Rect(0, 0, 80, 25)
MARGIN = 3
PROMPT_ROW = 22
COMPLAINT_ROW = 23

# The control screen.
CONTROL_TITLE_ROW = 2
MENU = Point(23, 5)
MENU_GAP_AFTER = 5  # where the manual's lines end
MENU_WIDTH = 34
HEMISPHERES = (Point(3, 4), Point(59, 4))
SETTINGS_BOX = Rect(11, 15, 58, 5)
SETTINGS_COLUMNS = (15, 41)
CONTROL_PROMPT = Point(28, 21)

# Lists in columns.
STUDY_LIST = Rect(1, 1, 78, 20)
STUDY_COLUMNS = 3
WHO_LIST = Rect(4, 4, 72, 16)
WHO_COLUMNS = 6
MISSED_LIST = Rect(2, 6, 76, 14)
MISSED_COLUMNS = 2

SPARE_HEMISPHERES = (Point(21, 11), Point(41, 11))  # on a page with little else
SCORES = Point(5, 5)
SETUP = Point(2, 2)
SETUP_HINT = 45
PAPER = Rect(3, 1, 74, 17)


@dataclass(frozen=True)
class MapLayout:
    header: Rect
    map: Rect
    margin: int
    lines: tuple[int, int]  # of the panel's large text
    note: int
    hint: int
    end: Rect  # the button, which also shows what is typed where only END is expected
    legend: int
    circle: int  # radius of a capital
    marker: int  # radius of the target
    choice_map: Rect  # shorter, where four choices need the room
    choices: tuple[Rect, ...]


CGA_MAP = MapLayout(
    header=Rect(0, 0, 320, 10),
    map=Rect(0, 10, 320, 154),
    margin=3,
    lines=(166, 176),
    note=186,
    hint=194,
    end=Rect(290, 191, 29, 9),
    legend=180,
    circle=2,
    marker=6,
    choice_map=Rect(0, 10, 320, 138),
    choices=tuple(Rect(1, 150 + 10 * row, 318, 10) for row in range(4)),
)

EGA_MAP = MapLayout(
    header=Rect(0, 0, 640, 18),
    map=Rect(0, 18, 640, 274),
    margin=10,
    lines=(295, 310),
    note=326,
    hint=339,
    end=Rect(590, 336, 40, 13),
    legend=315,
    circle=3,
    marker=9,
    choice_map=Rect(0, 18, 640, 274),
    choices=tuple(Rect(4 + 318 * (at % 2), 296 + 20 * (at // 2), 314, 18) for at in range(4)),
)
