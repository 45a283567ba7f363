"""The desktop front end: a window's picture, keyboard, mouse, focus and dropped files."""

import time
from pathlib import Path

import pyxel

from cart.core import events as ev
from cart.core.offer import Offer
from cart.core.options import Options
from cart.core.terminal import warn
from cart.machine.memory import pixels_of
from cart.machine.tube import Signal
from cart.platform.desktop import native, opengl
from cart.platform.desktop.keyboard import Keyboard
from cart.platform.desktop.restart import WARNING, Restart
from cart.platform.desktop.shortcuts import Request
from cart.platform.desktop.tube_view import TubeView
from cart.platform.desktop.window import open_window
from cart.platform.front_end import FrontEnd, Polled
from cart.shell.cartridge import Cartridge
from cart.storage.drives import LARGEST_DROP, FolderDrive

_BUTTONS: dict[ev.Button, int] = {
    "left": pyxel.MOUSE_BUTTON_LEFT,
    "right": pyxel.MOUSE_BUTTON_RIGHT,
}
_HIDDEN_AFTER = 1.0  # seconds without a frame: Pyxel stops while its window cannot be seen
_HOW_TO_FILM = "For a video, play with --record run.txt, then use --script run.txt --video run.mp4"


class DesktopFrontEnd(FrontEnd):
    def __init__(self, options: Options, *, can_restart: bool) -> None:
        """Raises NoWindow. `can_restart` says whether it may restart without being asked."""
        self._restart, self._can_restart = Restart(is_demo=options.demo), can_restart
        self._shortcuts = open_window(fullscreen=options.fullscreen, kiosk=options.kiosk)
        # This is pyxel.user_data_dir, which would make the folder even when nothing is saved.
        self.drive = FolderDrive(Path.home() / ".pyxel" / "floppy89" / "floppy89")
        self.drive.clipboard = native.copy
        self._keyboard = Keyboard()
        self._request: Request | None = None
        self._at: tuple[int, int] | None = None
        self._down: set[ev.Button] = set()
        self._focused = False
        self._polled = time.monotonic()
        self._plain: Signal | None = None  # what Pyxel's own canvas shows, where there is no tube
        self._view: TubeView | None = None
        try:
            self._view = TubeView()
        except opengl.Unsupported as lack:
            warn(f"this OpenGL shows only the plain picture: {lack}")
            pyxel.resize(ev.WIDTH, ev.HEIGHT)

    def poll(self, offer: Offer) -> Polled:
        events = [*self._focus(), *self._mouse(), *map(_dropped, pyxel.dropped_files)]
        typed = self._keyboard.poll(typing=offer.keyboard is not None)
        self._request = self._shortcuts.obey(self._keyboard.alt_chords)
        return Polled(events, typed + [ev.Key("f8")] * (self._request == "photo"))

    def show(self, signal: Signal) -> None:
        if self._view:
            self._view.show(signal)
            self.rows = self._view.frame.h
        elif signal != self._plain:
            self._plain, pyxel.colors[:] = signal, list(signal.colours)
            pixels_of(pyxel.screen)[:] = signal.picture()

    def quit(self) -> None:
        pyxel.quit()

    def after_update(self, cartridge: Cartridge, *, had_input: bool) -> None:
        if self._request == "video":
            cartridge.notify(_HOW_TO_FILM)
        due = self._can_restart and self._restart.check(
            had_input=had_input, in_demo=bool(cartridge.demo)
        )
        if due == "warn":
            cartridge.notify(WARNING)
        if "restart" in (due, self._request):
            cartridge.console.disk.retry()
            self._restart.now(keep_process=due == "restart")

    def _focus(self) -> list[ev.Event]:
        had, self._focused = self._focused, native.has_focus()
        last, self._polled = self._polled, time.monotonic()
        if (had and not self._focused) or (self._down and self._polled - last > _HIDDEN_AFTER):
            self._down.clear()
            return [ev.Blur()]
        return []

    def _mouse(self) -> list[ev.Event]:
        at = pyxel.mouse_x, pyxel.mouse_y
        is_clicking = self._down or any(map(pyxel.btnp, _BUTTONS.values()))
        if at == self._at and not (is_clicking or pyxel.mouse_wheel):
            return []
        move = ev.Move.within(*at)
        move, inside = self._view.pointer() if self._view else (move, (move.x, move.y) == at)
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
        # The mouse's first position is not a movement.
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
