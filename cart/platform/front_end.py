"""What the cartridge needs of the desktop or the browser that it runs in."""

from abc import ABC, abstractmethod

from cart.core.events import Event, Key
from cart.core.offer import Offer
from cart.machine.tube import Signal
from cart.storage.drives import Drive


class FrontEnd(ABC):
    @abstractmethod
    def drive(self) -> Drive:
        """Where the player's saves are kept."""

    @abstractmethod
    def poll(self, offer: Offer) -> list[Event]:
        """This frame's pointer, focus and dropped files, and any soft keys that it shows."""

    def show(self, signal: Signal) -> bool:
        """Put this frame on the tube. False if there is none, and Pyxel is to show the canvas."""
        return False

    def rows(self) -> int:
        """The height of the monitor's frame in the device's own pixels, or 0 without a tube."""
        return 0

    def typed(self) -> list[Key]:
        """This frame's keys of a real keyboard, if the platform reads it in Pyxel's place."""
        return []

    @abstractmethod
    def quit(self) -> None:
        pass
