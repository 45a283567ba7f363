"""The page as on a phone: its frame rate with the processor slowed, and the time to start."""

import base64
import io
import json
import statistics
import zipfile
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page

from cart.export import export
from cart.export.runtime import loader_address
from tools import chromium

SLOWDOWN = 4
LEAST_RATE = 59.0  # updates a second: 60, less the error of counting a few seconds
START_LIMIT = 0.3  # seconds above a bare Pyxel page's, from the tap to the first frame

_PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
    "service_workers": "block",
}
_FRAMES = 280
_STARTS = 3
# For each: its game, its scene, and a script that leads to it at a player's pace.
_SCENES = {
    "the spin": ("roulette", "Spin", "wait 90\nkey 3\nclick 298 200\nwait 60\nkey ctrl+s"),
    "a break": (
        "pool",
        "Rolling",
        "key c\nkey 1\nkey 9\nwait 30\nclick 150 200\nwait 60\nslider 60\nwait 10\nslider 80\n"
        "wait 10\nslider 100\nwait 10\nslider 100 release",
    ),
}
# Pyxel 2.9.9 runs on requestAnimationFrame, and makes up a delay of up to six frames (100 ms).
# The 2.6.2 engine of a stand-in runtime does neither, so these two make it behave alike.
_ANIMATION_FRAMES = "pyxelContext.pyodide._module._emscripten_set_main_loop_timing(1, 1)"
_CATCH_UP = """
import pyxel, time
updated_to, plain_draw = time.perf_counter(), loop.runner.cartridge.draw

def draw():
    global updated_to
    now = time.perf_counter()
    due = max(int((now - updated_to) * 60), 1)  # the engine has already run one of these updates
    updated_to = min(updated_to + due / 60, now + 1 / 60)
    for _ in range(due - 1 if due <= 6 else 0):
        loop.update()
    plain_draw()

if not hasattr(pyxel, "resize"):
    loop.runner.cartridge.draw = draw
"""
_TIME_FRAMES = """
import js, json, time
from cart.replay import script
runner, cartridge, times, pictures = loop.runner, loop.runner.cartridge, [], set()
steps = script.parse({lines!r}).play()

def update(events, update=runner.update):
    if type(cartridge.console.top).__name__ == {scene!r}:
        times.append(time.perf_counter())
        pictures.add((cartridge.display.changes, cartridge.display.colours))
        if len(times) == {frames} + 1:
            js.timed = json.dumps([times, len(pictures)])
    update(next(steps, events))

runner.update = update
"""
# Both pages are timed from the finger's landing to the end of the task of the first WebGL drawing.
_TIME_START = """
addEventListener("pointerdown", (event) => (window.tappedAt = event.timeStamp), true);
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const { drawArrays } = prototype;
  prototype.drawArrays = function (...given) {
    queueMicrotask(() => (window.started ??= (performance.now() - tappedAt) / 1000));
    drawArrays.apply(this, given);
  };
}
"""
_BARE_PROGRAM = "import pyxel\npyxel.init(640, 400)\npyxel.run(lambda: None, lambda: pyxel.cls(0))"
_BARE_PAGE = """<!doctype html><script src="{loader}"></script>
<script>launchPyxel({{ command: "play", name: "bare.pyxapp", base64: "{app}" }})</script>"""


def phone() -> bool:
    if missing := chromium.what_is_missing():
        print(f"\nThe phone part is skipped: {missing}.")
        return True
    with TemporaryDirectory() as folder, chromium.chromium() as program:
        export(Path(folder))
        Path(folder, "bare.html").write_text(_bare_page(), encoding="utf-8")
        with chromium.served(Path(folder)) as address:
            print()
            keeps_up = [_keeps_up(program, address, name) for name in _SCENES]
            return _starts_in_time(program, address) and all(keeps_up)


def _new_page(program: Browser) -> Page:
    return chromium.profile(program, chromium.runtime_folder(), **_PHONE).new_page()


def _keeps_up(program: Browser, address: str, name: str) -> bool:
    game, scene, lines = _SCENES[name]
    page = _new_page(program)
    page.goto(f"{address}?game={game}&seed=7")
    chromium.switch_on(page, by_touch=True)
    page.evaluate(_ANIMATION_FRAMES)
    chromium.python(page, _CATCH_UP)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    chromium.python(page, _TIME_FRAMES.format(lines=lines, scene=scene, frames=_FRAMES))
    times, pictures = json.loads(page.wait_for_function("window.timed", polling=500).json_value())
    page.context.close()
    seconds, longest = times[-1] - times[0], max(b - a for a, b in pairwise(times))
    rate = _FRAMES / seconds
    verdict = "  UNDER" * (rate < LEAST_RATE)
    shown = f"{rate:.1f} updates and {pictures / seconds:.0f} pictures a second"
    print(f"Slowed {SLOWDOWN} times, {name} keeps {shown}{verdict}")
    print(f"Its longest wait for an update is {longest * 1000:.0f} ms")
    return not verdict


def _starts_in_time(program: Browser, address: str) -> bool:
    pages = {"bare": "bare.html", "the menu": "", "WORLD": "?game=world"}
    runs = [[_start(program, address + page) for page in pages.values()] for _ in range(_STARTS)]
    bare, *ours = map(statistics.median, zip(*runs, strict=True))
    for name, seconds in zip(list(pages)[1:], ours, strict=True):
        verdict = "  OVER" * (seconds - bare > START_LIMIT)
        print(f"From the tap to {name}: {seconds:.2f} s, against {bare:.2f} s when bare{verdict}")
    return bool(max(ours) - bare <= START_LIMIT)


def _start(program: Browser, address: str) -> float:
    page = _new_page(program)
    page.add_init_script(_TIME_START)
    page.goto(address)
    page.wait_for_selector(
        "#boot #pyxel-prompt, body:not(:has(#boot)) #pyxel-prompt", state="attached"
    )
    page.wait_for_timeout(500)
    page.touchscreen.tap(5, 5)
    seconds = float(page.wait_for_function("window.started", polling=100).json_value())
    page.context.close()
    return seconds


def _bare_page() -> str:
    """What `pyxel app2html` makes of a program that draws nothing."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as app:
        app.writestr("bare/.pyxapp_startup_script", "main.py")
        app.writestr("bare/main.py", _BARE_PROGRAM)
    encoded = base64.b64encode(archive.getvalue()).decode()
    return _BARE_PAGE.format(loader=loader_address(), app=encoded)
