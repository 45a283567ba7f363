"""What the cartridge needs of the desktop or the browser that it runs in."""

from abc import ABC, abstractmethod

from cart.host.drives import Drive
from cart.host.events import Event, Offer

LARGEST_DROP = 2 * 1024 * 1024


class Platform(ABC):
    @abstractmethod
    def drive(self) -> Drive:
        """Where the player's saves are kept."""

    @abstractmethod
    def poll(self, offer: Offer) -> list[Event]:
        """This frame's pointer, focus and dropped files, and any soft keys that it shows."""

    @abstractmethod
    def quit(self) -> None:
        pass
