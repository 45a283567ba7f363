"""Two things that SDL knows and Pyxel does not pass on. Without SDL, all is assumed well."""

import ctypes
from functools import cache
from typing import Any


@cache
def _function(name: str, returns: Any) -> Any:
    try:
        function = getattr(ctypes.CDLL(None), name)
    except (AttributeError, OSError, TypeError):
        return None
    function.restype = returns
    return function


def has_focus() -> bool:
    ask = _function("SDL_GetKeyboardFocus", ctypes.c_void_p)
    return ask is None or bool(ask())


def is_invisible() -> bool:
    """Whether SDL, finding no display, fell back on a driver that shows nothing."""
    ask = _function("SDL_GetCurrentVideoDriver", ctypes.c_char_p)
    return ask is not None and ask() in (b"offscreen", b"dummy")
