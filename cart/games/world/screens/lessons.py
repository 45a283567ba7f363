"""The tutor's lessons: the capitals that are due, typed or picked from four."""

from cart.games.world.marking import Mark
from cart.games.world.quiz import Sitting
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.choices import pick
from cart.games.world.screens.mastery import MasteryMap
from cart.games.world.screens.play import Answer, pose, typed_answer, verdict
from cart.games.world.screens.prompt import is_end
from cart.games.world.screens.review import review
from cart.games.world.screens.session import WorldSession
from cart.games.world.tutor import choices
from cart.ui.scene import Flow


def tutor(session: WorldSession) -> Flow:
    while not is_end((yield from MasteryMap(session).ask())):
        yield from _lesson(session)


def _lesson(session: WorldSession) -> Flow:
    console, course, sitting = session.console, session.settings.course, Sitting()
    map = CapitalMap(session, with_choices=course.four_choices)
    capitals = course.capitals(session.atlas)
    while True:
        capital = session.memory.next(capitals, console.today, console.rng)
        offered = choices(capital, capitals, console.rng) if course.four_choices else ()
        pose(map, capital, sitting, offered)
        if not offered:
            answer = yield from typed_answer(map, capital)
        elif picked := (yield from pick(map, offered)):
            mark = Mark.RIGHT if picked == capital else Mark.WRONG
            given = picked.country if session.settings.countries_only else picked.name
            answer = Answer(mark, given, capital.note)
        else:
            answer = None
        if answer is None:
            break
        sitting.count(capital, answer.is_right)
        helped = course.four_choices or session.settings.countries_only
        session.answered(capital, answer.is_right, helped, scored=None)
        if is_end((yield from verdict(map, capital, answer, sitting))):
            break
    yield from review(session, sitting)
