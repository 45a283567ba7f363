"""Starting the cartridge: with no window, in one, or from a .pyxapp."""

import atexit
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from cart.core import terminal
from cart.core.assets import AssetError
from cart.core.options import Options, from_query
from cart.machine.sound import Sound
from cart.platform.front_end import FrontEnd, NoWindow
from cart.platform.loop import FrameLoop
from cart.replay.recorder import Recorder, open_recording
from cart.replay.runner import Runner
from cart.replay.script import Script
from cart.shell.cartridge import Cartridge
from cart.shell.catalogue import entropy_for, printout_names, save_formats, start_names
from cart.storage.disk import Disk
from cart.storage.drives import Drive, FolderDrive

_IN_BROWSER = sys.platform == "emscripten"


@dataclass(frozen=True)
class Run:
    options: Options
    data_dir: Path | None = None
    script: Script | None = None
    out: Path = field(default_factory=Path)
    recording: Path | None = None

    @property
    def start(self) -> Options:
        """The flags, then what a script says of its start, then what those imply."""
        return self.options.over(self.script.options if self.script else Options()).with_implied()


def play_headless(run: Run) -> None:
    for _ in prepare(run).play_script():
        pass


def play_in_window(run: Run, notices: Sequence[str] = ()) -> None:
    """Never returns. Raises NoWindow."""
    front_end = _front_end(run)
    runner = prepare(run, Sound(wired=True), front_end.drive)
    runner.cartridge.survives_crashes = True
    for notice in notices:
        runner.cartridge.notify(notice)
    disk = runner.cartridge.console.disk
    atexit.register(disk.retry)
    disk.drive.clipboard = front_end.drive.clipboard
    FrameLoop(runner, front_end).run()


def play_packaged(defaults: str = "") -> None:
    """What main.py runs."""
    options, notices = packaged_options(defaults)
    try:
        play_in_window(Run(options), notices)
    except NoWindow as reason:
        terminal.fail(f"no window, as {reason}", status=1)
    except AssetError as mistake:
        terminal.fail(str(mistake), status=1)


def packaged_options(defaults: str) -> tuple[Options, list[str]]:
    """`defaults` is a query, and in a browser the page's comes first. Also returns any notices."""
    exported, _ = from_query(defaults, start_names())
    if not _IN_BROWSER:
        return exported, []
    from cart.platform.web.front_end import WebFrontEnd

    return from_query(WebFrontEnd.query(), start_names(), exported)


def prepare(run: Run, sound: Sound | None = None, drive: Drive | None = None) -> Runner:
    script, options = run.script or Script(), run.start
    if not run.script:
        entropy = entropy_for(options, int.from_bytes(os.urandom(8), "big"))
    else:
        entropy = next(
            n for n in (run.options.seed, script.entropy, options.seed, 0) if n is not None
        )
    disk = Disk(
        _drive(run, drive), protected=options.no_save or script.protected, kiosk=options.kiosk
    )
    today = script.today or date.today()
    recorder = None
    if run.recording:
        start = Script(
            options=options,
            entropy=entropy,
            today=today,
            folder=disk.drive.place,
            protected=disk.protected,
            files=disk.snapshot(save_formats(), printout_names()),
        )
        try:
            recorder = Recorder(open_recording(run.recording), start)
        except OSError as error:
            terminal.fail(f"cannot write {run.recording}: {error.strerror}")
        atexit.register(recorder.write)
    return Runner(
        Cartridge(options, disk, sound or Sound(), today, entropy), run.script, run.out, recorder
    )


def _drive(run: Run, usual: Drive | None) -> Drive:
    if run.script and (run.script.files is not None or not run.data_dir):
        return Drive(run.script.files, run.script.folder)
    return FolderDrive(run.data_dir) if run.data_dir else usual or Drive()


def _front_end(run: Run) -> FrontEnd:
    if _IN_BROWSER:
        from cart.platform.web.front_end import WebFrontEnd

        return WebFrontEnd(run.start)
    from cart.platform.desktop.front_end import DesktopFrontEnd

    return DesktopFrontEnd(run.start, can_restart=not (run.script or run.recording))
