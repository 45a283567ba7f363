"""The same tours inside the exported page, in real Chromium, and the frame rate there."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Page

from cart.export import export
from tools import chromium
from tools.benchmark import frames
from tools.benchmark.desktop import TOURS
from tools.benchmark.report import table

MEDIAN_LIMIT = 0.5


def browser() -> bool:
    if missing := chromium.what_is_missing():
        print(f"\nThe browser part is skipped: {missing}.")
        return True
    with TemporaryDirectory() as folder, chromium.chromium() as program:
        export(Path(folder))
        page = chromium.offline(program, viewport={"width": 640, "height": 400}).new_page()
        with chromium.served(Path(folder)) as address:
            page.goto(address)
            chromium.switch_on(page)
        _frame_rates(page)
        source = Path(frames.__file__).read_text(encoding="utf-8")
        chromium.python(page, f"{source}\nimport json\nwatch = Stopwatch(live)")
        for tour in TOURS:
            chromium.python(page, f"watch.tour({tour.read_text(encoding='utf-8')!r}, 'color')")
        timed = chromium.python(page, "json.dumps([watch.costs, watch.yardsticks], default=list)")
    costs, yardsticks = json.loads(timed)
    return table("Chromium, color", costs, yardsticks, MEDIAN_LIMIT)


def _frame_rates(page: Page) -> None:
    """Frames drawn in real time. Pyxel skips drawing, not updating, when it falls behind."""
    print()
    for title, keys in (("the menu", ["Space"]), ("a spin", ["2", "2", "Enter", "s"])):
        for key in keys:
            page.keyboard.press(key, delay=300)
        count = "live.session.cartridge.display.changes"
        first, started = chromium.python(page, count), perf_counter()
        page.wait_for_timeout(4000)
        rate = (chromium.python(page, count) - first) / (perf_counter() - started)
        print(f"Chromium shows {rate:.0f} new pictures a second in {title}")
