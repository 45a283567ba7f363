"""The game's text screen, which also draws card shapes, panels, large figures and the logo.

On the EGA they are made of glyphs that the game loads. The CGA has only its own characters.
"""

import re
from functools import cache

from cart.core import assets
from cart.core.geometry import Point, Rect
from cart.games.poker.cards import SUITS
from cart.games.poker.screens import styles
from cart.machine.modes import CGA_TEXT, EGA_TEXT
from cart.machine.soft_font import soft_font
from cart.machine.text import DOUBLE, Ink, Mda, Style, TextScreen
from cart.ui.dos import write_marked
from cart.ui.skins import plain, wrap

_FONT = "poker/glyphs"
_CGA_SHAPES = {"card": ("▄▄▄", "███", "███"), "outline": ("┌─┐", "│ │", "└─┘")}
_BEFORE_NUMBER = re.compile(r"\b(box|row|column|diagonal) (?=\d)")  # never wrapped at this space
_CORNERS = "╭╮╰╯◢◣◥◤"


@cache
def lettering(name: str) -> list[str]:
    return [row.replace(".", " ") for row in assets.sections("sprites/poker/lettering.txt")[name]]


@cache
def _stretched(shape: str, width: int, ega: bool) -> list[str]:
    rows = soft_font(_FONT).figures[shape] if ega else _CGA_SHAPES[shape]
    return [row[0] + row[1] * (width - 2) + row[2] for row in rows]


@cache
def _on_cga(style: Style) -> Style:
    return style._replace(paper=styles.CGA_PAPERS.get(style.paper, style.paper))


class CardScreen(TextScreen):
    DIGIT_WIDTH = 4
    blinks = False

    def __init__(self, display: str, deck: str) -> None:
        self.suit_inks = dict(zip(SUITS, styles.SUIT_INKS[display, deck], strict=True))
        self.display, self.ega = display, display == "EGA"
        if self.ega:
            super().__init__(EGA_TEXT, "poker", soft_font(_FONT))
        else:
            super().__init__(CGA_TEXT)

    def write(self, column: int, row: int, text: str, style: Style) -> int:
        return super().write(column, row, text, style if self.ega else _on_cga(style))

    def glyphs(self, figure: str) -> list[str]:
        return soft_font(_FONT).figures[figure]

    def shape(self, shape: str, area: Rect, style: Style) -> None:
        """A "card" or an "outline" of any size. It starts halfway down its first row."""
        top, middle, bottom = _stretched(shape, area.w, self.ega)
        self.write(area.x, area.y, top, style)
        for row in range(area.y + 1, area.bottom - 1):
            self.write(area.x, row, middle, style)
        self.write(area.x, area.bottom - 1, bottom, style)

    def plate(self, area: Rect, heading: str = "") -> None:
        """A dark panel on the felt. Its first and last rows and columns take no text."""
        if self.ega:
            self.shape("outline" if self.mono else "card", area, Style(styles.PLATE, styles.CLOTH))
        else:
            self.box(area, Style(Ink.CYAN, styles.PLATE), DOUBLE)
        if heading:
            self.middle(area, area.y + 1, heading, styles.HEADING)

    def middle(self, area: Rect, row: int, text: str, style: Style) -> None:
        self.write(area.x + (area.w - len(text)) // 2, row, text, style)

    def spread(self, area: Rect, row: int, left: str, right: str, style: Style) -> None:
        """One text at each side of a plate."""
        self.write(area.x + 2, row, left + right.rjust(area.w - 4 - len(left)), style)

    def paragraph(self, at: Point, text: str) -> None:
        """Lines of {marked} text on a plate."""
        for row, line in enumerate(text.strip("\n").split("\n"), at.y):
            write_marked(self, at.x, row, line, styles.TEXT, styles.GOLD)

    def prose(self, area: Rect, text: str) -> None:
        """The same, wrapped to the area's width. A {mark} may hold only one word."""
        lines = wrap(_BEFORE_NUMBER.sub("\\1\N{NO-BREAK SPACE}", text), area.w)
        self.paragraph(Point(area.x, area.y), "\n".join(lines).replace("\N{NO-BREAK SPACE}", " "))

    def caption(self, area: Rect, row: int, text: str) -> None:
        """A centred line of {marked} text on the felt."""
        column = area.x + (area.w - len(plain(text))) // 2
        write_marked(self, column, row, text, styles.FELT, styles.FELT_GOLD)

    def large_number(self, right: int, row: int, number: int) -> None:
        """Figures three rows high, on a plate. They end before the column `right`."""
        width, figures = self.DIGIT_WIDTH, str(number)
        left = right + 1 - width * len(figures)
        for down, digits in enumerate(lettering("digits")):
            text = " ".join(digits[width * int(digit) :][: width - 1] for digit in figures)
            self.write(left, row + down, text, styles.GOLD)

    def logo(self, at: Point) -> None:
        corners = "".join(self.glyphs("round") + self.glyphs("slopes")) if self.ega else "▄▄▀▀" * 2
        inks = styles.LOGO_ROWS if self.ega else styles.CGA_LOGO_ROWS
        for down, (row, ink) in enumerate(zip(lettering("logo"), inks, strict=True)):
            style = Style(ink, styles.PLATE, Mda.BRIGHT if down < 3 else Mda.NORMAL)
            self.write(at.x, at.y + down, row.translate(str.maketrans(_CORNERS, corners)), style)
