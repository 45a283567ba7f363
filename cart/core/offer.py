"""What the present screen offers to a front end that has no keyboard."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class SoftKey:
    """A labelled stand-in for a key, for players who have no keyboard."""

    label: str
    chord: str
    repeats: bool = False  # for as long as it is held


Keyboard = Literal["letters", "digits"]


@dataclass(frozen=True)
class Offer:
    """What the present screen accepts, for the soft keys and the on-screen keyboard."""

    keys: tuple[SoftKey, ...]
    keyboard: Keyboard | None = None
    prompt_is_low: bool = True
    chords: frozenset[str] = frozenset()  # every chord that is a command here
    close_up: tuple[int, int, int, int] | None = None  # x, y, width and height on the canvas
    dial: str = ""  # its label, if the screen has a use for Dial
    slider: str = ""  # likewise
