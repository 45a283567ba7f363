"""A desktop window's mouse, focus and dropped files."""

import time
from pathlib import Path

import pyxel

from cart.host import events as ev
from cart.host import sdl
from cart.host.drives import Drive, FolderDrive
from cart.host.platform import LARGEST_DROP, Platform

_BUTTONS: dict[ev.Button, int] = {
    "left": pyxel.MOUSE_BUTTON_LEFT,
    "right": pyxel.MOUSE_BUTTON_RIGHT,
}
_VENDOR, _APP = "Floppy89", "floppy89"
_HIDDEN_AFTER = 1.0  # seconds without a frame: Pyxel stops while its window cannot be seen


class Desktop(Platform):
    def __init__(self) -> None:
        self._at: tuple[int, int] | None = None
        self._down: set[ev.Button] = set()
        self._focused = False
        self._polled = time.monotonic()

    def drive(self) -> Drive:
        try:
            return FolderDrive(Path(pyxel.user_data_dir(_VENDOR, _APP)))
        except BaseException:  # a Rust panic: Pyxel could not make the folder, and nor will we
            return FolderDrive(Path.home() / ".pyxel" / _VENDOR.lower() / _APP)

    def poll(self, offer: ev.Offer) -> list[ev.Event]:
        return [*self._focus(), *self._mouse(), *map(_dropped, pyxel.dropped_files)]

    def quit(self) -> None:
        pyxel.quit()

    def _focus(self) -> list[ev.Event]:
        had, self._focused = self._focused, sdl.has_focus()
        last, self._polled = self._polled, time.monotonic()
        if (had and not self._focused) or (self._down and self._polled - last > _HIDDEN_AFTER):
            self._down.clear()
            return [ev.Blur()]
        return []

    def _mouse(self) -> list[ev.Event]:
        at = pyxel.mouse_x, pyxel.mouse_y
        move = ev.Move.within(*at)
        inside = (move.x, move.y) == at
        buttons: list[ev.Event] = []
        for button, code in _BUTTONS.items():
            pressed, released = pyxel.btnp(code) and inside, pyxel.btnr(code)
            # A frame may hold a release and a press in either order.
            if button in self._down and (released or not pyxel.btn(code)):
                self._down.remove(button)
                buttons.append(ev.Release(button))
                released = False
            if pressed:
                self._down.add(button)
                buttons.append(ev.Press(button))
                if released:
                    self._down.remove(button)
                    buttons.append(ev.Release(button))
        # Where the mouse happens to lie at the start is no input.
        moved = self._at not in (None, at) and pyxel.frame_count > 2 and (inside or self._down)
        self._at = at
        wheel = [ev.Wheel(max(-100, min(pyxel.mouse_wheel, 100)))] if pyxel.mouse_wheel else []
        return [*([move] if moved or buttons else []), *buttons, *wheel]


def _dropped(name: str) -> ev.Drop:
    try:
        with Path(name).open("rb") as file:
            return ev.Drop(file.read(LARGEST_DROP + 1))
    except OSError:
        return ev.Drop(b"")
