"""The map of one capital, to pan and zoom."""

from dataclasses import replace
from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.projection import SPANS, MapView
from cart.games.world.record import SIZES
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.map_screen import MapPrompt
from cart.games.world.screens.session import WorldSession
from cart.ui.commands import Command, arrows

_TREMBLE = 8  # canvas pixels that a press may move, and still be a click


class StudyMap(MapPrompt[str]):
    map: CapitalMap
    _pressed: tuple[Point, MapView] | None = None  # where the button went down, and the view then
    _is_dragging = False

    def __init__(
        self, session: WorldSession, capital: Capital, *, is_in_tour: bool = False
    ) -> None:
        super().__init__(CapitalMap(session))
        self._next = "on" if is_in_tour else "back"
        self.size = session.settings.size
        self._turn_to(capital)

    @property
    def _where(self) -> str:
        return (
            "A state capital of the USA" if self.capital.is_us_state else f"In {self.capital.part}"
        )

    def words(self) -> list[str]:
        return [f"{{{self.capital.name}}}. {self._where}.", self.capital.note, self.map.clues()]

    def draw(self) -> None:
        map, capital = self.map, self.capital
        map.draw()
        map.say(0, capital.name, map.style.bright)
        map.say(1, self._where)
        map.note(capital.note)
        self.footer(
            f"Drag or arrows pan.  + and - zoom.  HOME centres.  ENTER goes {self._next}.",
            f"Drag the map, or tap a capital.  Tap here to go {self._next}.",
        )

    def commands(self) -> list[Command]:
        return [
            self.enter_command(f"Go {self._next}", f"Go {self._next}"),
            Command("+ =", "Zoom +", partial(self.on_wheel, 1), "Zoom in"),
            Command("- _", "Zoom -", partial(self.on_wheel, -1), "Zoom out"),
            Command("home", "Centre", lambda: self._turn_to(self.capital), "Centre the capital"),
            self.end_command(),
            *self.map.commands(),
            *arrows(self._pan, "Pan the map", gesture="Drag"),
        ]

    def _pan(self, east: int, south: int) -> None:
        step = self.view.height // 5
        self._show(self.view.panned(east * step, south * step), slides=False)

    def on_wheel(self, steps: int) -> None:
        self.size = max(SIZES[0], min(SIZES[-1], self.size + steps))
        self._show(replace(self.view, span=SPANS[self.size]))

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right" or not self.map.area.holds(at):
            self.close("")
        else:
            self._pressed, self._is_dragging = (at, self.view), False

    def on_move(self, at: Point) -> None:
        if self._pressed:
            (x, y), view = self._pressed
            self._is_dragging |= max(abs(x - at.x), abs(y - at.y)) * self.screen.unit.x > _TREMBLE
            if self._is_dragging:
                self._show(replace(view, span=self.view.span).panned(x - at.x, y - at.y))
                self.redraw()

    def on_release(self, button: Button, at: Point) -> None:
        """A click on a capital or its name turns to it. Any other place comes to the centre."""
        area, picture, (right, down) = self.map.area, self.map.picture, self.map.offset
        if self._pressed and picture and not self._is_dragging:
            x, y = self._pressed[0].x - area.x, self._pressed[0].y - area.y
            if capital := picture.capital_at(x - right, y - down):
                self._turn_to(capital)
            else:
                self._show(self.view.panned(x - area.w // 2, y - area.h // 2))
        self._pressed = None

    def on_blur(self) -> None:
        self._pressed = None

    def _turn_to(self, capital: Capital) -> None:
        self.capital = capital
        self._show(self.map.view_of(capital, SPANS[self.size]))

    def _show(self, view: MapView, *, slides: bool = True) -> None:
        self.view, self.map.slides = view, slides
        self.map.status = f"Map size {self.size}"
        self.map.show(self.capital, view, secret=False)
