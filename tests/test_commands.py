"""Every command of every screen, as the tours meet them. The monkey checks the same as it goes."""

import pkgutil
from functools import cache
from importlib import import_module

import pytest

import cart
from cart.replay import script
from cart.storage.drives import Drive
from cart.ui.scene import Scene
from tests.reach import check_commands
from tests.rig import ROOT, TODAY, Rig

TOURS = sorted(ROOT.glob("tests/tours/*.txt"))
CHECKED_ELSEWHERE = {"cart.shell.progress._Progress"}  # it takes a thousand saves: test_transfer.py


@cache
def scenes_of(tour):
    played = script.parse(tour.read_text("utf-8"))
    options = played.options
    rig = Rig(
        options.game,
        seed=options.seed,
        drive=Drive(played.files),
        today=played.today or TODAY,
        quick=options.quick,
        day=options.day,
    )
    seen = set()
    for events in played.play():
        if isinstance(events, list):
            rig.cartridge.update(events)
            console = rig.cartridge.on_view
            state = type(console.top), rig.cartridge.offer().keys, console.touch
            if state not in seen:
                seen.add(state)
                check_commands(console)
    return {scene for scene, *_ in seen}


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.stem)
def test_every_command_has_a_key_a_touch_a_button_and_help(tour):
    assert scenes_of(tour)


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
