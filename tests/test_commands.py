"""Every command of every screen, as the tours meet them. The monkey checks the same as it goes."""

import os
import pkgutil
from functools import cache, partial
from importlib import import_module

import pytest

import cart
from cart.ui.commands import Command
from cart.ui.scene import Scene
from tests.reach import check_commands, gesture_works
from tests.rig import Rig
from tests.tour_screens import TOURS, screens_of

CHECKED_ELSEWHERE = {"cart.shell.progress._Progress"}  # it takes a thousand saves: test_transfer.py


needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="gestures are tried in a fork")
proven = {}  # for each scene and row of help that only a gesture gives, whether it has worked


@cache
def scenes_of(tour):
    seen = set()
    for _, cartridge in screens_of(tour):
        console = cartridge.on_view
        seen.add(kind := type(console.top))
        for text, gesture, chords in check_commands(console):
            row = kind.__name__, text, gesture
            if hasattr(os, "fork") and not cartridge.demo and not proven.get(row):
                proven[row] = gesture_works(cartridge, gesture, chords)
    return seen


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.stem)
def test_every_command_has_a_key_a_touch_a_button_and_help(tour):
    assert scenes_of(tour)


@needs_fork
def test_every_gesture_does_its_commands_job_on_some_screen():
    assert all(map(scenes_of, TOURS)) and len(proven) > 10
    failed = [row for row, has_worked in proven.items() if not has_worked]
    assert not failed, str(failed)


class Counter(Scene):
    """Its command claims a gesture. A tap changes `tapped`, which may or may not be the count."""

    def __init__(self, console, gesture, tapped):
        super().__init__(console)
        self.screen, self.gesture, self.tapped = console.top.screen, gesture, tapped
        self.count = self.other = 0

    def commands(self):
        add = partial(setattr, self, "count", 1)
        return [Command("x", action=add, help="Count", gesture=self.gesture)]

    def on_press(self, button, at):
        setattr(self, self.tapped, 1)


@needs_fork
def test_a_gesture_that_is_only_claimed_is_found_out():
    def works(gesture, tapped):
        rig = Rig()
        rig.console.open(Counter(rig.console, gesture, tapped))
        ((_, gesture, chords),) = check_commands(rig.console)
        return gesture_works(rig.cartridge, gesture, chords)

    assert works("Tap", "count") and not works("Tap", "other")
    for gesture in "Dial", "Wave":
        with pytest.raises(AssertionError, match="no finger"):
            works(gesture, "count")


def kinds_of(scene):
    return {scene, *(kind for child in scene.__subclasses__() for kind in kinds_of(child))}


def test_the_tours_meet_every_screen_that_has_commands():
    for module in pkgutil.walk_packages(cart.__path__, "cart."):
        if module.name.startswith(("cart.games.", "cart.shell.", "cart.ui.")):
            import_module(module.name)
    met = {base for tour in TOURS for scene in scenes_of(tour) for base in scene.__mro__}
    unmet = [
        f"{kind.__module__}.{kind.__name__}"
        for kind in kinds_of(Scene) - met
        if kind.__module__.startswith("cart.")
        and {"commands", "chooser"} & {*vars(kind), *kind.__annotations__}
    ]
    assert set(unmet) <= CHECKED_ELSEWHERE
