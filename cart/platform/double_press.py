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
TAP_WINDOW = 30  # the same for a finger
REACH = 40  # a press this near is at the same place: canvas pixels, or the page's for a finger

_CONFIRMS = ("enter", "space")
_PRESSES = ev.Key | ev.Press | ev.Choose


class Tap(NamedTuple):
    """A finger's press, at its real place on the page."""

    event: ev.Event | None  # None for a button that the page handles itself
    at: Point
    is_on_new_control: bool = False  # something else was at this place during the tap before


class View(NamedTuple):
    """What the player has before them."""

    scene: object
    offer: Offer


class _Press(NamedTuple):
    event: ev.Event | None
    tap: Tap | None
    typed: bool  # on a real keyboard
    at: Point
    frame: int
    view: View  # before it had its effect
    was_dropped: bool = False


class DoublePressGuard:
    """It drops these, if the screen has changed since the press before:

    - a finger's taps at the same place, for as long as they keep coming
    - a second click at the same place
    - any gamepad button
    - on a keyboard, the Enter after a key that was a whole answer, and that key again

    Other keys always pass, and in their order, so fast typing loses nothing.
    """

    def __init__(self) -> None:
        self._waiting: deque[tuple[ev.Event | Tap, bool]] = deque()
        self._last: _Press | None = None
        self._dropped: set[ev.Button] = set()
        self._pointer = Point(0, 0)
        self._frame = 0

    def add(self, events: Iterable[ev.Event | Tap], *, typed: bool = False) -> None:
        self._waiting.extend((event, typed) for event in events)

    def take(self, view: View) -> list[ev.Event]:
        """This frame's events. A doubtful press waits until the one before has had its effect."""
        self._frame += 1
        passed: list[ev.Event] = []
        while self._waiting:
            event, typed = self._waiting[0]
            if isinstance(event, Tap):
                if self._last and self._last.frame == self._frame:
                    break
                passed += self._pressed(
                    _Press(event.event, event, typed, event.at, self._frame, view)
                )
            elif isinstance(event, _PRESSES):
                press = _Press(event, None, typed, self._pointer, self._frame, view)
                if self._last and self._last.frame == self._frame and self._could_be_second(press):
                    break
                passed += self._pressed(press)
                if sum(isinstance(each, _PRESSES) for each in passed) > 1:
                    self._last = None  # an earlier press in this frame may have changed the screen
            else:
                passed += self._followed(event)
            self._waiting.popleft()
        return passed

    def _pressed(self, press: _Press) -> list[ev.Event]:
        if not (self._last and self._could_be_second(press) and _is_unseen(self._last, press)):
            self._last = press
            return [press.event] if press.event else []
        if isinstance(press.event, ev.Press):
            self._dropped.add(press.event.button)
        if press.tap:
            self._last = press._replace(was_dropped=True)
        return []

    def _followed(self, event: ev.Event) -> list[ev.Event]:
        last = self._last
        if isinstance(event, ev.Move):
            self._pointer = Point(event.x, event.y)
        elif isinstance(event, ev.Release):
            was_dropped = event.button in self._dropped
            self._dropped.discard(event.button)
            # The window starts again at the release, as GEM's buttons act only then.
            if last and last.event == ev.Press(event.button) and (last.tap or not was_dropped):
                self._last = last._replace(frame=self._frame)
            if was_dropped:
                return []
        return [event]

    def _could_be_second(self, press: _Press) -> bool:
        last = self._last
        if last is None or press.typed != last.typed or bool(press.tap) != bool(last.tap):
            return False
        if self._frame - last.frame > (TAP_WINDOW if press.tap else WINDOW):
            return False
        first, second = last.event, press.event
        is_near = max(abs(press.at.x - last.at.x), abs(press.at.y - last.at.y)) <= REACH
        if press.tap:
            return is_near
        if isinstance(first, ev.Press) and isinstance(second, ev.Press):
            return first == second and is_near
        if press.typed and isinstance(first, ev.Key) and isinstance(second, ev.Key):
            is_answer = bool(first.text) and first.name not in _CONFIRMS
            return is_answer and second.name in (first.name, "enter")
        return not any(isinstance(it, ev.Key) and it.name in ev.ARROWS for it in (first, second))


def _is_unseen(last: _Press, press: _Press) -> bool:
    """Whether the screen has changed so that a second press would mean something new."""
    old, new = last.view, press.view
    is_text = isinstance(press.event, ev.Key) and bool(press.event.text)
    if is_text and new.offer.keyboard and (press.typed or old.offer.keyboard):
        return False
    is_new_scene = new.scene is not old.scene
    if press.tap:
        if last.was_dropped or press.tap.is_on_new_control:
            return True
        # A menu of settings may be opened afresh after each change, and is still the same menu.
        return is_new_scene and not (_setting(press) and _setting(press) == _setting(last))
    if press.typed or old.offer.keyboard:
        return is_new_scene
    return is_new_scene or new.offer.keys != old.offer.keys


def _setting(press: _Press) -> tuple[str, str] | None:
    """The menu and the name of a choice such as "Monitor: Amber", if the press is on one."""
    offer = press.view.offer
    if isinstance(press.event, ev.Choose) and press.event.index < len(offer.choices):
        name, colon, _ = offer.choices[press.event.index].partition(":")
        return (offer.heading, name) if colon else None
    return None
