"""The base of the text pages: a window under the stars, its writing, choices and one prompt."""

from collections.abc import Iterator
from functools import cache
from typing import TypeVar

from cart.core.events import ARROWS, STEPS, Button, Key
from cart.core.geometry import Point, Rect
from cart.core.rng import Rng
from cart.games.world.atlas import DATED, TODAY
from cart.games.world.screens import block_art, layout
from cart.games.world.screens.commands import shell_commands, shell_words
from cart.games.world.screens.prompt import LinePrompt
from cart.games.world.screens.session import WorldSession
from cart.machine.modes import CGA_TEXT, EGA_TEXT
from cart.machine.text import DOUBLE, Ink, Mda, Style, TextScreen
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command, at_point
from cart.ui.scene import Description
from cart.ui.skins import plain, spans

T = TypeVar("T")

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
_STARS = (("·", Style(Ink.LIGHT_BLUE)), ("·", Style(Ink.GREY)), ("∙", Style(Ink.DARK_GREY)))
_STAR_COUNT = 150
_STEPS = {arrow: STEPS[arrow] for arrow in ARROWS}


def cells(area: Rect, columns: int, rows: int | None = None) -> Iterator[Rect]:
    """The places of a list that runs down one column and then the next."""
    width = area.w // columns
    for column in range(columns):
        for row in range(rows or area.h):
            yield Rect(area.x + column * width, area.y + row, width, 1)


@cache
def _sky(window: Rect) -> list[tuple[int, int, str, Style]]:
    rng, page = Rng(0, "stars"), layout.PAGE
    places = [Point(rng.below(page.w), rng.below(page.h)) for _ in range(_STAR_COUNT)]
    return [(*at, *rng.choice(_STARS)) for at in places if not window.holds(at)]


class TextPage(LinePrompt[T]):
    """Write on it, add to its `choices`, and call `prompt` or `pause`.

    Its `heading` and `words` describe it. `centre` and `complain` add to the words, `put` does not.
    """

    screen: TextScreen
    chooser: Chooser[T | str]
    command_buttons = ("left",)
    chosen_style = CHOSEN
    enter_label = "Enter"
    _is_pause = False

    def __init__(
        self, session: WorldSession, title: str = "", headline: str = "", display: str = ""
    ) -> None:
        super().__init__(session.console, longest=0)
        self.session = session
        is_cga = (display or session.settings.display) == "CGA"
        self.screen = TextScreen(CGA_TEXT if is_cga else EGA_TEXT)
        self.choices: list[Choice[T | str]] = []
        self.chooser = Chooser(
            self.choices, self.close, steps=_STEPS, confirm="enter", hover="shows", grid=True
        )
        self.chooser.choose_none()
        self.more_commands: list[Command] = []
        self.window = layout.WINDOW if headline else layout.TALL_WINDOW
        self.heading = (title or headline).capitalize()
        self.words: list[str] = []
        self._title = title
        self._writing: list[tuple[int, int, str, Style]] = []
        self._art: list[tuple[Point, block_art.Art]] = []
        self._field = Point(0, 0)
        if headline:
            self.headline(0, headline)

    def commands(self) -> list[Command]:
        enter = self.enter_command(self.enter_label if self.keyboard or self._is_pause else "")
        return [enter, *self.more_commands, *shell_commands(layout.STATUS_KEYS)]

    def describe(self) -> Description:
        year = "" if self.session.settings.era == TODAY else " (1989)"
        return self.description(self.heading + year, self.words)

    @property
    def go_on(self) -> str:
        return "{Tap}" if self.console.touch else "Hit {ENTER}"

    def put(self, column: int, row: int, text: str, style: Style = TEXT) -> None:
        """Write text whose {marked} parts stand out."""
        marked_style = _MARKED_IN_STRONG if style == STRONG else MARKED
        for offset, piece, marked in spans(text):
            self.put_verbatim(column + offset, row, piece, marked_style if marked else style)

    def put_verbatim(self, column: int, row: int, text: str, style: Style = STRONG) -> None:
        """Write text whose braces are not marks, such as a player's name."""
        self._writing.append((column, row, text, style))

    def centre(self, row: int, text: str, style: Style = TEXT) -> None:
        self.put((layout.PAGE.w - len(plain(text))) // 2, row, text, style)
        self.words.append(text)

    def rule(self, row: int) -> None:
        self.put(self.window.x, row, "╟" + "─" * (self.window.w - 2) + "╢", FRAME)

    def add_art(self, at: Point, picture: block_art.Art) -> None:
        self._art.append((at, picture))

    def headline(self, row: int, words: str) -> None:
        picture = block_art.headline(words)
        self.add_art(Point((layout.PAGE.w - len(picture[0])) // 2, row), picture)

    def button(self, choice: Choice[T | str], text: str, style: Style = BUTTON) -> None:
        assert choice.area
        self.put_verbatim(choice.area.x, choice.area.y, text.center(choice.area.w), style)
        self.choices.append(choice)
        self.chosen_style = _POINTED_BUTTON

    def prompt(self, at: Point, words: str) -> None:
        self.put(*at, words, STRONG)
        self._field = Point(at.x + len(plain(words)) + 1, at.y)
        self.line.longest = min(12, self.window.right - 2 - self._field.x)

    def pause(self, words: str = "", *, can_type: bool = False) -> "TextPage[T]":
        """Wait for Enter, or for a click anywhere but on a choice."""
        self.rule(layout.PROMPT_ROW - 1)
        self.prompt(Point(layout.MARGIN, layout.PROMPT_ROW), words or f"{self.go_on} to continue:")
        self.line.longest *= can_type
        self._is_pause = True
        return self

    def complain(self, complaint: str, column: int = layout.MARGIN) -> None:
        if complaint:
            self.put(column, layout.COMPLAINT_ROW, f" {complaint} ", ALARM)
            self.words.insert(0, complaint)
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
        for at, picture in self._art:
            paper = Ink.BLUE if self.window.holds(at) else Ink.BLACK
            for x, y, block, style in block_art.blocks(picture, paper, screen.mono):
                screen.write(at.x + x, at.y + y, block, style)
        for piece in self._writing:
            screen.write(*piece)
        if (chosen := self.chooser.chosen) and chosen.area:
            screen.restyle(chosen.area, self.chosen_style)
        self.line.draw(screen, *self._field, MARKED)

    def obey(self, command: Command) -> None:
        if command.chord in ARROWS:
            self.line.text = ""
        super().obey(command)

    def on_key(self, key: Key) -> None:
        self.chooser.choose_none()
        super().on_key(key)

    def on_press(self, button: Button, at: Point) -> None:
        """The right button picks no choice, but does all else that the left does."""
        if command := at_point(shell_commands(layout.STATUS_KEYS), at):
            self.obey(command)
        elif self._is_pause:
            self.close("")

    def _draw_status(self) -> None:
        screen, row = self.screen, layout.STATUS_ROW
        screen.write(0, row, f" {self.session.name}".ljust(layout.PAGE.w), CHOSEN)
        if self.session.settings.era != TODAY:
            screen.centre(row, f" {DATED} ", ALARM)
        for words, area in zip(shell_words(self.console.touch), layout.STATUS_KEYS, strict=True):
            screen.write(area.x, row, words, CHOSEN)
