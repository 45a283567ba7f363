"""The order of the screens: from the title page to the control screen."""

from dataclasses import replace

from cart.games.world.atlas import TODAY, YEAR_1989
from cart.games.world.screens.control import EXIT, ControlScreen, Line
from cart.games.world.screens.lessons import tutor
from cart.games.world.screens.play import play
from cart.games.world.screens.printer import print_capitals
from cart.games.world.screens.prompt import REDO
from cart.games.world.screens.quick import quick
from cart.games.world.screens.scores import show_scores
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.setup import set_up
from cart.games.world.screens.study import study_nations, study_states
from cart.games.world.screens.title import sign_in
from cart.ui.console import Console
from cart.ui.dos import number_in
from cart.ui.scene import Flow


def run(console: Console) -> Flow:
    session = yield from sign_in(console, lambda: quick(console))
    yield from show_scores(session)
    complaint = ""
    while True:
        answer, complaint = (yield from ControlScreen(session, _LINES, complaint).ask()), ""
        if not isinstance(answer, str):
            yield from answer(session)
            continue
        number = number_in(answer.strip() or "1")
        if number == EXIT:
            return
        if number is not None and 1 <= number <= len(_LINES):
            yield from _LINES[number - 1].flow(session)
        else:
            complaint = REDO if number is None else f"Type 1 to {len(_LINES)}, or {EXIT}"


def _change_atlas(session: WorldSession) -> Flow:
    era = YEAR_1989 if session.settings.era == TODAY else TODAY
    session.set_up(replace(session.settings, era=era))
    yield from show_scores(session)


_LINES = (
    Line("Play The WORLD Name Game", "Play", play),
    Line("Study Capitals of the USA", "USA", study_states),
    Line("Study National Capitals", "Nations", study_nations),
    Line("Set Up the game", "Set up", set_up),
    Line("Print the Capitals", "Print", print_capitals),
    Line("Learn with the Tutor", "Tutor", tutor),
    Line("Turn to the Atlas of {year}", "Atlas", _change_atlas),
)
