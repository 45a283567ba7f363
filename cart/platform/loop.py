"""The frame loop: real input goes to the cartridge, and its picture goes to the front end."""

import pyxel

from cart.core import garbage
from cart.core.offer import Offer
from cart.machine.monitors import tube_for
from cart.machine.tube import ROWS_FOR_TUBE
from cart.platform.devices import Devices
from cart.platform.front_end import FrontEnd
from cart.platform.gamepad_panel import GamepadPanel
from cart.replay.runner import Runner
from cart.ui.program import Program


class FrameLoop:
    """Pyxel calls `update` 60 times a second, and `draw` as often as the machine can manage."""

    def __init__(self, runner: Runner, front_end: FrontEnd) -> None:
        self.runner, self.front_end = runner, front_end
        self.devices = Devices(front_end)
        self._panel = GamepadPanel(self.devices.gamepad)
        self._offer = Offer(())
        self._program: Program | None = None  # of the last frame

    def run(self) -> None:
        """Never returns."""
        pyxel.run(self.update, self.draw)

    def update(self) -> None:
        """While a script plays, the real controls are ignored."""
        cartridge = self.runner.cartridge
        self._offer = cartridge.offer()
        real = self.devices.poll(cartridge, self._offer)
        scripted = self.runner.next_scripted()
        self.runner.update(real if scripted is None else scripted)
        if cartridge.finished:
            cartridge.finished = False
            self.front_end.quit()
        self.front_end.after_update(cartridge, had_input=bool(real))

    def draw(self) -> None:
        cartridge = self.runner.cartridge
        console, display = cartridge.console, cartridge.display
        cartridge.draw()
        console.default_picture = "tube" if self.front_end.rows >= ROWS_FOR_TUBE else "sharp"
        tube = tube_for(display.mode, display.monitor, console.picture or console.default_picture)
        self.front_end.show(self._panel.over(display.signal(tube), self._offer))
        program = cartridge.on_view.program
        if program and program is not self._program:
            garbage.set_aside_what_is_loaded()
        self._program = program
