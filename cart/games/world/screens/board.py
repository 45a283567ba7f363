"""The graphics screen that questions, verdicts and study share: a header, a map and a panel."""

from collections.abc import Generator
from typing import Literal

from cart.games.world.atlas import DATED, TODAY, YEAR_1989, Capital
from cart.games.world.screens.asking import END, Asker
from cart.games.world.screens.chart import Chart, Subject
from cart.games.world.screens.looks import look_of
from cart.games.world.screens.player import Player
from cart.games.world.screens.typeface import typeface
from cart.games.world.view import SPANS, View
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.geometry import Point, Rect
from cart.machine.palette import BLACK, WHITE
from cart.ui.console import Console

Drawing = Generator[None, None, Canvas]

BLINK = 16  # frames
_STEPS_A_FRAME = 2
_HOMING_FRAMES = 12


class Board:
    """Shows a picture that takes several frames to draw. The last one stays up meanwhile."""

    def __init__(self, console: Console, player: Player, *, with_choices: bool = False) -> None:
        self.console = console
        self.player = player
        self.look = look = look_of(player.settings.display)
        self.layout = look.layout
        self.area = look.layout.choice_map if with_choices else look.layout.map
        self.screen = Bitmap(look.mode, look.palette)
        self.columns = (self.screen.width - 2 * look.layout.margin) // self.screen.font.width
        self.status = ""  # at the right of the header
        self._picture: Canvas | None = None
        self._drawing: Drawing | None = None
        self._mono = console.mono

    @property
    def is_busy(self) -> bool:
        return self._drawing is not None

    def drawing(self, mono: bool) -> Drawing:
        raise NotImplementedError

    def finished(self) -> None:
        """The picture that was being drawn is now on show."""

    def begin(self) -> None:
        self._drawing = self.drawing(self._mono)

    def tick(self) -> None:
        if self._mono != self.console.mono:
            self._mono = not self._mono
            self.begin()
        if self._drawing is None:
            return
        self.console.thinking = True
        try:
            for _ in range(_STEPS_A_FRAME):
                next(self._drawing)
        except StopIteration as done:
            self._picture, self._drawing = done.value, None
            self.console.redraw()
            self.finished()

    def draw(self) -> None:
        screen, look, area = self.screen, self.look, self.area
        screen.clear(look.panel)
        if self._picture is None:
            screen.fill(area, look.sea)
        else:
            screen.blit(self._picture, area.x, area.y, opaque=True)
        for y in (area.y - 1, area.bottom):
            screen.line(0, y, screen.width, y, look.rule)
        self._draw_header()
        if self.player.settings.era != TODAY:
            self._draw_year()

    def say(self, line: int, text: str, ink: int = WHITE) -> None:
        """One of the panel's two large lines."""
        self.fit(self.layout.margin, self.layout.lines[line], text, ink, self.columns)

    def fit(self, x: int, y: int, text: str, ink: int, columns: int) -> None:
        """In the screen's font or, if that is too wide, in the map's narrow letters."""
        if len(text) <= columns:
            self.screen.text(x, y, text, ink)
        else:
            face = typeface("mixed")
            face.write(self.screen, x, y + (self.screen.font.height - face.height) // 2, text, ink)

    def small(self, row: Literal["note", "hint"], text: str, after: Rect | None = None) -> Rect:
        x = after.right + 3 * self.layout.margin if after else self.layout.margin
        y = self.layout.note if row == "note" else self.layout.hint
        ink = WHITE if row == "note" else self.look.hint
        if not self.look.is_narrow:
            return self.screen.text(x, y, text, ink, font=font("pc-8x8"))
        return typeface(self.look.typeface).write(self.screen, x - 1, y - 1, text or " ", ink)

    def field(self, line: int, prompt: str, typed: str) -> None:
        """What is being typed. It slides left when it outgrows the line."""
        x, y = self.layout.margin, self.layout.lines[line]
        x = self.screen.text(x, y, prompt, self.look.hint).right
        room = self.columns - len(prompt) - 1
        end = self.screen.text(x, y, typed[-room:], self.look.bright)
        if not self.console.clock // BLINK % 2:
            self.screen.fill(Rect(end.right, end.bottom - 2, 7, 2), WHITE)

    def end_button(self, typed: str = "") -> None:
        """What is typed shows in its place."""
        box = self.layout.end
        self._chip(box, typed or END.answer, self.look.bright if typed else self.look.hint)

    def _chip(self, box: Rect, text: str, paper: int) -> None:
        self.screen.fill(box, paper)
        y = box.y + (box.h - 7) // 2
        self.screen.text(box.centre.x, y, text, BLACK, font=font("pc-8x8"), align="centre")

    def _draw_header(self) -> None:
        screen, header, margin = self.screen, self.layout.header, self.layout.margin
        y = header.y + (header.h - 1 - screen.font.height) // 2
        screen.text(margin, y, self.player.name, self.look.hint)
        screen.text(header.right - margin, y, self.status, WHITE, align="right")
        if not self.look.is_narrow:
            title = "The WORLD Name Game" if self.player.settings.era == TODAY else DATED
            screen.text(header.centre.x, y, title, self.look.bright, align="centre")

    def _draw_year(self) -> None:
        """At the foot, where neither a pop-up nor the gamepad's keys can cover it."""
        end = self.layout.end
        self._chip(Rect(end.x - end.w - 10, end.y, end.w + 7, end.h), YEAR_1989, WHITE)


class MapBoard(Board):
    """A board whose picture is the chart around one capital, with a marker that blinks on it."""

    chart: Chart | None = None  # the one on show
    _wanted: Chart
    _under_way: Chart
    _homing = 0

    def view_of(self, capital: Capital, size: int) -> View:
        return View(capital.lat, capital.lon, SPANS[size], self.area.w, self.area.h)

    @property
    def is_settled(self) -> bool:
        """Whether the map is drawn and the marker has closed in on its target."""
        return not (self.is_busy or self._homing)

    def show(
        self, target: Capital, view: View, *, secret: bool, unnamed: tuple[Capital, ...] = ()
    ) -> None:
        atlas, settings = self.player.atlas, self.player.settings
        with_states = target.is_us_state or settings.area == "Both"
        subject = Subject(atlas, target, view, with_states, settings.labels, secret, unnamed)
        self._wanted = Chart(self.look, subject)
        if secret:
            # The last map may have the new target's name on it.
            self.chart = self._picture = None
        # A held arrow key must not keep putting off the map that is nearly done.
        if secret or not self.is_busy:
            self.begin()

    def drawing(self, mono: bool) -> Drawing:
        self._under_way = self._wanted
        return self._wanted.drawing(mono)

    def finished(self) -> None:
        if self.chart is None or self.chart.subject.target != self._under_way.subject.target:
            self._homing = _HOMING_FRAMES
            self.console.sound.play("world/target")
        self.chart = self._under_way
        if self._wanted is not self.chart:
            self.begin()

    def tick(self) -> None:
        if self._homing or self.console.clock % BLINK == 0:
            self._homing = max(0, self._homing - 1)
            self.console.redraw()
        super().tick()

    def draw(self) -> None:
        super().draw()
        if self.chart:
            x, y = self.chart.target_at
            with self.screen.clipped(self.area):
                self._draw_marker(Point(x + self.area.x, y + self.area.y))

    def _draw_marker(self, at: Point) -> None:
        screen, radius = self.screen, self.layout.marker
        ink = WHITE if screen.mono else self.look.marker
        rim = BLACK if ink == WHITE else WHITE
        if self._homing:
            reach = radius + self._homing**2 * radius // 16
            screen.ring(*at, reach, ink)
            screen.ring(*at, reach + 1, rim)
        # It blinks between a bull's-eye, which stands out, and a ring, which shows the land.
        if self.console.clock // BLINK % 2:
            for step, pen in enumerate((rim, *[ink] * (radius // 4), rim)):
                screen.ring(*at, radius - step, pen)
            bands = [(2, rim), (1, ink)]
        else:
            third = radius // 3
            bands = [(radius, rim), (radius - 1, ink), (2 * third - 1, rim), (third - 1, ink)]
        for reach, pen in bands:
            screen.disc(*at, reach, pen)


class OnBoard(Asker):
    """A prompt under a board's picture. END is always an answer."""

    def __init__(self, board: Board, longest: int) -> None:
        super().__init__(board.console, longest, [END])
        self.board = board
        self.screen = board.screen
        self.key_words[board.layout.end.grown(1)] = END.chord

    def tick(self) -> None:
        self.board.tick()
