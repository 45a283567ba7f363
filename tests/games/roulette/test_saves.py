import json
from pathlib import Path

import pytest

from cart.games.roulette.bets import BLACK, NAMED, RED
from cart.games.roulette.saves import GAME
from cart.games.roulette.table import Table
from cart.saves import BadSave, Field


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
    ],
)
def test_an_impossible_value_is_refused(member, value):
    assert GAME.read(Field(mid_spin())).bankroll == 10_495
    with pytest.raises(BadSave):
        GAME.read(Field({**mid_spin(), member: value}))


def test_the_first_releases_file_still_reads():
    sample = Path(__file__).parents[2] / "fixtures/saves/v1/ROULETTE.SAV"
    table = GAME.read(Field(json.loads(sample.read_text())))
    assert (table.history.spins, table.limits.name) == (4, "High")
    assert table.unseen.stacks == {RED: (500, 25), NAMED["Split 0-00"]: (5,)}
