"""What Python and the page's scripts say to each other, as JSON: offers go out, events come in."""

import json
from collections.abc import Callable
from typing import Any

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

    `take_file` gives the bytes that a "file" message stands for.
    """
    events, typed = [], []
    for message in json.loads(text) if text else ():
        match message:
            case "key", name, typed_text, ctrl, shift:
                typed.append(ev.Key(name, typed_text, ctrl=ctrl, shift=shift))
            case _:
                events.append(_event(message, take_file))
    return events, typed


def _event(message: list[Any], take_file: Callable[[], bytes]) -> ev.Event:
    match message:
        case "chord", chord:
            return ev.Key.pressed(chord)
        case "move", x, y:
            return ev.Move.within(x, y)
        case "down", button:
            return ev.Press(button)
        case "up", button:
            return ev.Release(button)
        case "wheel", steps:
            return ev.Wheel(steps)
        case "dial", steps:
            return ev.Dial(steps)
        case "slider", percent, released:
            return ev.Slider(percent, released=released)
        case "touch", on:
            return ev.Touch(on)
        case ["blur"]:
            return ev.Blur()
        case ["file"]:
            return ev.Drop(take_file())
    raise ValueError(f"the page said {message}")
