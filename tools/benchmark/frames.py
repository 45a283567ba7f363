"""Timing the frames of a script. This file also runs inside the page, so it needs only `cart`."""

import statistics
import sys
import time
from array import array
from collections import defaultdict

import pyxel

from cart.core.options import Options
from cart.launch import Run, prepare
from cart.machine.sound import Sound
from cart.platform.loop import FrameLoop
from cart.replay import script

LINGER = 120  # frames for which a player looks at a still screen
LOADING = "(loading)"  # a run's first frame, and those that start a game or first open a screen
_FRAMES_A_YARDSTICK = 50
# Processor time, where there is such a clock, so that other programs' work does not count.
_now = time.perf_counter if sys.platform == "emscripten" else time.thread_time


class Stopwatch:
    """`costs` are each scene's frames in yardsticks. `yardsticks` are in seconds."""

    def __init__(self, loop: FrameLoop) -> None:
        self.loop = loop
        # Arrays, so that the timings take no part in a count of live objects.
        self.costs: dict[str, array[float]] = defaultdict(lambda: array("d"))
        self.yardsticks = array("d")
        self._small, self._large = pyxel.Image(320, 200), pyxel.Image(640, 400)
        self._frames = 0
        self._switched_on = False

    def tour(self, text: str, monitor: str) -> None:
        """Play a script. It waits for a while at each shot of a still screen."""
        played = script.parse(text)
        steps, played.steps = list(played.steps), []
        feed = self.start(played, monitor)
        at_rest = False
        for step in steps:
            if isinstance(step, script.Frame | script.Wait):
                feed.append(step)
                for _ in range(step.frames if isinstance(step, script.Wait) else 1):
                    at_rest = self.frame()
            elif isinstance(step, script.Screenshot) and at_rest:
                feed.append(script.Wait(LINGER))
                for _ in range(LINGER):
                    self.frame()

    def start(self, played: script.Script, monitor: str) -> list[script.Step]:
        """Start a new cartridge. Steps added to the list are played by the frames that follow."""
        run = Run(Options(monitor=monitor), script=played)
        self.loop.runner = prepare(run, Sound(wired=True))
        self._switched_on = True
        return played.steps

    def frame(self) -> bool:
        """Time all that the window does in a frame. Returns whether the picture stood still."""
        if self._frames % _FRAMES_A_YARDSTICK == 0:
            self._time_yardstick()
        self._frames += 1
        cartridge = self.loop.runner.cartridge
        before = cartridge.display.changes, cartridge.display.colours
        program, modules = cartridge.on_view.program, len(sys.modules)
        started = _now()
        self.loop.update()
        self.loop.draw()
        cost = (_now() - started) / statistics.median(self.yardsticks[-5:])
        is_loading = self._switched_on or cartridge.on_view.program not in (program, None)
        is_loading |= program is None and len(sys.modules) > modules
        self._switched_on = False
        self.costs[LOADING if is_loading else self._scene()].append(cost)
        return before == (cartridge.display.changes, cartridge.display.colours)

    def _scene(self) -> str:
        console = self.loop.runner.cartridge.on_view
        below = next(scene for scene in reversed(console.scenes) if not scene.is_popup)
        owner = type(below).__module__.removeprefix("cart.").removeprefix("games.").split(".")[0]
        return f"{owner} {type(console.top).__name__}{' (thinking)' * console.thinking}"

    def _time_yardstick(self) -> None:
        started = _now()
        self._large.blt(160, 100, self._small, 0, 0, 320, 200, scale=2)
        self.yardsticks.append(_now() - started)
