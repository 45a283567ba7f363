"""An MP4 or a GIF, made by the ffmpeg on the PATH from frames of picture and sound."""

import shutil
import subprocess
import wave
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, Self

from cart.core.events import FPS
from cart.storage.files import move_aside


class FfmpegError(Exception):
    """The message is one line for the user."""


class _Recipe(NamedTuple):
    """The pictures are encoded as they come, and a second run makes the clip of that draft."""

    step: int  # one frame in this many is filmed
    draft: str
    finish: str


_RECIPES = {
    ".mp4": _Recipe(
        step=1,
        draft="-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
        "-color_primaries bt709 -color_trc bt709 -preset veryfast -crf 18 -f mp4",
        finish="-i sound.wav -c:v copy -c:a aac -ar 44100 -b:a 128k -movflags +faststart",
    ),
    # Browsers slow down a GIF of more than 50 frames a second. The draft is read twice, as to
    # choose the colours and use them in one reading would hold every frame in memory.
    ".gif": _Recipe(
        step=2,
        draft="-c:v qtrle -g 600 -f mov",
        finish="-i draft -lavfi [1]palettegen[colours];[0][colours]paletteuse=dither=none",
    ),
}
SUFFIXES = tuple(_RECIPES)


class Clip:
    """Nothing at `path` is touched until `finish`. Raises FfmpegError and OSError."""

    def __init__(self, path: Path, *, width: int, height: int, sample_rate: int) -> None:
        if not (program := shutil.which("ffmpeg")):
            raise FfmpegError("--video needs the program ffmpeg, and there is none on the PATH")
        self._program, self._path = str(Path(program).absolute()), path
        self._recipe = _RECIPES[path.suffix.lower()]
        self.step = self._recipe.step
        with ExitStack() as stack:
            drafts = TemporaryDirectory(prefix=".floppy89-", dir=path.parent)
            self._folder = Path(stack.enter_context(drafts))
            self._sound = stack.enter_context(wave.open(str(self._folder / "sound.wav"), "wb"))
            self._sound.setparams((1, 2, sample_rate, 0, "NONE", ""))
            raw = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {FPS // self.step} -i -"
            self._ffmpeg = self._start(f"{raw} {self._recipe.draft} draft")
            stack.callback(self._stop)
            self._clean_up = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._clean_up.close()

    def add_picture(self, rgb: bytes) -> None:
        assert self._ffmpeg.stdin
        try:
            self._ffmpeg.stdin.write(rgb)
        except OSError:
            self._wait()
            raise

    def add_sound(self, samples: bytes) -> None:
        """Mono, 16 bits."""
        self._sound.writeframesraw(samples)

    def finish(self) -> None:
        self._sound.close()
        self._wait()
        name = f"clip{self._path.suffix.lower()}"
        self._ffmpeg = self._start(f"-i draft {self._recipe.finish} {name}")
        self._wait()
        move_aside(self._path)
        (self._folder / name).replace(self._path)

    def _start(self, arguments: str) -> "subprocess.Popen[bytes]":
        with (self._folder / "log").open("wb") as log:
            command = [self._program, "-v", "error", *arguments.split()]
            return subprocess.Popen(
                command, cwd=self._folder, stdin=subprocess.PIPE, stdout=log, stderr=log
            )

    def _wait(self) -> None:
        self._ffmpeg.communicate()
        if status := self._ffmpeg.returncode:
            said = (self._folder / "log").read_text(errors="replace").strip().splitlines()
            raise FfmpegError(f"ffmpeg failed: {said[0] if said else f'status {status}'}")

    def _stop(self) -> None:
        self._ffmpeg.kill()
        with suppress(OSError, ValueError):
            self._ffmpeg.communicate()
