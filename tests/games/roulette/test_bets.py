from collections import Counter

import pytest

from cart.games import roulette
from cart.games.roulette.bets import BETS, NAMED, WHEEL, colour, covering
from cart.games.roulette.table import Table

REDS = "1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36"
ODDS = {1: 35, 2: 17, 3: 11, 4: 8, 5: 6, 6: 5, 12: 2, 18: 1}


def expected_bets():
    """Every bet's numbers, worked out from the shape of the layout and not from the game's code."""
    grid = [[str(3 * street + row + 1) for row in range(3)] for street in range(12)]
    for wide, high in (1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (2, 3):
        for x in range(13 - wide):
            for y in range(4 - high):
                yield {number for street in grid[x : x + wide] for number in street[y : y + high]}
    zeros = "0 00 0-00 0-1 0-2 00-2 00-3 0-1-2 0-00-2 00-2-3 0-00-1-2-3"
    yield from (set(bet.split("-")) for bet in zeros.split())
    numbers = [number for street in grid for number in street]
    yield from (set(numbers[at : at + 12]) for at in (0, 12, 24))
    yield from (set(numbers[row::3]) for row in range(3))
    yield from map(set, (numbers[:18], numbers[18:], numbers[::2], numbers[1::2], REDS.split()))
    yield set(numbers) - set(REDS.split())


def test_the_public_names():
    assert "-".join(roulette.WHEEL) == (
        "0-28-9-26-30-11-7-20-32-17-5-22-34-15-3-24-36-13-1-"
        "00-27-10-25-29-12-8-19-31-18-6-21-33-16-4-23-35-14-2"
    )
    assert Counter(bet.pays for bet in roulette.BETS) == {
        35: 38, 17: 62, 11: 15, 8: 22, 6: 1, 5: 11, 2: 6, 1: 6
    }  # fmt: skip
    assert Counter(bet.numbers for bet in BETS) == Counter(map(frozenset, expected_bets()))
    assert len(NAMED) == 161


@pytest.mark.parametrize("number", WHEEL)
def test_each_bet_against_each_result(number):
    for numbers in expected_bets():
        bet, table = covering(numbers), Table()
        table.place(bet, 25)
        table.settle(number)
        if number in numbers:
            assert (table.bankroll, table.stacks) == (
                10_000 + 25 * ODDS[len(numbers)],
                {bet: (25,)},
            )
        else:
            assert (table.bankroll, table.stacks) == (9_975, {})


def test_colours_alternate_round_the_wheel_as_the_palette_needs():
    assert {number for number in WHEEL if colour(number) == "red"} == set(REDS.split())
    for place, number in enumerate(WHEEL):
        assert colour(number) == ("green" if place in (0, 19) else ("red", "black")[place % 2])


def test_only_the_five_number_bet_has_a_worse_edge():
    assert {bet.name: bet.edge for bet in BETS if bet.edge != 2} == {"Five 0-00-1-2-3": 3}
