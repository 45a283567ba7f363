import json
from collections import Counter

import pytest

from cart.core.rng import Rng
from cart.games.roulette.bets import BETS, BLACK, NAMED, RED, WHEEL
from cart.games.roulette.history import MOST_POINTS, History, points_for
from cart.games.roulette.saves import GAME
from cart.games.roulette.table import CHIPS, LIMITS, Refused, Table, in_chips
from cart.storage.formats import Field

SEVENTEEN = NAMED["Straight 17"]


def reloaded(table):
    return GAME.read(Field(json.loads(json.dumps(GAME.write(table)))))


def with_bankroll(dollars):
    return Table(History(won=max(dollars - 10_000, 0), lost=max(10_000 - dollars, 0)))


def test_moving_takes_the_top_chip_and_undo_walks_back():
    table = Table()
    table.place(RED, 5)
    table.place(RED, 100)
    table.move(RED, BLACK)
    assert table.stacks == {RED: (5,), BLACK: (100,)}
    table.double()
    table.clear(RED)
    assert table.stacks == {BLACK: (100, 100)}
    table.clear_all()
    stakes = []
    while table.undo():
        stakes.append(table.stake)
    assert stakes == [200, 210, 105, 105, 5, 0]


def test_repeat_lays_the_last_spin_that_had_bets():
    table = Table()
    with pytest.raises(Refused, match="no earlier bets"):
        table.repeat()
    table.place(RED, 5)
    table.place(BLACK, 25)
    for number in "1", "0", "0":
        table.settle(number)
        table.reopen()
        table.clear_all()
    table.repeat()
    assert table.stacks == {RED: (5,), BLACK: (25,)}


@pytest.mark.parametrize(
    ("bankroll", "most", "reason"),
    [
        (10_000, 10_000, "bankroll of .10,000"),
        (31_999, 31_999, "bankroll"),
        (90_000, 32_000, "32,000"),
    ],
)
def test_the_stake_stops_at_the_lower_limit_and_says_which(bankroll, most, reason):
    table = with_bankroll(bankroll)
    for chip in in_chips(most):
        table.place(RED, chip)
    for move in lambda: table.place(BLACK, 1), table.double:
        with pytest.raises(Refused, match=reason):
            move()
    assert table.stake == most


@pytest.mark.parametrize(("before", "after"), [(0, 10_000), (9_999, 10_000), (10_001, 10_001)])
def test_a_refill_never_lowers(before, after):
    table = with_bankroll(before)
    assert table.refill() == after - before
    assert table.bankroll == after
    assert any(point.topped_up for point in table.history.points) == (after > before)


def test_table_limits():
    table = Table()
    table.place(SEVENTEEN, 100)
    with pytest.raises(Refused, match=r"\$25 on Straight 17"):
        table.set_limits(LIMITS[1])
    table.clear_all()
    table.set_limits(LIMITS[1])
    assert not table.undo()
    table.place(SEVENTEEN, 1)
    with pytest.raises(Refused, match=r"\$25 on Straight 17"):
        table.place(SEVENTEEN, 25)
    with pytest.raises(Refused, match=r"no less than \$5"):
        table.spin(Rng(1))


def test_nothing_changes_during_a_spin_even_after_a_restart():
    table = Table()
    table.place(RED, 5)
    table.place(BLACK, 25)
    table.settle("1")
    for held in table, reloaded(table):
        moves = held.double, held.repeat, held.clear_all, held.refill
        for move in *moves, lambda t=held: t.place(RED, 1), lambda t=held: t.spin(Rng(1)):
            with pytest.raises(Refused, match="No more bets"):
                move()
        assert not held.undo()
        assert (held.bankroll, held.stacks, held.unseen.lost) == (9_980, {RED: (5,)}, 25)


@pytest.mark.parametrize("seed", range(12))
def test_every_dollar_is_accounted_for(seed):
    rng, table, purse = Rng(seed), Table(), 10_000
    spots = [rng.choice(BETS) for _ in range(6)]
    for _ in range(1_200):
        bet, other, action = rng.choice(spots), rng.choice(spots), rng.below(16)
        chips = Counter(chip for stack in table.stacks.values() for chip in stack)
        before = dict(table.stacks)
        try:
            if action == 0:
                number = table.spin(rng).number
                for held, stack in before.items():
                    purse += sum(stack) * (36 // len(held.numbers) * (number in held.numbers) - 1)
            elif action == 1:
                table.refill()
                purse = max(purse, 10_000)
            elif action == 2:
                table.move(bet, other)
                assert chips == Counter(chip for stack in table.stacks.values() for chip in stack)
            elif action == 3:
                assert reloaded(table) == table
                table = reloaded(table)
            elif action == 4:
                rng.choice((table.clear, table.take_chip))(bet)
            elif action == 5:
                table.set_limits(rng.choice((*LIMITS, *LIMITS[:1] * 4)))
            elif action < 9:
                rng.choice((table.undo, table.double, table.repeat, table.clear_all))()
            elif action < 11:
                table.reopen()
            else:
                table.place(bet, rng.choice(CHIPS))
        except Refused:
            assert table.stacks == before
        assert table.bankroll == table.history.points[-1].bankroll == purse
        assert 0 <= table.stake <= min(purse, 32_000)


@pytest.fixture(scope="module")
def veteran():
    rng, table = Rng(89), Table()
    for _ in range(20_000):
        if table.bankroll < 500:
            table.refill()
        if not table.stacks:
            table.place(RED, 25)
        table.spin(rng)
        table.reopen()
    return table


def test_results_are_uniform(veteran):
    mean = 20_000 / 38
    chi_square = sum((veteran.history.hits[number] - mean) ** 2 / mean for number in WHEEL)
    print(f"chi-square {chi_square:.1f}")
    assert 15.97 < chi_square < 69.35  # 37 degrees of freedom: 0.1% lies beyond each


def test_a_long_game_stays_small(veteran):
    assert veteran.history.spins == 20_000
    assert MOST_POINTS // 2 < len(veteran.history.points) <= MOST_POINTS + 1
    assert len(json.dumps(GAME.write(veteran))) < 4_000
    assert reloaded(veteran) == veteran
    assert veteran.history.expected_loss == round(500_000 * 2 / 38)


def test_the_graph_keeps_its_spacing_and_its_refills_as_it_is_thinned():
    history = History()
    for step in range(1, 1_001):
        if step == 301:
            history.add_refill(1)
        else:
            history.add_spin("1", wagered=1, won=1, lost=0, edge=2)
        assert len(history.points) == points_for(step)
    assert [point.bankroll - 10_000 for point in history.points] == list(range(0, 1_001, 8))
    assert [at for at, point in enumerate(history.points) if point.topped_up] == [38]
