"""The round that names a capital and asks the player to point to it on the map."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.world import printout, terrain
from cart.games.world.atlas import STATES, Capital
from cart.games.world.distance import kilometres, near_enough
from cart.games.world.projection import MapView, wrapped
from cart.games.world.rounds import RoundQuestion
from cart.games.world.screens import layout
from cart.games.world.screens.choices import end_in_menu
from cart.games.world.screens.map_picture import ground, paints
from cart.games.world.screens.map_screen import BLINK, MapPrompt
from cart.games.world.screens.map_styles import ROUND_STYLE
from cart.games.world.screens.markers import marker
from cart.games.world.screens.mastery import VIEWS
from cart.games.world.screens.prompt import END, is_end
from cart.games.world.screens.round import Round
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.verdict import Verdict
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE
from cart.ui.commands import Command, arrows
from cart.ui.scene import Asking
from cart.ui.work import Steps

_STYLE = replace(ROUND_STYLE, layout=layout.POINTING_MAP)
_STEP, _FINE_STEP = Point(8, 6), Point(1, 1)  # of the cross, for an arrow key
_ARM = Point(12, 9)  # of the cross


class PointingRound(Round):
    """The map is the capital's whole region, with no names and no circles."""

    def __init__(self, session: WorldSession, questions: Sequence[RoundQuestion]) -> None:
        super().__init__(session, questions, _STYLE)
        self.cross: Point | None = None  # on the screen
        self.distances: list[int] = []
        self.part = ""  # of the world, which the map shows
        self.focus = layout.POINTING_CLOSE_UP

    @property
    def view(self) -> MapView:
        return self.fitted(VIEWS[self.part])

    def ask(self, question: RoundQuestion) -> Asking[Verdict | None]:
        target, self.cross, self.focus = question.target, None, layout.POINTING_CLOSE_UP
        if target.part != self.part:
            self.part, self._canvas = target.part, None
            self.begin()
        if isinstance(at := (yield from Pointing(self, target).ask()), str):
            return None
        self.distances.append(kilometres(*self.position_of(at), target))
        self.count(self.distances[-1] <= near_enough(target))
        self.keep_in_close_up(self.pixel_of(target))
        return PointingVerdict(self, target)

    def summary(self) -> str:
        mean = 10 * round(sum(self.distances) / max(len(self.distances), 1) / 10)
        return f"The average distance was {mean:,} km."

    def pixel_of(self, capital: Capital) -> Point:
        x, y = self.view.place(capital.lat, capital.lon)
        return Point(x, y + self.area.y)

    def position_of(self, at: Point) -> tuple[float, float]:
        """The latitude and longitude of a point of the screen."""
        view = self.view
        lat = view.lat_at(at.y - self.area.y)
        return lat, wrapped(view.lon + (at.x - view.width // 2) / view.scale_along(lat))

    def keep_in_close_up(self, at: Point) -> None:
        """The close-up moves only for a point near its edge, so that a second tap can refine."""
        focus, area = self.focus, self.area
        if not focus.grown(-_ARM.x * 2).holds(at):
            x = min(max(at.x - focus.w // 2, area.x), area.right - focus.w)
            y = min(max(at.y - focus.h // 2, area.y), area.bottom - focus.h)
            self.focus = focus._replace(x=x, y=y)

    def drawing(self, mono: bool) -> Steps[Canvas]:
        view, with_states = self.view, self.part == STATES
        pixels = yield from terrain.render(view, paints(self.session.atlas, with_states, {}))
        yield None
        return ground(self.style, view, pixels, self.style.political, mono)

    def draw_cross(self) -> None:
        if self.cross:
            (x, y), (across, down) = self.cross, _ARM
            arms = Rect(x - across, y, 2 * across + 1, 1), Rect(x, y - down, 1, 2 * down + 1)
            with self.screen.clipped(self.area):
                # The arms are thick, so that they stand out from a monochrome map's borders.
                for rim, ink in (2, BLACK), (1, WHITE):
                    for arm in arms:
                        self.screen.fill(arm.grown(rim), ink)


class Pointing(MapPrompt[Point]):
    """A mouse answers with one click. A finger is less exact, so it only places the cross."""

    map: PointingRound

    def __init__(self, map: PointingRound, target: Capital) -> None:
        super().__init__(map)
        self.target = target
        self._tolerance = f"Within {near_enough(target)} km counts as right."

    def commands(self) -> list[Command]:
        is_placed = bool(self.map.cross or self.line.text)
        answer = self.enter_command("Answer", "Answer with the cross")
        return [
            answer._replace(enabled=is_placed, refusal="First put the cross on the map."),
            *arrows(partial(self._step, _STEP), "Move the cross", gesture="Drag"),
            *arrows(partial(self._step, _FINE_STEP), "Nudge it", held="shift+", gesture="Drag"),
            *self.map.button_commands(),
            end_in_menu(self),
        ]

    def words(self) -> list[str]:
        if cross := self.map.cross:
            lat, lon = self.map.position_of(cross)
            how = f"The cross is at {printout.latitude(lat)}, {printout.longitude(lon)}."
        else:
            how = "Tap the place, and then Answer." if self.console.touch else ""
        return [f"Where is {{{self.target.name}}}?", how, self._tolerance]

    def close_up(self) -> Rect:
        return self.map.focus

    def enter(self) -> None:
        typed = self.line.take()
        if is_end(typed):
            self.close(END)
        elif self.map.cross and not typed:
            self.close(self.map.cross)

    def draw(self) -> None:
        map = self.map
        map.draw()
        map.draw_cross()
        map.say(0, f"Where is {self.target.name}?", map.style.bright)
        map.say(1, self._tolerance, map.style.hint)
        self.footer("Click, or use arrows and ENTER.", "Tap there, and then Answer.")
        map.draw_buttons()

    def on_move(self, at: Point) -> None:
        if self.map.area.holds(at) and (self.console.held or not self.console.touch):
            self.map.cross = at
            self.shows_arrow = False
            self.redraw()
        elif not self.shows_arrow:
            self.shows_arrow = True
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if self.map.area.holds(at) and not self.map.is_busy:
            self.map.cross = at
            if not self.console.touch:
                self.close(at)

    def on_release(self, button: Button, at: Point) -> None:
        if self.map.cross:
            self.map.keep_in_close_up(self.map.cross)

    def _step(self, step: Point, east: int, south: int) -> None:
        area = self.map.area
        x, y = self.map.cross or area.centre
        x, y = x + east * step.x, y + south * step.y
        self.map.cross = Point(min(max(x, 0), area.right - 1), min(max(y, area.y), area.bottom - 1))
        self.map.keep_in_close_up(self.map.cross)


class PointingVerdict(Verdict):
    """A line leads from the cross to the capital."""

    map: PointingRound

    def __init__(self, map: PointingRound, target: Capital) -> None:
        words = "Right!" if map.rights[-1] else "That is too far."
        super().__init__(map, target, map.sitting, words, note="")
        self._distance = f"You were {map.distances[-1]:,} km from {target.city.removesuffix('.')}."

    def words(self) -> list[str]:
        capital = self.capital
        position = f"{printout.latitude(capital.lat)}, {printout.longitude(capital.lon)}"
        return [super().words()[0], self._distance, f"{capital.name} is at {position}."]

    def close_up(self) -> Rect:
        return self.map.focus

    def tick(self) -> None:
        super().tick()
        if self.console.clock % BLINK == 0:
            self.console.animate()

    def draw_answer(self) -> None:
        map, screen = self.map, self.map.screen
        map.say(1, self._distance, map.style.bright)
        (x, y), target = map.cross or map.area.centre, map.pixel_of(self.capital)
        blinked = self.console.clock // BLINK % 2 == 1
        with screen.clipped(map.area):
            for shadow, ink in (1, BLACK), (0, WHITE):
                screen.line(x + shadow, y + shadow, target.x + shadow, target.y + shadow, ink)
            map.draw_cross()
            screen.blit_centred(marker(map.style, mono=screen.mono, blinked=blinked), target)
