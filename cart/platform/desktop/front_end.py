"""A desktop window's tube, mouse, focus and dropped files."""

import time
from pathlib import Path

import pyxel

from cart.core import events as ev
from cart.core.offer import Offer
from cart.core.terminal import warn
from cart.machine.tube import Signal
from cart.platform.desktop import native, opengl
from cart.platform.desktop.tube_view import TubeView
from cart.platform.front_end import FrontEnd
from cart.storage.drives import LARGEST_DROP, Drive, FolderDrive

_BUTTONS: dict[ev.Button, int] = {
    "left": pyxel.MOUSE_BUTTON_LEFT,
    "right": pyxel.MOUSE_BUTTON_RIGHT,
}
_HIDDEN_AFTER = 1.0  # seconds without a frame: Pyxel stops while its window cannot be seen


class Desktop(FrontEnd):
    def __init__(self, view: TubeView | None = None) -> None:
        self._view = view
        self._at: tuple[int, int] | None = None
        self._down: set[ev.Button] = set()
        self._focused = False
        self._polled = time.monotonic()

    @staticmethod
    def with_tube() -> "Desktop":
        try:
            return Desktop(TubeView())
        except opengl.Unsupported as lack:
            warn(f"this OpenGL shows only the plain picture: {lack}")
            return Desktop()

    def drive(self) -> Drive:
        # This is pyxel.user_data_dir, which would make the folder even when nothing is saved.
        return FolderDrive(Path.home() / ".pyxel" / "floppy89" / "floppy89")

    def show(self, signal: Signal) -> bool:
        if self._view:
            self._view.show(signal)
        return self._view is not None

    def rows(self) -> int:
        return self._view.frame.h if self._view else 0

    def poll(self, offer: Offer) -> list[ev.Event]:
        return [*self._focus(), *self._mouse(), *map(_dropped, pyxel.dropped_files)]

    def quit(self) -> None:
        pyxel.quit()

    def _focus(self) -> list[ev.Event]:
        had, self._focused = self._focused, native.has_focus()
        last, self._polled = self._polled, time.monotonic()
        if (had and not self._focused) or (self._down and self._polled - last > _HIDDEN_AFTER):
            self._down.clear()
            return [ev.Blur()]
        return []

    def _pointer(self) -> tuple[ev.Move, bool]:
        if self._view:
            return self._view.pointer()
        move = ev.Move.within(pyxel.mouse_x, pyxel.mouse_y)
        return move, (move.x, move.y) == (pyxel.mouse_x, pyxel.mouse_y)

    def _mouse(self) -> list[ev.Event]:
        at = pyxel.mouse_x, pyxel.mouse_y
        is_clicking = self._down or any(map(pyxel.btnp, _BUTTONS.values()))
        if at == self._at and not (is_clicking or pyxel.mouse_wheel):
            return []
        move, inside = self._pointer()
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
