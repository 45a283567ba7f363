"""Slow work on the saves, with a progress bar once it takes more than a frame."""

from typing import TypeVar

from cart.core.events import Button, Key, Press
from cart.core.geometry import Point
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import Window
from cart.ui.scene import Asking
from cart.ui.work import Steps, Work

T = TypeVar("T")

# Effort is counted in bytes of save.
_A_FILE = 4_000  # for opening it
_A_FRAME = 48_000
_AT_ONCE = 150_000
_SHORT_JOB = 2 * 1024 * 1024 + 500 * _A_FILE
_BAR = 24


def effort_for(data: bytes) -> int:
    return len(data) + _A_FILE


def with_progress(console: Console, title: str, steps: Steps[T], effort: int) -> Asking[T | None]:
    """The steps' answer, or None if the player stops them. `effort` is what they add up to."""
    progress = _Progress(console, title, steps, effort)
    while progress.spent < _AT_ONCE:
        if progress.work.advance():
            return progress.work.answer
    return (yield from progress.ask())


def finish_short_jobs(console: Console) -> None:
    """A script need not wait for a short job: whatever it does next finds the job done."""
    while isinstance(top := console.top, _Progress) and top.is_short:
        top.close(top.work.finish())


class _Progress(Window[T]):
    """Esc stops a long job. Any input finishes a short one, and goes to the next screen."""

    def __init__(self, console: Console, title: str, steps: Steps[T], effort: int) -> None:
        super().__init__(console, title, _BAR + 6, 7)
        self.spent = 0
        self.work = Work(console, self._counted(steps), _A_FRAME)
        self.is_short = effort <= _SHORT_JOB
        self._effort = effort

    def commands(self) -> list[Command]:
        return [] if self.is_short else [Command("esc", "Stop")]

    def tick(self) -> None:
        self.redraw()
        if self.work.advance():
            self.close(self.work.answer)

    def draw(self) -> None:
        filled = min(_BAR * self.spent // max(self._effort, 1), _BAR)
        hint = "One moment".center(_BAR) if self.is_short else "{Esc} stops".center(_BAR + 2)
        self.draw_window(["." * _BAR, "", hint])
        self.write(self.cells.x + 3, self.cells.y + 2, " " * filled, chosen=True)

    def on_escape(self) -> bool:
        if not self.is_short:
            return super().on_escape()
        finish_short_jobs(self.console)
        self.console.press("esc")
        return True

    def on_key(self, key: Key) -> None:
        self._hurry(key)

    def on_press(self, button: Button, at: Point) -> None:
        self._hurry(Press(button))

    def _hurry(self, event: Key | Press) -> None:
        if self.is_short:
            finish_short_jobs(self.console)
            self.console.handle(event)

    def _counted(self, steps: Steps[T]) -> Steps[T]:
        while True:
            try:
                effort = next(steps)
            except StopIteration as end:
                answer: T = end.value
                return answer
            self.spent += effort or 0
            yield effort
