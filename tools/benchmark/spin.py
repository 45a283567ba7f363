"""Pictures a second in Roulette's spin without a graphics card, beside a bare Pyxel window's."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import pyxel

from cart.core.events import FPS, HEIGHT, WIDTH
from cart.launch import Run, play_in_window
from cart.replay import script
from tools.benchmark.desktop import ROOT
from tools.xvfb import virtual_display

LEAST_RATIO = 0.85
_ROUNDS = 3
_SPIN = "game roulette\nseed 7\nkey 2\nclick 320 200\nkey ctrl+s\nwait 1000"
_FIRST, _LAST = FPS, 4 * FPS  # the frames that are counted, in all of which the wheel turns


def spin() -> bool:
    """Each program has its default window on a 1920x1080 display, and they take turns."""
    if not shutil.which("Xvfb"):
        print("\nThe spin in software: skipped, since it needs Xvfb")
        return True

    def measure(program: str) -> list[float]:
        command = [sys.executable, "-m", "tools.benchmark.spin", program]
        return list(map(float, subprocess.check_output(command, cwd=ROOT, env=env).split()[-2:]))

    with virtual_display(1920, 1080) as env:
        rounds = [measure("cartridge") + measure("bare") for _ in range(_ROUNDS)]
    rate, cost, bare_rate, bare_cost = map(statistics.median, zip(*rounds, strict=True))
    ratio: float = rate / bare_rate
    print(f"\nThe default window without a graphics card (medians of {_ROUNDS} runs)")
    print(f"The spin:   {rate:4.1f} pictures a second, {cost:4.1f} ms of processor time each")
    print(f"Bare Pyxel: {bare_rate:4.1f} pictures a second, {bare_cost:4.1f} ms each")
    print(f"Ratio: {ratio:.0%}, at least {LEAST_RATIO:.0%}{'  UNDER' * (ratio < LEAST_RATIO)}")
    return ratio >= LEAST_RATIO


def _count_pictures() -> None:
    """Make `pyxel.run` print its picture rate and each picture's processor time, and then exit."""
    run, times = pyxel.run, []

    def counting_run(update: Callable[[], None], draw: Callable[[], None]) -> None:
        def counting_draw() -> None:
            draw()
            if pyxel.frame_count >= _FIRST:
                times.append((time.perf_counter(), time.process_time()))
            if pyxel.frame_count >= _LAST:
                seconds, work = (b - a for a, b in zip(times[0], times[-1], strict=True))
                print((len(times) - 1) / seconds, 1000 * work / (len(times) - 1), flush=True)
                os._exit(0)

        run(update, counting_draw)

    pyxel.run = counting_run


if __name__ == "__main__":
    _count_pictures()
    if sys.argv[1] == "cartridge":
        played = script.parse(_SPIN)
        play_in_window(Run(played.options, script=played))
    else:
        pyxel.init(WIDTH, HEIGHT, fps=FPS, capture_sec=0)
        pyxel.run(lambda: None, lambda: pyxel.cls(pyxel.frame_count % 16))
