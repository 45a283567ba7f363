"""Starting the program afresh before Pyxel's clock wears out.

Pyxel's desktop loop counts milliseconds in a 32-bit float. After 2^28 of them, 75 hours, it runs
at half speed, and after 2^29 it hangs. Only a new process starts that count again.
"""

import os
import sys
import time
from pathlib import Path

import pyxel

_HOUR = 3600.0
SOONEST, LATEST = 24 * _HOUR, 72 * _HOUR
_DESERTED_AFTER = 600.0


class Renewal:
    """Make it before Pyxel starts, which changes the working folder."""

    def __init__(self, *, stand: bool) -> None:
        self._stand = stand
        self._folder = Path.cwd()
        self._started = self._used = time.monotonic()

    def is_due(self, *, in_use: bool, showing: bool) -> bool:
        """A stand waits for its show, and any other window until it must and nobody is there."""
        now = time.monotonic()
        if in_use:
            self._used = now
        if self._stand:
            return now - self._started > (SOONEST if showing else LATEST)
        return now - self._started > LATEST and now - self._used > _DESERTED_AFTER

    def restart(self) -> None:
        """With the same command line and, but on Windows, the same process id."""
        if sys.platform == "win32":
            pyxel.reset()
        else:
            os.chdir(self._folder)
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
