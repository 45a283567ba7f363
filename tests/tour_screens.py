"""The tours played with no window, stopping at each screen that differs from those before."""

from contextlib import contextmanager

from cart.core.options import Options
from cart.launch import Run, prepare
from cart.replay import script
from tests.rig import ROOT

TOURS = sorted(ROOT.glob("tests/tours/*.txt"))


def screens_of(tour, options=None):
    """It yields a name and the cartridge, at every shot and at each new scene or set of keys."""
    played = script.parse(tour.read_text("utf-8"))
    cartridge = prepare(Run(options or Options(), script=played)).cartridge
    seen = set()
    for step in played.play():
        if isinstance(step, script.Screenshot):
            yield step.name, cartridge
        elif isinstance(step, list):
            cartridge.update(step)
            console = cartridge.on_view
            state = type(console.top), cartridge.offer().keys, console.touch
            if state not in seen:
                seen.add(state)
                yield f"({type(console.top).__name__})", cartridge


@contextmanager
def by_touch(console):
    """For a moment, the screen is as a finger would have it."""
    was, console.touch = console.touch, True
    console.redraw()
    try:
        yield console.top
    finally:
        console.touch = was
        console.redraw()
