"""Starts Floppy '89 under `pyxel run`, `pyxel watch` and `pyxel play`, and on the exported page."""

import os
import sys

# On the web, Pyxel's hook walks the whole stack at each import, to fetch files that we have.
sys.meta_path[:] = [hook for hook in sys.meta_path if type(hook).__name__ != "ImportHook"]
# `pyxel watch` restarts the program when any file changes, and that includes new bytecode.
sys.dont_write_bytecode |= "PYXEL_WATCH_STATE_FILE" in os.environ

from cart.launch import play_packaged  # noqa: E402

try:
    from floppy89_export import DEFAULTS  # `floppy89 export` writes this module
except ImportError:
    DEFAULTS = ""


def start() -> None:
    play_packaged(DEFAULTS)


if __name__ == "__main__":
    start()
