"""The parts of the main screen: the grid, the line ends, the card in hand and the panels."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from cart.games.poker.cards import DEALT, name_of
from cart.games.poker.hand import Hand, Made
from cart.games.poker.records import PLACES, Entry, Tables
from cart.games.poker.scoring import (
    AMERICAN_ROYAL_FLUSH,
    COLUMNS,
    DIAGONALS,
    LINES,
    POINTS,
    ROWS,
    SIDE,
    Category,
)
from cart.games.poker.screens import faces, layout, styles
from cart.games.poker.screens.baize import Baize
from cart.machine.geometry import Point, Rect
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


def draw_grid(screen: Baize, hand: Hand, face_up: int, lit: Collection[int] = ()) -> None:
    """Cards in boxes from `face_up` on are ghosts."""
    for area, row in zip(layout.ROW_AREAS, ROWS, strict=True):
        boxes = [(box, hand.grid[box], box < face_up, box in lit) for box in row]
        screen.part(area, _draw_boxes, *boxes)


def _draw_boxes(screen: Baize, *boxes: tuple[int, str | None, bool, bool]) -> None:
    for box, card, face_up, lit in boxes:
        area = layout.BOX_AREAS[box]
        if card is None:
            draw_box(screen, area, box, lit)
        elif face_up:
            faces.draw_small(screen, Point(area.x, area.y), card, lit)
        else:
            faces.draw_ghost(screen, Point(area.x, area.y))


def _faint(screen: Baize) -> Style:
    return styles.FELT_FAINT if screen.ega else styles.FELT._replace(ink=Ink.CYAN)


def _slashes(screen: Baize) -> str:
    return screen.glyphs("falling")[0] + screen.glyphs("rising")[0] if screen.ega else "\\/"


def draw_box(screen: Baize, area: Rect, box: int, lit: bool) -> None:
    faint, area = _faint(screen), faces.footprint(screen, area)
    screen.shape("outline", area, styles.FELT_GOLD if lit else faint)
    screen.middle(area, area.y + 2, f"{box + 1:2}", styles.CHOSEN if lit else styles.FELT)
    corners = area.x + 1, area.right - 2
    for diagonal, column, slash in zip(DIAGONALS, corners, _slashes(screen), strict=True):
        if box in diagonal:
            screen.write(column, area.y + 1, slash, faint)


def label_box(screen: Baize, box: int, word: str) -> None:
    area = faces.footprint(screen, layout.BOX_AREAS[box])
    screen.write(area.x + 1, area.y + 1, word.ljust(area.w - 2), styles.FELT_GOLD)


def point_at(screen: Baize, box: int) -> None:
    area, style = layout.BOX_AREAS[box], styles.FELT_GOLD
    screen.write(area.x - screen.ega, area.y + 2, "►", style)
    screen.write(area.right, area.y + 2, "◄", style)


def draw_line_ends(screen: Baize, hand: Hand, lines: Lines, lit: Collection[int] = ()) -> None:
    """A line whose hand is not on view has a dot for each box, large if that is filled."""
    for at, slash, made in zip(layout.DIAGONAL_MARKS, _slashes(screen), lines[-2:], strict=True):
        if made is None:
            screen.write(*at, slash, _faint(screen))
    for line, (end, made) in enumerate(zip(layout.LINE_ENDS, lines, strict=True)):
        area = faces.footprint(screen, end) if LINES[line] in COLUMNS else end
        if made is None:
            filled = sum(hand.grid[box] is not None for box in LINES[line])
            screen.middle(area, area.y + 1, ("•" * filled).ljust(SIDE, "·"), _faint(screen))
            continue
        words = [word for word in _END_NAMES[made.category] if word]
        plain = styles.FELT if made.points else _faint(screen)
        for row, word in enumerate(words, area.y + 2 - len(words)):
            if word == _STRAIGHT and screen.ega:
                screen.figure(area.x, row, "straight", plain)
            else:
                screen.middle(area, row, word, plain)
        style = styles.CHOSEN if line in lit else styles.FELT_GOLD if made.points else plain
        screen.middle(area, area.y + 2, f" {made.points} ", style)


def draw_badge(screen: Baize) -> None:
    screen.middle(layout.BADGE, layout.BADGE.y, "♠ P O K E R ♥", styles.FELT_GOLD)
    screen.middle(layout.BADGE, layout.BADGE.y + 1, "  Solitaire  ", styles.FELT)


def draw_in_hand(screen: Baize, hand: Hand, lift: int = 0) -> None:
    """`lift` is the rows that the card has yet to slide from the pack."""
    area, caption, turn = layout.IN_HAND, layout.CAPTION, len(hand.boxes) + 1
    if turn < DEALT:
        faces.draw_back(screen, layout.PACK)
    faces.draw_large(screen, Point(area.x, area.y - lift), hand.card)
    rank, _, suit = name_of(hand.card).rpartition(" ")
    screen.caption(caption, caption.y, f"{{{rank}}}")
    screen.caption(caption, caption.y + 1, f"{{{suit}}}")
    screen.caption(caption, caption.y + 2, f"Card {turn} of {DEALT}")


def draw_top_ten(screen: Baize, tables: Tables, today: date, latest: Entry | None) -> None:
    area = layout.TOP_TEN
    screen.plate(area, "TOP TEN")
    screen.write(area.x + 2, area.y + 3, "Today Ever", styles.FAINT)
    for column, table in (area.x + 2, tables.on(today)), (area.x + 8, tables.all_time):
        for place in range(PLACES):
            entry = table[place] if place < len(table) else None
            score = entry.score if entry else "-"
            style = styles.CHOSEN if entry and entry == latest else styles.TEXT
            screen.write(column, area.y + 4 + place, f"{score:>4} ", style)
    if latest is None:
        screen.middle(area, area.bottom - 2, "Not counted", styles.FAINT)


def draw_values(screen: Baize, table: str, lines: Lines, lit: Collection[int] = ()) -> None:
    """The table of values, with how many of each hand the lines have made."""
    area = layout.VALUES
    screen.plate(area, "HAND VALUES" if table == "standard" else f"{table.upper()} VALUES")
    counts = Counter((made.category, made.points) for made in lines if made)
    shining = [(made.category, made.points) for line in lit if (made := lines[line])]
    values = [(kind.value, kind, points) for kind, points in POINTS[table].items()]
    if table == "american":
        values.append(("Royal Flush", Category.STRAIGHT_FLUSH, AMERICAN_ROYAL_FLUSH))
    values.sort(key=lambda value: -value[2])
    for row, (name, kind, points) in enumerate(values, area.bottom - 1 - len(values)):
        count = counts[kind, points]
        style = (
            styles.CHOSEN if (kind, points) in shining else styles.GOLD if count else styles.TEXT
        )
        screen.write(area.x + 1, row, f"{count or '':>2} {name}".ljust(18) + f"{points:3}", style)


def draw_score(
    screen: Baize, hand: Hand, total: int | None, scores: Sequence[int], remark: str = ""
) -> None:
    """`total` is None while it is a secret, and `scores` are those that make the average."""
    area = layout.SCORE
    screen.plate(area)
    top = area.y + 1
    screen.write(area.x + 2, top + 1, "TOTAL", styles.GOLD)
    if total is None:
        screen.write(area.right - 8, top + 1, "hidden", styles.FAINT)
    else:
        screen.large_number(area.right - 2, top + screen.ega, total, styles.GOLD)
        if not screen.ega:  # whose large figures are only blocks to a script's `text`
            screen.write(area.x + 2, top + 2, str(total), styles.CGA_UNSEEN)
    if remark:
        screen.write(area.x + 2, top + 3, remark.center(area.w - 4), styles.CHOSEN)
    average = f"{sum(scores) / len(scores):.1f}" if scores else "-"
    screen.spread(area, top + 4, "Average", average, styles.TEXT)
    screen.spread(area, top + 5, "Hands played", str(len(scores)), styles.TEXT)
    draw_deal(screen, area, top + 6, hand.number, styles.TEXT)
    modes = (
        ("Lowball", hand.rules.lowball),
        ("Hidden", hand.hidden),
        ("Replay", hand.replay),
        ("Aided", hand.helped and not hand.replay),
    )
    screen.middle(area, top + 7, " ".join(name for name, on in modes if on), styles.FAINT)


def draw_deal(screen: Baize, area: Rect, row: int, number: int, style: Style) -> None:
    if len(str(number)) < area.w - 8:
        screen.spread(area, row, "Deal", str(number), style)
    else:
        screen.middle(area, row, f"#{number}", style)
