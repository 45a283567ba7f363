"""The graphics screen of questions, verdicts and study: a header, a map and a panel."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from cart.core.events import Key
from cart.core.geometry import Point, Rect
from cart.games.world.atlas import DATED, TODAY, YEAR_1989
from cart.games.world.projection import MapView
from cart.games.world.record import PALETTES
from cart.games.world.screens.commands import end_command
from cart.games.world.screens.layout import PALETTE_BUTTON
from cart.games.world.screens.map_styles import MapStyle, cga_colours, style_of
from cart.games.world.screens.prompt import END, LinePrompt
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.typeface import typeface
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import BLACK, WHITE
from cart.ui.commands import Command
from cart.ui.line_editor import LineEditor
from cart.ui.scene import Description
from cart.ui.skins import wrap
from cart.ui.work import Steps, Work

T = TypeVar("T")

BLINK = 16  # frames
STEPS_A_FRAME = 2


class MapScreen:
    """Shows a picture that takes several frames to draw. The last one stays up meanwhile."""

    def __init__(
        self, session: WorldSession, *, with_choices: bool = False, style: MapStyle | None = None
    ) -> None:
        self.console = session.console
        self.session = session
        self.style = style = style or style_of(session.settings.display)
        self.layout = style.layout
        self.area = style.layout.choice_map if with_choices else style.layout.map
        self.screen = Bitmap(style.mode, style.palette)
        self._line_width = self.screen.width - 2 * style.layout.margin
        self.status = ""  # at the right of the header
        self._canvas: Canvas | None = None
        self._drawing: Work[Canvas] | None = None
        self._mono = self.console.mono

    @property
    def is_busy(self) -> bool:
        return self._drawing is not None

    @property
    def offset(self) -> Point:
        """How far the picture is moved from its place."""
        return Point(0, 0)

    @property
    def letter_width(self) -> int:
        """The EGA's letters are doubled where they must be read on a phone."""
        is_large = self.console.touch or self.layout.is_large
        return 16 if is_large and not self.style.is_narrow else 8

    @property
    def middle(self) -> Rect:
        """The part of the map that a phone enlarges, in the map's own pixels."""
        return Rect(self.area.w // 4, self.area.h // 4, self.area.w // 2, self.area.h // 2)

    def fitted(self, view: MapView) -> MapView:
        return replace(
            view, width=self.area.w, height=self.area.h, aspect=self.style.mode.pixel_aspect
        )

    def commands(self) -> list[Command]:
        """The commands of the map itself, for each prompt under it to include."""
        if not self._has_palettes:
            return []
        help, menu = "The CGA's next palette", "Change the {c}olours"
        return [Command("f4", "", self._next_palette, help, area=PALETTE_BUTTON, menu=menu)]

    @property
    def _has_palettes(self) -> bool:
        return self.style.is_narrow and not self.console.mono

    def _next_palette(self) -> None:
        settings = self.session.settings
        following = PALETTES[(PALETTES.index(settings.palette) + 1) % len(PALETTES)]
        self.session.set_up(replace(settings, palette=following))

    def drawing(self, mono: bool) -> Steps[Canvas]:
        raise NotImplementedError

    def finished(self) -> None:
        """This is called when a new picture is complete."""

    def begin(self) -> None:
        self._drawing = Work(self.console, self.drawing(self._mono), STEPS_A_FRAME)

    def tick(self) -> None:
        if self._mono != self.console.mono:
            self._mono = not self._mono
            self.begin()
        if self._drawing and self._drawing.advance():
            self._canvas, self._drawing = self._drawing.answer, None
            self.console.redraw()
            self.finished()

    def draw(self) -> None:
        screen, style, area = self.screen, self.style, self.area
        if style.is_narrow:
            screen.registers.load(cga_colours(self.session.settings.palette))
        screen.clear(style.panel)
        if self._canvas is None or any(self.offset):
            screen.fill(area, style.sea)
        if self._canvas:
            with screen.clipped(area):
                screen.blit(self._canvas, self.offset.x, area.y + self.offset.y, opaque=True)
        for y in (area.y - 1, area.bottom):
            screen.line(0, y, screen.width, y, style.rule)
        self._draw_header()
        if self.session.settings.era != TODAY:
            self._draw_year()

    def say(self, line: int, text: str, ink: int = WHITE) -> None:
        """Write one of the panel's two large lines."""
        self.fit(self.layout.margin, self.layout.lines[line], text, ink, self._line_width)

    def fit(self, x: int, y: int, text: str, ink: int, width: int) -> None:
        """Write in the widest letters that keep within `width` pixels."""
        if self.letter_width == 16 and 0 < 16 * len(text) <= width:
            self.screen.blit(_doubled(text, ink), x, y)
        elif 8 * len(text) <= width:
            self.screen.text(x, y, text, ink)
        else:
            face = typeface("mixed")
            face.write(self.screen, x, y + (self.screen.font.height - face.height) // 2, text, ink)

    def small(self, at: Point, text: str, ink: int) -> None:
        if self.style.is_narrow:
            typeface(self.style.typeface).write(self.screen, *at, text or " ", ink)
        else:
            self.screen.text(*at, text, ink, font=font("pc-8x8"))

    def note(self, text: str) -> None:
        """Write a note in the panel or, where large choices fill the panel, in a box on the map."""
        if not self.layout.is_large:
            self.small(self.layout.note, text, WHITE)
        elif text:
            lines = wrap(text, self.screen.width // 8 - 20)
            width, height = 8 * max(map(len, lines)) + 16, 14 * len(lines) + 4
            box = Rect(
                self.area.centre.x - width // 2, self.area.bottom - height - 22, width, height
            )
            self.screen.cover(box, self.style.panel)
            self.screen.frame(box, self.style.rule)
            for row, line in enumerate(lines):
                self.screen.text(box.x + 8, box.y + 2 + 14 * row, line, WHITE)

    def field(self, prompt: str, editor: LineEditor) -> None:
        """Draw what is being typed. It slides left when it outgrows the line."""
        x, y, letter = self.layout.margin, self.layout.lines[1], self.letter_width
        self.fit(x, y, prompt, self.style.hint, self._line_width)
        x += len(prompt) * letter
        room = self._line_width // letter - len(prompt) - 1
        first = max(0, min(len(editor.text) - room, editor.cursor))
        self.fit(x, y, editor.text[first : first + room], self.style.bright, self._line_width)
        if not self.console.clock // BLINK % 2:
            x += (editor.cursor - first) * letter
            self.screen.fill(Rect(x, y + self.screen.font.height - 2, letter - 1, 2), WHITE)

    def footer(self, hint: str, typed: str = "") -> None:
        """Draw the hint and the END button. What is typed shows in the button's place."""
        self.small(self.layout.hint, hint, self.style.hint)
        self._chip(self.layout.end, typed or END, self.style.bright if typed else self.style.hint)

    def _chip(self, box: Rect, text: str, paper: int) -> None:
        self.screen.fill(box, paper)
        y = box.y + (box.h - 7) // 2
        self.screen.text(box.centre.x, y, text, BLACK, font=font("pc-8x8"), align="centre")

    def _draw_header(self) -> None:
        screen, header, margin = self.screen, self.layout.header, self.layout.margin
        y = header.y + (header.h - 1 - screen.font.height) // 2
        screen.text(margin, y, self.session.name, self.style.hint)
        screen.text(header.right - margin, y, self.status, WHITE, align="right")
        if not self.style.is_narrow:
            self.draw_title()
        elif self._has_palettes:
            x, y, _, height = PALETTE_BUTTON
            self.small(Point(x + 2, y + 1), "" if self.console.touch else "F4", self.style.hint)
            for register in 1, 2, 3:
                screen.fill(Rect(x + 6 + 8 * register, y + 2, 7, height - 4), register)

    def draw_title(self) -> None:
        title = "The WORLD Name Game" if self.session.settings.era == TODAY else DATED
        x, y = self.layout.header.centre.x, self.layout.header.y + 1
        self.screen.text(x, y, title, self.style.bright, align="centre")

    def _draw_year(self) -> None:
        """The year goes at the foot, where neither a pop-up nor the gamepad's keys can cover it."""
        end = self.layout.end
        self._chip(Rect(end.x - end.w - 10, end.y, end.w + 7, end.h), YEAR_1989, WHITE)


@lru_cache(maxsize=24)
def _doubled(text: str, ink: int) -> Canvas:
    canvas = Canvas(8 * len(text), 14, "pc-8x14")
    canvas.text(0, 0, text, ink)
    return canvas.zoomed(2, 1)


class MapPrompt(LinePrompt[T]):
    """A prompt under a map. END is always an answer."""

    def __init__(self, map: MapScreen, longest: int = len(END)) -> None:
        super().__init__(map.console, longest)
        self.map, self.session = map, map.session
        self.screen = map.screen

    def words(self) -> list[str]:
        """The paragraphs that describe the prompt. Empty ones are left out."""
        return []

    def describe(self) -> Description:
        year = "" if self.session.settings.era == TODAY else " (1989)"
        return self.description(self.map.status + year, self.words())

    def end_command(self, keys: str = "end") -> Command:
        return end_command(self, self.map.layout.end.grown(1), keys)

    @property
    def _takes_only_end(self) -> bool:
        return self.line.longest == len(END)

    def on_key(self, key: Key) -> None:
        super().on_key(key)
        if self._takes_only_end and not END.startswith(self.line.text.upper()):
            self.line.text = ""

    def footer(self, hint: str, touch_hint: str) -> None:
        """Where only END can be typed, its letters show on its button."""
        typed = self.line.text if self._takes_only_end else ""
        self.map.footer(touch_hint if self.console.touch else hint, typed)

    def close_up(self) -> Rect | None:
        return self.map.middle.moved(0, self.map.area.y)

    def tick(self) -> None:
        self.map.tick()
