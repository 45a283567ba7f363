"""Frame costs as a table, held against their limits."""

import math
import statistics
from collections.abc import Mapping, Sequence

THINKING_LIMIT = 4.0


def table(
    title: str,
    costs: Mapping[str, Sequence[float]],
    yardsticks: Sequence[float],
    median_limit: float,
    p99_limit: float = math.inf,
) -> bool:
    """Print it, and return whether every scene is within the limits."""
    print(f"\n{title}: a yardstick is {statistics.median(yardsticks) * 1000:.2f} ms")
    print(f"{'Scene':36}{'Frames':>8}{'Median':>8}{'99%':>8}{'Worst':>8}")
    within = True
    for scene in sorted(costs, key=lambda scene: ("thinking" in scene, scene)):
        ranked = sorted(costs[scene])
        median, p99 = statistics.median(ranked), ranked[math.ceil(0.99 * len(ranked)) - 1]
        if "thinking" in scene:
            over = p99_limit < math.inf and p99 > THINKING_LIMIT
        else:
            over = median > median_limit or p99 > p99_limit
        within &= not over
        figures = f"{len(ranked):8}{median:8.2f}{p99:8.2f}{ranked[-1]:8.2f}"
        print(f"{scene:36}{figures}{'  OVER' * over}", flush=True)
    return within
