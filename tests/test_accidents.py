"""The monkey, with the cartridge closed at any moment, and with every click and tap doubled."""

import random
from importlib import import_module

import pytest

from cart.core import events as ev
from cart.platform.double_press import WINDOW
from cart.shell.catalogue import GAMES
from cart.storage.drives import Drive
from tests.length import TIMES
from tests.monkey import Monkey
from tests.rig import GuardedRig, Rig

NAMES = [game.name for game in GAMES]


class FailingDrive(Drive):
    def __init__(self, rng):
        super().__init__()
        self.rng, self.chance, self.failures = rng, 0, 0

    def write(self, name, data):
        if self.rng.random() < self.chance:
            self.failures += 1
            raise OSError(28, "No space left on device")
        super().write(name, data)


@pytest.mark.parametrize("game", NAMES)
def test_what_the_screen_shows_as_earned_is_there_after_a_restart(game):
    """A drive that has failed works again for the last retry. A sound one gets no such chance."""
    watch, drive = import_module(f"tests.games.{game}.watch"), FailingDrive(random.Random(game))
    monkey, compared = Monkey(game, 2, drive), 0
    for sitting in range(8 * TIMES):
        drive.chance = 0.3 * (sitting % 2)
        stop = monkey.events + monkey.rng.randrange(20, 260)
        while monkey.events < stop:
            monkey.play_a_little()
        earned = watch.earned(monkey.rig.console)
        if drive.chance:
            drive.chance = 0
            monkey.rig.console.disk.retry()
        if earned is not None:
            assert watch.kept(Rig(drive=drive).console) == earned
            compared += 1
        monkey.switch_on(drive)
    assert compared >= 2 * TIMES - 1 and drive.failures


def meaning(rig, tap):
    """The scene, and what the soft key under the finger says."""
    labels = [key.label for key in rig.cartridge.offer().keys if [ev.Key.pressed(key.chord)] == tap]
    return rig.top, labels


def random_tap(rig, rng):
    commands = [each for each in rig.top.all_commands() if each.area and each.keys != "esc"]
    offered = [key for key in rig.cartridge.offer().keys if key.chord not in ("esc", "f1", "q")]
    if offered and rng.random() < 0.5:
        return [
            ev.Key.pressed(rng.choice([key for key in offered if not key.repeats] or offered).chord)
        ]
    at = rng.randrange(ev.WIDTH), rng.randrange(ev.HEIGHT)
    if commands and rng.random() < 0.5:
        at = rig.top.screen.to_canvas(rng.choice(commands).area.centre)
    return [ev.Move(*at), ev.Press("left"), ev.Release("left")]


@pytest.mark.parametrize("game", NAMES)
def test_nothing_comes_of_a_second_tap_on_a_screen_that_has_just_changed(game):
    """A twin gets the same events, but for second taps on a changed screen, and must agree."""
    watch, rng = import_module(f"tests.games.{game}.watch"), random.Random(game)
    withheld = 0
    for seed in range(1, TIMES + 1):
        rig, twin = (kind(game, seed=seed, quick=seed % 3 > 0) for kind in (GuardedRig, Rig))
        for _ in range(50):
            if not rig.console.program:
                break
            tap = random_tap(rig, rng)
            before = meaning(rig, tap)
            twin.feed(rig.use(tap, wait=rng.randrange(2, 14)).passed)
            is_unseen = meaning(rig, tap) != before
            withheld += is_unseen
            passed = rig.use(tap, wait=WINDOW + 1).passed
            twin.feed(
                [[e for e in frame if not is_unseen or isinstance(e, ev.Move)] for frame in passed]
            )
            assert watch.moves(rig.console) == watch.moves(twin.console)
            assert type(rig.top) is type(twin.top)
    assert withheld >= 3 * TIMES + 1
