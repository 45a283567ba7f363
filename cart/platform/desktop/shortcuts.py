"""Pyxel's own Alt shortcuts, kept from Pyxel so that the cartridge decides on them.

Pyxel acts on them before the cartridge sees the frame. So Alt is hidden from it: on Linux by a new
name, and elsewhere by letting it go for Pyxel in the frame in which it goes down.
"""

import os
from typing import Literal

import pyxel

from cart.platform.desktop import native, sdl
from cart.platform.desktop.keyboard import RENAMED_ALT, AltKey

Wish = Literal["photo", "video"]

_WISHES: dict[int, Wish] = {pyxel.KEY_1: "photo", pyxel.KEY_2: "video", pyxel.KEY_3: "video"}


def take_from_pyxel(*, kiosk: bool) -> None:
    """Call it once the window is open."""
    sdl.rename_alt(RENAMED_ALT)
    if kiosk:
        native.drop_alt_chords()
        os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"  # Alt+F4


class Shortcuts:
    def __init__(self, *, fullscreen: bool = False, kiosk: bool = False) -> None:
        self._fullscreen, self._kiosk = fullscreen, kiosk
        self._alt = AltKey()

    def poll(self) -> Wish | None:
        """Obeys Alt+Enter and Alt+R, and tells of the keys that took Pyxel's captures."""
        if pyxel.btn(pyxel.KEY_ALT):
            pyxel.set_btn(pyxel.KEY_ALT, False)
        keys, _, _ = self._alt.split()
        if not keys:
            return None
        if self._kiosk:
            pyxel.fullscreen(self._fullscreen)
            return None
        if pyxel.KEY_RETURN in keys:
            self._fullscreen = not self._fullscreen
            pyxel.fullscreen(self._fullscreen)
        if pyxel.KEY_R in keys:
            pyxel.reset()
        return next((_WISHES[key] for key in keys if key in _WISHES), None)
