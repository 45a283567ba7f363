"""Drawing of playing cards, face up and face down, in two sizes.

On the EGA in monochrome, the red suits are hollow.
"""

from cart.core.geometry import Point, Rect
from cart.games.poker.cards import SUITS, index_of
from cart.games.poker.screens import styles
from cart.games.poker.screens.card_screen import CardScreen, lettering
from cart.games.poker.screens.layout import LARGE_CARD, SMALL_CARD
from cart.machine.text import Ink, Mda, Style

SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))

# The rows, out of 0 to 6, that have a pip at each side, and those with one in the middle.
_PIPS = {
    "2": ("", "06"),
    "3": ("", "036"),
    "4": ("06", ""),
    "5": ("06", "3"),
    "6": ("036", ""),
    "7": ("036", "1"),
    "8": ("036", "15"),
    "9": ("0246", "3"),
    "T": ("0246", "15"),
}


def short_name(card: str) -> str:
    return index_of(card) + SIGNS[card[1]]


def suit_style(screen: CardScreen, suit: str, lit: bool = False) -> Style:
    ink = screen.suit_inks[suit]
    if lit:
        return Style(ink, styles.LIT_STOCK, Mda.BRIGHT)
    return Style(ink, styles.STOCK, Mda.REVERSE)


def footprint(screen: CardScreen, card: Rect) -> Rect:
    """The CGA's pips are one cell wide, so its cards have an odd width, to centre them."""
    return card if screen.ega else card._replace(w=card.w - 1)


def draw_small(screen: CardScreen, at: Point, card: str, lit: bool = False) -> None:
    """A lit card stands out from its neighbours."""
    style, area = suit_style(screen, card[1], lit), footprint(screen, Rect(*at, *SMALL_CARD))
    _blank(screen, area, lit)
    if screen.ega:
        screen.figure(at.x + 1, at.y + 1, card[0], style)
        _draw_pip(screen, at.x + 3, at.y + 1, card[1], style)
        if not (lit and screen.mono):  # A lit card is then an outline, which the pip would cut.
            _draw_pip(screen, at.x + 1, at.y + 2, card[1], style, large=True)
    elif lit and screen.mono:
        screen.middle(area, at.y + 1, index_of(card), style)
        screen.middle(area, at.y + 2, SIGNS[card[1]], style)
    else:
        _draw_indices(screen, area, card, style)
        screen.middle(area, at.y + 2, SIGNS[card[1]], style)


def draw_ghost(screen: CardScreen, at: Point) -> None:
    """It takes no card as an argument, so it cannot give one away."""
    if screen.ega:
        screen.plate(Rect(*at, *SMALL_CARD))
        screen.figure(at.x + 2, at.y + 1, "ghost", Style(Ink.WHITE, styles.PLATE, Mda.BRIGHT))
    else:
        _draw_art(screen, at, "ghost", Style(Ink.LIGHT_CYAN, styles.CLOTH))


def draw_back(screen: CardScreen, area: Rect) -> None:
    area = footprint(screen, area)
    _blank(screen, area)
    weave = screen.glyphs("weave")[0] if screen.ega else "╬"
    screen.fill(area.grown(-1), Style(Ink.BROWN if screen.ega else Ink.YELLOW, Ink.RED), weave)


def draw_large(screen: CardScreen, at: Point, card: str) -> None:
    area, (rank, suit) = footprint(screen, Rect(*at, *LARGE_CARD)), (card[0], card[1])
    style = suit_style(screen, suit)
    _blank(screen, area)
    if screen.ega:
        screen.figure(area.x + 1, area.y + 1, rank, style)
        screen.figure(area.right - 3, area.bottom - 2, rank, style)
    else:
        _draw_indices(screen, area, card, style)
    if rank in _PIPS:
        sides, middle = _PIPS[rank]
        large = screen.ega and rank in "23456"
        columns = (3, 5, 7) if large else (4, 6, 8)
        for across, rows in zip(columns, (sides, middle, sides), strict=True):
            for row in map(int, rows):
                _draw_pip(screen, at.x + across, at.y + 1 + row, suit, style, large=large)
    elif screen.ega:
        _draw_picture(screen, area, card, style)
    else:
        screen.write(area.x + 1, area.y + 2, SIGNS[suit], style)
        screen.write(area.right - 2, area.bottom - 2, SIGNS[suit], style)
        _draw_art(screen, Point(at.x + 3, at.y + 2), suit if rank == "A" else rank, style)


def _draw_pip(
    screen: CardScreen, column: int, row: int, suit: str, style: Style, *, large: bool = False
) -> None:
    """On the EGA it takes two cells, or if it is large four by two."""
    if screen.ega:
        hollow = screen.mono and suit in "dh"
        screen.figure(column, row, "hollow " * hollow + "large " * large + suit, style)
    else:
        screen.write(column, row, SIGNS[suit], style)


def _draw_indices(screen: CardScreen, area: Rect, card: str, style: Style) -> None:
    index = index_of(card)
    screen.write(area.x + 1, area.y + 1, index, style)
    screen.write(area.right - 1 - len(index), area.bottom - 1, index, style)


def _draw_art(screen: CardScreen, at: Point, name: str, style: Style) -> None:
    for row, art in enumerate(lettering(name), at.y):
        screen.write(at.x, row, art, style)


def _draw_picture(screen: CardScreen, area: Rect, card: str, style: Style) -> None:
    """The EGA's ace or court card, in a gold frame."""
    (rank, suit), left, gold = (card[0], card[1]), area.x + 5, style._replace(ink=Ink.BROWN)
    _draw_pip(screen, area.x + 1, area.y + 2, suit, style)
    _draw_pip(screen, area.right - 3, area.bottom - 3, suit, style)
    screen.box(Rect(area.x + 3, area.y + 1, 8, 8), gold)
    if rank == "A":
        _draw_pip(screen, left, area.y + 4, suit, style, large=True)
        return
    crown, face = screen.glyphs(f"head {rank}")
    screen.write(left, area.y + 2, crown, gold)
    screen.write(left, area.y + 3, face, style._replace(ink=Ink.BLACK))
    screen.figure(left, area.y + 4, "gown" if rank == "Q" else "robe", style)
    screen.write(left, area.y + 5, screen.glyphs("weave")[0] * 4, gold)
    _draw_pip(screen, left, area.y + 6, suit, style, large=True)


def _blank(screen: CardScreen, area: Rect, lit: bool = False) -> None:
    if lit and screen.mono:
        screen.shape("outline", area, styles.FELT_GOLD)
        return
    stock = styles.LIT_STOCK if lit else styles.STOCK
    screen.shape(
        "card", area, Style(stock if screen.ega else styles.CGA_PAPERS[stock], styles.CLOTH)
    )
