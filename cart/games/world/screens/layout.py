"""Where things are: pixels on the title page and the maps, and cells on the text pages."""

from dataclasses import dataclass, replace

from cart.core.geometry import Point, Rect

# The title page, in EGA.
GLOBE = Rect(22, 44, 268, 196)  # round on the monitor
TITLE_PANEL = Rect(0, 286, 640, 64)
TITLE_LINES = (293, 311)
TITLE_HINT = 335
TITLE_KEYS = (Rect(468, 331, 64, 16), Rect(548, 331, 72, 16))
TITLE_MARGIN = 24
TITLE_BUTTONS = (Rect(496, 309, 56, 20), Rect(560, 309, 56, 20))
TITLE_QUICK = Rect(386, 246, 160, 24)
TITLE_CREDITS = Point(466, 202)

# Every text page: a window under a headline, or one that is as tall as can be.
PAGE = Rect(0, 0, 80, 25)
WINDOW = Rect(0, 5, 80, 19)
TALL_WINDOW = Rect(0, 0, 80, 24)
MARGIN = 3
PROMPT_ROW = 22
COMPLAINT_ROW = 23
STATUS_ROW = 24
STATUS_KEYS = (Rect(60, STATUS_ROW, 7, 1), Rect(70, STATUS_ROW, 8, 1))

# The control screen.
CONTROL_WINDOW = Rect(13, 9, 54, 15)
CONTROL_HEADLINE_ROW = 1
CONTROL_TITLE_ROW = 6
HEMISPHERES = {"west": Point(1, 1), "east": Point(61, 1)}
MENU = Rect(23, 10, 34, 7)
SETTINGS_ROW = 18
SETTINGS_COLUMNS = (18, 42)
SCORES_BUTTON = Rect(1, 15, 11, 1)
MISSED_BUTTON = Rect(68, 15, 11, 1)
EXIT = Rect(28, PROMPT_ROW, 16, 1)

# Lists in columns.
STUDY_LIST = Rect(1, 1, 78, 20)
STUDY_COLUMNS = 3
WHO_ROW = 6
WHO_TAGS = tuple(Rect(4 + 12 * x, 8 + 2 * y, 10, 1) for y in range(6) for x in range(6))
RESULT_ROW = 7
MISSED_LIST = Rect(1, 10, 76, 11)
MISSED_COLUMNS = 2
MISSED_MAP = Rect(39, 11, 40, 9)  # in place of the second column, while one will do
MORE_END = Rect(70, PROMPT_ROW, 7, 1)

SCORES = Rect(3, 8, 74, 10)
SETUP = Point(4, 6)
SETUP_ANSWERS = 78  # where they end
SETUP_HINT = 45
PAPER = Rect(3, 1, 74, 17)


@dataclass(frozen=True)
class MapLayout:
    header: Rect
    map: Rect
    margin: int
    lines: tuple[int, int]  # of the panel's large text
    note: Point
    hint: Point
    keys: tuple[Rect, Rect]  # the words that stand for F1 and Esc
    end: Rect  # the button, which also shows what is typed where only END is expected
    legend: int
    course: tuple[
        Rect, Rect, Rect
    ]  # the tutor's buttons: previous region, next region, question type
    circle: float  # the radius of a capital, in rows
    marker: float  # the radius of the ring round the target
    ring: float  # its thickness
    spacing: int  # room around a name, so that the CGA's large letters leave land in sight
    choice_map: Rect  # shorter, where four choices need the room
    choices: tuple[Rect, ...]
    is_large: bool = False  # whether the panel has wide letters on any device


CGA_MAP = MapLayout(
    header=Rect(0, 0, 320, 10),
    map=Rect(0, 10, 320, 154),
    margin=3,
    lines=(166, 176),
    note=Point(2, 185),
    hint=Point(2, 193),
    keys=(Rect(132, 192, 28, 9), Rect(166, 192, 37, 9)),
    end=Rect(290, 191, 29, 9),
    legend=180,
    course=(Rect(0, 164, 19, 26), Rect(19, 164, 141, 26), Rect(160, 164, 160, 26)),
    circle=2.4,
    marker=11.4,
    ring=1.6,
    spacing=2,
    choice_map=Rect(0, 10, 320, 138),
    choices=tuple(Rect(1, 150 + 10 * row, 318, 10) for row in range(4)),
)

EGA_MAP = MapLayout(
    header=Rect(0, 0, 640, 18),
    map=Rect(0, 18, 640, 274),
    margin=10,
    lines=(295, 310),
    note=Point(10, 326),
    hint=Point(10, 339),
    keys=(Rect(311, 338, 58, 10), Rect(397, 338, 66, 10)),
    end=Rect(590, 336, 40, 13),
    legend=315,
    course=(Rect(0, 292, 26, 42), Rect(26, 292, 294, 42), Rect(320, 292, 320, 42)),
    circle=2.9,
    marker=17.5,
    ring=2,
    spacing=0,
    choice_map=Rect(0, 18, 640, 274),
    choices=tuple(Rect(4 + 318 * (at % 2), 296 + 20 * (at // 2), 314, 18) for at in range(4)),
)

PALETTE_BUTTON = Rect(76, 0, 44, 9)  # in the CGA's header

# Quick play and the disk of the day: one line, over four buttons that a thumb can hit.
ROUND_MAP = replace(
    EGA_MAP,
    lines=(247, 247),
    choice_map=Rect(0, 18, 640, 225),
    choices=tuple(Rect(4 + 318 * (at % 2), 264 + 35 * (at // 2), 314, 33) for at in range(4)),
    is_large=True,
)
LAMPS = Point(320, 8)  # the middle of the row of lamps in the header
LAMP, LAMP_STEP = 6.6, 22  # a lamp's radius in rows, and the columns from one to the next
ROUND_BUTTONS = (Rect(276, 336, 76, 13), Rect(358, 336, 150, 13), Rect(514, 336, 70, 13))
RESULT_BUTTONS = tuple(Rect(34 + 12 * at, PROMPT_ROW, 10, 1) for at in range(3))
POINTING_MAP = replace(EGA_MAP, lines=(297, 315), is_large=True)
POINTING_CLOSE_UP = Rect(160, 75, 320, 160)
