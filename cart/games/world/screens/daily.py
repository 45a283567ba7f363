"""WORLD's part of the disk of the day: five capitals, from easy to hard."""

from datetime import date

from cart.games.world.atlas import Capital
from cart.games.world.rounds import FIRST_WITHOUT_COUNTRY, daily_round
from cart.games.world.screens.prompt import is_end
from cart.games.world.screens.review import review
from cart.games.world.screens.round import ChoiceRound, guest_session
from cart.games.world.screens.study_map import StudyMap
from cart.ui.console import Console
from cart.ui.program import Attempt, DailyPart, Medal, Result
from cart.ui.scene import Flow

MEDALS = {3: Medal.BRONZE, 4: Medal.SILVER, 5: Medal.GOLD}  # by the number of right answers


def _play(console: Console, attempt: Attempt) -> Flow:
    """A move is the region code of the capital that was picked."""
    session = guest_session(console, attempt.day.isoformat())
    round = ChoiceRound(session, daily_round(attempt.day))
    round.with_countries = FIRST_WITHOUT_COUNTRY
    for move in attempt.moves:
        offered = round.question.offered if round.question else ()
        if picked := next((capital for capital in offered if capital.code == move), None):
            round.pick(picked)

    def finish_if_done() -> None:
        if round.question is None:
            correct, marks = sum(round.rights), "".join("+" if it else "-" for it in round.rights)
            medal = MEDALS.get(correct, Medal.NONE)
            attempt.finish(Result(f"{correct} of {len(marks)} capitals", marks, medal))

    def on_answer(asked: Capital) -> None:
        attempt.add(round.picks[-1].code)
        finish_if_done()

    finish_if_done()
    if (yield from round.play(on_answer)):
        yield from review(session, round.sitting)


def _solution(console: Console, day: date) -> Flow:
    session = guest_session(console, day.isoformat())
    for question in daily_round(day):
        if is_end((yield from StudyMap(session, question.target, is_in_tour=True).ask())):
            return


DAILY = DailyPart(
    task="Five capitals on the map",
    play=_play,
    solution=_solution,
    medals="Bronze 3 right, silver 4, gold 5",
)
