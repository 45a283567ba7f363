from collections import Counter
from itertools import groupby, pairwise

import pytest

from cart.core.events import FPS
from cart.machine.palette import brightness
from cart.shell.catalogue import GAMES
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
from tests.monkey import check_video_mode
from tests.rig import SAMPLES, Rig


class SealedDrive(Drive):
    def seal(self):
        self.read = self.write = self.names = self.rename = self.export_file = None


def watch(rig):
    """For each frame of one round: the part, the monitor and the brightness at 400 places."""
    cartridge, frames = rig.cartridge, []
    while not frames or not cartridge.demo.part == "intro" != frames[-1][0]:
        part = cartridge.demo.part
        cartridge.update([])
        cartridge.draw()
        levels = bytes(map(brightness, cartridge.display.colours)).ljust(256)
        samples = bytes(cartridge.display.pixels[::643]).translate(levels)
        frames.append((part, cartridge.on_view.monitor, samples))
        if len(frames) % 50 == 0:
            check_video_mode(cartridge)
            assert "Press any key to play" in cartridge.text()
    return frames


def swing(before, after):
    """1 if a quarter of the screen grew brighter by a tenth, -1 if darker, and else 0."""
    if before == after:
        return 0
    changes = Counter((b - a > 25) - (a - b > 25) for a, b in zip(before, after, strict=True))
    return next((way for way in (1, -1) if changes[way] >= len(after) / 4), 0)


def test_a_whole_round_is_paced_never_flashes_and_leaves_the_players_disk_alone():
    rig = Rig(seed=3, demo=True, drive=SealedDrive(SAMPLES | {"FLOPPY89.CFG": b""}))
    rig.drive.seal()
    frames = watch(rig)

    parts = {part: len(list(its)) for part, its in groupby(frames, key=lambda frame: frame[0])}
    assert [part for part in parts if " " not in part] == ["intro", *(game.name for game in GAMES)]
    assert "roulette encore" in parts and all(f"{game.name} interlude" in parts for game in GAMES)
    assert all(5 * FPS < length < 60 * FPS for length in parts.values())
    assert parts["intro"] <= 15 * FPS
    assert {monitor for _, monitor, _ in frames} > {"color"}

    swings = [(at, swing(a[2], b[2])) for at, (a, b) in enumerate(pairwise(frames))]
    turns = [
        next(same)[0] for _, same in groupby(filter(lambda it: it[1], swings), lambda it: it[1])
    ]
    # Three flashes are six turns, so a seventh within the second is one too many.
    assert turns and all(b - a > FPS for a, b in zip(turns, turns[6:], strict=False))


def test_the_same_seed_gives_the_same_show():
    def picture(seed):
        cartridge = Rig(seed=seed, demo=True).cartridge
        while cartridge.demo.part != "poker":
            cartridge.update([])
        for _ in range(8 * FPS):
            cartridge.update([])
        cartridge.draw()
        return cartridge.display.png()

    assert picture(1) == picture(1) != picture(2)


@pytest.mark.parametrize("line", ["key 1", "key esc", "click 320 120", "move 5 5", "wheel 1"])
def test_any_input_hands_over_the_menu(line):
    rig = Rig(demo=True).do("wait 10", line)
    assert rig.cartridge.demo is None and isinstance(rig.top, GameMenu)


def idle(rig, seconds):
    for _ in range(seconds * FPS):
        rig.cartridge.update([])
    return rig.cartridge.demo is not None


def test_an_idle_minute_in_the_menu_starts_the_show():
    rig = Rig().do("key space")
    assert [idle(rig, 59), idle(rig, 1)] == [False, True]


def test_two_idle_minutes_in_a_game_bring_it_back_only_under_demo():
    rig = Rig(demo=True).do("key space", "key 2")
    assert [idle(rig, 119), idle(rig, 1)] == [False, True]
    assert not idle(Rig("roulette"), 121)


def test_a_nudged_mouse_leaves_the_show_on():
    assert Rig(demo=True).do("move 325 196", "move 330 205", "move 318 200").cartridge.demo


def test_the_menu_opens_on_the_game_that_was_showing():
    rig = Rig(seed=1, demo=True)
    while rig.cartridge.demo.part != "roulette interlude":
        rig.cartridge.update([])
    assert rig.do("key space").top.chooser.chosen.value == "roulette"
