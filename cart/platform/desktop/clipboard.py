"""The desktop's clipboard, through the system's own program or else through SDL."""

import ctypes
import os
import shutil
import subprocess
import sys

_PATIENCE = 2  # seconds


def copy(text: str) -> bool:
    """Returns whether the clipboard took the text."""
    return any(_by_program(command, text) for command in _programs()) or _by_sdl(text)


def _programs() -> list[list[str]]:
    """These come first, as what SDL puts on an X11 clipboard goes when its window closes."""
    if sys.platform == "win32":
        return [["clip"]]
    if sys.platform == "darwin":
        return [["pbcopy"]]
    on_wayland = [["wl-copy"]] if os.environ.get("WAYLAND_DISPLAY") else []
    return [*on_wayland, ["xclip", "-selection", "clipboard"], ["xsel", "--clipboard", "--input"]]


def _by_program(command: list[str], text: str) -> bool:
    if not (program := shutil.which(command[0])):
        return False
    try:
        # No pipes: on Linux the program stays behind to serve the text, and would hold them open.
        done = subprocess.run(
            [program, *command[1:]],
            input=text.encode("utf-16" if sys.platform == "win32" else "utf-8", "replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"LC_ALL": "en_US.UTF-8"},  # pbcopy takes its encoding from here
            timeout=_PATIENCE,
            start_new_session=True,  # so that closing the terminal does not empty the clipboard
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def _by_sdl(text: str) -> bool:
    try:
        sdl = ctypes.CDLL(None)
        sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        # With another driver, SDL keeps the text to itself and still reports success.
        if sdl.SDL_GetCurrentVideoDriver() not in (b"x11", b"wayland", b"cocoa", b"windows"):
            return False
        return bool(sdl.SDL_SetClipboardText(text.encode(errors="replace")) == 0)
    except (AttributeError, OSError, TypeError):
        return False
