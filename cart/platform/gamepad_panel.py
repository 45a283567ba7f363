"""The gamepad's panel of on-screen keys, or its hint, drawn over the picture."""

from dataclasses import replace

from cart.core.events import WIDTH
from cart.core.geometry import Rect
from cart.core.offer import Offer, SoftKey
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE
from cart.machine.tube import Signal
from cart.platform.gamepad import HINT, Gamepad

_KEY_HEIGHT = 18


class GamepadPanel:
    def __init__(self, gamepad: Gamepad) -> None:
        self._gamepad = gamepad
        self._changes = 0  # counts down, so that it never equals the display's own count

    def over(self, signal: Signal, offer: Offer) -> Signal:
        """The signal with the panel, if it is open, on the side where the prompt is not."""
        pad = self._gamepad
        if not (pad.rows or pad.shows_hint):
            return signal
        rows = pad.rows or [[SoftKey(HINT, "")]]
        panel = Canvas(WIDTH, len(rows) * _KEY_HEIGHT + 2, "pc-8x14")
        panel.clear(BLACK)
        for y, row in enumerate(rows):
            width = WIDTH // len(row)
            for x, key in enumerate(row):
                is_chosen = bool(pad.rows) and (x, y) == pad.chosen
                cap = Rect(x * width + 1, y * _KEY_HEIGHT + 2, width - 2, _KEY_HEIGHT - 2)
                (panel.fill if is_chosen else panel.frame)(cap, WHITE)
                ink = BLACK if is_chosen else WHITE
                panel.text(cap.centre.x, cap.y + 1, key.label, ink, align="centre")
        pens, top = signal.enlarged(), 0 if offer.prompt_is_low else signal.tube.rows - panel.height
        pens[top * WIDTH : (top + panel.height) * WIDTH] = panel.pixels
        self._changes -= 1
        tube = replace(signal.tube, panel_top=signal.tube.top + top, panel_rows=panel.height)
        return replace(signal, pixels=pens, width=WIDTH, changes=self._changes, tube=tube)
