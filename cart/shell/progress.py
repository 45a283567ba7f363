"""Work on many saves, with a progress bar if it would hold up the picture for long."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import Window
from cart.ui.scene import Asking, Description

T = TypeVar("T")

_AT_ONCE, _A_FRAME = 100, 3  # files
_BAR = 24


def for_each(
    console: Console, title: str, items: Sequence[T], do: Callable[[T], None]
) -> Asking[bool]:
    """Returns False if the player stops the work."""
    if len(items) > _AT_ONCE:
        return bool((yield from _Progress(console, title, items, do).ask()))
    for item in items:
        do(item)
    return True


class _Progress(Window[bool]):
    def __init__(
        self, console: Console, title: str, items: Sequence[T], do: Callable[[T], None]
    ) -> None:
        super().__init__(console, title, _BAR + 6, 7)
        self._count = len(items)
        self._steps = map(do, items)
        self._done = 0

    def commands(self) -> list[Command]:
        return [Command("esc", "Stop")]

    def describe(self) -> Description:
        return Description(self.title, f"Working through {self._count} files.")

    def tick(self) -> None:
        self.console.thinking = True
        self._done += len(list(islice(self._steps, _A_FRAME)))
        self.console.animate()
        if self._done == self._count:
            self.close(True)

    def draw(self) -> None:
        self.draw_window(["." * _BAR, "", "{Esc} stops".center(_BAR + 2)])
        filled = " " * (_BAR * self._done // self._count)
        self.write(self.cells.x + 3, self.cells.y + 2, filled, chosen=True)
