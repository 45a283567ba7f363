"""The instant replay, and taking a shot over from it."""

from dataclasses import replace
from enum import Enum
from functools import partial

from cart.games.pool.rules.game import Game
from cart.games.pool.screens.questions import Question, are_you_sure
from cart.games.pool.screens.rolling import Rolling
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command
from cart.ui.scene import Asking, Flow


class Verdict(Enum):
    KEEP = "Keep"
    TAKE_OVER = "Take over"
    EARLIER = "Earlier"
    LATER = "Later"
    AGAIN = "Again"


_STEPS = {Verdict.EARLIER: -1, Verdict.LATER: 1, Verdict.AGAIN: 0}


class Replaying(Rolling[Verdict]):
    """The question that follows a replay may be answered while its balls still roll."""

    def commands(self) -> list[Command]:
        early = [
            Command(verdict.value[0].lower(), verdict.value, partial(self.close, verdict))
            for verdict in Verdict
            if verdict is not Verdict.AGAIN
        ]
        return [*super().commands(), *early]


def replay(session: PoolSession) -> Flow:
    game = session.game
    if not game.history:
        session.announcer.refuse("There is no shot to replay yet")
        return
    if not (yield from are_you_sure(session, "Replay the last shot")):
        return
    index = last = len(game.history) - 1
    while (verdict := (yield from _show(session, index))) in _STEPS:
        index = min(max(index + _STEPS[verdict], 0), last)
    if verdict is Verdict.TAKE_OVER:
        session.take_over(index)


def _show(session: PoolSession, index: int) -> Asking[Verdict]:
    """Replay one shot, and ask until the answer is one that is allowed."""
    game, played = session.game, session.game.history[index]
    title = f"Replay {played.before.strokes + 1}"
    rolling = Replaying(session, played, title)
    if session.rack_counts:
        session.announcer.show("If you take a shot over,", "the rack will not count", stays=True)
    verdict = yield from rolling.ask()
    while verdict is None or (verdict is Verdict.TAKE_OVER and _objection(game, index)):
        lines = (title, f"of {game.position.strokes}")
        question = Question(
            session, lines, {each.value: each for each in Verdict}, with_banner=True
        )
        question.position = replace(rolling.position, balls=rolling.shot.finish().final)
        if verdict:
            session.announcer.refuse(*_objection(game, index))
        verdict = (yield from question.ask()) or Verdict.KEEP
    session.announcer.clear()
    return verdict


def _objection(game: Game, index: int) -> tuple[str, ...]:
    if game.setup.par:
        return ("In the day's layout", "every stroke stands")
    is_computers = game.is_computers_shot(index)
    return ("The computer's shot stands", "Step to one of your own") if is_computers else ()
