"""Saves, imports and scripts with wrong types, impossible values and broken bytes."""

import base64
import copy
import json
import random
from pathlib import Path

import pytest

from cart.replay import script
from cart.shell.catalogue import GAMES, save_formats
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.storage.savefile import is_named_for
from tests.length import TIMES
from tests.monkey import Monkey
from tests.rig import Rig, bundle_of
from tests.samples import CURRENT as SAMPLES
from tests.samples import RELEASES

ROUNDS = 50 * TIMES
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 9, 25, 1.5, 2**31, 2**64, -(10**30), 1e400, float("nan")),
    *("", " ", "A", "0", "Ah", "../x", "{x}", "\ud800", "\0", "é中", "x" * 300, "0001-01-01"),
    *([], [[]], [None], [0] * 300, {}, {"": {}}),
]


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    return [place for key in keys for place in ((value, key), *places(value[key]))]


def mutated(data, rng):
    if rng.random() < 0.2:
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice((1, 9, 10**6)) :]
    file = json.loads(data)
    # Mostly within one member, so that a long list does not take all the blows.
    within = places(rng.choice(list(file.values())))
    holder, key = rng.choice(within or [(file, key) for key in file])
    old = holder[key]
    near = [old + 1, old - 1, -old, old * 2] if type(old) is int else []
    near += [old[1:], old * 2, old[::-1]] if type(old) in (list, str) else []
    others = [value[at] for value, at in within or places(file) if type(value[at]) is type(old)]
    holder[key] = copy.deepcopy(rng.choice(rng.choice([ODD_VALUES, near or others, others])))
    if rng.random() < 0.1:
        del holder[key]
    return json.dumps(file).encode()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_save_is_kept_or_else_is_safe_to_play(name):
    rng = random.Random(name)
    form = next(form for form in save_formats() if is_named_for(form, name))
    game = next((game.name for game in GAMES if form in game.formats()), "shell")
    accepted = []
    for _ in range(ROUNDS):
        data = mutated(rng.choice([SAMPLES, *RELEASES.values()]).get(name, SAMPLES[name]), rng)
        disk = Disk(Drive({name: data}))
        disk.load(form, name)
        if disk.notices:
            assert list(disk.drive.files.values()) == [data]
            assert len(disk.notices) == 1
        else:
            accepted.append(data)
    assert 0 < len(accepted) < ROUNDS
    for seed, data in enumerate(accepted[: ROUNDS // 30]):
        Monkey(game, seed, Drive(SAMPLES | {name: data})).run(150)


def test_a_damaged_import_changes_everything_or_nothing():
    rng, outcomes = random.Random(1), set()
    for _ in range(ROUNDS):
        data = mutated(bundle_of(SAMPLES), rng)
        rig = Rig().do("key space", f"drop {base64.b64encode(data).decode()}")
        refused = "refused" in rig.text
        outcomes.add(refused)
        rig.do("key y")
        assert set(rig.drive.files) == (set() if refused else set(json.loads(data)["files"]))
    assert outcomes == {True, False}


def test_a_damaged_script_is_read_or_refused_by_its_line():
    rng, refused = random.Random(1), 0
    lines = (Path(__file__).parent / "tours" / "roulette.txt").read_bytes().splitlines()[:40]
    words = [*b" ".join(lines).split(), b"&", b"-1", b"9" * 30, b"\xff", b"\0", "İ²".encode()]
    for _ in range(ROUNDS * 10):
        at = rng.randrange(len(lines))
        line = b" ".join([*lines[at].split()[: rng.randrange(3)], *rng.choices(words, k=2)][:3])
        try:
            script.read(b"\n".join([*lines[:at], line]))
        except script.ScriptError as error:
            assert str(error).startswith(f"line {at + 1}: ")
            refused += 1
    assert 0 < refused < ROUNDS * 10
