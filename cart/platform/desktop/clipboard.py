"""The clipboard of Linux and macOS, through the system's own program or else through SDL."""

import os
import shutil
import subprocess
import sys

from cart.platform.desktop import sdl

_TIMEOUT = 2  # seconds


def copy(text: str) -> bool:
    """Returns whether the clipboard took the text."""
    return any(_by_program(command, text) for command in _programs()) or sdl.copy(text)


def _programs() -> list[list[str]]:
    """These come first, since text that SDL puts on an X11 clipboard is lost when it quits."""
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
            input=text.encode(errors="replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"LC_ALL": "en_US.UTF-8"},  # pbcopy takes its encoding from here
            timeout=_TIMEOUT,
            start_new_session=True,  # so that closing the terminal does not empty the clipboard
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
