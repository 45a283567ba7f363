"""The screens of the lag for the break."""

from cart.games.pool.opponent.levels import lag_plan
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.lag import Attempt, Lag, LagFoul
from cart.games.pool.screens.computer import ready
from cart.games.pool.screens.questions import Question
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.turns import computers_move, players_move, roll
from cart.games.pool.screens.voices import Voice
from cart.ui.scene import Asking

_HOW_TO_LAG = ("Hit the right bumper and", "stop near the left one")
_OK = {"OK": None}


def lag_for_break(session: PoolSession, lag: Lag) -> Asking[int]:
    """Goes on from the attempts made so far, and returns who breaks."""
    announcer = session.announcer
    while True:
        session.show_lag(lag)
        if not lag.attempts:
            announcer.say(Voice.LAG)
            announcer.show(Voice.LAG.value, *_HOW_TO_LAG, stays=True)
        else:
            announcer.show(*map(_described, lag.names, lag.attempts), stays=True)
        if len(lag.attempts) < len(lag.names):
            stroke = yield from _stroke(session)
            session.record_lag(lag, stroke)
            yield from roll(session, stroke)
        elif lag.winner is None:
            reason = "Both fouled" if isinstance(lag.attempts[0], LagFoul) else "A tie"
            yield Question(session, (reason, "Lag again"), _OK)
            lag = Lag(lag.names, lag.level)
        else:
            yield Question(session, (f"{lag.names[lag.winner]} wins the lag", "and breaks"), _OK)
            announcer.clear()
            return lag.winner


def _described(name: str, attempt: Attempt) -> str:
    if isinstance(attempt, LagFoul):
        return f"{name}: foul, {attempt.value}"
    return f"{name}: {attempt // 10}.{attempt % 10} cm from the bumper"


def _stroke(session: PoolSession) -> Asking[Stroke]:
    game, stroke = session.game, None
    while stroke is None:
        if game.setup.level and game.is_computers_turn:
            plan = lag_plan(game.position.balls, game.setup.level, session.console.rng)
            stroke = yield from computers_move(session, ready(plan))
        else:
            stroke = yield from players_move(session, aloud=QBALL not in game.position.balls)
    return stroke
