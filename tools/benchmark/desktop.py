"""The desktop's frames: every tour, and an hour of the demo."""

import gc
import sys
from functools import cache
from pathlib import Path

import pyxel

from cart.core.events import FPS, HEIGHT, WIDTH
from cart.core.offer import Offer
from cart.core.options import Options
from cart.launch import Run, prepare
from cart.machine.tube import Signal
from cart.platform.front_end import FrontEnd, Polled
from cart.platform.loop import FrameLoop
from cart.replay.script import Script
from tools.benchmark.frames import Stopwatch
from tools.benchmark.report import Limits, table

ROOT = Path(__file__).resolve().parents[2]
TOURS = sorted(ROOT.glob("tests/tours/*.txt"))
LIMITS = Limits(median=0.2, worst=6, loading=300)


class _Unseen(FrontEnd):
    """It shows nothing, since the tube is timed by a part of its own."""

    def poll(self, offer: Offer) -> Polled:
        return Polled([], [])

    def show(self, signal: Signal) -> None:
        pass

    def quit(self) -> None:
        pass


@cache
def _window_loop() -> FrameLoop:
    pyxel.init(WIDTH, HEIGHT, headless=True)
    return FrameLoop(prepare(Run(Options())), _Unseen())


def scenes() -> bool:
    within = True
    for monitor in ("color", "amber"):
        watch = Stopwatch(_window_loop())
        for tour in TOURS:
            watch.tour(tour.read_text(encoding="utf-8"), monitor)
        title = f"Desktop, {monitor}"
        within &= table(title, watch.costs, watch.yardsticks, LIMITS)
    return within


def demo() -> bool:
    """Memory is counted in Python's live blocks, as each round's intro begins."""
    watch = Stopwatch(_window_loop())
    watch.start(Script(options=Options(seed=1989, demo=True)), "color")
    running, part, blocks = watch.loop.runner.cartridge.demo, "intro", []
    assert running is not None
    for _ in range(3600 * FPS):
        watch.frame()
        if running.part == "intro" != part:
            gc.collect()
            blocks.append(sys.getallocatedblocks())
        part = running.part
    within = table("An hour of the demo", watch.costs, watch.yardsticks, LIMITS)
    print("Memory blocks that Python holds after each round:", *blocks)
    return within and blocks[-1] < 1.02 * blocks[len(blocks) // 2]
