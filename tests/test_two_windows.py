"""Two cartridges take turns on one disk, with random play, imports and failed writes.

What is earned is read from the files' JSON, and not by the games' own code.
"""

import json
import random
from collections import Counter

import pytest

from cart.core import events as ev
from cart.shell.catalogue import save_formats
from cart.shell.import_question import ImportQuestion
from cart.storage.drives import Drive
from tests.length import TIMES
from tests.rig import Rig, bundle_of

STARTS = {
    "poker": ("poker", True, []),
    "roulette": ("roulette", True, []),
    "pool": ("pool", True, []),
    "world": ("world", False, ["type BOB", *["key enter"] * 5]),
    "world-quick": ("world", True, []),
    "daily": ("daily", True, []),
}


def ranks(name, scores):
    return {(name, place): score for place, score in enumerate(sorted(scores, reverse=True))}


def records(name, file):
    """What both windows can add to, as numbers that must never fall."""
    match file["format"]:
        case "roulette-runs":
            return ranks(name, [run["peak"] for run in file["runs"]])
        case "poker high scores":
            return ranks(name, [row["score"] for row in file["high"]["all_time"]])
        case "poker average":
            return {(name, hand["deal"]): 1 for hand in file["hands"]}
        case "poker hand":
            return {(name, deal): 1 for deal in file["played"].split()}
        case "pool quick play":
            return {(name, rival): 1 for rival in file["beaten"]}
        case "world-player":
            cards = {(name, code): 1 for code in file["tutor"]["today"]["cards"]}
            return cards | ranks(name, [row["correct"] for row in file["scores"]["today"]])
        case "world-quick":
            return {(name, code): 1 for code in file["asked"]}
    return {}


def games(name, file):
    """Each game in progress, as a list of moves that may only grow."""
    match file["format"]:
        case "roulette":
            return {name: file["recent"][::-1]} if sum(file["hits"]) == len(file["recent"]) else {}
        case "poker hand":
            hands = filter(None, [*file["earlier_hands"], file["hand"]])
            return {(name, it["deal"]): it["boxes"] for it in hands if not it["helped"]}
        case "pool quick play" if file["game"] and not file["game"]["helped"]:
            position = file["game"]["position"]
            rack = (name, sum(position["scores"]), file["game"]["ending"])
            return {rack: [0] * position["strokes"], name: [0] * sum(position["scores"])}
        case "floppy89-days":
            parts = file["days"][0]["parts"].items()
            return {
                (name, part, bool(it["summary"])): it["moves"] or [it["summary"]]
                for part, it in parts
            }
    return {}


def read(kind, files):
    return {key: it for name in files for key, it in kind(name, json.loads(files[name])).items()}


class Window(Drive):
    """One window's drive. It checks each write against the file that it replaces."""

    def __init__(self, files, rng, start, seed):
        super().__init__()
        self.files, self.rng, self.start = files, rng, start
        self.is_full = self.has_asked = False
        self.tally = Counter()
        self.switch_on(seed)

    def switch_on(self, seed):
        game, quick, lines = self.start
        self.rig = Rig(game, drive=self, quick=quick)
        self.rig.console.rng.state = seed
        self.rig.do(*(it for line in lines for it in (line, "wait 30")))

    def write(self, name, data):
        if self.is_full:
            self.tally["failed writes"] += 1
            raise OSError(28, "No space left on device")
        if name in self.files and not self.has_asked:
            old, new = (games(name, json.loads(it)) for it in (self.files[name], data))
            for key in old.keys() & new.keys():
                assert new[key][: len(old[key])] == old[key], f"{key} went back"
            self.tally["checked moves"] += any(old.get(key) != new[key] for key in new)
        super().write(name, data)

    def shown(self):
        """The files as this window has them, with any change that waits to be written."""
        disk = self.rig.console.disk
        return {name: disk.raw(name) for form in save_formats() for name in disk.names(form)}

    def play(self):
        rig, rng = self.rig, self.rng
        offer = rig.cartridge.offer()
        # A game that was helped may be taken back, so it could not be checked.
        keys = [key for key in offer.buttons if key.label not in ("Hint", "Undo", "Help", "Menu")]
        moves = [[ev.Key.pressed(key.chord)] for key in keys[:1] * 3 + keys]
        moves += [[ev.Choose(rng.randrange(len(offer.choices)))]] * 3 if offer.choices else []
        moves += [[ev.Slider(rng.randint(30, 100), released=True)]] * 9 * bool(offer.slider)
        if offer.places:
            tap = [ev.Move(*rng.choice(offer.places)[1:]), ev.Press("left"), ev.Release("left")]
            moves += [tap] * (60 if self.start[0] != "roulette" else 3)
        if offer.keyboard == "letters":
            moves += [[*map(ev.Key.typed, "Paris"), ev.Key("enter")]] * 9
        self.has_asked = rig.top.is_popup
        rig.cartridge.update(rng.choice(moves or [[]]))
        self.has_asked = False
        for _ in range(rng.choice((2, 8, 200 if self.start[0] == "pool" else 30))):
            rig.cartridge.update([])
        self.tally["took up a newer game"] += "Another window" in rig.console.notice
        rig.console.clear_notices()
        rig.console.draw()

    def take_in(self, files):
        """It says Yes, so a game may go back only if the question named a replacement."""
        self.rig.feed([[ev.Drop(bundle_of(files))]])
        assert isinstance(self.rig.top, ImportQuestion)
        self.has_asked = "Nothing of yours" not in self.rig.top.describe().text
        self.rig.do("key y")
        self.has_asked = False
        self.tally["imports"] += 1


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("seed", range(TIMES))
def test_nothing_that_was_earned_is_lost_without_a_question(start, seed):
    rng, files, exports, owed = random.Random(f"{start} {seed}"), {}, [], {}
    windows = [Window(files, rng, STARTS[start], rng.getrandbits(32)) for _ in range(2)]
    for turn in range(24):
        window = rng.choice(windows)
        window.is_full = turn % 5 == 3
        if turn % 7 == 6:
            window.take_in(rng.choice(exports))
        for _ in range(rng.randrange(1, 12)):
            if window.rig.console.program or len(window.rig.console.scenes) > 1:
                window.play()
            for key, value in read(records, window.shown()).items():
                owed[key] = max(owed.get(key, value), value)
        window.is_full = False
        if len(window.rig.console.scenes) == 1:
            window.rig.console.disk.retry()
            window.switch_on(rng.getrandbits(32))
        exports.append(dict(files))
    for window in windows:
        window.rig.console.disk.retry()
    kept = read(records, files)
    assert {key: value for key, value in owed.items() if kept.get(key, -1) < value} == {}
    tally = windows[0].tally + windows[1].tally
    assert tally["failed writes"] and tally["imports"] and (owed or tally["checked moves"] > 5)


@pytest.mark.parametrize(
    ("game", "move"), [("poker", "type {}\nkey enter"), ("pool", "slider {}0 release\nwait 20")]
)
def test_quick_play_from_the_title_restarts_in_quick_play(game, move):
    behind = Rig(game, seed=7).do("wait 5", "key f3", "wait 5")
    Rig(game, seed=7, drive=behind.drive, quick=True).do("wait 5", move.format(8))
    assert "Another window" in behind.do(move.format(9), "wait 5").text
    assert "F3" not in behind.do("wait 480").text  # only the titles offer it
