"""An MP4 or a GIF, made by the ffmpeg on the PATH from frames of picture and sound."""

import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cart.core.events import FPS
from cart.replay.soundtrack import RATE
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
        draft="-c:v libx264 -vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 "
        "-color_primaries bt709 -color_trc bt709 -preset veryfast -crf 18 -f mp4",
        finish=f"-f s16le -ar {RATE} -i sound -c:v copy -c:a aac -ar 44100 -movflags +faststart",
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
_LACKS_H264 = re.compile(r"Unknown encoder 'libx264'|Unrecognized option '(crf|preset)'")


class Clip:
    """Its drafts go in `folder`, and `path` is not touched until `finish`.

    Raises FfmpegError and OSError.
    """

    def __init__(self, path: Path, folder: Path, size: tuple[int, int]) -> None:
        if not (program := shutil.which("ffmpeg")):
            raise FfmpegError("--video needs the program ffmpeg, and there is none on the PATH")
        self._program, self._path, self._folder = str(Path(program).absolute()), path, folder
        self._recipe = _RECIPES[path.suffix.lower()]
        self.step = self._recipe.step
        self.sound = bytearray()  # in mono with 16 bits, at the soundtrack's rate
        raw = "-f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i -".format(*size, FPS // self.step)
        self._ffmpeg = self._start(f"{raw} {self._recipe.draft} draft")

    def add_picture(self, rgb: bytes) -> None:
        assert self._ffmpeg.stdin
        try:
            self._ffmpeg.stdin.write(rgb)
        except OSError:
            self._wait()
            raise

    def finish(self) -> None:
        (self._folder / "sound").write_bytes(self.sound)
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
            if any(map(_LACKS_H264.search, said)):
                raise FfmpegError("an MP4 needs H.264: install an ffmpeg that has libx264")
            raise FfmpegError(f"ffmpeg failed: {said[0] if said else f'status {status}'}")

    def close(self) -> None:
        self._ffmpeg.kill()
        with suppress(OSError, ValueError):
            self._ffmpeg.communicate()
