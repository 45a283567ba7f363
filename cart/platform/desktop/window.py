"""Pyxel's window, opened at a size that suits the display."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pyxel

from cart.core import assets
from cart.machine.tube import Box, frame_in
from cart.platform.desktop import native, opengl, sdl
from cart.platform.desktop.keyboard import RENAMED_ALT
from cart.platform.desktop.shortcuts import Shortcuts
from cart.platform.front_end import NoWindow, start_pyxel

_PLACE = "PYXEL_WINDOW_STATE"  # "x y width height": how Pyxel restores a window after Alt+R
_BARS = 96  # rows left for a title bar and a task bar
_SMALLEST = 480
_ASSUMED_DISPLAY = Box(0, 0, 1024, 768)
_LARGEST_IN_SOFTWARE = Box(0, 0, 960, 720)
_WHOLE_STEP = 240  # with each 240 rows, an ST pixel grows by one window pixel


def open_window(*, fullscreen: bool, kiosk: bool) -> Shortcuts:
    """Raises NoWindow."""
    if kiosk:
        # This disables the close button and Alt+F4. sdl2-compat reads it only as SDL starts.
        os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"
    is_restored = bool(os.environ.get(_PLACE))
    fullscreen |= _start_pyxel().h < _SMALLEST + _BARS
    if not (fullscreen or is_restored):
        _shrink_for_software()
    sdl.rename_alt(RENAMED_ALT)
    if kiosk:
        native.drop_alt_chords()
    pyxel.colors[:] = [int(row, 16) for row in assets.lines("palettes/shell.pyxpal")]
    pyxel.icon([row.replace(".", "f") for row in assets.lines("sprites/icon.txt")], 4, 15)
    pyxel.fullscreen(fullscreen)
    return Shortcuts(fullscreen=fullscreen, kiosk=kiosk)


def place_on(display: Box) -> Box:
    """A 4:3 window in the middle of the display, of three quarters of its height or more."""
    room = frame_in(display.w, display.h - _BARS).h
    height = room - room % _WHOLE_STEP
    if height < 0.75 * display.h:
        height = room - room % 3
    size = frame_in(display.w, min(max(height, _SMALLEST), display.h))
    return display.centred(size.w, size.h)


def _shrink_for_software() -> None:
    """Without a graphics card, a larger window could not show 60 pictures a second."""
    with suppress(opengl.Unsupported):
        if pyxel.height > _LARGEST_IN_SOFTWARE.h and opengl.is_software():
            pyxel.resize(_LARGEST_IN_SOFTWARE.w, _LARGEST_IN_SOFTWARE.h)


def _start_pyxel() -> Box:
    """Returns the display. Pyxel's screen gets the window's size, so the mouse is exact on it."""
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
    no_display = "there is no display (DISPLAY and WAYLAND_DISPLAY name none that answers)"
    try:
        with _quiet():
            display = native.display() or _ASSUMED_DISPLAY
            place = place_on(display)
            os.environ[_PLACE] = os.environ.get(_PLACE) or " ".join(map(str, place))
            start_pyxel(place.w, place.h)
    except BaseException as panic:  # Pyxel reports it as a Rust panic, which is no Exception
        if sdl.is_invisible() or (sys.platform == "linux" and not named):
            raise NoWindow(no_display) from None
        raise NoWindow(f"OpenGL is missing, or the display refuses it ({panic})") from None
    if sdl.is_invisible() and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoWindow(no_display)
    return display


@contextmanager
def _quiet() -> Iterator[None]:
    """Hide a panic's backtrace, and ALSA's and Pyxel's messages about a missing sound card."""
    kept: dict[int, int] = {}
    with Path(os.devnull).open("wb") as nowhere:
        for stream in (1, 2):
            with suppress(OSError):  # it may be closed
                kept[stream] = os.dup(stream)
                os.dup2(nowhere.fileno(), stream)
        try:
            yield
        finally:
            for stream, copy in kept.items():
                os.dup2(copy, stream)
                os.close(copy)
