"""The same shot gives the same bits in a browser's Python, which runs here under Node."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.games.pool import parity

PYODIDE = os.environ.get("FLOPPY89_PYODIDE", "")
CHECKOUT = Path(__file__).resolve().parents[3]

LOADER = """
const [folder, checkout, program] = process.argv.slice(2);
require(folder).loadPyodide().then((python) => {
  python.mountNodeFS("/checkout", checkout);
  console.log(python.runPython(program));
});
"""
PROGRAM = """
import json, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/checkout")
from tests.games.pool import parity
json.dumps([sys.platform, *parity.lines()])
"""


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
@pytest.mark.skipif(
    not (PYODIDE and Path(PYODIDE, "pyodide.js").is_file()),
    reason="FLOPPY89_PYODIDE does not name the folder of the npm package pyodide@314.0.4",
)
def test_shots_and_the_computers_choices_have_the_same_bits(tmp_path):
    loader = tmp_path / "loader.cjs"
    loader.write_text(LOADER)
    command = ["node", loader, Path(PYODIDE).resolve(), CHECKOUT, PROGRAM]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert ran.returncode == 0, ran.stderr[-2000:]
    assert json.loads(ran.stdout) == ["emscripten", *parity.lines()]
