"""The numbered lists of the state and the national capitals."""

from collections.abc import Sequence
from functools import partial

from cart.core.geometry import Point, Rect
from cart.games.world.atlas import Capital
from cart.games.world.printout import short_name
from cart.games.world.screens import layout
from cart.games.world.screens.prompt import END, REDO, is_end
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.study_map import StudyMap
from cart.games.world.screens.text_page import TextPage, cells
from cart.ui.chooser import Choice
from cart.ui.commands import Command
from cart.ui.dos import number_in
from cart.ui.scene import Flow
from cart.ui.skins import plain

PER_PAGE = 60
NEXT_PAGE = 999

_BACK = "\b"  # The page closes with this for PgUp. A player cannot type it.


def study_states(session: WorldSession) -> Flow:
    return _study(session, "CAPITALS OF THE USA", session.atlas.states)


def study_nations(session: WorldSession) -> Flow:
    return _study(session, "NATIONAL CAPITALS", session.atlas.nations)


def _study(session: WorldSession, title: str, capitals: Sequence[Capital]) -> Flow:
    pages = -(-len(capitals) // PER_PAGE)
    at, complaint = 0, ""
    while True:
        heading = title if pages == 1 else f"{title}, page {at + 1} of {pages}"
        page = _list_page(TextPage(session, heading), capitals, at)
        page.heading = "US states" if pages == 1 else f"Nations, page {at + 1} of {pages}"
        page.words.append("Pick a capital to see its map.")
        page.complain(complaint)
        typed, complaint = (yield from page.ask()), ""
        number = number_in(typed)
        if typed == _BACK or number == NEXT_PAGE:
            at = (at + (1 if number else -1)) % pages
        elif number is not None and 1 <= number <= len(capitals):
            typed = yield from StudyMap(session, capitals[number - 1]).ask()
        else:
            complaint = REDO if number is None else f"The numbers go from 1 to {len(capitals)}"
        if is_end(typed):
            return


def _list_page(page: TextPage[str], capitals: Sequence[Capital], at: int) -> TextPage[str]:
    first = at * PER_PAGE
    shown = capitals[first : first + PER_PAGE]
    rows = -(-len(shown) // layout.STUDY_COLUMNS)
    area = layout.STUDY_LIST.moved(0, (layout.STUDY_LIST.h - rows + 1) // 2 * (at == 0))
    places, notes = cells(area, layout.STUDY_COLUMNS, rows), []
    for number, (capital, place) in enumerate(zip(shown, places, strict=False), first + 1):
        if country := _add_entry(page, number, capital, place):
            notes.append(f" *{{{number}}} {country} ")
    page.rule(layout.PROMPT_ROW - 1)
    page.put(layout.MARGIN - 1, layout.PROMPT_ROW - 1, "".join(notes))
    turns = len(capitals) > PER_PAGE
    prompt = "Type a number, " + "{999} for the next page, " * turns + "or {END}?"
    if turns:
        page.more_commands += [
            Command("pagedown", "Next", partial(page.close, str(NEXT_PAGE)), "Next page"),
            Command("pageup", "Back", partial(page.close, _BACK), "Page back"),
        ]
    page.more_commands.append(Command("end", END, partial(page.close, END), "Leave the list"))
    for word, text in (str(NEXT_PAGE), "Next page"), (END, "Leave the list"):
        if (column := plain(prompt).find(word)) > 0:
            area = Rect(layout.MARGIN + column, layout.PROMPT_ROW, len(word), 1)
            page.choices.append(Choice(word, text, area=area))
    page.prompt(Point(layout.MARGIN, layout.PROMPT_ROW), prompt)
    if not page.console.touch:  # A phone needs the room for the names, which are buttons.
        page.keyboard = "digits"
    return page


def _add_entry(page: TextPage[str], number: int, capital: Capital, place: Rect) -> str:
    """Write one entry within `place`. Returns the country, if that must go into a footnote."""
    digits = 2 if number <= 100 else 3  # Number 100 ends a column of two-digit numbers.
    room = place.w - digits - 1
    postal = f"{capital.city}, {capital.code[-2:]}"
    name = postal if capital.is_us_state else short_name(capital, room - 1)
    fits = len(name) <= room
    name = name if fits else f"{capital.city}*"
    indent = digits - len(str(number)) + (len(name) < room)
    page.put(place.x + indent, place.y, f"{{{number}}} {name}")
    page.choices.append(Choice(str(number), f"{number} {capital.name}", area=place))
    return "" if fits else capital.country
