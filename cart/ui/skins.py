"""How a window looks in each video mode. Windows are laid out in cells, whatever the mode."""

import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.fonts import font
from cart.machine.modes import Machine
from cart.machine.palette import BLACK, WHITE
from cart.machine.screen import Screen
from cart.machine.text import DOUBLE, Ink, Mda, Style, TextScreen

_MARKED = re.compile(r"\{(.*?)\}")
_DARK_RED, _LIGHT_GREEN = 0xAA0000, 0x55FF55


def plain(text: str) -> str:
    """Text without the braces that mark a {key} or other highlight."""
    return _MARKED.sub(r"\1", text)


def spans(text: str) -> Iterator[tuple[int, str, bool]]:
    """The pieces of marked text: each one's offset, its characters, and whether it is marked."""
    offset = 0
    for at, piece in enumerate(_MARKED.split(text)):
        yield offset, piece, at % 2 == 1
        offset += len(piece)


def wrap(text: str, width: int) -> list[str]:
    """Plain text as lines of at most `width`. Its own line breaks are kept."""
    return [line for part in text.split("\n") for line in textwrap.wrap(part, width) or [""]]


class Skin(ABC):
    columns: int
    rows: int
    cell: Point

    def centred(self, w: int, h: int) -> Rect:
        return Rect((self.columns - w) // 2, (self.rows - h) // 2, w, h)

    def in_units(self, cells: Rect) -> Rect:
        """The same area in the screen's own units."""
        w, h = self.cell
        return Rect(cells.x * w, cells.y * h, cells.w * w, cells.h * h)

    def narrowed(self) -> AbstractContextManager[None]:
        """For centred windows and text: in the ST's high resolution they are half as wide."""
        return nullcontext()

    @abstractmethod
    def window(self, area: Rect, title: str = "") -> None:
        """An empty window. Its frame takes the outermost cells of `area`."""

    @abstractmethod
    def write(self, column: int, row: int, text: str, *, chosen: bool = False) -> None:
        """A line of marked text. The chosen line of a menu is shown as a bar."""

    @abstractmethod
    def caption(self, text: str) -> None:
        """A few words at the foot of the screen."""


class _TextSkin(Skin):
    FRAME = Style(Ink.WHITE, Ink.BLUE, Mda.BRIGHT)
    TITLE = Style(Ink.BLUE, Ink.GREY, Mda.REVERSE)
    TEXT = Style(Ink.GREY, Ink.BLUE)
    MARKED = Style(Ink.YELLOW, Ink.BLUE, Mda.BRIGHT)
    CHOSEN = Style(Ink.BLACK, Ink.CYAN, Mda.REVERSE)
    SHADOW = Style(Ink.DARK_GREY, Ink.BLACK, Mda.HIDDEN)

    def __init__(self, screen: TextScreen) -> None:
        self._screen = screen
        self.columns, self.rows, self.cell = screen.area.w, screen.area.h, Point(1, 1)

    def window(self, area: Rect, title: str = "") -> None:
        self._screen.shade(area.moved(2, 1), self.SHADOW)
        self._screen.box(area, self.FRAME, DOUBLE)
        if title:
            column = area.x + (area.w - len(title) - 2) // 2
            self._screen.write(column, area.y, f" {title} ", self.TITLE)

    def write(self, column: int, row: int, text: str, *, chosen: bool = False) -> None:
        for offset, piece, marked in spans(text):
            style = self.CHOSEN if chosen else self.MARKED if marked else self.TEXT
            self._screen.write(column + offset, row, piece, style)

    def caption(self, text: str) -> None:
        self._screen.write(0, self.rows - 1, text.center(self.columns), self.TITLE)


class _BitmapSkin(Skin):
    """Black on white with a title bar, as GEM drew it, or white on black on the PC.

    Marked text has a colour of its own, or else an underline. A letter within a word has both.
    """

    def __init__(self, screen: Bitmap) -> None:
        self._screen = screen
        is_gem = screen.mode.machine is Machine.ST
        self._ink, self._paper = (BLACK, WHITE) if is_gem else (WHITE, BLACK)
        self._key_colour = _DARK_RED if is_gem else _LIGHT_GREEN
        self.cell = Point(screen.font.width, max(screen.font.height, 10))
        self.columns, self.rows = screen.width // self.cell.x, screen.height // self.cell.y

    def narrowed(self) -> AbstractContextManager[None]:
        return self._screen.narrowed(self._screen.area.centre.x)

    def window(self, area: Rect, title: str = "") -> None:
        screen, (w, h) = self._screen, self.cell
        box = Rect(area.x * w + 2, area.y * h, area.w * w - 4, area.h * h - 3)
        screen.fill(box.moved(2, 2), BLACK)
        screen.cover(box, self._paper)
        screen.frame(box, self._ink)
        if not title:
            screen.frame(box.grown(-2), self._ink)
            return
        for y in range(box.y + 2, box.y + h + 2, 2):
            screen.line(box.x + 2, y, box.right - 3, y, self._ink)
        x, y = box.centre.x, box.y + 2
        gap = (len(title) + 2) * w
        with screen.narrowed(x):
            screen.fill(Rect(x - gap // 2, y, gap, h), self._paper)
        screen.text(x, y + (h - screen.font.height) // 2, title, self._ink, align="centre")

    def write(self, column: int, row: int, text: str, *, chosen: bool = False) -> None:
        screen, (w, h) = self._screen, self.cell
        ink, paper = (self._paper, self._ink) if chosen else (self._ink, self._paper)
        top, foot = row * h + (h > screen.font.height), (row + 1) * h - 1
        key_ink = ink if chosen or screen.mono else screen.registers.nearest(self._key_colour)
        letters = plain(text)
        with screen.narrowed(column * w):
            screen.fill(Rect(column * w, row * h, len(letters) * w, h), paper)
            for offset, piece, marked in spans(text):
                pen = key_ink if marked else ink
                box = screen.text((column + offset) * w, top, piece, pen)
                if marked and (pen == ink or _is_within_a_word(letters, offset, len(piece))):
                    screen.line(box.x, foot, box.right - 2, foot, pen)

    def caption(self, text: str) -> None:
        screen = self._screen
        letters = font("small-6x6") if screen.width < 640 else screen.font
        width, height = letters.width * len(text) + 6, letters.height + 3
        box = Rect(screen.width - width, screen.height - height, width, height)
        screen.cover(box, WHITE)
        screen.text(box.centre.x + 1, box.y + 2, text, BLACK, font=letters, align="centre")


def _is_within_a_word(letters: str, start: int, length: int) -> bool:
    neighbours = letters[max(start - 1, 0) : start] + letters[start + length : start + length + 1]
    return any(map(str.isalpha, neighbours))


def skin_of(screen: Screen) -> Skin:
    if isinstance(screen, TextScreen):
        return _TextSkin(screen)
    assert isinstance(screen, Bitmap)
    return _BitmapSkin(screen)
