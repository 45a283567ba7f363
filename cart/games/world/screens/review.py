"""The lists of missed capitals: after a sitting, and at any time from the control screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.printout import short_name
from cart.games.world.quiz import Sitting
from cart.games.world.record import percent
from cart.games.world.screens import block_art, layout
from cart.games.world.screens.commands import end_command
from cart.games.world.screens.prompt import is_end
from cart.games.world.screens.scores import tally
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.study_map import StudyMap
from cart.games.world.screens.text_page import BUTTON, GOOD, MARKED, STRONG, TextPage, cells
from cart.machine.text import Ink, Mda, Style
from cart.ui.chooser import Choice
from cart.ui.commands import Command
from cart.ui.scene import Asking, Flow

_PIN = Style(Ink.YELLOW, Ink.RED, Mda.BRIGHT)
_PRAISE = ((100, "PERFECT!"), (70, "WELL DONE"), (30, "GOOD TRY"), (0, "KEEP ON!"))  # from percent
_PLACES = list(cells(layout.MISSED_LIST, layout.MISSED_COLUMNS))


class Sequel(NamedTuple):
    """What quick play adds to its result, where Enter starts another round."""

    news: str
    buttons: Sequence[Command]


def review(session: WorldSession, sitting: Sitting, sequel: Sequel | None = None) -> Asking[bool]:
    """The score and the misses. Returns whether the player went on with Enter."""
    if not sitting.attempts:
        return False
    share = percent(sitting.correct, sitting.attempts)
    praise = next(words for least, words in _PRAISE if share >= least)
    result = f"{{{tally(sitting.correct, sitting.attempts)}}}, {share} percent"
    sentences = f"You got {{{sitting.correct} of {sitting.attempts}}} right, or {share} percent."
    best = session.record.best(session.settings.era)
    if sitting.saved in best and len(best) > 1:
        rank = f"number {best.index(sitting.saved) + 1} of your best"
        result, sentences = f"{result}: {rank}", f"{sentences} That is {rank} sittings."

    def new_page(is_last: bool) -> TextPage[Capital]:
        page: TextPage[Capital] = TextPage(session, "THIS SITTING", headline=praise)
        page.centre(layout.RESULT_ROW, result, STRONG)
        page.heading, page.words = praise.capitalize(), [sentences]
        return _with_sequel(page, sequel) if sequel and is_last else page.pause()

    return (yield from _list(session, sitting.missed, new_page, "You did not miss a single one!"))


def _with_sequel(page: TextPage[Capital], sequel: Sequel) -> TextPage[Capital]:
    page.centre(layout.RESULT_ROW - 1, sequel.news, GOOD)
    end = end_command(page, layout.MORE_END)
    places = layout.RESULT_BUTTONS[-len(sequel.buttons) :]
    for button, area in zip((*sequel.buttons, end), (*places, layout.MORE_END), strict=True):
        key = "" if button is end or page.console.touch else f"{button.chord.upper()} "
        page.put(area.x, area.y, (key + button.label).center(area.w), BUTTON)
        page.more_commands.append(button._replace(area=area, menu=""))
    page.enter_label = "Play on"
    return page.pause(f"{page.go_on} to play on:")


def show_missed(session: WorldSession) -> Flow:
    """The list comes from what the tutor remembers, so it outlasts the sitting and a restart."""

    def new_page(is_last: bool) -> TextPage[Capital]:
        page: TextPage[Capital] = TextPage(session, "STILL TO LEARN", headline="MISSED")
        page.centre(layout.RESULT_ROW, "Each stays here until you get it right.", STRONG)
        return page.pause()

    missed = session.memory.missed(session.atlas.capitals)
    yield from _list(session, missed, new_page, "There are none just now.")


def _list(
    session: WorldSession,
    missed: Sequence[Capital],
    new_page: Callable[[bool], TextPage[Capital]],
    if_none: str,
) -> Asking[bool]:
    """Choosing a capital shows its map again. Returns False for END."""
    first = 0
    while first < max(len(missed), 1):
        end = first + len(_PLACES)
        page, shown = new_page(end >= len(missed)), missed[first:end]
        page.rule(layout.MISSED_LIST.y - 1)
        if missed:
            count = f"these {len(missed)}" if missed[1:] else "this one"
            how = "Tap a name" if session.console.touch else "Click a name, or use the arrows,"
            page.centre(layout.RESULT_ROW + 1, f"You missed {count}. {how} to see its map.")
        else:
            page.put(layout.MISSED_LIST.x + 2, layout.MISSED_LIST.centre.y, if_none, GOOD)
            page.words.append(if_none)
        _add_capitals(page, shown)
        picked = yield from page.ask()
        if picked == "":
            first = end
        elif isinstance(picked, str) or is_end((yield from StudyMap(session, picked).ask())):
            return False
    return True


def _add_capitals(page: TextPage[Capital], capitals: Sequence[Capital]) -> None:
    """If the names fit in one column, a small map with their pins fills the other."""
    for capital, place in zip(capitals, _PLACES, strict=False):
        page.put(place.x + 1, place.y, "♦", MARKED)
        page.put(place.x + 3, place.y, short_name(capital, place.w - 4), STRONG)
        page.choices.append(Choice(capital, capital.name, area=place))
    if len(capitals) <= layout.MISSED_LIST.h:
        left, top, _, _ = layout.MISSED_MAP
        page.add_art(Point(left, top), block_art.art("flat"))
        for capital in capitals:
            x, y = block_art.on_flat_map(capital.lat, capital.lon)
            page.put(left + x, top + y, "♦", _PIN)
