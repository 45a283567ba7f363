"""Menus and pages of text that pop up in any video mode."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from cart.core.events import Button, Key
from cart.core.geometry import Point
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.help import WrappedPage, prose_pages
from cart.ui.scene import Asking, Description, Flow, Popup, Scene
from cart.ui.skins import plain, skin_of

T = TypeVar("T")

_BACK = "left up pageup backspace"


class Window(Popup[T]):
    """A pop-up in a window of this many cells, in the middle of the screen."""

    def __init__(self, console: Console, title: str, columns: int, rows: int) -> None:
        super().__init__(console)
        self.title = title
        self.skin = skin_of(self.screen)
        self.cells = self.skin.centred(columns, rows)

    def all_commands(self) -> list[Command]:
        closer = self.skin.closer(self.cells) if self.title else None
        return [Command("", action=self.dismiss, area=closer), *super().all_commands()]

    def describe(self) -> Description:
        return Description(self.title)

    def draw_window(self, lines: Sequence[str], indent: int = 3) -> None:
        with self.skin.narrowed():
            self.skin.window(self.cells, self.title)
        for row, line in enumerate(lines, self.cells.y + 2):
            self.write(self.cells.x + indent, row, line)

    def write(self, column: int, row: int, text: str, *, chosen: bool = False) -> None:
        """A line of marked text, which closes up with the window in high resolution."""
        with self.skin.narrowed():
            self.skin.write(column, row, text, chosen=chosen)


class Menu(Window[T]):
    """Closes with the chosen value, or None. It scrolls if the choices do not fit.

    `above` is text that stands over the choices, such as a question.
    """

    chooser: Chooser[T]

    def __init__(
        self,
        console: Console,
        title: str,
        choices: Sequence[Choice[T]],
        chosen: T | None = None,
        above: Sequence[str] = (),
    ) -> None:
        self._above = [*above, ""] if above else []
        texts = (title, *(choice.text for choice in choices), *above)
        self._width = max(len(plain(text)) for text in texts) + 2
        other_rows = len(self._above) + 4
        shown = min(len(choices), skin_of(console.top.screen).rows - other_rows)
        super().__init__(console, title, self._width + 4, shown + other_rows)
        self._first_row = self.cells.y + 2 + len(self._above)
        rows = [self.cells._replace(y=self._first_row + row, h=1) for row in range(shown)]
        areas = [self.skin.in_units(row) for row in rows]
        self.chooser = Chooser(choices, self.pick, rows=areas, steps=UP_AND_DOWN)
        if chosen is not None:
            self.chooser.choose(chosen)

    def pick(self, value: T) -> None:
        self.close(value)

    def describe(self) -> Description:
        return Description(self.title, " ".join(self._above).strip())

    def draw(self) -> None:
        self.draw_window(self._above)
        cells = self.cells
        for row, (choice, _) in enumerate(self.chooser.visible(), self._first_row):
            padded = " " + choice.text + " " * (self._width - 1 - len(plain(choice.text)))
            self.write(cells.x + 2, row, padded, chosen=choice is self.chooser.chosen)
        ends = self._first_row - 1, cells.bottom - 2
        for hidden, row, sign in zip(self.chooser.hidden, ends, "↑↓", strict=True):
            if hidden:
                self.write(cells.centre.x, row, sign)

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right" or not self.skin.in_units(self.cells).holds(at):
            self.dismiss()


def ask_yes_or_no(
    console: Console, title: str, yes: str, no: str, above: Sequence[str] = ()
) -> Asking[bool]:
    """A menu of two lines, in which Enter and Esc both say no."""
    choices = [Choice(True, yes, label="Yes"), Choice(False, no, label="No")]
    return bool((yield from Menu(console, title, choices, False, above).ask()))


def more_menu(scene: Scene[Any], title: str) -> Flow:
    """A menu of the scene's commands that have a `menu` line."""
    choices = [Choice(command, command.menu) for command in scene.commands() if command.menu]
    if command := (yield from Menu(scene.console, title, choices).ask()):
        scene.obey(command)


class Pages(Window[bool]):
    """Pages of marked text. Any key or click turns the page. After the last it closes with True.

    A page holds 74x19 characters on an 80-column screen, and 36x15 on a 40-column one. If the
    flow `continues` with a screen of its own, the footer counts that as the last page.
    """

    def __init__(self, console: Console, title: str, *pages: str, continues: bool = False) -> None:
        self.page = 0
        self._count = len(pages) + continues
        self._texts = pages
        self._pages = [page.strip("\n").split("\n") for page in pages]
        lines = [
            title,
            self._footer(console.touch),
            *(line for page in self._pages for line in page),
        ]
        width, height = max(len(plain(line)) for line in lines), max(map(len, self._pages))
        super().__init__(console, title, width + 4, height + 5)
        if self.cells.w > self.skin.columns or self.cells.h > self.skin.rows:
            raise ValueError(f"{title}: a page of {width}x{height} does not fit this screen")

    def commands(self) -> list[Command]:
        several = self._count > 1
        return [
            Command("enter", "Next" if several else "OK", partial(self._turn, 1)),
            Command(_BACK, "Back", partial(self._turn, -1), enabled=several),
        ]

    def describe(self) -> Description:
        page = self._texts[self.page]
        count = f" ({self.page + 1}/{self._count})" if self._count > 1 else ""
        text = page.paragraphs if isinstance(page, WrappedPage) else page
        return Description(self.title + count, text)

    def draw(self) -> None:
        footer, cells = self._footer(self.console.touch), self.cells
        self.draw_window(self._pages[self.page], indent=2)
        self.write(cells.right - 2 - len(plain(footer)), cells.bottom - 2, footer)

    def on_key(self, key: Key) -> None:
        if key.name not in _BACK.split():
            self._turn(1)

    def on_press(self, button: Button, at: Point) -> None:
        self._turn(1)

    def _turn(self, by: int) -> None:
        if self.page + by == len(self._pages):
            self.close(True)
        else:
            self.page = max(self.page + by, 0)

    def _footer(self, touch: bool) -> str:
        key = "{Tap}" if touch else "{Enter}"
        if self._count == 1:
            return f"{key} closes"
        action = "closes" if self.page == self._count - 1 else "for more"
        return f"{self.page + 1}/{self._count}  {key} {action}"


def message(console: Console, title: str, text: str) -> Pages:
    """Plain text of any length, wrapped to fit the screen."""
    return Pages(console, title, *prose_pages(console, text.replace("{", "(")))
