"""Restarting the program: when the player asks, and before Pyxel's clock overflows.

Pyxel's desktop loop counts milliseconds in a 32-bit float. After 2^28 of them (74.6 hours) it runs
at half speed, and after 2^29 it hangs. Only a new process starts that count again.
"""

import os
import sys
import time
from pathlib import Path
from typing import Literal

import pyxel

_HOUR = 3600.0
DEMO_AFTER, IDLE_AFTER, DEADLINE = 24 * _HOUR, 72 * _HOUR, 74 * _HOUR
GRACE = 600.0  # seconds without input before a restart, and seconds of warning before a forced one
WARNING = "This window has been open for three days, and will restart in ten minutes."
_ROOT = os.sep  # a folder that always exists
_HIDDEN = 60.0  # seconds without a frame: Pyxel runs none while its window is minimised


class Restart:
    """Make it before Pyxel starts, since Pyxel changes the working folder."""

    def __init__(self, *, is_demo: bool) -> None:
        """`is_demo` is true for --demo and --kiosk, which come back to the demo by themselves."""
        self._is_demo = is_demo
        try:
            self._folder = Path.cwd()
        except FileNotFoundError:  # it has been deleted, and Pyxel cannot start without one
            os.chdir(_ROOT)
            self._folder = Path.cwd()
        # Paths are made absolute, so that they outlast the working folder.
        self._arguments = [
            str(Path(word).resolve()) if os.sep in word and os.access(word, os.F_OK) else word
            for word in sys.orig_argv[1:]
        ]
        self._started = self._used = self._checked = time.monotonic()
        self._warned: float | None = None

    def check(self, *, had_input: bool, in_demo: bool) -> Literal["warn", "restart"] | None:
        """Call it every frame. A player who restores the window counts as using it."""
        last, now = self._checked, time.monotonic()
        self._checked, age = now, now - self._started
        if had_input or now - last > _HIDDEN:
            self._used = now
        if self._is_demo:
            return "restart" if age > (DEMO_AFTER if in_demo else IDLE_AFTER) else None
        if age > IDLE_AFTER and now - self._used > GRACE:
            return "restart"
        if age > DEADLINE and (self._warned is None or now - last > _HIDDEN):
            self._warned = now
            return "warn"
        return "restart" if self._warned is not None and now - self._warned > GRACE else None

    def now(self, *, keep_process: bool) -> None:
        """Start again with the same command line.

        Pyxel's way keeps the window's place. The other keeps the process id, except on Windows,
        so that whatever supervises a kiosk does not see it end.
        """
        has_folder = self._folder.is_dir()
        if has_folder and (sys.platform == "win32" or not keep_process):
            pyxel.reset()
        else:
            os.chdir(self._folder if has_folder else _ROOT)
            os.execv(sys.executable, [sys.executable, *self._arguments])
