"""Telling when nobody is there, and clearing up after a kiosk's visitor."""

from collections.abc import Sequence

from cart.core import events as ev
from cart.core.geometry import Point
from cart.core.options import Options
from cart.shell import settings
from cart.ui.console import Console

IDLE_IN_MENU = 60 * ev.FPS
IDLE_UNDER_DEMO = 120 * ev.FPS
COUNTDOWN = 10 * ev.FPS
NUDGE = 24  # canvas pixels that a mouse may move with nobody holding it

_NOT_THE_PLAYER = (ev.Blur, ev.Today, ev.Touch, ev.Motion, ev.Release, ev.Move)


def is_nudge(start: Point, move: ev.Move) -> bool:
    return max(abs(move.x - start.x), abs(move.y - start.y)) <= NUDGE


class Kiosk:
    """Under `--demo --no-save` it forgets each visitor, and in full screen it has no Quit."""

    def __init__(self, console: Console, options: Options) -> None:
        self.forgets = options.demo and options.no_save
        self.can_quit = not (self.forgets and options.fullscreen)
        self.idle = 0
        self._console, self._under_demo = console, options.demo
        self._pointer = console.pointer
        self._hosts_settings = settings.in_use(console)
        self._was_visited = False

    @property
    def is_deserted(self) -> bool:
        """Whether it is time for the demo."""
        if len(self._console.scenes) == 1 and not self.forgets:
            is_wanted = self._under_demo or not self._console.reduced_motion
            return is_wanted and self.idle >= IDLE_IN_MENU
        return self._under_demo and self.idle >= IDLE_UNDER_DEMO

    @property
    def must_forget(self) -> bool:
        return self.forgets and self._was_visited and self.idle >= IDLE_UNDER_DEMO

    @property
    def countdown(self) -> str:
        """The warning of the last seconds before a visitor is forgotten."""
        left = IDLE_UNDER_DEMO - self.idle
        if not self.forgets or left > COUNTDOWN:
            return ""
        how = "Tap" if self._console.touch else "Press a key"
        return f"{how} to stay. Starting again in {-(-left // ev.FPS)}"

    def count_frame(self, events: Sequence[ev.Event]) -> bool:
        """Returns whether the frame's events show that somebody is there."""
        visited = any(not isinstance(event, _NOT_THE_PLAYER) for event in events)
        for event in events:
            if isinstance(event, ev.Move) and (visited or not is_nudge(self._pointer, event)):
                self._pointer, visited = Point(event.x, event.y), True
        self.idle = 0 if visited else self.idle + 1
        self._was_visited |= visited
        return visited

    def forget_visitor(self) -> None:
        console = self._console
        console.disk.forget()
        console.clear_notices()
        settings.apply(console, self._hosts_settings)
        self._was_visited = False
