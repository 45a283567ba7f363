"""The study lists, and the map of a chosen capital."""

from collections.abc import Sequence
from dataclasses import replace

from cart.games.world.atlas import Capital
from cart.games.world.record import SIZES
from cart.games.world.screens import layout
from cart.games.world.screens.asking import END, REDO, Shortcut, is_end
from cart.games.world.screens.board import MapBoard, OnBoard
from cart.games.world.screens.page import Choice, Page, cells, cut
from cart.games.world.screens.player import Player
from cart.games.world.view import SPANS, View
from cart.machine.geometry import Point, Rect
from cart.ui.console import Console
from cart.ui.dos import number_in
from cart.ui.events import ARROWS, Button, Key, SoftKey
from cart.ui.scene import Flow
from cart.ui.skins import plain

PER_PAGE = 60
NEXT_PAGE = 999

_BACK = "\b"  # No typing can give it.
_TURNS = (Shortcut("Back", "pageup", _BACK), Shortcut("Next", "pagedown", str(NEXT_PAGE)))
_ZOOMS = {"+": 1, "=": 1, "-": -1, "_": -1}


def study_states(console: Console, player: Player) -> Flow:
    return _study(console, player, "CAPITALS OF THE USA", player.atlas.states)


def study_nations(console: Console, player: Player) -> Flow:
    return _study(console, player, "NATIONAL CAPITALS", player.atlas.nations)


def _study(console: Console, player: Player, title: str, capitals: Sequence[Capital]) -> Flow:
    pages = -(-len(capitals) // PER_PAGE)
    at, complaint = 0, ""
    while True:
        heading = title if pages == 1 else f"{title}, page {at + 1} of {pages}"
        page = _list_page(Page(console, player, heading), capitals, at)
        page.complain(complaint)
        typed, complaint = (yield page), ""
        number = number_in(typed)
        if typed == _BACK or number == NEXT_PAGE:
            at = (at + (1 if number else -1)) % pages
        elif number is not None and 1 <= number <= len(capitals):
            typed = yield look_at(console, player, capitals[number - 1])
        else:
            complaint = REDO if number is None else f"The numbers go from 1 to {len(capitals)}"
        if is_end(typed):
            return


def _list_page(page: Page, capitals: Sequence[Capital], at: int) -> Page:
    first = at * PER_PAGE
    shown = capitals[first : first + PER_PAGE]
    rows = -(-len(shown) // layout.STUDY_COLUMNS)
    area = layout.STUDY_LIST.moved(0, (layout.STUDY_LIST.h - rows + 1) // 2 * (at == 0))
    places = cells(area, layout.STUDY_COLUMNS, rows)
    for number, (capital, place) in enumerate(zip(shown, places, strict=False), first + 1):
        name = cut(capital.short_name, place.w - 5)
        page.offer(place, f" {{{number:3}}} {name}", str(number))
    page.rule(layout.PROMPT_ROW - 1)
    turns = _TURNS if len(capitals) > PER_PAGE else ()
    prompt = "Type a number, " + "{999} for the next page, " * bool(turns) + "or {END}?"
    for word in (str(NEXT_PAGE), END.answer):
        if (column := plain(prompt).find(word)) > 0:
            page.choices.append(Choice(Rect(layout.MARGIN + column, layout.PROMPT_ROW, 3, 1), word))
    return page.ask(Point(layout.MARGIN, layout.PROMPT_ROW), prompt, (*turns, END), "digits")


def look_at(console: Console, player: Player, capital: Capital) -> "StudyMap":
    return StudyMap(MapBoard(console, player), capital)


class StudyMap(OnBoard):
    board: MapBoard

    def __init__(self, board: MapBoard, capital: Capital) -> None:
        super().__init__(board, len(END.answer))
        self.size = board.player.settings.size
        self._turn_to(capital)

    def draw(self) -> None:
        board, capital = self.board, self.capital
        board.draw()
        board.say(0, capital.name, board.look.bright)
        board.say(1, "A state capital of the USA" if capital.is_us_state else f"In {capital.part}")
        board.small("note", capital.note)
        board.small("hint", "Arrows pan.  + and - zoom.  HOME centres.  ENTER goes back.")
        board.end_button(self.line.text)

    def soft_keys(self) -> Sequence[SoftKey]:
        pans = map(SoftKey, "◄►▲▼", ARROWS)
        zooms = SoftKey("Zoom in", "+"), SoftKey("Zoom out", "-"), SoftKey("Centre", "home")
        return [*pans, *zooms, SoftKey("List", "enter"), SoftKey("END", END.chord)]

    def on_key(self, key: Key) -> None:
        if key.name in ARROWS:
            east, south = ARROWS[key.name]
            step = self.view.height // 5
            self._look(self.view.panned(east * step, south * step))
        elif key.text in _ZOOMS:
            self.on_wheel(_ZOOMS[key.text])
        elif key.name == "home":
            self._turn_to(self.capital)
        else:
            super().on_key(key)

    def on_wheel(self, steps: int) -> None:
        self.size = max(SIZES[0], min(SIZES[-1], self.size + steps))
        self._look(replace(self.view, span=SPANS[self.size]))

    def on_click(self, button: Button, at: Point) -> None:
        """A click on a capital or its name turns to it. Any other place comes to the centre."""
        area, chart = self.board.area, self.board.chart
        if button == "right" or not area.holds(at):
            self.close("")
        elif chart is not None:
            x, y = at.x - area.x, at.y - area.y
            if capital := chart.capital_at(x, y):
                self._turn_to(capital)
            else:
                self._look(self.view.panned(x - area.w // 2, y - area.h // 2))

    def _turn_to(self, capital: Capital) -> None:
        self.capital = capital
        self._look(self.board.view_of(capital, self.size))

    def _look(self, view: View) -> None:
        self.view = view
        self.board.status = f"Map size {self.size}"
        self.board.show(self.capital, view, secret=False)
