"""Everything that can happen to the cartridge. A seed, the saves and these reproduce any run."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

WIDTH, HEIGHT = 640, 400
FPS = 60

Button = Literal["left", "right"]

NAMED_KEYS = (
    *("enter", "esc", "space", "tab", "backspace", "delete", "home", "end", "pageup", "pagedown"),
    *("up", "down", "left", "right"),
    *(f"f{number}" for number in range(1, 13)),
)
# How far each key moves: across and down a screen, and along a list.
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
STEPS = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}


# The letters of the Russian, Ukrainian, Greek, Hebrew and Arabic layouts, by their keys' places.
_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
)
_LATIN = {a: b for row in _LAYOUTS for a, b in zip(row, _QWERTY, strict=True) if a != " "}


def latin_key(character: str) -> str:
    """The Latin letter on the same key of a non-Latin keyboard, or else the character itself."""
    return _LATIN.get(character.lower(), character)


@dataclass(frozen=True)
class Key:
    """A key going down, or repeating. Nothing reports a key going up, so none can stick.

    `name` is one of NAMED_KEYS or a lower-case character. `text` is what it types, if anything.
    """

    name: str
    text: str = ""
    ctrl: bool = False
    shift: bool = False

    @property
    def chord(self) -> str:
        """The name with its modifiers, as a script writes it: "ctrl+s", "shift+f6", "enter"."""
        return "ctrl+" * self.ctrl + "shift+" * self.shift + self.name

    @staticmethod
    def pressed(chord: str) -> "Key":
        """The key that a chord names. Raises ValueError if there is none."""
        name, held = chord.lower(), set()
        while name.startswith(("ctrl+", "shift+")):
            modifier, name = name.split("+", 1)
            held.add(modifier)
        ctrl, shift = "ctrl" in held, "shift" in held
        if name in NAMED_KEYS:
            text = " " if name == "space" else ""
        elif len(name) == 1 and name.isprintable() and name != " ":
            text = name.upper() if shift and len(name.upper()) == 1 else name
        else:
            raise ValueError(f"there is no key called {chord!r}")
        return Key(name, "" if ctrl else text, ctrl, shift)

    @staticmethod
    def typed(character: str) -> "Key":
        """A character that arrives as text. A capital is not Shift: it may be Caps Lock."""
        return Key("space" if character == " " else character.lower(), character)


@dataclass(frozen=True)
class Move:
    """The pointer is now here, in canvas pixels."""

    x: int
    y: int

    @staticmethod
    def within(x: int, y: int) -> "Move":
        """A point beyond the canvas counts as its nearest edge."""
        return Move(min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1))


@dataclass(frozen=True)
class Press:
    button: Button


@dataclass(frozen=True)
class Release:
    button: Button


@dataclass(frozen=True)
class Wheel:
    steps: int


@dataclass(frozen=True)
class Dial:
    """The touch dial has turned by this many notches, clockwise."""

    steps: int


@dataclass(frozen=True)
class Slider:
    """The touch slider is pulled this far back, from 0 to 100. Letting go at 0 cancels."""

    percent: int
    released: bool = False


@dataclass(frozen=True)
class Choose:
    """The button of one of the top scene's choices was pressed. The first is 0."""

    index: int


@dataclass(frozen=True)
class Motion:
    """The system asks for reduced motion from now on, or no longer does."""

    reduced: bool


@dataclass(frozen=True)
class Blur:
    """The window lost the focus: whatever was held is let go without effect."""


@dataclass(frozen=True)
class Touch:
    """The pointer is a finger from now on, or is one no longer."""

    on: bool


@dataclass(frozen=True)
class Today:
    day: date


@dataclass(frozen=True)
class Drop:
    """A file was dropped on the window."""

    data: bytes


@dataclass(frozen=True)
class Refusal:
    """A dropped file was refused. A recording holds this in place of the file."""

    reason: str


Input = Key | Move | Press | Release | Wheel | Dial | Slider | Choose | Drop | Refusal
Event = Input | Blur | Touch | Motion | Today
