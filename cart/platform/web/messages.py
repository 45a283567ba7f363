"""What Python and the page's scripts say to each other, as JSON: offers go out, events come in."""

import json
from collections.abc import Callable

from cart.core import events as ev
from cart.core.offer import Offer
from cart.platform.keypad import keyboard_rows, strip


def offer_for_page(offer: Offer) -> str:
    """All but the close-up, which may move every frame and so is sent by itself."""
    fields = {
        "keys": [vars(key) for key in strip(offer)],
        "keyboard": [[vars(key) for key in row] for row in keyboard_rows(offer)],
        "chords": sorted(offer.chords),
        "dial": offer.dial,
        "slider": offer.slider,
    }
    return json.dumps(fields)


def read_messages(text: str, take_file: Callable[[], bytes]) -> tuple[list[ev.Event], list[ev.Key]]:
    """The page's events, and apart from them the keys of a real keyboard.

    `take_file` gives the bytes that a "Drop" message stands for.
    """
    events: list[ev.Event] = []
    typed = []
    for message in json.loads(text) if text else ():
        match message:
            case "Key", *fields:
                typed.append(ev.Key(*fields))
            case "chord", chord:
                events.append(ev.Key.pressed(chord))
            case "Move", x, y:
                events.append(ev.Move.within(x, y))
            case ["Drop"]:
                events.append(ev.Drop(take_file()))
            case name, *fields:
                events.append(getattr(ev, name)(*fields))
    return events, typed
