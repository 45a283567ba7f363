"""python -m tools.benchmark [PART ...]. The status is 1 if a figure is over its limit."""

import argparse
import sys

from tools.benchmark import browser, desktop, phone, spin, start_up, tube
from tools.pool import measure


def _pool() -> bool:
    print()
    return measure.main()


PARTS = {
    "scenes": desktop.scenes,
    "start": start_up.start_up,
    "demo": desktop.demo,
    "browser": browser.browser,
    "phone": phone.phone,
    "pool": _pool,
    "tube": tube.tube,
    "spin": spin.spin,
}

parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
parts = parser.parse_args().parts or list(PARTS)
if unknown := [part for part in parts if part not in PARTS]:
    parser.error(f"there is no part called {unknown[0]}")
sys.exit(not all([PARTS[part]() for part in parts]))  # noqa: C419 - every part runs
