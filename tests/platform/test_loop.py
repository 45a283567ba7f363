"""What the window's loop hands to the platform's tube."""

from pathlib import Path

import pytest

from cart.core import events as ev
from cart.core.offer import SoftKey
from cart.platform.front_end import FrontEnd
from cart.platform.loop import FrameLoop
from cart.replay.runner import Runner
from cart.replay.script import Script
from tests.rig import Rig


class Monitor(FrontEnd):
    poll = quit = None

    def __init__(self, rows):
        self.rows = rows

    def show(self, signal):
        self.signal = signal


def loop_on(monitor, game):
    return FrameLoop(Runner(Rig(game).cartridge, Script(), Path()), monitor)


@pytest.mark.parametrize(
    ("rows", "chosen", "has_lines"),
    [(480, None, False), (672, None, True), (480, "tube", True), (1080, "sharp", False)],
)
def test_the_tube_is_the_default_where_there_are_rows_for_it(rows, chosen, has_lines):
    loop = loop_on(monitor := Monitor(rows), "roulette")
    loop.runner.cartridge.console.picture = chosen
    loop.draw()
    assert bool(monitor.signal.tube.depth) == has_lines


@pytest.mark.parametrize("game", ["poker", "roulette"])
def test_the_gamepads_panel_is_within_the_picture_and_leaves_no_trace(game):
    loop = loop_on(monitor := Monitor(1080), game)
    loop.draw()
    bare, before = bytes(loop.runner.cartridge.display.pixels), monitor.signal
    loop.devices.gamepad.rows = [[SoftKey("Deal", "d")]] * 3
    loop.draw()
    panel, tube = monitor.signal, monitor.signal.tube
    changed = [at // ev.WIDTH for at, pen in enumerate(panel.picture()) if pen != bare[at]]
    assert tube.top <= tube.panel_top <= changed[0]
    assert changed[-1] < tube.panel_top + tube.panel_rows <= tube.top + tube.rows
    assert max(panel.picture()) < len(panel.colours) and panel.changes != before.changes
    loop.devices.gamepad.put_down()
    loop.draw()
    assert monitor.signal == before and loop.runner.cartridge.display.pixels == bare
