"""The desktop's menu bar, and the menus that drop from it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import sheet
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.commands import Action, Command
from cart.ui.console import Console
from cart.ui.gem_frame import BOX, draw_pattern, letter_width
from cart.ui.scene import Description, Popup

TITLES = ("Desk", "File", "View", "Options")
BAR = Rect(0, 0, 320, BOX - 1)

_ROW = 9


class Item(NamedTuple):
    text: str
    action: Action | None = None  # without one it is greyed out
    ticked: bool = False


RULE = Item("")  # the row of dashes between two groups

Menus = Mapping[str, Sequence[Item]]


def title_areas(screen: Bitmap) -> dict[str, Rect]:
    areas, letter = {}, letter_width(screen)
    left = letter
    for title in TITLES:
        areas[title] = BAR._replace(x=left, w=(len(title) + 2) * letter)
        left = areas[title].right
    return areas


def title_at(screen: Bitmap, at: Point) -> str | None:
    return next((title for title, area in title_areas(screen).items() if area.holds(at)), None)


def draw_bar(screen: Bitmap, titles: Mapping[str, Rect]) -> None:
    screen.fill(BAR, WHITE)
    screen.line(0, BAR.bottom, BAR.right, BAR.bottom, BLACK)
    for title, area in titles.items():
        screen.text(area.centre.x, area.y + 1, title, BLACK, align="centre")


class DropDown(Popup[Action]):
    """One of the menus, and its neighbours by arrow or pointer. Closes with an action, or None."""

    screen: Bitmap
    chooser: Chooser[Action]

    def __init__(self, console: Console, menus: Menus, title: str) -> None:
        super().__init__(console)
        self._menus = menus
        self._drop(title)

    def commands(self) -> list[Command]:
        at, areas = TITLES.index(self.title), title_areas(self.screen)
        return [
            Command(key, "", partial(self._drop, title), "The next menu", area=areas[title])
            for key, title in (("left", TITLES[at - 1]), ("right", TITLES[(at + 1) % len(TITLES)]))
        ]

    def describe(self) -> Description:
        items = self._menus[self.title]
        lists = {
            "In use": [item.text for item in items if item.ticked],
            "Greyed out": [it.text.rstrip(".") for it in items if it.text and not it.action],
        }
        lines = (f"{name}: {', '.join(texts)}." for name, texts in lists.items() if texts)
        return Description(f"{self.title} menu", "\n".join(lines))

    def tick(self) -> None:
        if self._is_mono != self.screen.mono:
            self._drop(self.title)

    def draw(self) -> None:
        screen, area, letter = self.screen, self._title_area, letter_width(self.screen)
        screen.cover(area, BLACK)
        screen.text(area.centre.x, area.y + 1, self.title, WHITE, align="centre")
        screen.cover(self._box, WHITE)
        chosen = self.chooser.chosen
        for item, row in self._rows:
            ink, paper = (WHITE, BLACK) if chosen and row == chosen.area else (BLACK, WHITE)
            screen.fill(row, paper)
            if item is RULE:
                screen.line(row.x, row.centre.y, row.right - 1, row.centre.y, BLACK)
            screen.text(row.x + 2 * letter + screen.mono, row.y + 1, item.text, ink)
            if item.ticked:
                screen.blit(sheet("gem")["tick"], row.x + letter // 4, row.y + 1, swap={BLACK: ink})
            if not item.action:
                draw_pattern(screen, row, "disabled")
        screen.frame(self._box, BLACK)

    def on_move(self, at: Point) -> None:
        if (title := title_at(self.screen, at)) and title != self.title:
            self._drop(title)
        super().on_move(at)

    def on_press(self, button: Button, at: Point) -> None:
        if title := title_at(self.screen, at):
            self._drop(title)
        else:
            self.dismiss()

    def _drop(self, title: str) -> None:
        items, area = self._menus[title], title_areas(self.screen)[title]
        self.title, self._title_area, self._is_mono = title, area, self.screen.mono
        width = (max(len(item.text) for item in items) + 3) * letter_width(self.screen) + 2
        left = min(area.x, BAR.right - width)
        self._box = Rect(left, BAR.bottom, width, _ROW * len(items) + 2)
        first = self._box.grown(-1)._replace(h=_ROW)
        self._rows = [(item, first.moved(0, _ROW * at)) for at, item in enumerate(items)]
        choices = [Choice(it.action, it.text, area=row) for it, row in self._rows if it.action]
        self.chooser = Chooser(choices, self.close, steps=UP_AND_DOWN)
        self.redraw()
