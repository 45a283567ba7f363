"""Direct calls to SDL, for what Pyxel does not offer. They work only on Linux: see native.py."""

import ctypes
import os
from collections.abc import Callable
from functools import cache
from typing import Any

import pyxel

_KEY_EVENTS = (0x300, 0x301)
_AUDIO_DEVICE_EVENTS = (0x1100, 0x1101)
_KEY_CODE = 5  # its place in a key's event, counted in 32-bit words
_Filter = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(ctypes.c_uint32))
_filters: list[Callable[..., int]] = []  # SDL keeps only their addresses


@cache
def _function(name: str, returns: Any = ctypes.c_int) -> Any:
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


def copy(text: str) -> bool:
    """Returns whether the clipboard took the text."""
    put = _function("SDL_SetClipboardText")
    # With an invisible driver, SDL keeps the text to itself and still reports success.
    return put is not None and not is_invisible() and put(text.encode(errors="replace")) == 0


def opengl_function(name: str) -> int | None:
    ask = _function("SDL_GL_GetProcAddress", ctypes.c_void_p)
    return ask(name.encode()) if ask else None


def display_bounds() -> list[int] | None:
    """The first display's x, y, width and height. Ask before Pyxel starts."""
    start = _function("SDL_VideoInit")
    # Pyxel prefers Wayland in the same way. X11 would give the size in other units.
    prefer = os.environ.get("XDG_SESSION_TYPE") == "wayland" and "SDL_VIDEODRIVER" not in os.environ
    if start is None or not ((prefer and start(b"wayland") == 0) or start(None) == 0):
        return None
    bounds = (ctypes.c_int * 4)()
    failed = _function("SDL_GetDisplayBounds")(0, bounds)
    _function("SDL_VideoQuit")()
    return None if failed else list(bounds)


def rename_alt(code: int) -> None:
    """Make both Alt keys reach Pyxel with this key code."""

    def rename(_: int, event: Any) -> int:
        if event[0] in _KEY_EVENTS and event[_KEY_CODE] in (pyxel.KEY_LALT, pyxel.KEY_RALT):
            event[_KEY_CODE] = code
            _function("SDL_PushEvent")(event)  # sdl2-compat gives a filter only a copy to change
            return 0
        return 1

    if install := _function("SDL_SetEventFilter"):
        # These come from another thread, which would wait for Python while Pyxel waits for it.
        for kind in _AUDIO_DEVICE_EVENTS:
            _function("SDL_EventState")(kind, 0)
        _filters.append(_Filter(rename))
        install(_filters[-1], None)
