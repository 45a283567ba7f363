"""The cost of drawing the tube, in a real window that fills a 1920x1080 virtual display."""

import os
import shutil
import statistics
import subprocess
import sys
import time
import timeit
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import pyxel

from cart.machine.display import Display
from cart.machine.monitors import tube_for
from cart.machine.tube import Signal
from cart.platform.desktop.opengl import gl
from cart.platform.desktop.tube_view import TubeView
from cart.platform.desktop.window import open_window
from tools.pictures import lead_up
from tools.xvfb import virtual_display

ROOT = Path(__file__).resolve().parents[2]
WIDTH, HEIGHT = 1920, 1080
# In yardsticks, for the median of each kind of frame.
LIMITS = {"still": 0.1, "palette cycled": 0.1, "spin": 1.0, "break": 1.0, "new screen": 3.0}
_FRAMES = 20
_NO_DRAWING = "GALLIUM_NOOP"


def tube() -> bool:
    """It runs twice. First Mesa accepts every call but draws nothing, which leaves the processor
    the work that it has with a graphics card. The limits apply to that run. Then Mesa draws.
    """
    if not shutil.which("Xvfb"):
        print("\nThe tube: skipped, as it needs Xvfb")
        return True
    command = [sys.executable, "-m", "tools.benchmark.tube"]
    with virtual_display(WIDTH, HEIGHT) as environment:
        environment["PYXEL_WINDOW_STATE"] = f"0 0 {WIDTH} {HEIGHT}"
        runs = (environment | {_NO_DRAWING: "1"}, environment)
        return not sum(subprocess.run(command, cwd=ROOT, env=env).returncode for env in runs)


def _signal(display: Display) -> Signal:
    tube = tube_for(display.mode, display.monitor, "tube")
    return display.signal(tube)


def _frames(monitor: str) -> Iterator[tuple[str, Signal]]:
    spin = [_signal(display) for display in lead_up("roulette", "rattle", _FRAMES, monitor)]
    rolling = [_signal(display) for display in lead_up("pool", "rolling", _FRAMES, monitor)]
    (table,) = map(_signal, lead_up("poker", "play", 1, monitor))
    yield from (("spin", signal) for signal in spin)
    yield from (("break", signal) for signal in rolling)
    for at in range(_FRAMES):
        yield "new screen", replace((table, spin[0])[at % 2], changes=-at)
    for at in range(_FRAMES if monitor == "color" else 0):  # monochrome has no colours to cycle
        turn = at % len(table.colours)
        yield "palette cycled", replace(table, colours=table.colours[turn:] + table.colours[:turn])
    yield from [("still", table)] * 3 * _FRAMES  # the first of them fade


def _yardstick() -> float:
    small, large = pyxel.Image(320, 200), pyxel.Image(640, 400)
    draw = partial(large.blt, 160, 100, small, 0, 0, 320, 200, scale=2)
    return statistics.median(timeit.repeat(draw, timer=time.thread_time, number=1))


def _measure(view: TubeView, monitor: str) -> bool:
    has_limits = _NO_DRAWING in os.environ
    costs: dict[str, list[float]] = defaultdict(list)
    for kind, signal in _frames(monitor):
        if not costs[kind]:
            yardstick = _yardstick()
        started = time.process_time()
        view.show(signal)
        if not has_limits:
            gl("Finish")()
        costs[kind].append((time.process_time() - started) / yardstick)
    drawn = "processor time with a graphics card" if has_limits else "drawn in software"
    print(f"\nThe tube at {view.frame.w}x{view.frame.h}, {monitor}, in yardsticks: {drawn}")
    print(f"{'Frame':36}{'Median':>8}{'Limit':>8}")
    within = True
    for kind, limit in LIMITS.items():
        if costs[kind]:
            over = (median := statistics.median(costs[kind])) > limit and has_limits
            within &= not over
            print(f"{kind:36}{median:8.2f}{limit if has_limits else '-':>8}{'  OVER' * over}")
    return within


if __name__ == "__main__":
    open_window(fullscreen=False, kiosk=False)
    view = TubeView()
    pyxel.flip()  # which sets the viewport
    sys.exit(not all([_measure(view, monitor) for monitor in ("color", "green")]))  # noqa: C419
