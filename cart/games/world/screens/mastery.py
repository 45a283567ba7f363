"""The tutor's front page: the world, or a part of it, coloured by what has been learnt."""

from collections.abc import Sequence
from dataclasses import replace

from cart.games.world import labels, relief
from cart.games.world.atlas import STATES
from cart.games.world.raster import raster
from cart.games.world.screens.asking import END
from cart.games.world.screens.board import Board, Drawing, OnBoard
from cart.games.world.screens.chart import ground, paints
from cart.games.world.screens.looks import pens
from cart.games.world.screens.player import Player
from cart.games.world.tutor import COURSES, WHOLE_WORLD, Grade
from cart.games.world.view import View
from cart.machine.canvas import Canvas
from cart.machine.geometry import Point, Rect
from cart.machine.palette import BLACK, WHITE
from cart.ui.console import Console
from cart.ui.events import Button, Key, SoftKey

# The latitude and longitude of each map's centre, and the degrees of latitude that it spans.
_FRAMES = {
    WHOLE_WORLD: (8, 11.5, 156),
    "Europe": (50, 10, 35),
    "Asia": (22, 86, 68),
    "Africa": (1, 18, 78),
    "North America": (37, -88, 64),
    "South America": (-21, -60, 72),
    "Oceania": (-15, 172, 68),
    STATES: (42, -114, 50),
}
_WORLD_TRUE_AT = 46
_TINT_AND_SHADE = bytes(pixel & (relief.TINT | relief.SHADE) for pixel in range(256))
_LEGEND = {
    Grade.MASTERED: "mastered",
    Grade.LEARNING: "learning",
    Grade.MISSED: "missed",
    Grade.UNSEEN: "new",
}


class MasteryBoard(Board):
    def swatch(self, grade: Grade, side: int, mono: bool) -> Canvas:
        """A square of land of that grade."""
        land = 1 | grade << relief.SHADE_SHIFT
        square = bytes(land | relief.ODD * ((x + y) % 2) for y in range(side) for x in range(side))
        return Canvas.of(side, square.translate(pens(self.look.mastery, mono)))

    def view_of(self, part: str) -> View:
        true_at = _WORLD_TRUE_AT if part == WHOLE_WORLD else None
        return View(*_FRAMES[part], self.area.w, self.area.h, true_at)

    def drawing(self, mono: bool) -> Drawing:
        atlas, memory, course = self.player.atlas, self.player.memory, self.player.course
        view, capitals = self.view_of(course.part), course.capitals(atlas)
        grades = {capital.code: int(memory.grade(capital.code)) for capital in capitals}
        pixels = yield from relief.survey(view, paints(atlas, course.part == STATES, grades))
        yield
        canvas = ground(self.look, view, pixels, self.look.mastery, mono)
        yield
        # Dots, for the lands that are too small to see.
        radius, bare = self.layout.circle, pixels.translate(_TINT_AND_SHADE)
        dots = [self.swatch(grade, 2 * radius - 1, mono) for grade in Grade]
        for capital, x, y in labels.spots(view, capitals):
            grade = memory.grade(capital.code)
            land = raster().tints[atlas.era][capital.code] | grade << relief.SHADE_SHIFT
            around = Rect(x, y, 1, 1).grown(2 * radius)
            is_small = _pixels_of(land, bare, view.width, around) < 3 * radius * radius
            if is_small and (grade or course.part != WHOLE_WORLD):
                canvas.blit(dots[grade], x - radius + 1, y - radius + 1)
                canvas.ring(x, y, radius, WHITE if mono and grade < Grade.LEARNING else BLACK)
        return canvas


def _pixels_of(land: int, pixels: bytes, width: int, area: Rect) -> int:
    starts = (y * width + area.x for y in range(max(area.y, 0), area.bottom))
    return sum(pixels.count(land, start, start + area.w) for start in starts)


class MasteryMap(OnBoard):
    """Sets the player's course. Closes with END, or with anything else for a lesson."""

    board: MasteryBoard

    def __init__(self, console: Console, player: Player) -> None:
        super().__init__(MasteryBoard(console, player), len(END.answer))
        self._player = player
        self._turn(0)

    def draw(self) -> None:
        board, screen, course = self.board, self.board.screen, self._player.course
        board.draw()
        form = "Four choices" if course.four_choices else "Typed answers"
        y = board.layout.lines[0]
        screen.text(board.layout.margin, y, f"◄ {course.part} ►", board.look.bright)
        screen.text(screen.width - board.layout.margin, y, f"▲▼ {form}", WHITE, align="right")
        self._draw_legend()
        board.small("hint", "Arrows choose.   ENTER starts the lesson.   END goes back.")
        board.end_button(self.line.text)

    def soft_keys(self) -> Sequence[SoftKey]:
        parts = SoftKey("◄ Region", "left"), SoftKey("Region ►", "right")
        form = "Type them" if self._player.course.four_choices else "4 choices"
        return [*parts, SoftKey(form, "down"), SoftKey("Start", "enter"), SoftKey("END", END.chord)]

    def on_key(self, key: Key) -> None:
        if key.name in ("left", "right"):
            self._turn(1 if key.name == "right" else -1)
        elif key.name in ("up", "down"):
            self._change_form()
        else:
            super().on_key(key)

    def on_click(self, button: Button, at: Point) -> None:
        if self.board.area.holds(at):
            self.close("")
        elif at.y >= self.board.area.bottom and at.x >= self.board.area.centre.x:
            self._change_form()
        elif at.y >= self.board.area.bottom:
            self._turn(-1 if at.x < self.board.layout.margin + 16 else 1)

    def _change_form(self) -> None:
        course = self._player.course
        self._player.course = replace(course, four_choices=not course.four_choices)

    def _turn(self, by: int) -> None:
        player = self._player
        part = COURSES[(COURSES.index(player.course.part) + by) % len(COURSES)]
        player.course = replace(player.course, part=part)
        capitals = player.course.capitals(player.atlas)
        self._tally = player.memory.tally(capitals)
        self.board.status = f"Mastered {self._tally[Grade.MASTERED]} of {len(capitals)}"
        self.board.begin()

    def _draw_legend(self) -> None:
        board, screen = self.board, self.board.screen
        side, width = screen.font.height, (screen.width - board.layout.margin) // len(_LEGEND)
        for at, (grade, word) in enumerate(_LEGEND.items()):
            swatch = Rect(board.layout.margin + at * width, board.layout.legend, side, side)
            screen.blit(board.swatch(grade, side, screen.mono), swatch.x, swatch.y)
            screen.frame(swatch, WHITE)
            text = f"{self._tally[grade]} {word}"
            board.fit(
                swatch.right + side // 2, swatch.y, text, WHITE, 0 if board.look.is_narrow else 20
            )
