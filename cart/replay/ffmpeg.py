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
        finish="{sound} -c:v copy -movflags +faststart",
    ),
    # Browsers slow down a GIF of more than 50 frames a second. The draft is read twice, because
    # choosing the colours and using them in one reading would hold every frame in memory.
    ".gif": _Recipe(
        step=2,
        draft="-c:v qtrle -g 600 -f mov",
        finish="-i draft -lavfi [1]palettegen[colours];[0][colours]paletteuse=dither=none",
    ),
}
SUFFIXES = tuple(_RECIPES)
_LACKS_H264 = re.compile(r"Unknown encoder 'libx264'|Unrecognized option '(crf|preset)'")

LOUDNESS = -16  # LUFS
_MOST_GAIN = 60  # dB
_SOUND = f"-f f32le -ar {RATE} -i sound"
# The limit leaves room for AAC, which overshoots at the edges of a square wave.
_LEVELLED = "aresample=44100,volume={:.2f}dB,alimiter=limit=0.7:attack=0.2:level=0"


def sound_arguments(samples: bytearray, folder: Path) -> str:
    """Write the soundtrack into `folder`, and give the arguments that encode it at LOUDNESS."""
    (folder / "sound").write_bytes(samples)
    gain = 12.0  # about right, and kept for a clip that is too short or too quiet to measure
    for _ in range(3):  # the limiter takes back a part of each rise
        arguments = f"-nostats {_SOUND} -af {_LEVELLED.format(gain)},ebur128 -f null -".split()
        done = subprocess.run([_program(), "-nostdin", *arguments], cwd=folder, capture_output=True)
        found = re.search(rb"Integrated loudness:\s+I:\s+(-?[\d.]+)", done.stderr)
        if not found or (measured := float(found[1])) <= -70 or abs(LOUDNESS - measured) < 0.15:
            break
        gain = min(gain + LOUDNESS - measured, _MOST_GAIN)
    return f"{_SOUND} -af {_LEVELLED.format(gain)} -c:a aac -b:a 128k"


def _program() -> str:
    if not (program := shutil.which("ffmpeg")):
        raise FfmpegError("--video needs the program ffmpeg, and there is none on the PATH")
    return str(Path(program).absolute())


class Clip:
    """Its drafts go in `folder`, and `path` is not touched until `finish`.

    Raises FfmpegError and OSError.
    """

    def __init__(self, path: Path, folder: Path, size: tuple[int, int]) -> None:
        self._path, self._folder = path, folder
        self._recipe = _RECIPES[path.suffix.lower()]
        self.step = self._recipe.step
        self.sound = bytearray()  # the soundtrack's samples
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
        self._wait()
        has_sound = "{sound}" in self._recipe.finish
        sound = sound_arguments(self.sound, self._folder) if has_sound else ""
        name = f"clip{self._path.suffix.lower()}"
        self._ffmpeg = self._start(f"-i draft {self._recipe.finish.format(sound=sound)} {name}")
        self._wait()
        move_aside(self._path)
        (self._folder / name).replace(self._path)

    def _start(self, arguments: str) -> "subprocess.Popen[bytes]":
        with (self._folder / "log").open("wb") as log:
            command = [_program(), "-v", "error", *arguments.split()]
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
