"""A command, declared once. Keys, clicks, soft keys, the More menu and help all read it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cart.core.events import ARROWS, Key, latin_key
from cart.core.geometry import Point, Rect
from cart.core.offer import SoftKey

if TYPE_CHECKING:
    from cart.ui.scene import Flow

Action = Callable[[], "Flow | None"]

ARROW_LABELS = {"left": "◄", "right": "►", "up": "▲", "down": "▼"}


class Command(NamedTuple):
    """A finger must be able to give it: by its `label`, `area`, `menu` line or `gesture`."""

    keys: str  # chords with spaces between them, the usual one first: "u ctrl+z"
    label: str = ""  # of its soft key, in up to nine characters
    action: Action | None = None  # None for F1, Esc and the other keys that the shell handles
    help: str = ""  # if the label does not say it. Commands with one text share a row of help
    enabled: bool = True
    refusal: str = ""  # said while it is not enabled. Without one, its key goes to `on_key`
    area: Rect | None = None  # where it is clicked
    menu: str = ""  # its line in the More menu, with a {m}arked letter
    gesture: str = ""  # what a finger does in its place, such as "Tap" or "Drag"
    repeats: bool = False  # while its soft key is held

    @property
    def chord(self) -> str:
        return self.keys.partition(" ")[0]


def arrows(
    move: Callable[[int, int], "Flow | None"], help: str, *, held: str = "", gesture: str = ""
) -> list[Command]:
    """Four commands that call `move(across, down)`. `held` is "shift+" or "ctrl+", if either.

    They get soft keys unless a gesture does their job.
    """
    return [
        Command(
            held + name,
            "" if gesture else ARROW_LABELS[name],
            partial(move, *step),
            help,
            gesture=gesture,
            repeats=True,
        )
        for name, step in ARROWS.items()
    ]


def for_key(commands: Sequence[Command], key: Key, ignored: Collection[str] = ()) -> Command | None:
    """The command with that chord, or else that character, or that key less `ignored` modifiers."""
    key = replace(key, name=latin_key(key.name))
    bare = Key(
        key.name, "", key.ctrl and "ctrl" not in ignored, key.shift and "shift" not in ignored
    )
    for spelling in key.chord, key.text, bare.chord:
        named = [each for each in commands if each.action and spelling in each.keys.split()]
        if command := _first_that_responds(named):
            return command
    return None


def at_point(commands: Sequence[Command], at: Point) -> Command | None:
    return _first_that_responds([each for each in commands if each.area and each.area.holds(at)])


def soft_keys(commands: Sequence[Command]) -> list[SoftKey]:
    """One for each enabled command that has a label, and no chord twice."""
    keys: dict[str, SoftKey] = {}
    for command in commands:
        if command.enabled and command.label and command.keys:
            keys.setdefault(command.chord, SoftKey(command.label, command.chord, command.repeats))
    return list(keys.values())


def _first_that_responds(commands: Sequence[Command]) -> Command | None:
    enabled = (command for command in commands if command.enabled)
    return next(enabled, None) or next((each for each in commands if each.refusal), None)
