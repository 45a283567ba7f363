"""--video: a script, or one round of the demo, filmed with no window."""

import signal
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cart.core import terminal
from cart.core.events import FPS
from cart.machine.photo import PHOTO_HEIGHT, PHOTO_WIDTH, Camera
from cart.replay.ffmpeg import Clip, FfmpegError
from cart.replay.runner import Runner
from cart.replay.soundtrack import samples_of
from cart.shell.settings import picture_of


def film(runner: Runner, path: Path) -> None:
    # Python dies of SIGTERM on the spot, which would leave the drafts and ffmpeg behind.
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        with (
            TemporaryDirectory(prefix=".floppy89-", dir=path.parent) as drafts,
            closing(Clip(path, Path(drafts), (PHOTO_WIDTH, PHOTO_HEIGHT))) as clip,
        ):
            if not (frames := _shoot(runner, clip)):
                terminal.fail("the script has no frame to film: add a line such as `wait 60`")
            clip.finish()
    except FfmpegError as error:
        terminal.fail(str(error))
    except OSError as error:
        terminal.fail(f"cannot write {path}: {error.strerror}")
    finally:
        signal.signal(signal.SIGTERM, before)
    terminal.warn(f"wrote {path}: {frames} frames, {_minutes(frames)}")


def _shoot(runner: Runner, clip: Clip) -> int:
    """Returns the number of frames that were played."""
    sound, camera, frames = runner.cartridge.console.sound, Camera(), 0
    script = runner.script
    whole = f" of {_minutes(script.frames())}" if script else ""
    on_one_line = sys.stderr is not None and sys.stderr.isatty()
    try:
        for _ in runner.play_script() if script else _one_round(runner):
            if (demo := runner.cartridge.demo) and demo.invites:
                demo.invites = False  # no key can reach a clip
                demo.console.redraw()
                runner.cartridge.draw()
            if frames % clip.step == 0:
                picture = picture_of(runner.cartridge.console)
                clip.add_picture(camera.take(runner.cartridge.display, picture, clip.step))
            clip.sound += samples_of(sound, frames)
            if frames % (FPS if on_one_line else 30 * FPS) == 0:
                progress = f"floppy89: filming {_minutes(frames)}{whole}"
                terminal.note(f"\r{progress}" if on_one_line else f"{progress}\n")
            frames += 1
    finally:
        terminal.note("\n" * (on_one_line and frames > 0))
    return frames


def _one_round(runner: Runner) -> Iterator[None]:
    """Play the demo until its intro comes round again, yielding after each frame."""
    is_past_intro = False
    while True:
        runner.update([])
        demo = runner.cartridge.demo
        if demo is None or (is_past_intro and demo.part == "intro"):
            return
        is_past_intro = demo.part != "intro"
        runner.cartridge.draw()
        yield


def _minutes(frames: int) -> str:
    return "{}:{:02}".format(*divmod(round(frames / FPS), 60))
