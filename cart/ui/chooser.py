"""Choosing one of several values by arrows, Enter, hotkey or click. The scene draws them."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MethodType
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar
from weakref import WeakMethod

from cart.core.events import STEPS
from cart.core.geometry import Point, Rect
from cart.ui.commands import ARROW_LABELS, Command
from cart.ui.skins import plain

if TYPE_CHECKING:
    from cart.ui.scene import Flow

T = TypeVar("T")

UP_AND_DOWN = {"up": -1, "down": 1, "tab": 1}
LEFT_AND_RIGHT = {"left": -1, "right": 1, "tab": 1}


class Choice(NamedTuple, Generic[T]):
    value: T
    text: str = ""  # for the scene to draw, for help, and for its button on the page
    keys: str = ""  # its hotkeys, as in a Command. By default, a {m}arked letter of the text
    label: str = ""  # of its soft key
    area: Rect | None = None  # without one it scrolls through the chooser's `rows`


class Chooser(Generic[T]):
    """Set it as a scene's `chooser`. `pick` gets the value, and is often the scene's `close`.

    The choice under the pointer becomes the chosen one if `hover` is "chooses". If it is "shows",
    that choice is only highlighted, and Enter does not take it. In a `grid`, Left and Right keep
    to their row. A click may miss a choice by `margin`. A hotkey leaves the highlight where it
    was, unless `hotkeys_choose`.
    """

    def __init__(
        self,
        choices: Sequence[Choice[T]],
        pick: Callable[[T], "Flow | None"],
        *,
        rows: Sequence[Rect] = (),
        steps: Mapping[str, int] = STEPS,
        confirm: str = "enter space",
        hover: Literal["chooses", "shows", "nothing"] = "chooses",
        grid: bool = False,
        margin: int = 0,
        hotkeys_choose: bool = True,
    ) -> None:
        self.choices = choices
        # A weak link to its scene lets a closed scene and its screen be freed at once.
        self._pick = WeakMethod(pick) if isinstance(pick, MethodType) else lambda: pick
        self._rows, self._steps, self._confirm = rows, steps, confirm
        self._hover, self._grid, self._margin = hover, grid, margin
        self._hotkeys_choose = hotkeys_choose
        self._index: int | None = 0
        self._first = 0  # of the choices that scroll, the one in the top row
        self._only_hovered = False

    @property
    def chosen(self) -> Choice[T] | None:
        return None if self._index is None else self.choices[self._index]

    @property
    def hidden(self) -> tuple[int, int]:
        """How many choices are scrolled out of sight, above the rows and below them."""
        return self._first, max(len(self._scrolling()) - self._first - len(self._rows), 0)

    def choose(self, value: T) -> None:
        self._move_to([choice.value for choice in self.choices].index(value))

    def choose_none(self) -> None:
        self._index = None

    def visible(self) -> list[tuple[Choice[T], Rect]]:
        return [(self.choices[index], area) for index, area in self._areas().items()]

    def commands(self) -> list[Command]:
        areas = self._areas()
        every = (self.command_for(index, areas.get(index)) for index in range(len(self.choices)))
        commands = [command for command in every if command.keys or command.area]
        # Where each choice has a soft key, the arrows and Enter need none.
        labels = {} if all(choice.label for choice in self.choices) else ARROW_LABELS
        for key in self._steps:
            step = partial(self._step, key)
            label = labels.get(key, "")
            commands.append(Command(key, label, step, "Choose", gesture="Tap", repeats=True))
        confirm = Command(
            self._confirm,
            "Enter" if labels else "",
            partial(self._take, self._index or 0),
            help="Take what is chosen",
            enabled=self._index is not None and not self._only_hovered,
            gesture="Tap",
        )
        return [*commands, confirm] if self.choices else []

    def command_for(self, index: int, area: Rect | None = None) -> Command:
        choice = self.choices[index]
        keys = choice.keys or " ".join(re.findall(r"\{(\S)\}", choice.text.lower()))
        return Command(
            keys,
            choice.label,
            partial(self._take, index),
            help=" ".join(plain(choice.text).split()) if keys else "",
            area=area and area.grown(self._margin),
            gesture="Tap",
        )

    def point_at(self, at: Point) -> bool:
        """Follow the pointer. Returns whether that changed what is chosen."""
        areas = self._areas().items()
        under = next((index for index, area in areas if area.grown(self._margin).holds(at)), None)
        follows = self._hover == "shows" or (self._hover == "chooses" and under is not None)
        if not follows or under == self._index:
            return False
        self._index, self._only_hovered = under, self._hover == "shows"
        return True

    def scroll(self, rows: int) -> None:
        if not self._rows:
            return
        above, below = self.hidden
        self._first += min(max(rows, -above), below)
        if self._index is not None and self._index not in self._areas():
            shown = self._scrolling()[self._first : self._first + len(self._rows)]
            self._index = min(max(self._index, shown[0]), shown[-1])

    def _scrolling(self) -> list[int]:
        return [index for index, choice in enumerate(self.choices) if choice.area is None]

    def _areas(self) -> dict[int, Rect]:
        fixed = {index: choice.area for index, choice in enumerate(self.choices) if choice.area}
        return dict(zip(self._scrolling()[self._first :], self._rows, strict=False)) | fixed

    def _move_to(self, index: int) -> None:
        self._index, self._only_hovered = index, False
        if self.choices[index].area is None:
            row = self._scrolling().index(index)
            self._first = min(max(self._first, row - len(self._rows) + 1), row)

    def _step(self, key: str) -> None:
        among, here = list(range(len(self.choices))), self._index
        if here is None:
            self._move_to(among[-1] if key == "right" and not self._grid else 0)
            return
        if self._grid and key in ("left", "right"):
            areas = self._areas()
            among = [index for index, area in areas.items() if area.y == areas[here].y]
        self._move_to(among[(among.index(here) + self._steps[key]) % len(among)])

    def _take(self, index: int) -> "Flow | None":
        if self._hotkeys_choose:
            self._move_to(index)
        pick = self._pick()
        return pick(self.choices[index].value) if pick else None
