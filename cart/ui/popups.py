"""Menus and pages of text that pop up in any video mode."""

import re
from collections.abc import Sequence

from cart.machine.geometry import Point
from cart.ui.console import Console
from cart.ui.events import Button, Key, SoftKey
from cart.ui.scene import Popup
from cart.ui.skins import plain, skin_of, wrap

ARROWS_AND_ENTER = (SoftKey("▲", "up"), SoftKey("▼", "down"), SoftKey("Enter", "enter"))


class Menu(Popup):
    """Closes with the chosen item's index, or None. A {m}arked letter is an item's key.

    `above` is text that stands over the items, such as a question.
    """

    def __init__(
        self,
        console: Console,
        title: str,
        items: Sequence[str],
        chosen: int = 0,
        above: Sequence[str] = (),
    ) -> None:
        super().__init__(console)
        self.title, self.items, self.chosen = title, items, chosen
        self._above = [*above, ""] if above else []
        self._skin = skin_of(self.screen)
        self._width = max(len(plain(line)) for line in (title, *items, *above)) + 2
        self._area = self._skin.centred(self._width + 4, len(self._above) + len(items) + 4)
        self._first_row = self._area.y + 2 + len(self._above)

    def draw(self) -> None:
        skin, area = self._skin, self._area
        skin.window(area, self.title)
        for row, line in enumerate(self._above, area.y + 2):
            skin.write(area.x + 3, row, line)
        for at, item in enumerate(self.items):
            padded = " " + item + " " * (self._width - 1 - len(plain(item)))
            skin.write(area.x + 2, self._first_row + at, padded, chosen=at == self.chosen)

    def soft_keys(self) -> Sequence[SoftKey]:
        return ARROWS_AND_ENTER

    def on_key(self, key: Key) -> None:
        if key.name in ("up", "down", "tab"):
            self.chosen = (self.chosen + (-1 if key.name == "up" else 1)) % len(self.items)
        elif key.name in ("enter", "space"):
            self.close(self.chosen)
        for at, item in enumerate(self.items):
            if key.name in re.findall(r"\{(.)\}", item.lower()):
                self.close(at)

    def on_move(self, at: Point) -> None:
        if (item := self._item_at(at)) not in (None, self.chosen):
            assert item is not None
            self.chosen = item
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right" or not self._area.holds(self._skin.cell_at(at)):
            self.close()
        elif (item := self._item_at(at)) is not None:
            self.close(item)

    def _item_at(self, at: Point) -> int | None:
        cell = self._skin.cell_at(at)
        item = cell.y - self._first_row
        return item if self._area.holds(cell) and 0 <= item < len(self.items) else None


class Pages(Popup):
    """Pages of marked text. Any key or click turns the page, and the last one closes.

    A page holds 74x19 characters on an 80-column screen, and 36x15 on a 40-column one.
    """

    def __init__(self, console: Console, title: str, *pages: str) -> None:
        super().__init__(console)
        self.title, self.page = title, 0
        self._pages = [page.strip("\n").split("\n") for page in pages]
        self._skin = skin_of(self.screen)
        lines = [title, self._footer(), *(line for page in self._pages for line in page)]
        width, height = max(len(plain(line)) for line in lines), max(map(len, self._pages))
        self._area = self._skin.centred(width + 4, height + 5)
        if self._area.w > self._skin.columns or self._area.h > self._skin.rows:
            raise ValueError(f"{title}: a page of {width}x{height} does not fit this screen")

    def draw(self) -> None:
        skin, area, footer = self._skin, self._area, self._footer()
        skin.window(area, self.title)
        for row, line in enumerate(self._pages[self.page], area.y + 2):
            skin.write(area.x + 2, row, line)
        skin.write(area.right - 2 - len(plain(footer)), area.bottom - 2, footer)

    def soft_keys(self) -> Sequence[SoftKey]:
        if len(self._pages) == 1:
            return (SoftKey("OK", "enter"),)
        return SoftKey("Back", "left"), SoftKey("Next", "enter")

    def on_key(self, key: Key) -> None:
        self._turn(-1 if key.name in ("left", "up", "pageup", "backspace") else 1)

    def on_press(self, button: Button, at: Point) -> None:
        self._turn(1)

    def _turn(self, by: int) -> None:
        if self.page + by == len(self._pages):
            self.close()
        else:
            self.page = max(self.page + by, 0)

    def _footer(self) -> str:
        if len(self._pages) == 1:
            return "{Enter} closes"
        action = "closes" if self.page == len(self._pages) - 1 else "for more"
        return f"{self.page + 1}/{len(self._pages)}  {{Enter}} {action}"


def message(console: Console, title: str, text: str) -> Pages:
    """Plain text of any length, wrapped to fit the screen."""
    lines = wrap(text.replace("{", "("), min(skin_of(console.top.screen).columns - 6, 60))
    pages = ("\n".join(lines[at : at + 12]) for at in range(0, len(lines), 12))
    return Pages(console, title, *pages)
