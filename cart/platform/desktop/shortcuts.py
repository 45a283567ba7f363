"""The Alt shortcuts, which the cartridge handles in Pyxel's place.

Pyxel acts on its own before the cartridge sees the frame, so Alt is hidden from it. On Linux, Alt
gets another key code. Elsewhere Pyxel is told that Alt is up, in the frame in which it goes down.
"""

from collections.abc import Sequence
from typing import Literal

import pyxel

Request = Literal["photo", "video", "restart"]

_REQUESTS: dict[int, Request] = {
    pyxel.KEY_1: "photo",
    pyxel.KEY_2: "video",
    pyxel.KEY_3: "video",
    pyxel.KEY_R: "restart",
}


class Shortcuts:
    def __init__(self, *, fullscreen: bool = False, kiosk: bool = False) -> None:
        self._fullscreen, self._kiosk = fullscreen, kiosk

    def obey(self, chords: Sequence[int]) -> Request | None:
        """Call it every frame. It handles Alt+Enter, and returns what another chord asks for."""
        if pyxel.btn(pyxel.KEY_ALT):
            pyxel.set_btn(pyxel.KEY_ALT, False)
        if not chords:
            return None
        if self._kiosk:
            pyxel.fullscreen(self._fullscreen)  # in case the chord reached Pyxel
            return None
        if pyxel.KEY_RETURN in chords:
            self._fullscreen = not self._fullscreen
            pyxel.fullscreen(self._fullscreen)
        return next(filter(None, map(_REQUESTS.get, chords)), None)
