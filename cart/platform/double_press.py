"""The guard against a second press that would answer a screen which nobody has seen.

It stands between the real devices and the events, so scripts and recordings never meet it.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from cart.core import events as ev
from cart.core.geometry import Point
from cart.core.offer import Offer

WINDOW = 24  # frames within which a press is a second one
REACH = 40  # canvas pixels within which a click is at the same place

_CONFIRMS = ("enter", "space")


class View(NamedTuple):
    """What the player has before them."""

    scene: object
    offer: Offer

    def has_changed_from(self, old: "View") -> bool:
        return self.scene is not old.scene or self.offer.keys != old.offer.keys


class _Press(NamedTuple):
    event: ev.Key | ev.Press
    typed: bool  # on a real keyboard
    at: Point
    frame: int
    view: View  # before it had its effect


class DoublePressGuard:
    """It drops these, if the press before has changed the screen:

    - a second click or tap at the same place
    - any soft key or gamepad button, and any tap that follows one
    - on a keyboard, the Enter after a key that was a whole answer, and that key again

    Other keys always pass, and in their order, so fast typing loses nothing.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[ev.Event, bool]] = deque()
        self._last: _Press | None = None
        self._dropped: set[ev.Button] = set()
        self._pointer = Point(0, 0)
        self._frame = 0

    def add(self, events: Iterable[ev.Event], *, typed: bool = False) -> None:
        self._waiting.extend((event, typed) for event in events)

    def take(self, view: View) -> list[ev.Event]:
        """This frame's events. A doubtful press waits until the one before has had its effect."""
        self._frame += 1
        passed: list[ev.Event] = []
        while self._waiting:
            event, typed = self._waiting[0]
            if isinstance(event, ev.Key | ev.Press):
                press = _Press(event, typed, self._pointer, self._frame, view)
                if self._last and self._last.frame == self._frame and self._could_be_second(press):
                    break
                passed += self._pressed(press)
                if sum(isinstance(each, ev.Key | ev.Press) for each in passed) > 1:
                    self._last = None  # it met a screen that `view` does not tell of
            else:
                passed += self._followed(event)
            self._waiting.popleft()
        return passed

    def _pressed(self, press: _Press) -> list[ev.Event]:
        if self._could_be_second(press) and self._finds_new_screen(press):
            if isinstance(press.event, ev.Press):
                self._dropped.add(press.event.button)
            return []
        self._last = press
        return [press.event]

    def _followed(self, event: ev.Event) -> list[ev.Event]:
        last = self._last
        if isinstance(event, ev.Move):
            self._pointer = Point(event.x, event.y)
        elif isinstance(event, ev.Release) and event.button in self._dropped:
            self._dropped.remove(event.button)
            return []
        elif isinstance(event, ev.Release) and last and last.event == ev.Press(event.button):
            self._last = last._replace(frame=self._frame)  # GEM's buttons act only now
        return [event]

    def _could_be_second(self, press: _Press) -> bool:
        last = self._last
        if last is None or self._frame - last.frame > WINDOW or press.typed != last.typed:
            return False
        first, second = last.event, press.event
        if isinstance(first, ev.Press) and isinstance(second, ev.Press):
            distance = max(abs(press.at.x - last.at.x), abs(press.at.y - last.at.y))
            return first == second and distance <= REACH
        if press.typed and isinstance(first, ev.Key) and isinstance(second, ev.Key):
            is_answer = bool(first.text) and first.name not in _CONFIRMS
            return is_answer and second.name in (first.name, "enter")
        # On a phone, a soft key and the close-up may take each other's place under the finger.
        return not any(isinstance(it, ev.Key) and it.name in ev.ARROWS for it in (first, second))

    def _finds_new_screen(self, press: _Press) -> bool:
        assert self._last
        old, new = self._last.view, press.view
        is_text = isinstance(press.event, ev.Key) and bool(press.event.text)
        if is_text and new.offer.keyboard and (press.typed or old.offer.keyboard):
            return False
        if press.typed or old.offer.keyboard:
            return new.scene is not old.scene
        return new.has_changed_from(old)
