"""A script being played to the cartridge."""

from pathlib import Path

from cart.host import png
from cart.host.events import WIDTH, Event
from cart.host.script import Script, Shot
from cart.machine.display import Display
from cart.shell.cartridge import Cartridge


def photograph(display: Display) -> bytes:
    return png.encode(WIDTH, bytes(display.pixels), display.colours)


class Playback:
    def __init__(self, script: Script, cartridge: Cartridge, out: Path) -> None:
        self._steps = script.play()
        self._cartridge = cartridge
        self._out = out

    def next_frame(self) -> list[Event] | None:
        """The next frame's events, after any shots and prints. None at the script's end."""
        for step in self._steps:
            if isinstance(step, list):
                return step
            if isinstance(step, Shot):
                self._cartridge.draw()
                self._out.mkdir(parents=True, exist_ok=True)
                (self._out / f"{step.name}.png").write_bytes(photograph(self._cartridge.display))
            else:
                print(self._cartridge.text(), flush=True)
        return None
