"""The interface that the desktop and the web each implement for the frame loop."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from cart.core.events import FPS, Event, Key
from cart.core.offer import Offer
from cart.machine.tube import Signal
from cart.platform.double_press import Tap
from cart.shell.cartridge import Cartridge
from cart.storage.drives import Drive


class NoWindow(Exception):
    """The message says what is missing."""


class Polled(NamedTuple):
    events: Sequence[Event | Tap]  # the pointer, the focus, dropped files and on-screen keys
    typed: list[Key]  # the keys of a real keyboard


class FrontEnd(ABC):
    """Making one starts Pyxel."""

    drive: Drive  # where the player's saves are kept
    rows = 0  # the height of the monitor's frame in the device's own pixels

    @abstractmethod
    def poll(self, offer: Offer) -> Polled:
        """Show the screen's controls, if this front end has any, and read this frame's input."""

    @abstractmethod
    def show(self, signal: Signal) -> None: ...

    @abstractmethod
    def quit(self) -> None: ...

    def after_update(self, cartridge: Cartridge, *, had_input: bool) -> None:  # noqa: B027
        """Do any housekeeping of the front end's own."""


def start_pyxel(width: int, height: int) -> None:
    pyxel.init(width, height, title="Floppy '89", fps=FPS, quit_key=pyxel.KEY_NONE, capture_sec=0)
