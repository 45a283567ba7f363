"""The time to the first frame, and the memory, beside those of a bare Pyxel program."""

import statistics
import subprocess
import sys
from time import perf_counter

from tools.benchmark.desktop import TOURS

TIME_LIMIT, MEMORY_LIMIT = 0.2, 30.0  # seconds and megabytes above the bare program's

# Both programs run with no window, and end after their first frame.
_HARNESS = """
import os, resource, sys, pyxel
from functools import partial

def one_frame(update, draw):
    update()
    draw()
    after()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(peak / (2**20 if sys.platform == "darwin" else 2**10), flush=True)
    os._exit(0)

after = lambda: None
pyxel.init, pyxel.run = partial(pyxel.init, headless=True), one_frame
"""
_BARE = "pyxel.init(640, 400); pyxel.run(lambda: None, lambda: pyxel.cls(0))"
_CARTRIDGE = "from cart.cli import main; main(['--no-save'])"
_THEN_EVERY_TOUR = f"""
def after():
    from tempfile import TemporaryDirectory
    for tour in {list(map(str, TOURS))}:
        with TemporaryDirectory() as out:
            main(["--script", tour, "--headless", "--out", out])
"""


def _run(program: str) -> tuple[float, float]:
    """Its seconds, and its peak in megabytes."""
    started = perf_counter()
    # Through a shell that forks, as a child's peak starts from its parent's size.
    command = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-c", _HARNESS + program]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return perf_counter() - started, float(said.split()[-1])


def start_up() -> bool:
    pairs = [(_run(_BARE)[0], _run(_CARTRIDGE)[0]) for _ in range(11)]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"\nFirst frame: {ours:.3f} s, against {bare:.3f} s for bare Pyxel (medians of 11)")
    least, peak = _run(_BARE)[1], _run(_THEN_EVERY_TOUR + _CARTRIDGE)[1]
    print(f"Peak memory over all tours in one process: {peak:.1f} MB, against {least:.1f} MB")
    return ours - bare <= TIME_LIMIT and peak - least <= MEMORY_LIMIT
