"""Every tour and recording gives its reference pictures.

After a change of looks, FLOPPY89_ACCEPT=1 rewrites them. Look at them before you commit.
"""

import os
import shutil

import pytest
from PIL import Image

from cart.cli import main
from tests.rig import ROOT

TESTS = ROOT / "tests"
RUNS = [
    *((path, monitor) for path in TESTS.glob("tours/*.txt") for monitor in ("color", "amber")),
    *((path, None) for path in TESTS.glob("recordings/*.txt")),
]
RUNS = {f"{path.stem}-{monitor or 'recording'}": (path, monitor) for path, monitor in RUNS}


def pictures(folder):
    """Pixels and colours, since zlib may pack the same picture in more ways than one."""

    def read(path):
        with Image.open(path) as image:
            return image.size, image.convert("RGB").tobytes()

    return {path.name: read(path) for path in folder.glob("*.png")}


@pytest.mark.parametrize("name", sorted(RUNS))
def test_it_looks_as_it_did(name, tmp_path):
    path, monitor = RUNS[name]
    flags = ["--monitor", monitor] if monitor else []
    main(["--script", str(path), "--headless", "--out", str(tmp_path), *flags])
    folder = TESTS / "pictures" / name
    if os.environ.get("FLOPPY89_ACCEPT"):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(tmp_path, folder)
    seen, wanted = pictures(tmp_path), pictures(folder)
    changed = sorted(shot for shot in seen | wanted if seen.get(shot) != wanted.get(shot))
    assert seen and not changed, f"compare {tmp_path} with {folder}"
