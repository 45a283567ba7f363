"""The tutor's front page: the world, or a part of it, coloured by what has been learnt."""

from dataclasses import replace
from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.world import terrain
from cart.games.world.atlas import STATES
from cart.games.world.projection import MapView
from cart.games.world.raster import raster
from cart.games.world.screens import labels
from cart.games.world.screens.map_picture import ground, paints
from cart.games.world.screens.map_screen import MapPrompt, MapScreen
from cart.games.world.screens.map_styles import pens
from cart.games.world.screens.markers import discs
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.typeface import typeface
from cart.games.world.tutor import COURSES, WHOLE_WORLD, Course, Grade
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE
from cart.ui.commands import Command
from cart.ui.work import Steps

# Each map's centre, and the degrees of latitude that it spans.
VIEWS = {
    WHOLE_WORLD: MapView(lat=2, lon=11.5, span=176, true_at=50),
    "Europe": MapView(lat=50, lon=10, span=35),
    "Asia": MapView(lat=22, lon=86, span=70),
    "Africa": MapView(lat=1, lon=18, span=78),
    "North America": MapView(lat=37, lon=-88, span=64),
    "South America": MapView(lat=-21, lon=-60, span=72),
    "Oceania": MapView(lat=-15, lon=172, span=76),
    STATES: MapView(lat=42, lon=-114, span=56),
}
_TINT_AND_SHADE = bytes(pixel & (terrain.TINT | terrain.SHADE) for pixel in range(256))
_LEGEND = {
    Grade.MASTERED: "mastered",
    Grade.LEARNING: "learning",
    Grade.MISSED: "missed",
    Grade.UNSEEN: "new",
}


class MasteryPicture(MapScreen):
    def swatch(self, grade: Grade, side: int, mono: bool) -> Canvas:
        """A square of land of that grade."""
        land = 1 | grade << terrain.SHADE_SHIFT
        square = bytes(land | terrain.ODD * ((x + y) % 2) for y in range(side) for x in range(side))
        return Canvas.of(side, square.translate(pens(self.style.mastery, mono)))

    def drawing(self, mono: bool) -> Steps[Canvas]:
        atlas, memory = self.session.atlas, self.session.memory
        course = self.session.settings.course
        view = self.fitted(VIEWS[course.part])
        capitals = course.capitals(atlas)
        grades = {capital.code: int(memory.grade(capital.code)) for capital in capitals}
        pixels = yield from terrain.render(view, paints(atlas, course.part == STATES, grades))
        yield None
        canvas = ground(self.style, view, pixels, self.style.mastery, mono)
        yield None
        # A land that is too small to see gets a dot.
        radii, bare = self.style.radii(self.layout.circle), pixels.translate(_TINT_AND_SHADE)
        radius = self.layout.circle + (course.part != WHOLE_WORLD)
        dots = {grade: self._dot(grade, radius, mono) for grade in Grade}
        for capital, x, y in labels.spots(view, capitals):
            grade = memory.grade(capital.code)
            land = raster().tints[atlas.era][capital.code] | grade << terrain.SHADE_SHIFT
            around = Rect(x, y, 1, 1).grown(2 * radii.x)
            is_small = _pixels_of(land, bare, view.width, around) < 3 * radii.x * radii.y
            if is_small and (grade or course.part != WHOLE_WORLD):
                canvas.blit_centred(dots[grade], Point(x, y))
        return canvas

    def _dot(self, grade: Grade, radius: float, mono: bool) -> Canvas:
        """A disc in the same pattern as land of that grade, with a dark rim."""
        disc = discs(self.style.mode.pixel_aspect, (radius, BLACK), (radius - 1, WHITE))
        pattern = self.swatch(grade, disc.width, mono).pixels
        pixels = bytes(pattern[at] if pen == WHITE else pen for at, pen in enumerate(disc.pixels))
        return Canvas.of(disc.width, pixels)


def _pixels_of(land: int, pixels: bytes, width: int, area: Rect) -> int:
    starts = (y * width + area.x for y in range(max(area.y, 0), area.bottom))
    return sum(pixels.count(land, start, start + area.w) for start in starts)


class MasteryMap(MapPrompt[str]):
    """Sets the player's course. Closes with END, or with anything else for a lesson."""

    map: MasteryPicture

    def __init__(self, session: WorldSession) -> None:
        super().__init__(MasteryPicture(session))
        self._begin_map()

    def draw(self) -> None:
        map, screen, course = self.map, self.map.screen, self.session.settings.course
        map.draw()
        y = map.layout.lines[0]
        map.fit(map.layout.margin, y, f"◄ {course.part} ►", map.style.bright, screen.width // 2)
        x = screen.width - map.layout.margin - map.letter_width * len(f"▲▼ {self._form}")
        map.fit(x, y, f"▲▼ {self._form}", WHITE, screen.width // 2)
        self._draw_legend()
        self.footer(
            "Arrows choose.   ENTER starts the lesson.   END goes back.", "Tap the map to start."
        )

    def words(self) -> list[str]:
        course = self.session.settings.course
        tally = ", ".join(f"{self._tally[grade]} {word}" for grade, word in _LEGEND.items())
        return [f"{{{course.part}}}: {tally}.", f"The lesson has {self._form.lower()}."]

    @property
    def _form(self) -> str:
        return "Four choices" if self.session.settings.course.four_choices else "Typed answers"

    def close_up(self) -> None:
        """The whole map matters, so no part of it is enlarged."""

    def commands(self) -> list[Command]:
        back, forth, form = self.map.layout.course
        return [
            self.enter_command("Start", "Start the lesson"),
            Command("left", "◄ Region", partial(self._turn, -1), "Choose the region", area=back),
            Command("right", "Region ►", partial(self._turn, 1), "Choose the region", area=forth),
            Command(
                "down up", "Type/pick", self._change_form, "Type, or pick from four", area=form
            ),
            self.end_command(),
            *self.map.commands(),
        ]

    def on_press(self, button: Button, at: Point) -> None:
        if self.map.area.holds(at):
            self.close("")

    def _change_form(self) -> None:
        course = self.session.settings.course
        self._choose(replace(course, four_choices=not course.four_choices))

    def _turn(self, by: int) -> None:
        course = self.session.settings.course
        part = COURSES[(COURSES.index(course.part) + by) % len(COURSES)]
        self._choose(replace(course, part=part))
        self._begin_map()

    def _choose(self, course: Course) -> None:
        self.session.set_up(replace(self.session.settings, course=course))

    def _begin_map(self) -> None:
        session = self.session
        capitals = session.settings.course.capitals(session.atlas)
        self._tally = session.memory.tally(capitals)
        self.map.status = f"Mastered {self._tally[Grade.MASTERED]} of {len(capitals)}"
        self.map.begin()

    def _draw_legend(self) -> None:
        map, screen = self.map, self.map.screen
        side, width = screen.font.height, (screen.width - map.layout.margin) // len(_LEGEND)
        for at, (grade, word) in enumerate(_LEGEND.items()):
            swatch = Rect(map.layout.margin + at * width, map.layout.legend, side, side)
            screen.blit(map.swatch(grade, side, screen.mono), swatch.x, swatch.y)
            screen.frame(swatch, WHITE)
            text = f"{self._tally[grade]} {word}"
            x = swatch.right + side // 2
            if map.style.is_narrow:
                typeface("mixed").write(screen, x, swatch.y - 2, text, WHITE)
            else:
                screen.text(x, swatch.y, text, WHITE)
