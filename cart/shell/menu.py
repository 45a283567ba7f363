"""The front menu, in the manner of an ST menu disk: the games, today's disk, and More."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit
from cart.machine.sprites import picture, sheet
from cart.shell import backdrop, help
from cart.shell.backdrop import BLACK, BLUE, SILVER, WHITE, YELLOW
from cart.shell.catalogue import GAMES, GameEntry, game_called
from cart.shell.documents import placard
from cart.shell.plates import SMALL, draw_button, draw_plate
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import more_menu
from cart.ui.scene import Description, Flow, Scene
from cart.ui.skins import plain

_SKY = Rect(0, 0, 320, 36)
_LOGO = Point(56, 2)
_ROWS = [Rect(8, 37 + 35 * row, 304, 33) for row in range(4)]
_TODAY = Choice("daily", "Today's disk", area=Rect(8, 178, 240, 18))
_MORE = Rect(250, 178, 62, 18)
_TEXT_LEFT = 73  # within a row
_QUICK, _ORIGINAL = Rect(_TEXT_LEFT, 17, 86, 12), Rect(_TEXT_LEFT + 90, 17, 86, 12)


class _Look(NamedTuple):
    """All that the list's picture depends on."""

    visible: list[tuple[Choice[str], Rect]]
    chosen: str
    on_second: bool
    hidden: tuple[int, int]


class GameMenu(Scene[None]):
    """It stays at the bottom of the stack, and passes `start` the name of whatever is not a game.

    Up and Down choose a row, and Left and Right choose one of its two buttons.
    """

    screen: Bitmap
    chooser: Chooser[str]

    def __init__(self, console: Console, start: Callable[[str], None], *, can_quit: bool) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "shell")
        games = [Choice(game.name, game.title) for game in GAMES]
        self.chooser = Chooser(
            [*games, _TODAY],
            self._pick,
            rows=_ROWS,
            steps=UP_AND_DOWN,
            confirm="",
            margin=1,
            hotkeys_choose=False,
        )
        self._start, self._can_quit = start, can_quit
        self._stars = backdrop.Stars(24, _SKY.h)
        self._list = Layer(Canvas(320, 200))
        self._lit_second: str | None = None  # the row whose second button is lit

    @property
    def _chosen(self) -> str:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    @property
    def _game(self) -> GameEntry | None:
        return None if self._chosen == _TODAY.value else game_called(self._chosen)

    def commands(self) -> list[Command]:
        console, chosen = self.console, self._game
        return [
            Command("enter space", "Play", self._press_lit, "Press the lit button"),
            *(
                Command(
                    str(number),
                    "1989 start" if game is chosen else "",
                    partial(game.start, console),
                    help="A game's 1989 start",
                    gesture="Tap",
                )
                for number, game in enumerate(GAMES, 1)
            ),
            *(
                Command(
                    game.quick_key,
                    "",
                    partial(game.start, console, quick=True),
                    "A game's quick play",
                    gesture="Tap",
                )
                for game in GAMES
            ),
            *(
                Command(key, "", partial(self._light, key == "right"), "Choose", gesture="Tap")
                for key in ("left", "right")
            ),
            Command("y", "", partial(self._start, _TODAY.value), _TODAY.text, gesture="Tap"),
            Command("m", "More", self._more, area=_MORE),
            self._line("d", "demo", "{D}emo"),
            self._line("o", "dos", "DOS prompt"),
            self._line("g", "gem", "{G}EM desktop"),
            self._line("t", "sounds", "Sound {t}est"),
            self._line("s", "settings", "{S}ettings"),
            Command("i", action=lambda: help.about(self.console), help="About", menu="{A}bout"),
            *([self._line("q", "quit", "{Q}uit")] if self._can_quit else []),
        ]

    def describe(self) -> Description:
        if game := self._game:
            return Description("Floppy '89", f"{{{game.title}}}, {game.machine}. {game.line}.")
        return Description("Floppy '89", "{Today's disk}: a new deal, layout and five capitals.")

    def about(self) -> str:
        return placard(self._game) if self._game else ""

    def on_move(self, at: Point) -> None:
        before = self._chosen, self._lit_second
        if _MORE.holds(at):
            self.chooser.choose(_TODAY.value)
        elif not self.console.touch:
            self.chooser.point_at(at)
        self._light(self._second_button().holds(at))
        if (self._chosen, self._lit_second) != before:
            self.redraw()

    def tick(self) -> None:
        self.console.sound.loop("shell/menu")
        backdrop.cycle(self.screen, self.console.backdrop_clock)
        self.console.animate()

    def draw(self) -> None:
        chooser, chosen = self.chooser, self._chosen
        look = _Look(chooser.visible(), chosen, self._lit_second == chosen, chooser.hidden)
        self.screen.blit(self._list.showing(_draw_list, look), opaque=True)
        self._stars.draw(self.screen, self.console.backdrop_clock)
        self.screen.blit(picture("menu/small_logo"), *_LOGO)

    def _line(self, key: str, name: str, text: str) -> Command:
        return Command(key, action=partial(self._start, name), help=plain(text), menu=text)

    def _second_button(self) -> Rect:
        row = next(area for choice, area in self.chooser.visible() if choice.value == self._chosen)
        return _ORIGINAL.moved(row.x, row.y) if self._game else _MORE

    def _light(self, second: bool) -> None:
        self._lit_second = self._chosen if second else None

    def _press_lit(self) -> Flow | None:
        name, on_second = self._chosen, self._lit_second == self._chosen
        if name != _TODAY.value:
            game_called(name).start(self.console, quick=not on_second)
        elif on_second:
            return self._more()
        else:
            self._start(name)
        return None

    def _pick(self, name: str) -> Flow | None:
        """A finger cannot hover, so its first tap on a game only shows that game's buttons."""
        is_new = name != self._chosen
        self.chooser.choose(name)
        if is_new or not self._game:
            self._light(second=False)
        return None if is_new and self._game and self.console.touch else self._press_lit()

    def _more(self) -> Flow:
        return more_menu(self, "More")


def _draw_list(canvas: Canvas, look: _Look) -> None:
    canvas.clear(BLACK)
    canvas.labels[Rect(*_LOGO, 0, 1)] = "FLOPPY '89"
    for choice, area in look.visible:
        is_chosen = choice.value == look.chosen
        if choice is _TODAY:
            _draw_today(canvas, area, is_chosen and not look.on_second)
            draw_button(canvas, _MORE, "More", is_chosen and look.on_second)
        else:
            _draw_game(canvas, area, game_called(choice.value), is_chosen, look.on_second)
    for games, row, sign in zip(look.hidden, (_ROWS[0], _ROWS[-1]), "↑↓", strict=True):
        if games:
            canvas.text(row.right, row.centre.y - 4, sign, YELLOW)


def _draw_game(
    canvas: Canvas, area: Rect, game: GameEntry, is_chosen: bool, on_second: bool
) -> None:
    draw_plate(canvas, area, is_chosen)
    canvas.blit(picture(f"menu/{game.name}"), area.x + 3, area.y + 2)
    left, top = area.x + _TEXT_LEFT, area.y + 6
    canvas.text(left, top, game.title, YELLOW if is_chosen else WHITE, shadow=BLACK)
    canvas.text(area.right - 4, top + 1, game.machine, lit(BLUE), font=SMALL, align="right")
    if not is_chosen:
        canvas.text(left, top + 14, game.line, SILVER, font=SMALL)
        return
    for place, text, is_lit in (
        (_QUICK, "Quick play", not on_second),
        (_ORIGINAL, "1989 start", on_second),
    ):
        button = place.moved(area.x, area.y)
        canvas.fill(button, YELLOW if is_lit else BLACK)
        canvas.frame(button, YELLOW if is_lit else SILVER)
        ink = BLACK if is_lit else WHITE
        canvas.text(button.centre.x + 1, button.y + 2, text, ink, align="centre")


def _draw_today(canvas: Canvas, area: Rect, is_chosen: bool) -> None:
    draw_plate(canvas, area, is_chosen)
    canvas.blit(sheet("shell")["disk"], area.x + 4, area.y + 3)
    ink = YELLOW if is_chosen else WHITE
    canvas.text(area.x + 21, area.y + 5, _TODAY.text, ink, shadow=BLACK)
    canvas.text(area.right - 4, area.y + 7, "Three challenges", SILVER, font=SMALL, align="right")
