"""Checks that a screen's commands can be given by key, touch and gamepad, and are in help."""

import os
import pickle
import traceback
import warnings
from collections import defaultdict
from enum import Enum
from functools import partial
from types import FunctionType, MethodType, ModuleType

from cart.core import events as ev
from cart.core.geometry import Point
from cart.machine.screen import Screen
from cart.shell import help
from cart.ui.commands import at_point, for_key
from cart.ui.console import Console
from cart.ui.offer import offer_of
from cart.ui.skins import plain

GAMEPAD_KEYS = {"enter", "esc", *ev.ARROWS}
NO_STATE = Console | Screen | type | FunctionType | MethodType | ModuleType | partial
MENU_BAR = Point(150, 8)  # GEM's
GRID = [Point(x, y) for y in range(30, ev.HEIGHT, 68) for x in range(50, ev.WIDTH, 90)]


def check_commands(console):
    """Returns the rows of help that a finger gives only by a gesture, for `gesture_works`.

    Commands that share a row of help do one job, so one way to it is enough.
    """
    scene, offer = console.top, offer_of(console)
    commands = scene.all_commands()
    choosers = {each.keys for each in scene.chooser.commands()} if scene.chooser else set()
    chosen = scene.chooser and scene.chooser.chosen  # then Enter takes that first
    on_page = {key.chord for key in (*offer.buttons, *offer.more)}
    on_panel = {key.chord for key in (*offer.keys, *offer.more)}
    labels = {key.label for key in (*offer.keys, *offer.more)}
    name, helped = type(scene).__name__, _help_text(console)
    rows, by_gesture = {}, []
    for command in commands:
        if command.action and command.keys and command.enabled:
            rows.setdefault(command.help or command.label, []).append(command)
    for text, row in rows.items():
        is_helped = console.touch or "".join(text.split()) in helped  # a panel explains itself
        assert text and is_helped, f"{name}: {row[0].keys} is not in help"
        if any(each.keys in choosers or each.label == "More" for each in row):
            continue  # the page has a button for each choice and a More, and the D-pad chooses
        keyed = (
            for_key(commands, ev.Key.pressed(each.chord), scene.ignored_modifiers) for each in row
        )
        assert any(each in row or (chosen and each.chord == "enter") for each in keyed), (
            f"{name}: no key gives {text!r}"
        )
        chords = {chord for each in row for chord in each.keys.split()}
        clicked = any(each.area and at_point(commands, each.area.centre) in row for each in row)
        gesture = next((each.gesture for each in row if each.gesture), "")
        can_be_made = bool(gesture) and bool(_attempts(console, gesture))
        assert clicked or chords & on_page or can_be_made, f"{name}: no finger gives {text!r}"
        # The stick and A tap and drag, the shoulders turn the dial, and Y opens the keys.
        by_gamepad = clicked or chords & (on_panel | GAMEPAD_KEYS) or gesture in labels
        assert by_gamepad or (can_be_made and gesture != "Slider") or console.touch, (
            f"{name}: no gamepad gives {text!r}"
        )
        if not (clicked or chords & on_page):
            by_gesture.append((text, gesture, [each.chord for each in row]))
    return by_gesture


def gesture_works(cartridge, gesture, chords):
    """Whether the gesture, really made, changes something that the command's keys change.

    Each trial runs in a forked copy of this process, so the cartridge is left as it was.
    """
    console = cartridge.console

    def press_the_keys():
        if console.top.chooser and not console.top.chooser.chosen:
            cartridge.update([ev.Key("down")])  # so that a key has a choice to act on
        keys = [[[ev.Key.pressed(chord)]] for chord in chords]
        return _changes(cartridge, keys) - _changes(cartridge, [[[], [], []]])  # less animation

    by_keys = _in_a_copy(press_the_keys)
    return bool(by_keys) and any(
        by_keys & _in_a_copy(partial(_changes, cartridge, [[[ev.Touch(True)], *attempt]]))
        for attempt in _attempts(console, gesture)
    )


def _attempts(console, gesture):
    """Ways to make a gesture on this screen. Each is a list of frames, and a frame lists events."""
    offer, down, up = offer_of(console), ev.Press("left"), ev.Release("left")
    areas = [each.area.centre for each in console.top.all_commands() if each.area]
    places = [Point(x, y) for _, x, y in offer.places[:9]]
    points = [*places, *map(console.top.screen.to_canvas, areas)]
    match gesture.split()[0]:
        case "Tap":
            taps = [[[ev.Move(*at), down], [up]] for at in (*points, MENU_BAR, *GRID)]
            # A tap may only open the question whose answer does the job.
            answered = [[*tap, [ev.Choose(0)], [ev.Choose(0)]] for tap in taps[: len(points)]]
            return [[[ev.Choose(at)]] for at in range(len(offer.choices[:4]))] + taps + answered
        case "Drag":
            ends = [(console.pointer, GRID[17]), *zip(GRID[8::3], GRID[9::3], strict=False)]
            ends += [(console.pointer, at) for at in places]
            return [[[ev.Move(*a), down], [ev.Move(*b)], [ev.Move(*b), up]] for a, b in ends]
        case "Dial":
            return [[[ev.Dial(9)]]] if offer.dial else []
        case "Slider":
            return [[[ev.Slider(50)], [ev.Slider(50, released=True)]]] if offer.slider else []
    # Any other gesture names a key, which may open a list of choices.
    keys = [key for key in (*offer.keys, *offer.more) if key.label == gesture]
    return [
        [[ev.Key.pressed(key.chord)], [ev.Choose(index)]] for key in keys for index in range(12)
    ]


def _changes(cartridge, attempts):
    """The names of the parts of the top scene's state that change as these are played."""
    scene, changed = cartridge.console.top, set()
    before = _state(cartridge.console, scene)
    for attempt in attempts:
        for events in attempt:
            cartridge.update(events)
        after = _state(cartridge.console, scene)
        changed |= {name for name in {*before, *after} if before[name] != after[name]}
        if cartridge.console.top is not scene:
            break
    return changed


def _state(console, scene):
    """The values of the attributes that can be reached from the scene, under their names."""
    found, seen, waiting = defaultdict(list), set(), [scene]
    found["the game is running"].append(bool(console.program))
    found["the monitor"].append(console.monitor)
    found["the scene is open"].append(scene in console.scenes)
    if console.top not in (scene, *console.scenes[:1]):
        found[f"{type(console.top).__name__} is on top"].append(True)
    while waiting:
        owner = waiting.pop()
        for name, value in vars(owner).items():
            if isinstance(value, NO_STATE) or id(value) in seen:
                continue
            is_ours = type(value).__module__.startswith("cart.")
            if is_ours and hasattr(value, "__dict__") and not isinstance(value, Enum):
                seen.add(id(value))
                waiting.append(value)
            else:
                kept = value.copy() if isinstance(value, list | dict | set) else value
                found[f"{type(owner).__name__}.{name}"].append(kept)
    return found


def _in_a_copy(work):
    reader, writer = os.pipe()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        try:
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(work(), pipe)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer)


def _help_text(console):
    """What F1 would show, without its spaces and line ends. The scene is not disturbed."""
    pages = next((console.program.help if console.program else help.keys)(console))
    return "".join(plain("\n".join(map("\n".join, pages._pages))).split())
