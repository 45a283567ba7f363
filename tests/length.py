"""How long the random tests run, and whether the long ones run at all.

The README's run is the short one. CI sets FLOPPY89_LONG=1, which adds the long tests and makes the
random ones three times as long. FLOPPY89_FUZZ=20 multiplies those by twenty again.
"""

import os

import pytest

LONG = bool(os.environ.get("FLOPPY89_LONG"))
TIMES = (3 if LONG else 1) * int(os.environ.get("FLOPPY89_FUZZ", 1))

long_only = pytest.mark.skipif(not LONG, reason="it is long, so it needs FLOPPY89_LONG=1")
