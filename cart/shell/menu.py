"""The game menu, in the manner of an ST menu disk."""

from collections.abc import Callable, Sequence

from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.geometry import Point, Rect
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit, unlit
from cart.machine.sprites import picture
from cart.shell import backdrop
from cart.shell.backdrop import BLACK, BLUE, NIGHT, RING, RING_SIZE, SILVER, SLATE, WHITE, YELLOW
from cart.shell.catalogue import GAMES
from cart.ui.console import Console
from cart.ui.events import STEPS, Button, Key, SoftKey
from cart.ui.scene import Scene

# Key, label and choice.
COMMANDS = (
    ("d", "Demo", "demo"),
    ("t", "Sound test", "sounds"),
    ("s", "Settings", "settings"),
    ("q", "Quit", "quit"),
)
CHOICES = (*(game.name for game in GAMES), *(choice for _, _, choice in COMMANDS))

_SKY = Rect(0, 0, 320, 46)
_DISK, _LOGO = Point(8, 4), Point(50, 4)
_ROWS = [Rect(8, 47 + 33 * row, 304, 32) for row in range(4)]
_BUTTONS = [Rect(x, 180, w, 11) for x, w in ((8, 58), (70, 96), (170, 80), (254, 58))]
_FOOTER = 193


class GameMenu(Scene):
    """It stays at the bottom of the stack, and tells `choose` one of CHOICES."""

    screen: Bitmap

    def __init__(self, console: Console, choose: Callable[[str], None]) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "shell")
        self.chosen = 0
        self._first = 0  # the game in the top row, should there be more games than rows
        self._choose = choose
        self._stars = backdrop.Stars(30, _SKY.h)
        self._list = Canvas(320, 200)
        self._listed: int | None = None

    def tick(self) -> None:
        self.console.sound.loop("shell/menu")
        backdrop.cycle(self.screen, self.console.clock)
        self.redraw()

    def draw(self) -> None:
        if self._listed != self.chosen:
            self._listed = self.chosen
            self._draw_list()
        self.screen.blit(self._list, opaque=True)
        self._stars.draw(self.screen, self.console.clock)
        self.screen.blit(picture("menu/disk"), *_DISK)
        self.screen.blit(picture("menu/logo"), *_LOGO)

    def soft_keys(self) -> Sequence[SoftKey]:
        games = (SoftKey(game.name.title(), str(at)) for at, game in enumerate(GAMES, 1))
        commands = (SoftKey(choice.title(), key) for key, _, choice in COMMANDS)
        return [*games, *commands]

    def on_key(self, key: Key) -> None:
        keys = [*map(str, range(1, len(GAMES) + 1)), *(key for key, _, _ in COMMANDS)]
        if key.name in STEPS:
            self._point_at((self.chosen + STEPS[key.name]) % len(CHOICES))
        elif key.name in ("enter", "space"):
            self._choose(CHOICES[self.chosen])
        elif key.name in keys:
            self._point_at(keys.index(key.name))
            self._choose(CHOICES[self.chosen])

    def on_move(self, at: Point) -> None:
        if (choice := self._choice_at(at)) is not None:
            self._point_at(choice)

    def on_press(self, button: Button, at: Point) -> None:
        if button == "left" and (choice := self._choice_at(at)) is not None:
            self._choose(CHOICES[choice])

    def _point_at(self, choice: int) -> None:
        self.chosen = choice
        if choice < len(GAMES):
            self._first = min(max(self._first, choice - len(_ROWS) + 1), choice)

    def _places(self) -> dict[int, Rect]:
        rows = zip(range(self._first, len(GAMES)), _ROWS, strict=False)
        return dict(rows) | dict(enumerate(_BUTTONS, len(GAMES)))

    def _choice_at(self, at: Point) -> int | None:
        return next((n for n, area in self._places().items() if area.grown(1).holds(at)), None)

    def _draw_list(self) -> None:
        canvas, small = self._list, font("small-6x6")
        canvas.clear(BLACK)
        canvas.labels[Rect(*_LOGO, 0, 1)] = "FLOPPY '89"
        for choice, area in self._places().items():
            chosen = choice == self.chosen
            _draw_plate(canvas, area, chosen)
            if choice < len(GAMES):
                _draw_game(canvas, area, choice, chosen)
            else:
                key, label, _ = COMMANDS[choice - len(GAMES)]
                left = area.centre.x - 3 * (len(label) + 2)
                canvas.text(left, area.y + 3, key, YELLOW, font=small)
                canvas.text(left + 12, area.y + 3, label, WHITE if chosen else SILVER, font=small)
        keys = "F1 help   F2 about   F9 monitor   F10 sound"
        canvas.text(160, _FOOTER, keys, lit(BLUE), font=small, align="centre")


def _draw_plate(canvas: Canvas, area: Rect, chosen: bool) -> None:
    canvas.fill(area, NIGHT if chosen else BLACK)
    canvas.frame(area, SLATE)
    if chosen:
        # Dashes in the cycling registers, so that the colours chase round the frame.
        for at, x in enumerate(range(area.x, area.right, 8)):
            width = min(8, area.right - x)
            canvas.fill(Rect(x, area.y, width, 1), lit(RING + at % RING_SIZE))
            canvas.fill(Rect(x, area.bottom - 1, width, 1), lit(RING + -at % RING_SIZE))
        for x in (area.x, area.right - 1):
            canvas.fill(Rect(x, area.y, 1, area.h), lit(RING))


def _draw_game(canvas: Canvas, area: Rect, number: int, chosen: bool) -> None:
    game, small = GAMES[number], font("small-6x6")
    canvas.blit(picture(f"menu/{game.name}"), area.x + 2, area.y + 2)
    left, top = area.x + 73, area.y + 6
    canvas.fill(Rect(left, top - 2, 11, 11), YELLOW if chosen else unlit(SLATE))
    canvas.text(left + 2, top, str(number + 1), BLACK if chosen else WHITE)
    canvas.text(left + 16, top, game.title, YELLOW if chosen else WHITE, shadow=BLACK)
    canvas.text(left, top + 14, game.line, WHITE if chosen else SILVER, font=small)
    canvas.text(area.right - 4, top + 1, game.machine, lit(BLUE), font=small, align="right")
