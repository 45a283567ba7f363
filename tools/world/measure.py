"""Paint every capital's map at every size, and report what the dearest frame of each cost.

python -m tools.world.measure [--era 1989] [--monitor amber]
"""

import argparse
import gc
from dataclasses import replace
from datetime import date
from statistics import median
from time import process_time

import pyxel

from cart.games.world.atlas import ERAS, TODAY, Capital
from cart.games.world.quiz import Sitting
from cart.games.world.record import SIZES
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.play import Question, pose
from cart.games.world.screens.session import WorldSession, load_tables
from cart.machine.display import Display
from cart.machine.sound import Sound
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.ui.console import Console


def yardstick() -> float:
    """The time of one `blt` that doubles 320x200."""
    small, large, times = pyxel.Image(320, 200), pyxel.Image(640, 400), []
    for _ in range(40):
        start = process_time()
        large.blt(160, 100, small, 0, 0, 320, 200, scale=2)
        times.append(process_time() - start)
    return median(times)


def frames_of(screen: CapitalMap, capital: Capital, display: Display) -> list[float]:
    """The time of each frame, from the question's first until its map is on the monitor."""
    console, times = screen.console, []
    start = process_time()
    console.unwind(0)
    pose(screen, capital, Sitting())
    console.open(Question(screen, capital))
    while screen.is_busy:
        console.tick()
        console.show(display)
        times.append(process_time() - start)
        start = process_time()
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time every map of The WORLD Name Game.")
    parser.add_argument("--era", choices=ERAS, default=TODAY)
    parser.add_argument("--monitor", choices=("color", "green", "amber", "white"), default="color")
    options = parser.parse_args()
    console, display = Console(Disk(Drive()), Sound(), date.today(), 0), Display()
    console.monitor = options.monitor
    session = WorldSession(console, "BENCH", None)
    load_tables()
    gc.disable()  # A collection would be charged to whichever map it fell on.
    print("mode size  most frames  dearest frame in yardsticks: median, worst")
    for mode in ("CGA", "EGA"):
        for size in SIZES:
            session.settings = replace(
                session.settings, display=mode, size=size, area="Both", era=options.era
            )
            screen, unit = CapitalMap(session), yardstick()
            maps = {one.city: frames_of(screen, one, display) for one in session.atlas.capitals}
            costs = {city: max(frames) / unit for city, frames in maps.items()}
            worst = max(costs, key=costs.__getitem__)
            print(
                f"{mode}  {size:4} {max(map(len, maps.values())):12}  "
                f"{median(costs.values()):.1f}, {costs[worst]:.1f} ({worst})"
            )


if __name__ == "__main__":
    main()
