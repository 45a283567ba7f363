"""The cartridge on a test bench: no window, no sound and a disk in memory."""

import json
from datetime import date
from pathlib import Path

from cart.core.options import Options
from cart.machine.sound import Sound
from cart.platform.double_press import DoublePressGuard, View
from cart.replay import script
from cart.shell.cartridge import Cartridge
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from tests.samples import CURRENT

TODAY = date(1989, 9, 16)
ROOT = Path(__file__).resolve().parents[1]
SAMPLES = CURRENT


def bundle_of(files):
    """These saves as one file to import."""
    members = {name: json.loads(data) for name, data in files.items()}
    return json.dumps({"format": "floppy89-saves", "version": 1, "files": members}).encode()


class Rig:
    """`Rig("poker", seed=7).do("key space", "type 13", "key enter")`.

    A second rig on the first one's `drive` is a restart, or another window.
    """

    def __init__(self, game=None, *, seed=None, drive=None, today=TODAY, **options):
        self.drive = Drive() if drive is None else drive
        options = Options(game, seed, **options).with_implied()
        disk = Disk(self.drive, protected=options.no_save, kiosk=options.kiosk)
        self.cartridge = Cartridge(options, disk, Sound(), today, seed or 0)
        self.console = self.cartridge.console

    def do(self, *lines):
        """Play script lines. The wait makes a first `date` an event, not the script's heading."""
        return self.feed(script.parse("\n".join(["wait 0", *lines])).play())

    def feed(self, frames):
        """Play lists of events, one a frame, such as a demo gives."""
        for events in frames:
            if isinstance(events, list):
                self.cartridge.update(events)
                self.console.draw()
        return self

    def click(self, at, button="left"):
        """Click a point in the top screen's own units."""
        x, y = self.top.screen.to_canvas(at)
        return self.do(f"click {x} {y} {button}")

    def until(self, happened, at_most=3600):
        for _ in range(at_most):
            if happened():
                return self
            self.feed([[]])
        raise AssertionError(f"still waiting after {at_most} frames:\n{self.text}")

    @property
    def top(self):
        return self.console.top

    @property
    def text(self):
        return self.cartridge.text()

    @property
    def heard(self):
        return list(self.console.sound.heard)

    def picture(self):
        """The 640x400 pixels and the colours that they index."""
        self.cartridge.draw()
        return bytes(self.cartridge.display.pixels), self.cartridge.display.colours

    def saved(self, name):
        return json.loads(self.drive.read(name))


class GuardedRig(Rig):
    """`use` plays events as a real device's, through the guard against second presses."""

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.guard = DoublePressGuard()

    def use(self, events, *, typed=False, wait=1):
        """With no frames to wait, the next events come in the same frame."""
        self.guard.add(events, typed=typed)
        self.passed = []  # what the guard let through, frame by frame
        for _ in range(wait):
            view = View(self.cartridge.on_view.top, self.cartridge.offer())
            self.passed.append(self.guard.take(view))
            self.feed(self.passed[-1:])
        return self
