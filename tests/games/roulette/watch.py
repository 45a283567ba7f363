"""What the monkey checks after every frame."""

from weakref import WeakKeyDictionary

from cart.games.roulette.bets import WHEEL
from cart.games.roulette.history import OPENING_BANKROLL
from cart.games.roulette.runs import KEPT
from cart.games.roulette.saves import BEST_RUNS, GAME
from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.spin import Spin
from cart.games.roulette.table import MOST_STAKE, Table

_before = WeakKeyDictionary()


def number_at(angle, rotor):
    return WHEEL[(angle - rotor) % shape.TURN // shape.POCKET]


def table_of(scene):
    if isinstance(scene, Betting):
        return scene.session.table
    return scene.table if isinstance(scene, Spin) else None


def check(console):
    for scene in console.scenes:
        if isinstance(scene, Spin):
            rest = scene.flight[-1]
            assert scene.table.unseen is scene.outcome
            assert scene.table.stacks == scene.outcome.winners
            assert number_at(rest.angle, rest.rotor) == scene.table.history.recent[0]
        elif isinstance(scene, Betting):
            _check_money(scene)


def earned(console):
    """The whole table, and whether its run belongs among the best."""
    table = next(filter(None, map(table_of, console.scenes)), None)
    return table and (table, table.run.peak > OPENING_BANKROLL)


def kept(console):
    table, records = console.disk.load(GAME) or Table(), console.disk.load(BEST_RUNS) or ()
    run = table.run
    is_listed = any((record.key, record.peak) == (run.key, run.peak) for record in records)
    is_outranked = len(records) == KEPT and records[-1].peak >= run.peak > OPENING_BANKROLL
    return table, is_listed or is_outranked


def moves(console):
    table = next(filter(None, map(table_of, console.scenes)), None)
    return table and (dict(table.stacks), table.history.steps, table.bankroll, table.limits)


def _check_money(scene):
    table, carried = scene.session.table, scene.cursor.carried
    history = table.history
    assert 0 <= table.stake <= min(table.bankroll, MOST_STAKE)
    if carried and carried.source:
        assert table.stack(carried.source.bet)[-1] == carried.chip

    now = history, history.steps, table.bankroll, history.topped_up
    old, steps, bankroll, topped_up = _before.get(scene, now)
    _before[scene] = now
    if old is not history or history.steps > steps + 1:
        return  # a new game, or several moves in one frame
    if history.steps == steps:
        assert table.bankroll == bankroll
    elif history.topped_up > topped_up:
        assert bankroll < table.bankroll == OPENING_BANKROLL
    elif outcome := table.unseen:
        for bet, stack in outcome.stacks.items():
            bankroll += sum(stack) * (36 // len(bet.numbers) * (outcome.number in bet.numbers) - 1)
        assert table.bankroll == bankroll
