"""Pool's part of the disk of the day: a layout to clear in par, and the Hustler's solution."""

from datetime import date

from cart.games.pool.opponent.search import Plan
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.rules import daily
from cart.games.pool.rules.game import Game
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.computer import ready
from cart.games.pool.screens.final import ResultBoard
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.turns import computers_move, play_rack, shoot
from cart.ui.chooser import Choice, Chooser
from cart.ui.console import Console
from cart.ui.program import Attempt, DailyPart, Medal, Result
from cart.ui.scene import Flow


class DailyPoolSession(PoolSession):
    """This session writes none of Pool's files. Everybody starts with the guide on."""

    def __init__(self, console: Console, game: Game, attempt: Attempt | None = None) -> None:
        super().__init__(console)
        self.guide = True
        self._attempt = attempt
        self.begin(game)

    @property
    def goal(self) -> tuple[str, ...]:
        return (f"Clear the table in {self.game.setup.par} strokes",)

    def switch_guide(self) -> None:
        self.guide = not self.guide

    def strike(self, stroke: Stroke) -> None:
        if self._attempt:
            self._attempt.add(daily.move_text(self.game.position, stroke))
        super().strike(stroke)

    def _save(self) -> None:
        if self._attempt and self.game.position.ending:
            self._attempt.finish(
                Result(_summary(self.game), daily.marks(self.game), medal_for(self.game))
            )


class DayResult(ResultBoard[None]):
    closes_on_escape = True
    captions = ("Go on",)

    def __init__(self, session: PoolSession, headline: str, remark: str) -> None:
        super().__init__(session, Voice.OVER.value)
        down, left = session.game.position.pocketed, session.game.position.colours
        unfinished = f"{wording.counted(len(down), 'ball')} down, {len(left)} left"
        self._lines = (headline, unfinished if left else _summary(session.game), remark)
        go_on = Choice(None, "Go on", label="Go on", keys="enter", area=layout.FINAL_BUTTONS[1])
        self.chooser = Chooser([go_on], self.close, steps={}, margin=2)

    def lines(self) -> tuple[str, str, str]:
        return self._lines


def medal_for(game: Game) -> Medal:
    """Clearing the table earns bronze, one over par silver, and par or better gold."""
    if game.position.colours:
        return Medal.NONE
    over = game.position.strokes - game.setup.par
    return Medal.GOLD if over <= 0 else Medal.SILVER if over == 1 else Medal.BRONZE


def _play(console: Console, attempt: Attempt) -> Flow:
    session = DailyPoolSession(console, daily.replayed(attempt.day, attempt.moves), attempt)
    yield from play_rack(session)
    position = session.game.position
    assert position.ending
    remark, medal = _against_par(session.game), medal_for(session.game)
    remark = f"{remark}: {medal.name.lower()} medal" if medal else remark
    yield DayResult(session, position.ending.value, remark)


def _show_solution(console: Console, day: date) -> Flow:
    of_the_day = daily.layout_of(day)
    session = DailyPoolSession(console, of_the_day.game())
    for number, stroke in enumerate(of_the_day.solution, 1):
        english = stroke.english.name.lower()
        session.announcer.show(f"The Hustler's stroke {number}", f"{english} English")
        yield from computers_move(session, ready(Plan(None, stroke)))
        yield from shoot(session, stroke)
    yield DayResult(session, "The Hustler's way", _against_par(session.game))


def _summary(game: Game) -> str:
    position = game.position
    left = len(position.colours)
    outcome = (
        f"{wording.counted(left, 'ball')} left"
        if left
        else wording.counted(position.strokes, "stroke")
    )
    return f"{outcome}, par {game.setup.par}"


def _against_par(game: Game) -> str:
    over = game.position.strokes - game.setup.par
    if game.position.colours:
        return f"The limit is {game.position.strokes} strokes"
    return f"{over} over par" if over > 0 else f"{-over} under par" if over else "Level par"


DAILY = DailyPart(
    task="Clear the table in par",
    play=_play,
    solution=_show_solution,
    medals="Bronze clear, silver par+1, gold par",
)
