import json
from dataclasses import asdict

import pytest

from cart.games.roulette.bets import BLACK, NAMED, RED
from cart.games.roulette.runs import Run
from cart.games.roulette.saves import GAME
from cart.games.roulette.table import Table
from cart.storage.formats import BadSave, Field
from cart.storage.savefile import decode, encode
from tests.samples import RELEASED


def mid_spin():
    table = Table()
    table.place(RED, 500)
    table.place(BLACK, 5)
    table.settle("1")
    return GAME.write(table)


@pytest.mark.parametrize(
    ("member", "value"),
    [
        ("bankroll", 1_000_000),
        ("bankroll", "10495"),
        ("bets", {"Purple": "W"}),
        ("bets", {"Red": "X"}),
        ("bets", {"Red": ""}),
        ("bets", {"Red": "M" * 30}),
        ("last_bets", {"Red": "M" * 65}),
        ("limits", "Low"),
        ("limits", 3),
        ("hits", [0] * 37),
        ("recent", []),
        ("recent", ["37"]),
        ("graph", []),
        ("graph", [[1, 2]] * 2),
        ("steps", 7),
        ("lost", -5),
        ("unseen", {"number": "2", "bets": {"Red": "M"}}),
        ("unseen", {"number": "1", "bets": {}}),
        ("run", None),
        ("run", asdict(Run(peak=10_000, spins=1))),
        ("run", asdict(Run(peak=10_495, spins=2))),
        ("run", asdict(Run(peak=10_495, spins=1, celebrated=1))),
    ],
)
def test_an_impossible_value_is_refused(member, value):
    assert GAME.read(Field(mid_spin())).bankroll == 10_495
    with pytest.raises(BadSave):
        GAME.read(Field({**mid_spin(), member: value}))


def test_the_first_releases_file_still_reads():
    table = decode(GAME, RELEASED["ROULETTE.SAV"])
    assert (table.history.spins, table.limits.name) == (4, "High")
    assert table.unseen.stacks == {RED: (500, 25), NAMED["Split 0-00"]: (5,)}


def test_a_save_from_before_there_were_runs_gets_the_run_since_its_last_refill():
    table = Table()
    for number in "1", "1", "2", "2", "2", None, "1", "2", "2":
        if number:
            table.clear_all()
            table.place(RED, 500)
            table.settle(number)
            table.reopen()
        else:
            assert table.refill() == 500
    file = json.loads(encode(GAME, table)) | {"version": 1}
    del file["run"]
    assert decode(GAME, json.dumps(file).encode()).run == table.run == Run(10_500, 3, 1)
