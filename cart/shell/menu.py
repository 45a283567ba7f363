"""The game menu, in the manner of an ST menu disk."""

from collections.abc import Callable
from functools import partial

from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit, unlit
from cart.machine.sprites import picture
from cart.shell import backdrop
from cart.shell.backdrop import BLACK, BLUE, SILVER, SLATE, WHITE, YELLOW
from cart.shell.catalogue import GAMES, Game, game_called
from cart.shell.documents import show_placard
from cart.shell.plates import SMALL, draw_button, draw_caption, draw_plate
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Flow, Scene
from cart.ui.skins import plain

_SKY = Rect(0, 0, 320, 23)
_LOGO = Point(56, 1)
_MACHINES = (
    Choice("dos", "D{O}S prompt", keys="o", label="DOS", area=Rect(8, 1, 40, 32)),
    Choice("gem", "{G}EM desktop", keys="g", label="GEM", area=Rect(272, 1, 40, 32)),
)
_DAILY, _QUICK = Rect(8, 34, 82, 11), Rect(92, 34, 66, 11)
_QUICK_BUTTONS = Rect(159, 34, 153, 11)
_ROWS = [Rect(8, 47 + 33 * row, 304, 32) for row in range(4)]
_BUTTONS = (
    Choice("demo", "Demo", keys="d", label="Demo", area=Rect(8, 180, 58, 11)),
    Choice("sounds", "Sound test", keys="t", label="Sounds", area=Rect(70, 180, 96, 11)),
    Choice("settings", "Settings", keys="s", label="Settings", area=Rect(170, 180, 80, 11)),
    Choice("quit", "Quit", keys="q", label="Quit", area=Rect(254, 180, 58, 11)),
)
_FOOTER = {
    "f1": ("F1 help", Rect(4, 192, 52, 8)),
    "f2": ("F2 about", Rect(56, 192, 60, 8)),
    "f9": ("F9 monitor", Rect(116, 192, 72, 8)),
    "f10": ("F10 sound", Rect(188, 192, 66, 8)),
    "i": ("I placard", Rect(254, 192, 64, 8)),
}

Visible = list[tuple[Choice[str], Rect]]


class GameMenu(Scene[None]):
    """It stays at the bottom of the stack, and tells `choose` a start's name or a button's value.

    The arrows go round the games and the bottom row. The top row has its letters.
    """

    screen: Bitmap
    chooser: Chooser[str]

    def __init__(self, console: Console, choose: Callable[[str], None], *, can_quit: bool) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "shell")
        games = [
            Choice(game.name, game.title, keys=str(number), label=game.name.title())
            for number, game in enumerate(GAMES, 1)
        ]
        buttons = [button for button in _BUTTONS if can_quit or button.value != "quit"]
        self.chooser = Chooser([*games, *buttons], choose, rows=_ROWS, margin=1)
        self._choose = choose
        self._stars = backdrop.Stars(24, _SKY.h)
        self._list = Layer(Canvas(320, 200))
        self._last_game = GAMES[0]

    def commands(self) -> list[Command]:
        quick = _quick_areas(self.chooser.visible())
        return [
            Command("y", "Today", partial(self._choose, "daily"), "Disk of the day", area=_DAILY),
            *(
                Command(
                    game.quick_key,
                    f"►{game.name.title()}",
                    partial(game.start, self.console, quick=True),
                    help=f"Quick play: {game.name.title()}",
                    area=quick.get(game),
                )
                for game in GAMES
            ),
            *(
                Command(
                    it.keys, it.label, partial(self._choose, it.value), plain(it.text), area=it.area
                )
                for it in _MACHINES
            ),
            Command("i", "Placard", self._placard, "The chosen game's story", area=_FOOTER["i"][1]),
            *(Command(key, area=area) for key, (_, area) in _FOOTER.items() if key != "i"),
        ]

    def tick(self) -> None:
        self.console.sound.loop("shell/menu")
        backdrop.cycle(self.screen, self.console.clock)
        chosen = self.chooser.chosen
        if chosen and chosen.area is None:
            self._last_game = game_called(chosen.value)
        self.console.animate()

    def draw(self) -> None:
        chooser = self.chooser
        looks = chooser.visible(), chooser.chosen, chooser.hidden, self.console.touch
        shown = self._list.showing(_draw_list, *looks)
        self.screen.blit(shown, opaque=True)
        self._stars.draw(self.screen, self.console.clock)
        self.screen.blit(picture("menu/small_logo"), *_LOGO)
        for machine in _MACHINES:
            assert machine.area
            self.screen.blit(picture(f"menu/{machine.value}"), machine.area.x + 4, machine.area.y)

    def _placard(self) -> Flow:
        return show_placard(self.console, self._last_game)


def _quick_areas(visible: Visible) -> dict[Game, Rect]:
    """A button for each game in view, as wide as its name."""
    games = [game_called(choice.value) for choice, _ in visible if choice.area is None]
    spare = _QUICK_BUTTONS.w + 1 - SMALL.width * sum(len(game.name) for game in games)
    areas, left = {}, _QUICK_BUTTONS.x
    for at, game in enumerate(games):
        width = SMALL.width * len(game.name) + (spare + at) // len(games) - 1
        areas[game] = _QUICK_BUTTONS._replace(x=left, w=width)
        left += width + 1
    return areas


def _draw_list(
    canvas: Canvas,
    visible: Visible,
    chosen: Choice[str] | None,
    hidden: tuple[int, int],
    touch: bool,
) -> None:
    canvas.clear(BLACK)
    canvas.labels[Rect(*_LOGO, 0, 1)] = "FLOPPY '89"
    for machine in _MACHINES:
        assert machine.area
        draw_caption(canvas, machine.area._replace(y=23, h=9), machine.text.split()[0])
    draw_button(canvas, _DAILY, "Toda{y}'s disk")
    draw_caption(canvas, _QUICK, "Quick play", lit(BLUE))
    for game, area in _quick_areas(visible).items():
        draw_button(canvas, area, game.name.replace(game.quick_key, f"{{{game.quick_key}}}", 1))
    for choice, area in visible:
        if choice.area is None:
            _draw_game(canvas, area, game_called(choice.value), choice.keys, choice == chosen)
        else:
            key = "" if touch else f"{{{choice.keys}}} "
            draw_button(canvas, area, key + choice.text, choice == chosen)
    for games, row, sign in zip(hidden, (_ROWS[0], _ROWS[-1]), "↑↓", strict=True):
        if games:
            canvas.text(row.right, row.centre.y - 4, sign, YELLOW)
    for text, area in _FOOTER.values():
        draw_caption(canvas, area._replace(h=6), text.split()[-1] if touch else text, lit(BLUE))


def _draw_game(canvas: Canvas, area: Rect, game: Game, key: str, chosen: bool) -> None:
    draw_plate(canvas, area, chosen)
    canvas.blit(picture(f"menu/{game.name}"), area.x + 2, area.y + 2)
    left, top = area.x + 73, area.y + 6
    canvas.fill(Rect(left, top - 2, 11, 11), YELLOW if chosen else unlit(SLATE))
    canvas.text(left + 6, top, key, BLACK if chosen else WHITE, align="centre")
    canvas.text(left + 16, top, game.title, YELLOW if chosen else WHITE, shadow=BLACK)
    canvas.text(left, top + 14, game.line, WHITE if chosen else SILVER, font=SMALL)
    canvas.text(area.right - 4, top + 1, game.machine, lit(BLUE), font=SMALL, align="right")
