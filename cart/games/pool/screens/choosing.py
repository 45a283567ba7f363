"""A screen that is a set of buttons, worked by their keys, the arrows or the pointer."""

from collections.abc import Sequence
from typing import NamedTuple

from cart.games.pool.screens.boards import button
from cart.games.pool.screens.table_scene import HallScene
from cart.machine.geometry import Point, Rect
from cart.ui.events import STEPS, Button, Key, SoftKey


class Choice(NamedTuple):
    key: str
    short: str
    area: Rect
    lines: Sequence[str]


class Choosing(HallScene):
    """Closes with the chosen key, unless `choose` is overridden."""

    chosen = 0

    def choices(self) -> Sequence[Choice]:
        raise NotImplementedError

    def choose(self, key: str) -> None:
        self.hall.sound("press")
        self.close(key)

    def draw_choices(self) -> None:
        for at, choice in enumerate(self.choices()):
            self.draw_choice(at, choice)

    def draw_choice(self, at: int, choice: Choice) -> None:
        button(self.screen, choice.area, choice.lines, chosen=at == self.chosen)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey(choice.short, choice.key) for choice in self.choices()]

    def press(self, key: Key) -> None:
        choices = self.choices()
        if key.text.lower() in [choice.key for choice in choices]:
            self.choose(key.text.lower())
        elif key.name in STEPS:
            self.chosen = (self.chosen + STEPS[key.name]) % len(choices)
        elif key.name in ("enter", "space"):
            self.choose(choices[self.chosen].key)

    def on_move(self, at: Point) -> None:
        if (under := self._choice_at(at)) is not None and under != self.chosen:
            self.chosen = under
            self.redraw()

    def click(self, button: Button, at: Point) -> None:
        if button == "left" and (under := self._choice_at(at)) is not None:
            self.chosen = under
            self.choose(self.choices()[under].key)

    def _choice_at(self, at: Point) -> int | None:
        areas = (choice.area.grown(2) for choice in self.choices())
        return next((n for n, area in enumerate(areas) if area.holds(at)), None)
