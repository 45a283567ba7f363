"""What the monkey checks after every frame, and compares across a restart or a doubled tap."""

import copy
from itertools import combinations

from cart.games.pool import saves
from cart.games.pool.physics.contacts import TOUCHING
from cart.games.pool.physics.fixed import distance
from cart.games.pool.physics.table import DIAMETER, QBALL, can_rest
from cart.games.pool.rules.rack import NUMBERS
from cart.games.pool.screens.daily import DailyPoolSession
from cart.games.pool.screens.quick import QuickSession
from cart.games.pool.screens.rolling import Rolling
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.storage.savefile import decode

_SLACK = 2 * TOUCHING
_last_checked = None


def check(console):
    for scene in console.scenes:
        if isinstance(scene, Rolling):
            _check_rolling(scene)
        if isinstance(scene, TableScene) and scene.session.is_racked:
            _check_game(scene.session.game)


def earned(console):
    """The options, the records and every game that can be gone on with."""
    session = _session(console)
    if session is None or isinstance(session, DailyPoolSession):
        return None
    if isinstance(session, QuickSession):
        quick = saves.QuickPlay(session.game, session.guide, session.beaten)
        if not session.game.has_begun:  # a fresh rack is saved at its first move
            data = console.disk.plain(saves.QUICK, saves.QUICK.name)
            quick = data and decode(saves.QUICK, data)
        games = _loaded(console).games.resumable
    else:
        quick, games = console.disk.load(saves.QUICK), session.games.resumable
        is_spent = session.game.position.ending and session.game.setup.is_solo
        if session.is_racked and not is_spent:
            assert any(game is session.game for game in games)
        elif isinstance(console.top, TableScene) and session.game.setup.names[0]:
            assert session.game.setup.names in [getattr(game, "names", None) for game in games]
    return copy.deepcopy((session.options, session.records, games, quick))


def kept(console):
    session = _loaded(console)
    return session.options, session.records, session.games.resumable, console.disk.load(saves.QUICK)


def moves(console):
    if session := _session(console):
        game = session.game
        return game.setup, game.position, game.struck, [played.stroke for played in game.history]
    return None


def _session(console):
    sessions = (getattr(scene, "session", None) for scene in console.scenes)
    return next((each for each in sessions if isinstance(each, PoolSession)), None)


def _loaded(console):
    session = PoolSession(console)
    session.games.load()
    return session


def _check_places(balls):
    assert all(can_rest(place, _SLACK) for place in balls.values())
    assert all(distance(a, b) >= DIAMETER - _SLACK for a, b in combinations(balls.values(), 2))


def _check_rolling(scene):
    balls = scene.shot.balls_at(scene.time)
    down = [number for number, time in scene.shot.sunk.items() if time <= scene.time]
    assert sorted([*balls, *down]) == sorted(scene.position.balls)
    _check_places(balls)


def _check_game(game):
    global _last_checked
    position, setup = game.position, game.setup
    assert game.struck is None or QBALL in position.balls
    if position is _last_checked:
        return
    _last_checked = position
    racked = tuple(range(1, setup.par + 1)) if setup.par else NUMBERS[setup.size]
    assert tuple(sorted([*position.colours, *position.pocketed])) == racked
    assert position.ending or position.colours
    assert position.turn < len(setup.names)
    assert not game.history or game.history[-1].before.strokes == position.strokes - 1
    _check_places(position.balls)
    if setup.refereed and setup.size == 6 and not setup.is_solo:
        assert sum(position.scores) == sum(position.pocketed)
