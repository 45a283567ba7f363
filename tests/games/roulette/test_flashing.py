from types import SimpleNamespace

import pytest

from cart.core.options import MONITORS
from cart.games.roulette.screens.exhibit import STAGE, PaletteExhibit
from cart.games.roulette.screens.spin import LAST
from cart.machine.modes import ST_LOW
from tests.flashes import LIMIT, FlashMeter
from tests.games.roulette.player import Player
from tests.games.roulette.test_runs import about_to_win
from tests.length import long_only

MARGIN = 0.05


def worst(player, frames):
    meter = FlashMeter()
    for _ in range(frames):
        meter.watch(player.feed([[]]).cartridge)
    print(f"{player.console.monitor}: {meter.worst:.0%}")
    return meter.worst


@pytest.mark.parametrize("monitor", MONITORS)
def test_the_spin_does_not_flash(monitor):
    assert 0 < worst(Player(monitor=monitor).do("key s"), LAST + 10) < LIMIT - MARGIN


@long_only
@pytest.mark.parametrize("monitor", MONITORS)
def test_nor_do_the_exhibit_and_the_celebration(monitor):
    player = Player(monitor=monitor)
    player.console.open(PaletteExhibit(player.console))
    assert worst(player, 4 * STAGE - 1) < LIMIT - MARGIN
    assert 0 < worst(about_to_win(monitor=monitor).skip_spin(), 800) < LIMIT - MARGIN


@pytest.mark.parametrize(
    ("rgb", "frames_a_swing", "rows", "share"),
    [
        (0xFFFFFF, 6, 400, 1),
        (0xFFFFFF, 6, 40, 0.25),
        (0xFFFFFF, 10, 400, 0),  # three flashes a second are allowed
        (0x444444, 6, 400, 0),
        (0x660000, 6, 400, 1),  # as dim, but red
    ],
)
def test_the_meter(rgb, frames_a_swing, rows, share):
    pixels = (b"\1" * 640 * rows).ljust(640 * 400, b"\0")
    display, meter = SimpleNamespace(pixels=pixels, changes=0, mode=ST_LOW), FlashMeter()
    for frame in range(90):
        display.colours = 0, rgb * (frame // frames_a_swing % 2)
        meter.watch(SimpleNamespace(display=display, draw=lambda: None))
    assert meter.worst == share
