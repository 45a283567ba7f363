"""How a window looks in each video mode. Windows are laid out in cells, whatever the mode."""

import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.fonts import font
from cart.machine.modes import Machine
from cart.machine.palette import BLACK, WHITE
from cart.machine.screen import Screen
from cart.machine.text import DOUBLE, Ink, Mda, Style, TextScreen
from cart.ui.gem_frame import closer_of, draw_dialog, draw_frame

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

    def closer(self, area: Rect) -> Rect | None:
        """The close box of a centred window with a title, in the screen's units, if it has one."""
        return None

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
    """Marked text has a colour of its own, or else an underline. A marked letter has both."""

    _ink: int
    _paper: int
    _key_colour: int

    def __init__(self, screen: Bitmap) -> None:
        self._screen = screen
        self.cell = Point(screen.font.width, max(screen.font.height, 10))
        self.columns, self.rows = screen.width // self.cell.x, screen.height // self.cell.y

    def write(self, column: int, row: int, text: str, *, chosen: bool = False) -> None:
        screen, (w, h) = self._screen, self.cell
        ink, paper = (self._paper, self._ink) if chosen else (self._ink, self._paper)
        top, foot = row * h + (h > screen.font.height), (row + 1) * h - 1
        key_ink = ink if chosen or screen.mono else screen.registers.nearest(self._key_colour)
        letters, left = plain(text), self._x(column * w)
        with screen.narrowed(left):
            screen.fill(Rect(left, row * h, len(letters) * w, h), paper)
            for offset, piece, marked in spans(text):
                pen = key_ink if marked else ink
                box = screen.text(left + offset * w, top, piece, pen)
                if marked and (pen == ink or _is_within_a_word(letters, offset, len(piece))):
                    screen.line(box.x, foot, box.right - 2, foot, pen)

    def caption(self, text: str) -> None:
        screen = self._screen
        letters = font("small-6x6") if screen.width < 640 else screen.font
        width, height = letters.width * len(text) + 6, letters.height + 3
        box = Rect(screen.width - width, screen.height - height, width, height)
        screen.cover(box, WHITE)
        screen.text(box.centre.x + 1, box.y + 2, text, BLACK, font=letters, align="centre")

    def _x(self, x: int) -> int:
        """Where a column of the cells' pixels is drawn."""
        return x

    def _box(self, cells: Rect) -> Rect:
        area = self.in_units(cells)
        left, right = self._x(area.x + 2), self._x(area.right - 2)
        return Rect(left, area.y, right - left, area.h - 3)


class _PcGraphicsSkin(_BitmapSkin):
    """White on black in a double line, with the title set into it, as in text mode."""

    _ink, _paper, _key_colour = WHITE, BLACK, _LIGHT_GREEN

    def window(self, area: Rect, title: str = "") -> None:
        screen, box = self._screen, self._box(area)
        screen.cover(box.grown(1), BLACK)
        for inset in 0, 2:
            screen.frame(box._replace(y=box.y + 3, h=box.h - 3).grown(-inset), WHITE)
        if title:
            screen.text(box.centre.x, box.y + 1, f" {title} ", BLACK, align="centre", paper=WHITE)


class _GemSkin(_BitmapSkin):
    """A GEM window, or a plain dialog box if it has no title."""

    _ink, _paper, _key_colour = BLACK, WHITE, _DARK_RED
    _is_narrowed = False

    @contextmanager
    def narrowed(self) -> Iterator[None]:
        was_narrowed, self._is_narrowed = self._is_narrowed, self._screen.mono
        yield
        self._is_narrowed = was_narrowed

    def closer(self, area: Rect) -> Rect:
        with self.narrowed():
            return closer_of(self._box(area))

    def window(self, area: Rect, title: str = "") -> None:
        if title:
            draw_frame(self._screen, self._box(area), title)
        else:
            draw_dialog(self._screen, self._box(area).grown(-3))

    def _x(self, x: int) -> int:
        return (x + self._screen.area.centre.x) // 2 if self._is_narrowed else x


def _is_within_a_word(letters: str, start: int, length: int) -> bool:
    neighbours = letters[max(start - 1, 0) : start] + letters[start + length : start + length + 1]
    return any(map(str.isalpha, neighbours))


def skin_of(screen: Screen) -> Skin:
    if isinstance(screen, TextScreen):
        return _TextSkin(screen)
    assert isinstance(screen, Bitmap)
    return (_GemSkin if screen.mode.machine is Machine.ST else _PcGraphicsSkin)(screen)
