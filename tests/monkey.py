"""A seeded monkey at the keys. `python -m tests.monkey GAME EVENTS [SEED]` is a long run.

GAME may be "shell". A failure leaves monkey-GAME.txt, a script that replays it.
"""

import io
import random
import string
import sys
from importlib import import_module
from pathlib import Path

from cart.core import events as ev
from cart.core.offer import SoftKey
from cart.core.options import Options
from cart.machine.tube import Tube
from cart.replay.recorder import Recorder
from cart.replay.script import Script
from cart.shell.cartridge import HOSTS_EXIT
from cart.shell.catalogue import GAMES, save_formats
from cart.ui.popups import Menu
from tests.reach import check_commands
from tests.rig import TODAY, Rig

PLAIN_KEYS = [*ev.NAMED_KEYS, *string.ascii_lowercase, *string.digits, *"+-=,.?"]
PLAIN_KEYS.remove("f8")  # a photo takes as long as a hundred other keys
WORDS = ["end", "99", "999", "who", "y", "n", "Paris, France", "bob", "con", "", " ", "0", "-1"]
ODD_CHARACTERS = "éÅßİıñ²½٣中😀{}%\\/*\"'<&"
EVENTS_A_SITTING = 4000
MOST_ESCAPES = 10


class Monkey:
    """It restarts the cartridge on the same disk now and then, as a player would."""

    def __init__(self, game, seed, drive=None, **options):
        self.game = None if game == "shell" else game
        self.rng = random.Random(f"{game} {seed}")
        self._options = options
        self.events = self.frames = 0
        self.scenes_seen, self._offers_checked = set(), set()
        self._watches = [import_module(f"tests.games.{game.name}.watch").check for game in GAMES]
        self.switch_on(drive)

    def run(self, events):
        while self.events < events:
            stop = min(events, self.events + self.rng.randrange(EVENTS_A_SITTING))
            while self.events < stop:
                self.play_a_little()
            self._escape(leaving=True)
            self._check_saves()
            self.switch_on(self.rig.drive)
        return self

    def switch_on(self, drive):
        seed = self.rng.randrange(1, 10**6)
        self.rig = Rig(self.game, seed=seed, drive=drive, **self._options)
        self.recording, self._checked = io.StringIO(), None
        start = Script(
            options=Options(self.game, seed), today=TODAY, files={**self.rig.drive.files}
        )
        self._recorder = Recorder(self.recording, start)

    def play_a_little(self):
        rng = self.rng
        if self.game and not self._is_in_its_game():
            self._escape(leaving=True)
            self.frame([ev.Key.pressed(str([it.name for it in GAMES].index(self.game) + 1))])
        elif rng.random() < 0.004:
            self._escape(leaving=rng.random() < 0.1)
        elif rng.random() < 0.02:
            self._idle(rng.choices((2, 5, 20, 100, 700), (30, 30, 20, 10, 1))[0])
        elif rng.random() < 0.004:
            # Chance alone would never fill a grid, or get to the end of a list.
            for number in rng.sample(range(1, 26), 25):
                self.frame([*map(ev.Key.typed, str(number)), ev.Key.pressed("enter")])
        else:
            self.frame([event for _ in range(rng.randint(1, 3)) for event in self._gesture()])

    def _gesture(self):
        rng = self.rng
        button = rng.choice(("left", "left", "left", "right"))
        at = ev.Move(rng.randrange(ev.WIDTH), rng.randrange(ev.HEIGHT))
        offered = self.rig.cartridge.offer().keys[:-2] or [SoftKey("", "enter")]
        modifiers = rng.choice(("", "", "", "ctrl+", "shift+", "ctrl+shift+"))
        scribble = rng.choices(string.printable[:95] + ODD_CHARACTERS, k=rng.randrange(12))
        line = rng.choice((str(rng.randrange(8)), str(rng.randrange(60)), rng.choice(WORDS)))
        weighted = (
            (40, [ev.Key.pressed(rng.choice(offered).chord)]),
            (24, [ev.Key.pressed(modifiers + rng.choice(PLAIN_KEYS))]),
            (14, [*map(ev.Key.typed, line), ev.Key.pressed("enter")]),
            (2, list(map(ev.Key.typed, scribble))),
            (24, [at, ev.Press(button), ev.Release(button)]),
            (12, [at, ev.Press(button)]),
            (14, [at, ev.Release(button)]),
            (14, [at]),
            (8, [ev.Choose(rng.randrange(6))]),
            (3, [ev.Wheel(rng.randint(-3, 3))]),
            (2, [ev.Dial(rng.randint(-400, 400))]),
            (3, [ev.Slider(rng.choice((0, 1, 40, 100)), released=rng.random() < 0.5)]),
            (1, [ev.Key("f9")]),
            (
                1,
                [
                    rng.choice(
                        (ev.Blur(), ev.Touch(True), ev.Touch(False), ev.Motion(rng.random() < 0.5))
                    )
                ],
            ),
            (0.1, [ev.Drop(rng.randbytes(9)), ev.Today(TODAY.replace(day=rng.randint(15, 17)))]),
        )
        weights, gestures = zip(*weighted, strict=True)
        return [event for event in rng.choices(gestures, weights)[0] if event != HOSTS_EXIT]

    def _is_in_its_game(self):
        modules = (type(scene).__module__ for scene in self.rig.console.scenes)
        return any(module.startswith(f"cart.games.{self.game}.") for module in modules)

    def _escape(self, *, leaving):
        """Esc alone must reach the game menu, or a menu that leaves the game."""
        for _ in range(MOST_ESCAPES):
            top = self.rig.top
            if len(self.rig.console.scenes) == 1 and not self.rig.cartridge.demo:
                return
            if isinstance(top, Menu) and top.chooser.choices[-1].text == "{L}eave the game":
                self.frame([ev.Key.pressed("l" if leaving else "r")])
                if not leaving:
                    return
                assert not self.rig.console.program
                continue
            self.frame([ev.Key("esc")])
        raise AssertionError(f"Esc does not lead out of {type(self.rig.top).__name__}")

    def _idle(self, frames):
        for _ in range(frames):
            self.frame([])

    def frame(self, events):
        cartridge = self.rig.cartridge
        self._recorder.frame(events)
        self.events += len(events)
        self.frames += 1
        cartridge.update(events)
        cartridge.draw()
        scene = type(cartridge.on_view.top).__name__
        self.scenes_seen.add(scene)
        if (offered := (scene, cartridge.offer().keys)) not in self._offers_checked:
            self._offers_checked.add(offered)
            check_commands(cartridge.on_view)
        for check in self._watches:
            check(cartridge.on_view)
        shown = cartridge.display.changes, cartridge.display.colours
        if shown != self._checked:
            self._checked = shown
            check_video_mode(cartridge)

    def _check_saves(self):
        disk = self.rig.console.disk
        for form in save_formats():
            for name in disk.names(form):
                before = disk.raw(name)
                disk.load(form, name)
                assert disk.raw(name) == before, f"the game wrote what it cannot read: {before}"


def check_video_mode(cartridge):
    console, display = cartridge.on_view, cartridge.display
    if console.monitor == "color":
        assert console.top.screen.mode.allows(display.colours)
    else:
        assert len(display.colours) == (4 if "text" in console.top.screen.mode.name else 2)
    signal, colours = display.signal(Tube()), bytes(range(len(display.colours)))
    assert not any(signal.pixels.translate(it).translate(None, colours) for it in {*signal.tables})


if __name__ == "__main__":
    game, events, seed = (*sys.argv[1:], "1")[:3]
    monkey = Monkey(game, seed)
    try:
        monkey.run(int(events))
    except Exception:
        Path(f"monkey-{game}.txt").write_text(monkey.recording.getvalue(), encoding="utf-8")
        raise
    print(f"{game}: {monkey.events} events in {monkey.frames} frames, through", end=" ")
    print(", ".join(sorted(monkey.scenes_seen)))
