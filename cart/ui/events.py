"""The input types that scenes use."""

from cart.host.events import FPS, Button, Event, Key, Keyboard, SoftKey

__all__ = ["FPS", "Button", "Event", "Key", "Keyboard", "SoftKey"]
