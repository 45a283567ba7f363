"""What the present screen says and accepts, for a front end that shows controls of its own."""

from dataclasses import dataclass, field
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
    """The page's panel, its accessibility tree and the gamepad's panel are all made from this."""

    keys: tuple[SoftKey, ...]  # of every command that has a label, including the chooser's
    keyboard: Keyboard | None = None
    prompt_is_low: bool = True
    chords: frozenset[str] = frozenset()  # every chord that the browser must hand over
    close_up: tuple[int, int, int, int] | None = None  # x, y, width and height on the canvas
    dial: str = ""  # its label, if the screen has a use for Dial events
    slider: str = ""  # likewise

    buttons: tuple[SoftKey, ...] = ()  # `keys` without the chooser's, the main one first
    more: tuple[SoftKey, ...] = ()  # the commands that have neither a label nor a gesture
    choices: tuple[str, ...] = ()  # the words of each, for Choose events
    chosen: int | None = None
    places: tuple[tuple[str, int, int], ...] = ()  # each one's name, and its point on the canvas

    heading: str = ""
    text: str = ""  # {marked} text, one paragraph a line
    line: tuple[str, str] | None = None  # what is being typed, before and after the cursor
    notice: str = ""

    scene: int = field(default=0, compare=False)  # another number means another scene
    depth: int = 0  # how many scenes the browser's Back button can close
    machine: str = "pc"  # or "st". The page's controls take its look, and the monitor's
    monitor: str = "color"
    touch: bool = False  # whether the cartridge believes that the pointer is a finger
    is_demo: bool = False
