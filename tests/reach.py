"""The check that a screen's commands can be given by key, touch and gamepad, and are in help."""

from cart.core.events import ARROWS, Key
from cart.shell import help
from cart.ui.commands import at_point, for_key
from cart.ui.offer import offer_of
from cart.ui.skins import plain

GAMEPAD_KEYS = {"enter", "esc", *ARROWS}
GAMEPAD_GESTURES = {
    "Esc",
    "Dial",
    "Tap",
    "Tap pile",
    "Drag",
}  # B, the shoulders, and the stick with A


def check_commands(console):
    """Commands that share a row of help do one job, so one way to it is enough."""
    scene = console.top
    commands = scene.all_commands()
    chosen = scene.chooser and scene.chooser.chosen  # then Enter takes that first
    soft = {key.chord: key.label for key in offer_of(console).keys}
    name, helped = type(scene).__name__, _help_text(console)
    rows = {}
    for command in commands:
        if command.action and command.keys and command.enabled:
            rows.setdefault(command.help or command.label, []).append(command)
    for text, row in rows.items():
        assert text and "".join(text.split()) in helped, f"{name}: {row[0].keys} is not in help"
        keyed = (
            for_key(commands, Key.pressed(each.chord), scene.ignored_modifiers) for each in row
        )
        assert any(each in row or (chosen and each.chord == "enter") for each in keyed), (
            f"{name}: no key gives {text!r}"
        )
        clicked = any(each.area and at_point(commands, each.area.centre) in row for each in row)
        offered = any(each.chord in soft or (each.menu and "More" in soft.values()) for each in row)
        gestures = {each.gesture for each in row if each.gesture}
        assert clicked or offered or gestures, f"{name}: no finger gives {text!r}"
        native = GAMEPAD_KEYS & {chord for each in row for chord in each.keys.split()}
        by_gesture = clicked or gestures & GAMEPAD_GESTURES
        assert by_gesture or offered or native, f"{name}: no gamepad gives {text!r}"


def _help_text(console):
    """What F1 would show, without its spaces and line ends. The scene is not disturbed."""
    pages = next((console.program.help if console.program else help.keys)(console))
    return "".join(plain("\n".join(map("\n".join, pages._pages))).split())
