"""Giving memory back between games, and keeping the garbage collector from dropping frames.

A full collection looks at every object, which takes several frames once a game has loaded. Frozen
objects are passed over, so the cartridge freezes what it has whenever a game starts.
"""

import gc
import sys

_FROZEN_BY_PYTHON = gc.get_freeze_count()


def set_aside_what_is_loaded() -> None:
    """What was frozen before is collected first, or the demo would leak a game at every turn."""
    if gc.get_freeze_count() > _FROZEN_BY_PYTHON:
        gc.unfreeze()
        gc.collect()
    gc.freeze()
    gc.collect()  # This finds nothing. It lets full collections, now quick, come often again.


def empty_caches(*prefixes: str) -> None:
    """Empty the function caches of the modules whose names start with one of these."""
    for name, module in list(sys.modules.items()):
        if name.startswith(prefixes):
            for member in vars(module).values():
                if hasattr(member, "cache_clear") and member.__module__ == name:
                    member.cache_clear()
