"""The time to the first frame, and the memory, beside those of a bare Pyxel program."""

import os
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tools.benchmark.desktop import ROOT, TOURS

TIME_LIMIT, MEMORY_LIMIT = 0.2, 30.0  # seconds and megabytes above the bare program's

# Both programs run with no window, and end after their first frame.
_HARNESS = """
import gc, os, resource, sys, pyxel
from functools import partial

def one_frame(update, draw):
    update()
    draw()
    after()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(peak / (2**20 if sys.platform == "darwin" else 2**10), flush=True)
    os._exit(0)

sys.path.insert(0, os.getcwd())
after = lambda: None
pyxel.init, pyxel.run = partial(pyxel.init, headless=True), one_frame
"""
_BARE = "pyxel.init(640, 400); pyxel.run(lambda: None, lambda: pyxel.cls(0))"
_CARTRIDGE = "from cart.cli import main; main(['--data-dir', sys.argv[1]])"
_THEN_EVERY_TOUR = f"""
def after():
    for tour in {list(map(str, TOURS))}:
        main(["--script", tour, "--headless", "--out", sys.argv[1]])
        gc.collect()  # as a window does whenever a game starts
"""


def _run(program: str, cache: str) -> tuple[float, float]:
    """Returns its running time in seconds and its peak memory in megabytes."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "program.py")
        file.write_text(_HARNESS + program, encoding="utf-8")
        # A shell forks it, since a child's peak memory starts from its parent's size.
        command = ["sh", "-c", '"$@"; exit $?', "sh", sys.executable, str(file), folder]
        # Its bytecode is cached, as an installed program's is.
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        started = perf_counter()
        ran = subprocess.run(command, cwd=ROOT, env=os.environ | compiled, capture_output=True)
        if ran.returncode:  # otherwise its errors are only ALSA's, about a missing sound card
            raise RuntimeError(ran.stderr.decode(errors="replace"))
        return perf_counter() - started, float(ran.stdout.split()[-1])


def start_up() -> bool:
    with TemporaryDirectory() as cache:
        # The first two runs fill the cache.
        *_, least, peak = (_run(it, cache)[1] for it in (_BARE, _THEN_EVERY_TOUR + _CARTRIDGE) * 2)
        pairs = [(_run(_BARE, cache)[0], _run(_CARTRIDGE, cache)[0]) for _ in range(11)]
    bare, ours = map(statistics.median, zip(*pairs, strict=True))
    print(f"\nFirst frame: {ours:.3f} s, against {bare:.3f} s for bare Pyxel (medians of 11)")
    print(f"Peak memory over all tours in one process: {peak:.1f} MB, against {least:.1f} MB bare")
    return ours - bare <= TIME_LIMIT and peak - least <= MEMORY_LIMIT
