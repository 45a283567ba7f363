"""What Python and the page's scripts say to each other, as JSON: offers go out, events come in."""

import json
from collections.abc import Callable
from typing import Any, get_args

from cart.core import events as ev
from cart.core.geometry import Point
from cart.core.offer import Offer
from cart.platform.double_press import Tap
from cart.platform.front_end import Polled
from cart.platform.keypad import beside_keyboard, keyboard_rows

_NOT_FOR_THE_PAGE = ("keys", "prompt_is_low")
_MAKERS: dict[str, Callable[..., ev.Event]] = {
    **{kind.__name__: kind for kind in get_args(ev.Event)},
    "Move": ev.Move.within,
    "chord": ev.Key.pressed,
}


def offer_for_page(offer: Offer, old: Offer | None = None) -> str:
    """The fields that differ from those of the `old` offer, or "" if none does."""
    was = vars(old) if old else {}
    changed = {
        name: value
        for name, value in vars(offer).items()
        if name not in _NOT_FOR_THE_PAGE and (name not in was or value != was[name])
    }
    if "keyboard" in changed or "buttons" in changed:
        changed["keyboard"] = keyboard_rows(offer)
        changed["buttons"] = beside_keyboard(offer.buttons, offer)
    if "chords" in changed:
        changed["chords"] = sorted(offer.chords)
    return json.dumps(changed, default=vars) if changed else ""


def read_messages(text: str, take_file: Callable[[], bytes]) -> Polled:
    """`take_file` gives the bytes that a "Drop" message stands for."""
    events: list[ev.Event | Tap] = []
    typed = []
    for message in json.loads(text) if text else ():
        match message:
            case "Key", *fields:
                typed.append(ev.Key(*fields))
            case "Tap", x, y, is_on_new_control, press:
                event = _event(press) if press else None
                events.append(Tap(event, Point(x, y), is_on_new_control))
            case ["Drop"]:
                events.append(ev.Drop(take_file()))
            case _:
                events.append(_event(message))
    return Polled(events, typed)


def _event(message: list[Any]) -> ev.Event:
    name, *fields = message
    return _MAKERS[name](*fields)
