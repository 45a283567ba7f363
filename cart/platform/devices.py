"""The real keyboard, pointer, gamepad and calendar, read once a frame and turned into events."""

from collections.abc import Sequence
from datetime import date

from cart.core import events as ev
from cart.core.geometry import Point
from cart.core.offer import Offer
from cart.platform import gamepad
from cart.platform.double_press import DoublePressGuard, Tap, View
from cart.platform.front_end import FrontEnd
from cart.shell.cartridge import Cartridge
from cart.shell.kiosk import is_nudge

_PUTS_GAMEPAD_DOWN = ev.Key | ev.Press | ev.Blur | Tap


class Devices:
    def __init__(self, front_end: FrontEnd) -> None:
        self.gamepad = gamepad.Gamepad()
        self._front_end = front_end
        self._guard = DoublePressGuard()
        self._today = date.today()
        self._first_place: Point | None = None
        self._mouse_has_left = False

    def poll(self, cartridge: Cartridge, offer: Offer) -> list[ev.Event]:
        pointed, typed = self._front_end.poll(offer)
        if pointed or typed:
            if any(isinstance(event, _PUTS_GAMEPAD_DOWN) for event in (*pointed, *typed)):
                self.gamepad.put_down()
            self._guard.add(self._without_nudges(pointed, cartridge))
            self._guard.add(typed, typed=True)
        if cartridge.console.kiosk:
            gamepad.hide_pyxels_chord()
        if pressed := self.gamepad.events(gamepad.read(), offer, cartridge.console.pointer):
            self._guard.add([ev.Touch(False), *pressed] if offer.touch else pressed)
        events = self._guard.take(View(cartridge.on_view.top, offer))
        if (today := date.today()) != self._today:
            self._today = today
            events.append(ev.Today(today))
        return events

    def _without_nudges(
        self, events: Sequence[ev.Event | Tap], cartridge: Cartridge
    ) -> Sequence[ev.Event | Tap]:
        """A run that starts with the demo does not know where the mouse lies until it stirs."""
        moves = [event for event in events if isinstance(event, ev.Move)]
        if moves and self._first_place is None:
            self._first_place = Point(moves[0].x, moves[0].y)
        if (place := self._first_place) and not self._mouse_has_left:
            is_still = len(moves) == len(events) and all(is_nudge(place, move) for move in moves)
            if is_still and cartridge.demo:
                return []
            self._mouse_has_left = bool(moves)
        return events
