"""A real window under Xvfb, with real keys and clicks from xdotool."""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import takewhile

import pytest

from cart.core import events as ev
from cart.games import poker
from cart.replay import script
from tests.length import long_only
from tests.rig import ROOT, Rig
from tools.xvfb import virtual_display

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(command, folder=ROOT, **options):
    with subprocess.Popen(command, cwd=folder, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def xdotool(env, *words):
    return subprocess.check_output(["xdotool", *map(str, words)], env=env, text=True).strip()


@contextmanager
def kiosk_probe(day, home, folder=ROOT):
    """A kiosk that restarts after `day` seconds, and its environment."""
    with virtual_display(320, 240) as env:
        env |= {"HOME": str(home), "PYTHONDONTWRITEBYTECODE": "1", "MESA_SHADER_CACHE_DISABLE": "1"}
        env["PYTHONPATH"] = str(ROOT)
        command = [sys.executable, "-m", "tests.platform.kiosk_probe", str(day)]
        with running(command, folder, env=env, stdout=subprocess.PIPE, text=True) as process:
            yield process, env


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
    command = [sys.executable, "-m", "cart", *flags]
    with virtual_display(1024, 768) as env, running(command, env=env):
        recorded(run, lambda text: "wait" in text)
        xdotool(env, "key", "--delay", 6, *keys)
        recorded(run, lambda text: "right\n" in text)
        # The picture is 851x638 at (86, 65), so this is in column 100 of the EGA's last line.
        xdotool(env, "mousemove", 86 + 133, 65 + 637, "click", 3)
        frames = recorded(run, lambda text: "up right" in text)

    events = [event for frame in frames for event in frame]
    chords = [event.chord for event in events if isinstance(event, ev.Key)]
    assert chords == [key.lower().replace("return", "enter") for key in keys]
    assert ev.Move(100, 25 + 349) in events and events[-1] == ev.Release("right")
    grid = [card for _, card in sorted(zip(boxes, poker.deal(7), strict=True))]
    assert str(poker.score(grid)) in Rig("poker", seed=7).feed(frames).text


@long_only
def test_a_mouse_that_has_not_moved_since_the_start_clicks_where_it_lies(tmp_path):
    run = tmp_path / "run.txt"
    command = [sys.executable, "-m", "cart", "poker", "--no-save", "--record", run]
    with virtual_display(1024, 768) as env, running(command, env=env):
        recorded(run, lambda text: "wait" in text)
        xdotool(env, "click", 1)
        frames = recorded(run, lambda text: "up left" in text)
    assert ev.Move(320, 200) in [event for frame in frames for event in frame]


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@long_only
def test_alt_is_the_windows_but_altgr_and_the_unlocked_keypad_are_the_games(tmp_path):
    run = tmp_path / "run.txt"
    command = [sys.executable, "-m", "cart", "poker", "--no-save", "--record", run]
    with virtual_display(320, 240) as env:
        subprocess.run(["setxkbmap", "de"], env=env, check=True)
        with running(command, env=env):
            recorded(run, lambda text: "wait" in text)
            xdotool(env, "key", "alt+9", "alt+5", "alt+0", "bracketright", "KP_Left", "KP_Home")
            xdotool(env, "key", "KP_6", "ctrl+shift+F12")
            frames = recorded(run, lambda text: "f12\n" in text)
    chords = [event.chord for frame in frames for event in frame if isinstance(event, ev.Key)]
    assert chords == ["]", "left", "home", "6", "ctrl+shift+f12"]


@long_only
def test_no_shortcut_of_pyxels_ends_a_kiosk_or_writes_a_file(tmp_path):
    (tmp_path / "Desktop").mkdir()
    chords = [f"alt+{key}" for key in ("r", "Return", *"0123789", "shift+0", "shift+1")]
    with kiosk_probe(day=3600, home=tmp_path) as (kiosk, env):
        assert kiosk.stdout.readline().startswith("started")
        for delay in (0, 40):  # within one frame, and not
            xdotool(env, "key", "--delay", delay, *chords, "F11")
            heard = list(takewhile(lambda line: line != "f11\n", kiosk.stdout))
            assert not any(line.startswith(("started", "f8")) for line in heard)
        assert kiosk.poll() is None
    assert list(tmp_path.rglob("*")) == [tmp_path / "Desktop"]


@long_only
def test_a_kiosk_restarts_in_its_demo_even_after_its_folder_is_removed(tmp_path):
    (folder := tmp_path / "temporary").mkdir()
    with kiosk_probe(day=0.3, home=tmp_path, folder=folder) as (kiosk, _):
        days = [kiosk.stdout.readline()]
        folder.rmdir()
        days += [kiosk.stdout.readline()]
    assert days == [f"started {kiosk.pid} True\n"] * 2


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@long_only
def test_in_a_deleted_folder_with_a_russian_keyboard_it_starts_and_ctrl_s_works(tmp_path):
    run, folder = tmp_path / "run.txt", tmp_path / "temporary"
    folder.mkdir()
    command = ["sh", "-c", 'rmdir "$PWD" && exec "$@"', "sh", sys.executable, "-P", "-m", "cart"]
    with virtual_display(320, 240) as env:
        subprocess.run(["setxkbmap", "ru"], env=env, check=True)
        flags, env["PYTHONPATH"] = ["dos", "--no-save", "--record", run], str(ROOT)
        with running(command + flags, folder, env=env):
            recorded(run, lambda text: "wait" in text)
            xdotool(env, "key", "ctrl+39", "39", "alt+39", "F11")  # 39 is the S key's code in X11
            frames = recorded(run, lambda text: "f11\n" in text)
    chords = [event.chord for frame in frames for event in frame if isinstance(event, ev.Key)]
    assert chords == ["ctrl+s", "ы", "f11"]


@long_only
def test_a_window_keeps_each_size_that_it_is_given_and_the_mouse_follows(tmp_path):
    run = tmp_path / "run.txt"
    command = [sys.executable, "-m", "cart", "roulette", "--no-save", "--record", run]
    with virtual_display(1024, 768) as env, running(command, env=env):
        recorded(run, lambda text: "wait" in text)
        window = xdotool(env, "getmouselocation").partition("window:")[2]
        for clicks, (width, height) in enumerate([(320, 240), (640, 480), (960, 720)], 1):
            xdotool(env, "windowsize", "--sync", window, width, height)
            waits = run.read_text().count("wait")
            recorded(run, lambda text, waits=waits: text.count("wait") > waits)
            xdotool(env, "mousemove", "-w", window, width // 4, height // 2, "click", 1)
            frames = recorded(run, lambda text, clicks=clicks: text.count("up left") == clicks)
            assert f"{width}x{height}" in xdotool(env, "getwindowgeometry", window)
            x, y = [(it.x, it.y) for frame in frames for it in frame if type(it) is ev.Move][-1]
            assert abs(x - 160) <= 1 and abs(y - 200) <= 1


def test_pyxel_run_opens_a_window_that_takes_a_key(tmp_path):
    command = [sys.executable, "-m", "pyxel", "run", "main.py"]
    with virtual_display(320, 240) as env, running(command, env=env | {"HOME": str(tmp_path)}):
        deadline = time.monotonic() + 120
        while not list(tmp_path.rglob("FLOPPY89.CFG")):  # F9 saves the choice of monitor
            assert time.monotonic() < deadline
            xdotool(env, "key", "--delay", 100, "F9")


@long_only
def test_without_opengl_it_says_so():
    with virtual_display(640, 480, "-extension", "GLX") as env:
        command = [sys.executable, "-m", "cart", "--no-save"]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=60)
    assert done.returncode == 1 and b"OpenGL" in done.stderr and b"floppy89 web" in done.stderr
