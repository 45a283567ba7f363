"""Starting the cartridge: with no window, in one, or from a .pyxapp."""

import atexit
import os
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from cart.core import terminal
from cart.core.options import Options, from_query
from cart.machine.sound import Sound
from cart.platform.desktop.renewal import Renewal
from cart.platform.desktop.window import IN_BROWSER, open_window
from cart.platform.front_end import FrontEnd
from cart.platform.loop import FrameLoop
from cart.replay.recorder import Recorder, open_recording
from cart.replay.runner import Runner
from cart.replay.script import Script
from cart.shell.cartridge import Cartridge
from cart.shell.catalogue import printout_names, save_formats, start_names
from cart.storage.disk import Disk
from cart.storage.drives import Drive, FolderDrive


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


def play_in_window(run: Run, notices: list[str] | None = None) -> None:
    can_restart = not (IN_BROWSER or run.script or run.recording)
    renewal = Renewal(stand=run.start.demo) if can_restart else None
    window = open_window(fullscreen=run.start.fullscreen, kiosk=run.start.kiosk)
    platform = _platform(run.start)
    runner = prepare(run, Sound(wired=True), platform)
    runner.cartridge.survives_crashes = True
    for notice in notices or ():
        runner.cartridge.notify(notice)
    disk = runner.cartridge.console.disk
    atexit.register(disk.retry)
    if not IN_BROWSER:
        disk.drive.clipboard = _copy_to_clipboard
    loop = FrameLoop(runner, window, platform, renewal)
    window.run(loop.update, loop.draw)


def play_packaged(defaults: str = "") -> None:
    """The start of the .pyxapp."""
    options, notices = packaged_options(defaults)
    play_in_window(Run(options), notices)


def packaged_options(defaults: str) -> tuple[Options, list[str]]:
    """`defaults` is a query, and in a browser the page's comes first. Also returns any notices."""
    exported, _ = from_query(defaults, start_names())
    if not IN_BROWSER:
        return exported, []
    from cart.platform.web.front_end import Browser

    return from_query(Browser.query(), start_names(), exported)


def prepare(run: Run, sound: Sound | None = None, platform: FrontEnd | None = None) -> Runner:
    script, options = run.script or Script(), run.start
    luck = 0 if run.script else int.from_bytes(os.urandom(8), "big")
    entropy = next(
        n for n in (run.options.seed, script.entropy, options.seed, luck) if n is not None
    )
    disk = Disk(
        _drive(run, platform), protected=options.no_save or script.protected, kiosk=options.kiosk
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


def _copy_to_clipboard(text: str) -> bool:
    from cart.platform.desktop import clipboard

    return clipboard.copy(text)


def _drive(run: Run, platform: FrontEnd | None) -> Drive:
    if run.script and (run.script.files is not None or not run.data_dir):
        return Drive(run.script.files, run.script.folder)
    if run.data_dir:
        return FolderDrive(run.data_dir)
    return platform.drive() if platform else Drive()


def _platform(options: Options) -> FrontEnd:
    if IN_BROWSER:
        from cart.platform.web.front_end import Browser

        return Browser(options)
    from cart.platform.desktop.front_end import Desktop

    return Desktop.with_tube()
