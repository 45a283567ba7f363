"""The text pages: a window under the stars, its writing, things to click, and one prompt."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cart.games.world.atlas import DATED, TODAY
from cart.games.world.record import Settings
from cart.games.world.screens import layout, mosaic
from cart.games.world.screens.asking import EVERYWHERE, Asker, Shortcut
from cart.games.world.screens.player import Player
from cart.machine.geometry import Point, Rect
from cart.machine.modes import CGA_TEXT, EGA_TEXT
from cart.machine.text import DOUBLE, Ink, Mda, Style, TextScreen
from cart.rng import Rng
from cart.ui.console import Console
from cart.ui.events import ARROWS, Button, Key, Keyboard
from cart.ui.skins import plain, spans

TEXT = Style(Ink.GREY, Ink.BLUE)
STRONG = Style(Ink.WHITE, Ink.BLUE, Mda.BRIGHT)
MARKED = Style(Ink.YELLOW, Ink.BLUE, Mda.BRIGHT)
_MARKED_IN_STRONG = MARKED._replace(mono=Mda.BRIGHT_UNDERLINE)
FRAME = Style(Ink.LIGHT_CYAN, Ink.BLUE)
FAINT = Style(Ink.CYAN, Ink.BLUE)
GOOD = Style(Ink.LIGHT_GREEN, Ink.BLUE, Mda.BRIGHT)
CHOSEN = Style(Ink.BLACK, Ink.CYAN, Mda.REVERSE)
ALARM = Style(Ink.WHITE, Ink.RED, Mda.REVERSE)
BUTTON = Style(Ink.BLACK, Ink.GREY, Mda.REVERSE)
_POINTED_BUTTON = Style(Ink.WHITE, Ink.MAGENTA, Mda.BRIGHT_UNDERLINE)
_SHADOW = Style(Ink.BLACK, Ink.BLUE, Mda.HIDDEN)
_STARS = (("·", Style(Ink.LIGHT_BLUE)), ("·", Style(Ink.GREY)), ("∙", Style(Ink.DARK_GREY)))
_STAR_COUNT = 150


class Choice(NamedTuple):
    area: Rect
    answer: str
    pointed: Style = CHOSEN


def cells(area: Rect, columns: int, rows: int | None = None) -> Iterator[Rect]:
    """The places of a list that runs down one column and then the next."""
    width = area.w // columns
    for column in range(columns):
        for row in range(rows or area.h):
            yield Rect(area.x + column * width, area.y + row, width, 1)


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "»"


@cache
def _sky(window: Rect) -> list[tuple[int, int, str, Style]]:
    rng, page = Rng(0, "stars"), layout.PAGE
    places = [Point(rng.below(page.w), rng.below(page.h)) for _ in range(_STAR_COUNT)]
    return [(*at, *rng.choice(_STARS)) for at in places if not window.holds(at)]


class Page(Asker):
    """Write on it, call `ask` or `pause`, and yield it. A click gives a choice's answer."""

    screen: TextScreen

    def __init__(
        self, console: Console, player: Player | None = None, title: str = "", headline: str = ""
    ) -> None:
        super().__init__(console, 0, ())
        settings = player.settings if player else Settings()
        self.screen = TextScreen(CGA_TEXT if settings.display == "CGA" else EGA_TEXT)
        self.choices: list[Choice] = []
        self.window = layout.WINDOW if headline else layout.TALL_WINDOW
        self._title, self._era, self._name = title, settings.era, player.name if player else ""
        self._writing: list[tuple[int, int, str, Style]] = []
        self._mosaics: list[tuple[Point, mosaic.Mosaic]] = []
        if headline:
            self.headline(0, headline)
        self._field = Point(0, 0)
        self._chosen: Choice | None = None
        self._steered = False  # Enter takes what the arrows chose, never what the mouse rests on.

    def put(self, column: int, row: int, text: str, style: Style = TEXT) -> None:
        """{Marked} parts stand out."""
        marked_style = _MARKED_IN_STRONG if style == STRONG else MARKED
        for offset, piece, marked in spans(text):
            self.put_verbatim(column + offset, row, piece, marked_style if marked else style)

    def put_verbatim(self, column: int, row: int, text: str, style: Style = STRONG) -> None:
        """For a player's name, whose braces are no marks."""
        self._writing.append((column, row, text, style))

    def centre(self, row: int, text: str, style: Style = TEXT) -> None:
        self.put((layout.PAGE.w - len(plain(text))) // 2, row, text, style)

    def rule(self, row: int) -> None:
        self.put(self.window.x, row, "╟" + "─" * (self.window.w - 2) + "╢", FRAME)

    def adorn(self, at: Point, picture: mosaic.Mosaic) -> None:
        self._mosaics.append((at, picture))

    def headline(self, row: int, words: str) -> None:
        picture = mosaic.headline(words)
        self.adorn(Point((layout.PAGE.w - len(picture[0])) // 2, row), picture)

    def button(self, area: Rect, text: str, answer: str, style: Style = BUTTON) -> None:
        self.put_verbatim(area.x, area.y, text.center(area.w), style)
        self.choices.append(Choice(area, answer, _POINTED_BUTTON))

    def shade(self, button: Rect) -> None:
        self.put(button.right, button.y, "▄", _SHADOW)
        self.put(button.x + 1, button.bottom, "▀" * button.w, _SHADOW)

    def offer(self, area: Rect, text: str, answer: str, style: Style = TEXT) -> None:
        self.put(area.x, area.y, text, style)
        self.choices.append(Choice(area, answer))

    def ask(
        self,
        at: Point,
        prompt: str,
        shortcuts: Sequence[Shortcut] = (),
        keyboard: Keyboard | None = None,
    ) -> "Page":
        self.put(*at, prompt, STRONG)
        self._field = Point(at.x + len(plain(prompt)) + 1, at.y)
        self.line.longest = min(12, self.window.right - 2 - self._field.x)
        self.shortcuts, self.keyboard = shortcuts, keyboard
        return self

    def pause(self, prompt: str = "Hit {ENTER} to continue:") -> "Page":
        """A click anywhere but on a choice is as good as Enter."""
        self.rule(layout.PROMPT_ROW - 1)
        self.ask(Point(layout.MARGIN, layout.PROMPT_ROW), prompt)
        self.line.longest = 0
        return self

    def complain(self, complaint: str, column: int = layout.MARGIN) -> None:
        if complaint:
            self.put(column, layout.COMPLAINT_ROW, f" {complaint} ", ALARM)
            self.console.sound.play("pc/beep")

    def draw(self) -> None:
        screen = self.screen
        screen.clear(Style(Ink.GREY))
        for star in _sky(self.window):
            screen.write(*star)
        screen.box(self.window, FRAME, DOUBLE)
        if self._title:
            screen.centre(self.window.y, f" {self._title} ", CHOSEN)
        self._draw_status()
        for at, picture in self._mosaics:
            paper = Ink.BLUE if self.window.holds(at) else Ink.BLACK
            for x, y, block, style in mosaic.blocks(picture, paper, screen.mono):
                screen.write(at.x + x, at.y + y, block, style)
        for piece in self._writing:
            screen.write(*piece)
        if self._chosen:
            screen.restyle(self._chosen.area, self._chosen.pointed)
        self.line.draw(screen, *self._field, MARKED)

    def on_key(self, key: Key) -> None:
        if key.name in ARROWS and self.choices:
            self._step(*ARROWS[key.name])
        elif key.name == "enter" and self._steered and self._chosen:
            self.close(self._chosen.answer)
        else:
            self._chosen, self._steered = None, False
            super().on_key(key)

    def on_move(self, at: Point) -> None:
        if (choice := self._choice_at(at)) != self._chosen:
            self._chosen, self._steered = choice, False
            self.redraw()

    def on_click(self, button: Button, at: Point) -> None:
        if button == "left" and (choice := self._choice_at(at)):
            self.close(choice.answer)
        elif not self.line.longest:
            self.close("")

    def _draw_status(self) -> None:
        screen, row, column = self.screen, layout.STATUS_ROW, layout.STATUS_KEYS
        screen.write(0, row, f" {self._name}".ljust(layout.PAGE.w), CHOSEN)
        if self._era != TODAY:
            screen.centre(row, f" {DATED} ", ALARM)
        for words, chord in EVERYWHERE.items():
            self.key_words[Rect(column, row, len(words), 1)] = chord
            column = screen.write(column, row, words, CHOSEN) + 3

    def _choice_at(self, at: Point) -> Choice | None:
        return next((choice for choice in self.choices if choice.area.holds(at)), None)

    def _step(self, right: int, down: int) -> None:
        """Up and down go through the choices in order; left and right keep to the row."""
        among, here = self.choices, self._chosen
        if here is not None and right:
            among = [choice for choice in among if choice.area.y == here.area.y]
        self._chosen = among[(among.index(here) + right + down) % len(among) if here else 0]
        self._steered, self.line.text = True, ""
