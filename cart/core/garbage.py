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


def empty_caches(package: str) -> None:
    """Those of the functions in its modules, which fill them again when they are next used."""
    for name, module in list(sys.modules.items()):
        if name.startswith(f"{package}."):
            for member in vars(module).values():
                if hasattr(member, "cache_clear") and member.__module__ == name:
                    member.cache_clear()
