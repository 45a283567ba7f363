"""Drawing of the grid: its cards and empty boxes, and what each line has made."""

from collections.abc import Collection, Sequence

from cart.core.geometry import Point, Rect
from cart.games.poker.draws import Outlook
from cart.games.poker.hand import Hand, Made
from cart.games.poker.scoring import COLUMNS, DIAGONALS, LINES, ROWS, SIDE, Category
from cart.games.poker.screens import faces, layout, styles
from cart.games.poker.screens.card_screen import CardScreen
from cart.machine.text import Ink, Style

Lines = Sequence[Made | None]

# A line's end has room for two rows of six characters.
_STRAIGHT = "Strght"
_END_NAMES = {
    Category.STRAIGHT_FLUSH: (_STRAIGHT, "Flush"),
    Category.FOUR_OF_A_KIND: ("4 of a", "Kind"),
    Category.STRAIGHT: (_STRAIGHT, ""),
    Category.FULL_HOUSE: ("Full", "House"),
    Category.THREE_OF_A_KIND: ("3 of a", "Kind"),
    Category.FLUSH: ("Flush", ""),
    Category.TWO_PAIR: ("Two", "Pair"),
    Category.ONE_PAIR: ("One", "Pair"),
    Category.BUST: ("Bust", ""),
}

# An unfinished line has one row for what it holds, and five characters for its draw.
_SHORT_NAMES = {
    Category.STRAIGHT_FLUSH: "StFl",
    Category.FOUR_OF_A_KIND: "Quads",
    Category.STRAIGHT: "Strt",
    Category.FULL_HOUSE: "House",
    Category.THREE_OF_A_KIND: "Trips",
    Category.FLUSH: "Flush",
    Category.TWO_PAIR: "2Pair",
    Category.ONE_PAIR: "Pair",
}


def draw_grid(screen: CardScreen, hand: Hand, face_up: int, lit: Collection[int] = ()) -> None:
    """Cards in boxes from `face_up` on are ghosts."""
    for area, row in zip(layout.ROW_AREAS, ROWS, strict=True):
        boxes = [(box, hand.grid[box], box < face_up, box in lit) for box in row]
        screen.part(area, _draw_boxes, *boxes)


def _draw_boxes(screen: CardScreen, *boxes: tuple[int, str | None, bool, bool]) -> None:
    for box, card, face_up, lit in boxes:
        area = layout.BOX_AREAS[box]
        if card is None:
            draw_box(screen, area, box, lit)
        elif face_up:
            faces.draw_small(screen, Point(area.x, area.y), card, lit)
        else:
            faces.draw_ghost(screen, Point(area.x, area.y))


def _faint(screen: CardScreen) -> Style:
    return styles.FELT_FAINT if screen.ega else styles.FELT._replace(ink=Ink.CYAN)


def _slashes(screen: CardScreen) -> str:
    return screen.glyphs("falling")[0] + screen.glyphs("rising")[0] if screen.ega else "\\/"


def draw_box(screen: CardScreen, area: Rect, box: int, lit: bool) -> None:
    faint = _faint(screen)
    screen.shape("outline", area, styles.FELT_GOLD if lit else faint)
    screen.middle(area, area.y + 2, str(box + 1), styles.CHOSEN if lit else styles.FELT)
    corners = area.x + 1, area.right - 2
    for diagonal, column, slash in zip(DIAGONALS, corners, _slashes(screen), strict=True):
        if box in diagonal:
            screen.write(column, area.y + 1, slash, faint)


def label_box(screen: CardScreen, box: int, word: str) -> None:
    area = layout.BOX_AREAS[box]
    screen.middle(area, area.y + 1, word.center(area.w - 2), styles.FELT_GOLD)


def point_at(screen: CardScreen, box: int) -> None:
    area, style = layout.BOX_AREAS[box], styles.FELT_GOLD
    screen.write(area.x - 1, area.y + 2, "►", style)
    screen.write(area.right, area.y + 2, "◄", style)


def draw_line_ends(
    screen: CardScreen,
    hand: Hand,
    lines: Lines,
    lit: Collection[int] = (),
    outlooks: Sequence[Outlook] = (),
) -> None:
    """An unfinished line shows its draw, or else a dot for each box: a large one for a card."""
    for line, (area, made) in enumerate(zip(layout.LINE_ENDS, lines, strict=True)):
        boxes, looks = LINES[line], (styles.FELT, _faint(screen), styles.FELT_GOLD)
        if boxes in DIAGONALS and screen.ega:
            screen.fill(area._replace(h=3), styles.TEXT)
            screen.figure(area.x, area.y - 1, "diagonal", styles.FAINT_HEADING)
            looks = styles.TEXT, styles.FAINT, styles.GOLD
        elif boxes in DIAGONALS:
            screen.write(area.x - 2, area.y - 1, "Diagonal", styles.FAINT_HEADING)
        elif boxes in COLUMNS:
            area = faces.footprint(screen, area)
        plain, faint, gold = looks
        if made is None:
            dots = ("•" * len(hand.held(line))).ljust(SIDE, "·")
            outlook = outlooks[line] if outlooks else None
            if outlook and outlook.draw:
                _draw_outlook(screen, area, outlook, dots, plain, faint)
            else:
                holds = _SHORT_NAMES.get(outlook.holds, dots) if outlook else dots
                screen.middle(area, area.y + 1 + (boxes in ROWS), holds, faint)
        elif made.points:
            _draw_made(screen, area, made, plain, styles.CHOSEN if line in lit else gold)
        else:
            _draw_made(screen, area, made, faint, styles.CHOSEN if line in lit else faint)


def _draw_outlook(
    screen: CardScreen, area: Rect, outlook: Outlook, dots: str, plain: Style, faint: Style
) -> None:
    """What the line holds, its draw, and how many live cards fit. A draw to a pair is faint."""
    draw = outlook.draws[0]
    style = faint if draw.category is Category.ONE_PAIR else plain
    screen.middle(area, area.y, _SHORT_NAMES.get(outlook.holds, dots), faint)
    screen.middle(area, area.y + 1, f"→{_SHORT_NAMES[draw.category]}", style)
    screen.middle(area, area.y + 2, f"{draw.live} fit", style)


def _draw_made(screen: CardScreen, area: Rect, made: Made, name: Style, points: Style) -> None:
    words = [word for word in _END_NAMES[made.category] if word]
    for row, word in enumerate(words, area.y + 2 - len(words)):
        if word == _STRAIGHT and screen.ega:
            screen.figure(area.x, row, "straight", name)
        else:
            screen.middle(area, row, word, name)
    screen.middle(area, area.y + 2, f" {made.points} ", points)
