"""One run of the cartridge, with the script that it plays and the recording that it makes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cart.core import terminal
from cart.core.events import FPS, Drop, Event
from cart.machine import png
from cart.machine.photo import photo_png
from cart.replay.recorder import Recorder
from cart.replay.script import Screenshot, Script
from cart.shell.cartridge import Cartridge
from cart.shell.drops import vetted
from cart.shell.settings import picture_of
from cart.storage.files import write_whole

_RETRY_EVERY = 2 * FPS
_LARGEST_PICTURE = 4 * 1024 * 1024


class Runner:
    def __init__(
        self,
        cartridge: Cartridge,
        script: Script | None,
        out: Path,
        recorder: Recorder | None = None,
    ) -> None:
        self.cartridge = cartridge
        self.script = script
        self._steps = (script or Script()).play()
        self._out = out
        self._recorder = recorder
        self._frames = 0

    def play_script(self) -> Iterator[None]:
        """Play to the script's end or until the player quits, yielding after each frame."""
        while not self.cartridge.finished and (events := self.next_scripted()) is not None:
            self.update(events)
            self.cartridge.draw()
            yield

    def next_scripted(self) -> list[Event] | None:
        """The next frame of the script, after any shots and prints. None once it has ended."""
        for step in self._steps:
            if isinstance(step, list):
                return step
            if isinstance(step, Screenshot):
                self._record(f"{'photo' if step.of_the_monitor else 'shot'} {step.name}")
                self._shoot(step)
            else:
                self._record("text")
                # The text is UTF-8, because the terminal's code page may have no card suits.
                terminal.say(self.cartridge.text(), as_utf8=True)
        return None

    def update(self, events: Sequence[Event]) -> None:
        if self._recorder:
            console = self.cartridge.console
            recorded = [vetted(console, it) if isinstance(it, Drop) else it for it in events]
            self._recorder.frame(recorded)
            if failure := self._recorder.failure:
                self._recorder = None
                terminal.warn(f"the recording stops here: {failure}")
            else:
                events = recorded  # The cartridge sees what a replay will see.
        self.cartridge.update(events)
        self._frames += 1
        if self._frames % _RETRY_EVERY == 0 or self.cartridge.finished:
            self.cartridge.console.disk.retry()

    def _record(self, line: str) -> None:
        if self._recorder:
            self._recorder.write(line)

    def _shoot(self, shot: Screenshot) -> None:
        self.cartridge.draw()
        path = self._out / f"{shot.name}.png"
        if shot.of_the_monitor:
            picture = photo_png(self.cartridge.display, picture_of(self.cartridge.console))
        else:
            picture = self.cartridge.display.png()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            is_in_the_way = path.is_file() and not _is_an_earlier_one(path, picture)
            write_whole(path, picture, keep_old=is_in_the_way)
        except OSError as error:
            terminal.fail(f"cannot write {path}: {error.strerror}")


def _is_an_earlier_one(path: Path, picture: bytes) -> bool:
    is_small = path.stat().st_size <= _LARGEST_PICTURE
    return is_small and png.has_same_layout(path.read_bytes(), picture)
