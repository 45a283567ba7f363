"""Every tour and recording gives its reference pictures. Those in amber are kept as digests.

After a change of looks, FLOPPY89_LONG=1 FLOPPY89_ACCEPT=1 rewrites them. Look before you commit.
"""

import hashlib
import os
import shutil

import pytest
from PIL import Image

from cart.cli import main
from tests.length import long_only
from tests.rig import ROOT

TESTS = ROOT / "tests"
RUNS = [
    *((path, monitor) for path in TESTS.glob("tours/*.txt") for monitor in ("color", "amber")),
    *((path, None) for path in TESTS.glob("recordings/*.txt")),
]
RUNS = {f"{path.stem}-{monitor or 'recording'}": (path, monitor) for path, monitor in RUNS}


def digests(folder):
    """A line for each picture. It digests the pixels, since zlib may pack them in several ways."""

    def digest(path):
        with Image.open(path) as image:
            return hashlib.sha256(image.convert("RGB").tobytes()).hexdigest()[:16]

    return [f"{digest(path)}  {path.name}" for path in sorted(folder.glob("*.png"))]


@pytest.mark.parametrize(
    "name", [pytest.param(it, marks=[long_only] * ("amber" in it)) for it in sorted(RUNS)]
)
def test_it_looks_as_it_did(name, tmp_path):
    path, monitor = RUNS[name]
    flags = ["--monitor", monitor] if monitor else []
    main(["--script", str(path), "--headless", "--out", str(tmp_path), *flags])
    seen, is_accepted = digests(tmp_path), os.environ.get("FLOPPY89_ACCEPT")
    if monitor == "amber":
        reference = TESTS / "pictures" / f"{name}.txt"
        if is_accepted:
            reference.write_text("\n".join([*seen, ""]), newline="\n")
        wanted = reference.read_text().splitlines()
    else:
        reference = TESTS / "pictures" / name
        if is_accepted:
            shutil.rmtree(reference, ignore_errors=True)
            shutil.copytree(tmp_path, reference)
        wanted = digests(reference)
    assert seen and seen == wanted, f"compare {tmp_path} with {reference}"
