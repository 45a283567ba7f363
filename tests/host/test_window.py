"""A real window under Xvfb, with real keys and clicks from xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from cart.games import poker
from cart.host import events as ev
from cart.host import script
from tests.rig import ROOT, Rig

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, cwd=ROOT, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(*flags):
    """The environment of a screen that the window exactly fills."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", *flags]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        number = server.stdout.readline().strip()
        own = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        yield os.environ | own


def recorded(path, done):
    """The events of a recording, once its text satisfies `done`."""
    deadline = time.monotonic() + 120
    while not (path.exists() and done(text := path.read_text())):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return list(script.parse(text).play())


def test_fast_typing_loses_and_reorders_nothing(tmp_path):
    boxes = [at * 7 % 25 + 1 for at in range(25)]
    keys = ["space", *(key for box in boxes for key in (*str(box), "Return"))]
    keys += ["ctrl+s", "Left", "shift+F6", "Right"]
    run = tmp_path / "run.txt"
    flags = ["poker", "--seed", "7", "--data-dir", tmp_path, "--record", run]
    with display() as env, running([sys.executable, "-m", "cart", *flags], env=env):
        recorded(run, lambda text: "wait" in text)
        subprocess.run(["xdotool", "key", "--delay", "1", *keys], env=env, check=True)
        recorded(run, lambda text: "right\n" in text)
        subprocess.run(["xdotool", "mousemove", "100", "50", "click", "3"], env=env, check=True)
        frames = recorded(run, lambda text: "up right" in text)

    events = [event for frame in frames for event in frame]
    chords = [event.chord for event in events if isinstance(event, ev.Key)]
    assert chords == [key.lower().replace("return", "enter") for key in keys]
    assert ev.Move(100, 50) in events and events[-1] == ev.Release("right")
    grid = [card for _, card in sorted(zip(boxes, poker.deal(7), strict=True))]
    assert str(poker.score(grid)) in Rig("poker", seed=7).feed(frames).text


def test_without_opengl_it_says_so():
    with display("-extension", "GLX") as env:
        command = [sys.executable, "-m", "cart", "--no-save"]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=60)
    assert done.returncode == 1 and b"OpenGL" in done.stderr and b"floppy89 web" in done.stderr
