"""The input types and key tables that scenes use."""

from cart.host.events import ARROWS, FPS, STEPS, Button, Event, Key, Keyboard, SoftKey

__all__ = ["ARROWS", "FPS", "STEPS", "Button", "Event", "Key", "Keyboard", "SoftKey"]
