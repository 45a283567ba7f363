"""Drawing of the panels beside the grid: the card in hand, the values, the score, the top ten."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date

from cart.core.geometry import Point, Rect
from cart.games.poker.cards import DEALT, name_of
from cart.games.poker.hand import Hand
from cart.games.poker.records import PLACES, Entry, Tables
from cart.games.poker.scoring import AMERICAN_ROYAL_FLUSH, POINTS, Category
from cart.games.poker.screens import faces, layout, styles
from cart.games.poker.screens.card_screen import CardScreen
from cart.games.poker.screens.grid import Lines
from cart.machine.text import Ink, Style


def draw_badge(screen: CardScreen) -> None:
    screen.middle(layout.BADGE, layout.BADGE.y, "♠ P O K E R ♥", styles.FELT_GOLD)
    screen.middle(layout.BADGE, layout.BADGE.y + 1, "  Solitaire  ", styles.FELT)


def draw_in_hand(screen: CardScreen, hand: Hand, lift: int = 0) -> None:
    """`lift` is the rows that the card has yet to slide from the pack."""
    area, caption, turn = layout.IN_HAND, layout.CAPTION, len(hand.boxes) + 1
    if turn < DEALT:
        faces.draw_back(screen, layout.PACK)
    faces.draw_large(screen, Point(area.x, area.y - lift), hand.card)
    rank, _, suit = name_of(hand.card).rpartition(" ")
    screen.caption(caption, caption.y, f"{{{rank}}}")
    screen.caption(caption, caption.y + 1, f"{{{suit}}}")
    screen.caption(caption, caption.y + 2, f"Card {turn} of {DEALT}")


def draw_top_ten(screen: CardScreen, tables: Tables, today: date, latest: Entry | None) -> None:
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
        screen.middle(area, area.y + 2, "Not counted", styles.FAINT)


def draw_values(screen: CardScreen, table: str, lines: Lines, lit: Collection[int] = ()) -> None:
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
    screen: CardScreen,
    hand: Hand,
    total: int | None,
    rows: Sequence[tuple[str, str]],
    remark: str = "",
) -> None:
    """`total` is None while it is a secret."""
    area = layout.SCORE
    screen.plate(area)
    top = area.y + 1
    screen.write(area.x + 2, top + 1, "TOTAL", styles.GOLD)
    if total is None:
        screen.write(area.right - 8, top + 1, "hidden", styles.FAINT)
    else:
        screen.large_number(area.right - 1, top, total)
        # A script's `text` command cannot read the large figures, so invisible ones repeat them.
        invisible = styles.INVISIBLE if screen.ega else styles.INVISIBLE._replace(ink=Ink.BLACK)
        screen.write(area.x + 8, top + 1, str(total), invisible)
    if remark:
        screen.write(area.x + 2, top + 3, remark.center(area.w - 4), styles.CHOSEN)
    for row, (name, value) in enumerate(rows, top + 4):
        draw_row(screen, area, row, name, value, styles.TEXT)
    screen.middle(area, top + 7, " ".join(modes_of(hand)), styles.FAINT)


def modes_of(hand: Hand) -> list[str]:
    modes = (
        ("Lowball", hand.rules.lowball),
        ("Hidden", hand.hidden),
        ("Replay", hand.replay),
        ("Aided", hand.helped and not hand.replay),
    )
    return [name for name, on in modes if on]


def draw_advice(screen: CardScreen, advice: str) -> None:
    """A hint's reason takes the place of the table of values."""
    screen.plate(layout.VALUES, "THE COACH")
    screen.prose(layout.ADVICE, advice)


def draw_row(screen: CardScreen, area: Rect, row: int, name: str, value: str, style: Style) -> None:
    """The longest deal numbers leave no room for their name."""
    if len(name + value) < area.w - 4:
        screen.spread(area, row, name, value, style)
    else:
        screen.middle(area, row, f"#{value}", style)


def draw_contest(screen: CardScreen, hand: Hand, coachs: Hand) -> None:
    """The day's two scores, one above the other."""
    area = layout.CONTEST
    screen.plate(area)
    for row, name, each in (area.y + 1, "YOU", hand), (area.y + 7, "THE COACH", coachs):
        screen.middle(area, row, name, styles.HEADING)
        if each.finished:
            width = screen.DIGIT_WIDTH * len(str(each.total))
            screen.large_number(area.centre.x + width // 2, row + 2, each.total)
        else:
            screen.middle(area, row + 2, f"Card {len(each.boxes) + 1}", styles.FAINT)
