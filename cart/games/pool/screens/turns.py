"""The turns of the lag and of a rack: each stroke of a player or the computer."""

from cart.games.pool.opponent.levels import Thought, lag_plan, think
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.physics.shot import Shot
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.game import Played
from cart.games.pool.rules.lag import Attempt, Lag, LagFoul
from cart.games.pool.rules.position import Ending, Level
from cart.games.pool.screens import wording
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.computer import ComputerTurn, ready
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.questions import Question
from cart.games.pool.screens.rolling import Rolling
from cart.games.pool.screens.session import PoolSession
from cart.ui.scene import Asking, Flow

_HOW_TO_LAG = ("Hit the right bumper and", "stop near the left one")
_OK = {"OK": None}


def lag_for_break(session: PoolSession, lag: Lag) -> Asking[int]:
    """Continue from the attempts made so far. Returns the player who breaks."""
    announcer = session.announcer
    while True:
        session.show_lag(lag)
        if not lag.attempts:
            announcer.say(Voice.LAG)
            announcer.show(Voice.LAG.value, *_HOW_TO_LAG, stays=True)
        else:
            announcer.show(*map(_described, lag.names, lag.attempts), stays=True)
        if len(lag.attempts) < len(lag.names):
            stroke = yield from _lag_stroke(session)
            session.record_lag(lag, stroke)
            yield from roll(session, stroke)
        elif lag.winner is None:
            reason = "Both fouled" if isinstance(lag.attempts[0], LagFoul) else "A tie"
            yield Question(session, (reason, "Lag again"), _OK, with_banner=True)
            lag = Lag(lag.names, lag.level)
        else:
            yield Question(
                session,
                (f"{lag.names[lag.winner]} wins the lag", "and breaks"),
                _OK,
                with_banner=True,
            )
            announcer.clear()
            return lag.winner


def _described(name: str, attempt: Attempt) -> str:
    if isinstance(attempt, LagFoul):
        return f"{name}: foul, {attempt.value}"
    return f"{name}: {attempt // 10}.{attempt % 10} cm from the bumper"


def _lag_stroke(session: PoolSession) -> Asking[Stroke]:
    game, stroke = session.game, None
    while stroke is None:
        if game.setup.level and game.is_computers_turn:
            plan = lag_plan(game.position.balls, game.setup.level, session.console.rng)
            stroke = yield from computers_move(session, ready(plan))
        else:
            stroke = yield from _players_move(session, aloud=QBALL not in game.position.balls)
    return stroke


def play_rack(session: PoolSession) -> Flow:
    prompted = None
    while not (position := session.game.position).ending:
        game = session.game
        stroke: Stroke | None
        if game.struck:
            stroke = game.struck
        elif session.is_stalemate:
            session.stop_autoplay()
            session.announcer.show(
                "Stalemate, so autoplay stops", "Play on, or re-rack", stays=True
            )
            continue
        elif game.is_computers_turn or session.autoplay:
            level = game.setup.level if game.is_computers_turn else None
            thought = think(game.setup, position, level or Level.HUSTLER, session.console.rng)
            stroke = yield from computers_move(session, thought)
        else:
            # A prompt is spoken once, however many commands come between.
            prompt = (position.colours, QBALL in position.balls)
            stroke = yield from _players_move(session, aloud=prompt != prompted)
            prompted = prompt
        if stroke:
            yield from shoot(session, stroke)


def _players_move(session: PoolSession, *, aloud: bool) -> Asking[Stroke | None]:
    """The player sets the qball, gives a command or makes a stroke. Returns only a stroke."""
    position = session.game.position
    if QBALL in position.balls:
        answer = yield from Aiming(session, aloud=aloud and position.strokes == 0).ask()
    else:
        answer = yield from Placing(session, aloud=aloud).ask()
    if isinstance(answer, Stroke):
        return answer
    yield from answer or ()
    return None


def computers_move(session: PoolSession, thought: Thought) -> Asking[Stroke | None]:
    if not (plan := (yield from ComputerTurn(session, thought).ask())):
        return None
    if plan.place:
        session.set_qball(plan.place)
    return plan.stroke


def roll(session: PoolSession, stroke: Stroke) -> Asking[Shot]:
    session.strike(stroke)
    rolling: Rolling[None] = Rolling(session, Played(session.game.position, stroke))
    yield rolling
    return rolling.shot


def shoot(session: PoolSession, stroke: Stroke) -> Flow:
    game, before = session.game, session.game.position
    shot = yield from roll(session, stroke)
    session.finish_shot(stroke, shot)
    if not game.position.ending:
        wording.announce_shot(session, before, shot)
        return
    can_lose = game.setup.refereed and (game.setup.is_solo or game.setup.level is not None)
    has_lost = (
        game.position.winner != 0 if can_lose else game.position.ending is Ending.OUT_OF_STROKES
    )
    session.announcer.say(Voice.OVER)
    session.announcer.sound("lose" if has_lost else "win")
