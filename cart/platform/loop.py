"""A runner in a window: real input goes in, and the picture and the gamepad's panel come out."""

from collections.abc import Sequence
from dataclasses import replace

from cart.core import events as ev
from cart.core import garbage
from cart.core.geometry import Rect
from cart.core.offer import Offer, SoftKey
from cart.machine.canvas import Canvas
from cart.machine.display import Display, extremes
from cart.machine.monitors import tube_for
from cart.machine.tube import ROWS_FOR_TUBE, Signal, Tube
from cart.platform import gamepad
from cart.platform.desktop.renewal import Renewal
from cart.platform.desktop.window import Window
from cart.platform.devices import Devices
from cart.platform.front_end import FrontEnd
from cart.replay.runner import Runner
from cart.ui.program import Program

_KEY_HEIGHT = 18
_HOW_TO_FILM = "For a video, play with --record run.txt, then use --script run.txt --video run.mp4"


class FrameLoop:
    def __init__(
        self, runner: Runner, window: Window, platform: FrontEnd, renewal: Renewal | None = None
    ) -> None:
        self.runner = runner
        self.devices = Devices(platform)
        self._window, self._platform, self._renewal = window, platform, renewal
        self._offer = Offer(())
        self._program: Program | None = None  # of the last frame
        self._panels = 0  # counts down, so that it is never taken for the display's `changes`
        self._overlay = Canvas(ev.WIDTH, ev.HEIGHT, "pc-8x14")

    def update(self) -> None:
        """While a script plays, the real controls are not listened to."""
        cartridge = self.runner.cartridge
        self._offer = cartridge.offer()
        real = self.devices.poll(cartridge, self._offer)
        match self._window.shortcuts.poll():
            case "photo":
                real.append(ev.Key("f8"))
            case "video":
                cartridge.notify(_HOW_TO_FILM)
        scripted = self.runner.next_scripted()
        self.runner.update(real if scripted is None else scripted)
        if cartridge.finished:
            cartridge.finished = False
            self._platform.quit()
        if self._renewal and self._renewal.is_due(in_use=bool(real), showing=bool(cartridge.demo)):
            cartridge.console.disk.retry()
            self._renewal.restart()

    def draw(self) -> None:
        cartridge = self.runner.cartridge
        console, display = cartridge.console, cartridge.display
        cartridge.draw()
        console.default_picture = "tube" if self._platform.rows() >= ROWS_FOR_TUBE else "sharp"
        tube = tube_for(display.mode, display.monitor, console.picture or console.default_picture)
        has_panel = self.devices.gamepad.rows or self.devices.gamepad.shows_hint
        signal = self._with_panel(display, tube) if has_panel else display.signal(tube)
        if not self._platform.show(signal):
            pixels = self._overlay.pixels if has_panel else display.pixels
            self._window.show(pixels, signal.colours, signal.changes)
        program = cartridge.on_view.program
        if program and program is not self._program:
            garbage.set_aside_what_is_loaded()
        self._program = program

    def _with_panel(self, display: Display, tube: Tube) -> Signal:
        """The keys, or else the hint, on the side of the picture where the prompt is not."""
        pad = self.devices.gamepad
        rows = pad.rows or [[SoftKey(gamepad.HINT, "")]]
        height = len(rows) * _KEY_HEIGHT + 2
        top = tube.top if self._offer.prompt_is_low else tube.top + tube.rows - height
        area = Rect(0, top, ev.WIDTH, height)
        self._overlay.pixels[:] = display.pixels
        _draw_panel(self._overlay, area, rows, pad.chosen if pad.rows else None, display.colours)
        self._panels -= 1
        tube = replace(tube, panel_top=top, panel_rows=height)
        return Signal(self._overlay.pixels, display.colours, self._panels, tube)


def _draw_panel(
    canvas: Canvas,
    area: Rect,
    rows: Sequence[Sequence[SoftKey]],
    chosen: tuple[int, int] | None,
    colours: Sequence[int],
) -> None:
    dark, light = extremes(colours)
    canvas.labels.clear()
    canvas.fill(area, dark)
    for y, row in enumerate(rows):
        width = ev.WIDTH // len(row)
        for x, key in enumerate(row):
            cap = Rect(x * width + 1, area.y + y * _KEY_HEIGHT + 2, width - 2, _KEY_HEIGHT - 2)
            (canvas.fill if (x, y) == chosen else canvas.frame)(cap, light)
            ink = dark if (x, y) == chosen else light
            canvas.text(cap.centre.x, cap.y + 1, key.label, ink, align="centre")
    # Text leaves pens, not registers, and this picture is past the display that resolves them.
    panel = canvas.pixels[area.y * ev.WIDTH : (area.y + area.h) * ev.WIDTH]
    panel[:] = panel.tobytes().translate(bytes(range(16)) * 16)
