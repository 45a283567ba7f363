"""A table of frame times, checked against their limits."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tools.benchmark.frames import LOADING


class Limits(NamedTuple):
    """In yardsticks. The median limit does not apply to frames in which a game is thinking."""

    median: float
    worst: float = math.inf
    loading: float = math.inf


def table(
    title: str, costs: Mapping[str, Sequence[float]], yardsticks: Sequence[float], limits: Limits
) -> bool:
    """Print it, and return whether every scene is within the limits."""
    print(f"\n{title}: frame times in yardsticks of {statistics.median(yardsticks) * 1000:.2f} ms")
    print(f"{'Scene':36}{'Frames':>8}{'Median':>8}{'99%':>8}{'Worst':>8}")
    within = True
    for scene in sorted(costs, key=lambda scene: ("thinking" in scene, scene)):
        ranked = sorted(costs[scene])
        median, p99 = statistics.median(ranked), ranked[math.ceil(0.99 * len(ranked)) - 1]
        over = ranked[-1] > (limits.loading if scene == LOADING else limits.worst)
        over |= median > limits.median and scene != LOADING and "thinking" not in scene
        within &= not over
        figures = f"{len(ranked):8}{median:8.2f}{p99:8.2f}{ranked[-1]:8.2f}"
        print(f"{scene:36}{figures}{'  OVER' * over}", flush=True)
    return within
