"""A menu that drops from the ST desktop's bar."""

from collections.abc import Sequence
from typing import TypeVar

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.palette import BLACK, WHITE
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.console import Console
from cart.ui.scene import Popup

T = TypeVar("T")

_ROW = 11


class DropDown(Popup[T]):
    """Closes with the chosen value, or None. `area` is its title's place in the bar."""

    screen: Bitmap
    chooser: Chooser[T]

    def __init__(
        self, console: Console, title: str, area: Rect, choices: Sequence[Choice[T]]
    ) -> None:
        super().__init__(console)
        self._title, self._title_area = title, area
        width = 8 * (max(len(choice.text) for choice in choices) + 3)
        self._box = Rect(area.x, area.bottom, width, _ROW * len(choices) + 2)
        first = Rect(area.x + 1, area.bottom + 1, width - 2, _ROW)
        rows = [first.moved(0, _ROW * at) for at in range(len(choices))]
        self.chooser = Chooser(choices, self.close, rows=rows, steps=UP_AND_DOWN)

    def close_up(self) -> Rect:
        return Rect(0, 0, 200, 100)

    def draw(self) -> None:
        screen, area = self.screen, self._title_area
        screen.cover(area, BLACK)
        screen.text(area.centre.x, area.y + 1, self._title, WHITE, align="centre")
        screen.cover(self._box, WHITE)
        screen.frame(self._box, BLACK)
        for choice, row in self.chooser.visible():
            ink, paper = (WHITE, BLACK) if choice is self.chooser.chosen else (BLACK, WHITE)
            screen.fill(row, paper)
            screen.text(row.x + 15, row.y + 2, choice.text, ink)

    def on_press(self, button: Button, at: Point) -> None:
        self.dismiss()
