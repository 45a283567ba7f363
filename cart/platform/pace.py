"""Keeping 60 updates a second in a browser that cannot draw so many frames.

Pyxel's older web runtimes run one update for each frame drawn, so a slow phone plays in slow
motion. The newer ones catch up by themselves, and then this finds nothing to do.
"""

import time
from collections.abc import Callable
from math import inf

from cart.core.events import FPS

# In frames.
_LONGEST_WAIT = 15  # any longer is a pause, such as a hidden tab, and is not made up for
_MOST_BEHIND, _MOST_AHEAD = 30, 6
_MOST_EXTRA = 2  # updates for an older delay, so that catching up is no jump
_SLOW_UPDATE = 0.6  # of a frame: more of such updates would only lose more time


class Pace:
    def __init__(
        self, update: Callable[[], None], clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._update, self._clock = update, clock
        self._called = -inf
        self._done = 0.0  # the time up to which it has updated, in frames

    def update(self) -> None:
        """One update, and one more for each frame that was missed."""
        now = began = self._clock() * FPS
        waited, self._called = now - self._called, now
        if waited > _LONGEST_WAIT:
            self._done, waited = now - 1, 1
        self._done = min(max(self._done, now - _MOST_BEHIND), now + _MOST_AHEAD)
        for _ in range(round(waited) + _MOST_EXTRA):
            self._update()
            self._done += 1
            ended = self._clock() * FPS
            # Half a frame is left over, so that an uneven clock does not double an update.
            if now - self._done < 1.5 or ended - began > _SLOW_UPDATE:
                return
            began = ended
