"""--video, read back by ffmpeg. FLOPPY89_LONG=1 films a whole spin and a whole demo round."""

import json
import shutil
import signal
import subprocess
import sys
from array import array
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from cart.cli import main
from cart.core.options import Options
from cart.launch import Run, prepare
from cart.machine.sound import Sound
from cart.replay import script
from cart.replay.ffmpeg import Clip
from cart.replay.soundtrack import RATE, samples_of
from cart.replay.video import film as film_runner
from cart.shell.demo import Demo
from tests.length import LONG, long_only
from tests.rig import Rig

NO_H264 = "an MP4 needs H.264: install an ffmpeg that has libx264"

needs_ffmpeg = pytest.mark.skipif(
    not (shutil.which("ffmpeg") and shutil.which("ffprobe")), reason="there is no ffmpeg"
)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def film(tmp_path, name, *lines):
    (tmp_path / "script.txt").write_text("\n".join(lines))
    main(["roulette", "--seed", "7", "--script", "script.txt", "--video", name])


def streams(name):
    command = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", name]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {stream["codec_type"]: stream for stream in found["streams"]}


def decoded(name, recipe):
    command = ["ffmpeg", "-v", "error", "-i", name, *recipe.split(), "-"]
    return subprocess.run(command, capture_output=True, check=True).stdout


def peak_of(sound):
    return max(map(abs, samples_of(sound, 0)))


def test_the_frame_of_a_key_has_the_very_start_of_its_sound():
    rig, alone = Rig("roulette").do("wait 2", "key 2"), Sound()
    alone.play(rig.heard[-1])
    assert peak_of(rig.console.sound) == pytest.approx(peak_of(alone), rel=0.02)


@needs_ffmpeg
@long_only
def test_a_spins_sounds_and_pictures_fall_on_their_frames(tmp_path):
    rest = 720 if LONG else 15
    hush = ["key z", "wait 2"]  # any key ends the title music
    lines = [*hush, "key 2", "wait 9", "click 320 200", "wait 12", "key s", f"wait {rest}"]
    film(tmp_path, "spin.mp4", *lines)
    rig, scenes, strikes, peak = Rig("roulette", seed=7), [], [], 0
    for frame, events in enumerate(script.parse("\n".join(lines)).play()):
        rig.console.sound.heard.clear()
        scenes.append(type(rig.feed([events]).top))
        before, peak = peak, peak_of(rig.console.sound)
        if rig.heard and peak > 3 * before:  # a sound begins that stands out from the last
            strikes.append(frame)

    samples = array("f", decoded("spin.mp4", f"-f f32le -ar {RATE}"))
    delays = []
    for frame in strikes:
        around = range((frame - 1) * RATE // 60, (frame + 1) * RATE // 60)
        half = max(abs(samples[at]) for at in around) / 2
        delays.append(next(at for at in around if abs(samples[at]) > half) / RATE - frame / 60)
    print(f"{len(delays)} sounds, {1000 * min(delays):.1f} to {1000 * max(delays):.1f} ms late")
    assert len(delays) >= 3 and all(-0.001 < delay < 0.005 for delay in delays)

    greys = decoded("spin.mp4", "-vf scale=8:8 -pix_fmt gray -f rawvideo")
    frames = [greys[at : at + 64] for at in range(0, len(greys), 64)]
    changes = [sum(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in pairwise(frames)]
    cut = next(at for at, scene in enumerate(scenes) if scene is not scenes[0])
    assert len(frames) == len(scenes) and max(changes[:cut]) == changes[cut - 1] > 0


@needs_ffmpeg
def test_a_demo_rounds_video_is_as_long_as_its_frames(monkeypatch):
    parts, tick = [], Demo.tick

    def counted(show):
        tick(show)
        if not LONG:
            show.part = "poker" if 6 <= len(parts) < 12 else "intro"
        parts.append(show.part)

    monkeypatch.setattr(Demo, "tick", counted)
    main(["--demo", "--seed", "1989", "--video", "demo.mp4"])
    video, audio = streams("demo.mp4").values()
    frames = len(parts) - 1  # the last one began the next round
    print(f"{frames} frames: {video['duration']} s of picture, {audio['duration']} s of sound")
    assert [part for part, _ in groupby(parts)].count("intro") == 2
    assert video["codec_name"] == "h264"
    assert (video["width"], video["height"], int(video["nb_frames"])) == (1280, 960, frames)
    assert float(video["duration"]) == pytest.approx(frames / 60, abs=0.001)
    assert float(audio["duration"]) == pytest.approx(frames / 60, abs=1 / 60)


@needs_ffmpeg
@long_only
def test_a_gif_keeps_time_and_a_file_in_its_way_is_moved_aside(tmp_path, capsys):
    (tmp_path / "a clip.GIF").write_text("mine")
    film(tmp_path, "a clip.GIF", "wait 12")
    gif = streams("a clip.GIF")["video"]
    assert gif["codec_name"] == "gif" and float(gif["duration"]) == pytest.approx(0.2, abs=0.011)
    assert (tmp_path / "a clip.old.GIF").read_text() == "mine" and len(
        list(tmp_path.iterdir())
    ) == 3
    assert "filming 0:00 of 0:00" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-in for ffmpeg is a shell script")
@pytest.mark.parametrize(
    ("ffmpeg", "line", "reason"),
    [
        (None, "wait 5", "--video needs the program ffmpeg, and there is none on the PATH"),
        ("echo No space left >&2; exit 1", "wait 5", "ffmpeg failed: No space left"),
        ("echo \"Unknown encoder 'libx264'\" >&2; exit 1", "wait 5", NO_H264),
        ("read line", "text", "the script has no frame to film: add a line such as `wait 60`"),
    ],
)
def test_a_film_that_fails_says_why_and_leaves_all_as_it_was(
    tmp_path, monkeypatch, capsys, ffmpeg, line, reason
):
    (programs := tmp_path / "bin").mkdir()
    if ffmpeg:
        (programs / "ffmpeg").write_text(f"#!/bin/sh\n{ffmpeg}\n")
        (programs / "ffmpeg").chmod(0o755)
    monkeypatch.setenv("PATH", str(programs))
    (tmp_path / "clip.mp4").write_text("mine")
    with pytest.raises(SystemExit) as stop:
        film(tmp_path, "clip.mp4", line)
    assert stop.value.code == 2 and capsys.readouterr().err == f"floppy89: {reason}\n"
    assert {path.name for path in tmp_path.iterdir()} == {"bin", "clip.mp4", "script.txt"}
    assert (tmp_path / "clip.mp4").read_text() == "mine"


@needs_ffmpeg
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_a_film_that_is_terminated_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(Clip, "add_picture", lambda *_: signal.raise_signal(signal.SIGTERM))
    handler = signal.getsignal(signal.SIGTERM)
    with pytest.raises(SystemExit) as stop:
        film(tmp_path, "clip.mp4", "wait 60")
    assert stop.value.code == 143 and [it.name for it in tmp_path.iterdir()] == ["script.txt"]
    assert signal.getsignal(signal.SIGTERM) is handler


@needs_ffmpeg
def test_a_clip_of_the_demo_asks_for_no_key(monkeypatch):
    runner = prepare(Run(Options(demo=True)))
    monkeypatch.setattr(Clip, "add_picture", lambda *_: sys.exit(runner.cartridge.text()))
    with pytest.raises(SystemExit) as first_picture:
        film_runner(runner, Path("demo.mp4"))
    assert "FLOPPY '89" in first_picture.value.code and "key" not in first_picture.value.code
