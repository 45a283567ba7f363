"""The ST's green desktop: drive A, its window, and the programs and documents in it."""

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.fonts import font
from cart.machine.modes import ST_LOW, Machine
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import picture
from cart.shell import help
from cart.shell.catalogue import GAMES, Game
from cart.shell.documents import documents, show_placard
from cart.shell.gem.drop_down import DropDown
from cart.shell.gem.window import GREEN, closer_of, draw_icon, draw_window, title_of
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Action, Command
from cart.ui.console import Console
from cart.ui.gem import OK, Alert
from cart.ui.help import prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow, Popup, Scene

DRIVE, TRASH = "Floppy disk", "Trash"

_MENU_BAR = Rect(0, 0, 320, 10)
_TITLES = {"Desk": Rect(8, 0, 48, 10), "File": Rect(56, 0, 48, 10)}
_ICONS = {DRIVE: Rect(22, 20, 32, 28), TRASH: Rect(22, 156, 32, 28)}
_WINDOW = Rect(76, 26, 240, 132)
_FIRST_FILE, _PITCH, _COLUMNS = Rect(24, 30, 32, 28), Point(75, 44), 3
_ZOOM_FRAMES, _DOUBLE_CLICK, _LOADING_FRAMES = 14, 30, 45


class Desktop(Scene[None]):
    screen: Bitmap
    chooser: Chooser[str]

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "tos")
        self.window = _WINDOW
        self._programs = {game.file: game for game in GAMES if game.machine is Machine.ST}
        self._documents = documents(Machine.ST)
        self._zoomed: int | None = None  # frames since the window was opened
        self._clicked = "", 0  # the icon, and when
        self._grip: Point | None = None  # where the window's title is held
        self._lay_out(DRIVE)
        console.sound.stop()

    def commands(self) -> list[Command]:
        is_open = self._zoomed == _ZOOM_FRAMES
        return [
            Command("enter space o", "Open", self._open, "Open the icon. So does a double click"),
            Command(
                "c", "Close", self._close, "Close the window", is_open, area=closer_of(self.window)
            ),
            Command("d", "Desk", self._desk_menu, "The Desk menu", area=_TITLES["Desk"]),
            Command("f", "File", self._file_menu, "The File menu", area=_TITLES["File"]),
        ]

    def close_up(self) -> Rect:
        return self.window if self._zoomed else Rect(0, 0, 160, 100)

    def tick(self) -> None:
        if self._zoomed is not None and self._zoomed < _ZOOM_FRAMES:
            self._zoomed += 1
            if self._zoomed == _ZOOM_FRAMES:
                self._lay_out(next(iter(self._programs)))
            self.redraw()

    def draw(self) -> None:
        screen, chosen = self.screen, self.chooser.chosen and self.chooser.chosen.value
        _draw_desk(screen, _TITLES)
        for name, art in (DRIVE, "cabinet"), (TRASH, "trash"):
            draw_icon(screen, art, _ICONS[name], name, name == chosen)
        drive, ink = _ICONS[DRIVE], WHITE if chosen == DRIVE else BLACK
        screen.text(drive.x + 2, drive.y + 11, "A", ink, font=font("tiny-4x6"))
        if self._zoomed == _ZOOM_FRAMES:
            files = self.file_areas()
            draw_window(screen, self.window, "A:\\", f"{len(files)} items.")
            for name, area in files.items():
                art = "program" if name in self._programs else "document"
                draw_icon(screen, art, area, name, name == chosen)
        elif self._zoomed is not None:
            sides = zip(drive, self.window, strict=True)
            x, y, w, h = (a + (b - a) * self._zoomed // _ZOOM_FRAMES for a, b in sides)
            screen.frame(Rect(x, y, w, h), BLACK)

    def file_areas(self) -> dict[str, Rect]:
        first = _FIRST_FILE.moved(self.window.x, self.window.y)
        return {
            name: first.moved(_PITCH.x * (at % _COLUMNS), _PITCH.y * (at // _COLUMNS))
            for at, name in enumerate(
                [*self._programs, "README.TXT", *sorted(set(self._documents) - {"README.TXT"})]
            )
        }

    def on_press(self, button: Button, at: Point) -> None:
        if self._zoomed == _ZOOM_FRAMES and title_of(self.window).holds(at):
            self._grip = Point(at.x - self.window.x, at.y - self.window.y)

    def on_move(self, at: Point) -> None:
        if self._grip:
            x = min(max(at.x - self._grip.x, 0), self.screen.width - 40)
            y = min(max(at.y - self._grip.y, _MENU_BAR.bottom), self.screen.height - 20)
            self.window = self.window._replace(x=x, y=y)
            self._lay_out(next(iter(self._programs)))
            self.redraw()

    def on_release(self, button: Button, at: Point) -> None:
        self._grip = None

    def on_blur(self) -> None:
        self._grip = None

    def on_escape(self) -> bool:
        if self._zoomed is None:
            self.dismiss()
        else:
            self._close()
        return True

    def _lay_out(self, chosen: str) -> None:
        """The icons that the window does not hide can be chosen."""
        areas = dict(_ICONS)
        if self._zoomed == _ZOOM_FRAMES:
            seen = {name: area for name, area in areas.items() if not area.overlaps(self.window)}
            areas = self.file_areas() | seen
        choices = [Choice(name, area=area._replace(h=area.h + 8)) for name, area in areas.items()]
        self.chooser = Chooser(choices, self._click, confirm="", hover="nothing", margin=2)
        self.chooser.choose(chosen)

    def _click(self, name: str) -> Flow | None:
        """A finger's second tap may take its time."""
        (before, when), now = self._clicked, self.console.clock
        self._clicked = name, now
        if name == before and (self.console.touch or now - when < _DOUBLE_CLICK):
            return self._open()
        self.console.sound.play("st/click")
        return None

    def _open(self) -> Flow:
        assert self.chooser.chosen
        console, name, self._clicked = self.console, self.chooser.chosen.value, ("", 0)
        if name == TRASH:
            yield Alert(console, "Nothing on this disk can be thrown away.", OK, icon="stop")
            return
        console.sound.play("pc/drive")
        if name == DRIVE:
            self._zoomed = self._zoomed or 0
        elif name in self._programs:
            yield _Loading(console, self._programs[name])
            self._programs[name].start(console)
        else:
            yield Pages(console, name, *prose_pages(console, self._documents[name]))

    def _close(self) -> None:
        self._zoomed = None
        self._lay_out(DRIVE)

    def _desk_menu(self) -> Flow:
        console = self.console
        choices: list[Choice[Game | str]] = [Choice("info", "Desktop Info...")]
        choices += (Choice(game, game.title) for game in self._programs.values())
        chosen = yield from DropDown(console, "Desk", _TITLES["Desk"], choices).ask()
        if isinstance(chosen, Game):
            yield from show_placard(console, chosen)
        elif chosen:
            yield from help.about(console)

    def _file_menu(self) -> Flow:
        choices: list[Choice[Action]] = [
            Choice(self._open, "Open"),
            Choice(self._close, "Close Window"),
            Choice(self.dismiss, "Quit"),
        ]
        if action := (yield from DropDown(self.console, "File", _TITLES["File"], choices).ask()):
            yield from action() or ()


class _Loading(Popup[None]):
    """The program's name in the menu bar, and the busy bee."""

    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console, game: Game) -> None:
        super().__init__(console)
        self._name, self._age = game.file, 0

    def tick(self) -> None:
        self._age += 1
        if self._age == _LOADING_FRAMES:
            self.dismiss()

    def on_move(self, at: Point) -> None:
        self.redraw()

    def draw(self) -> None:
        screen = self.screen
        _draw_desk(screen, {self._name: _MENU_BAR})
        screen.blit_centred(picture("menu/bee"), screen.from_canvas(self.console.pointer))


def _draw_desk(screen: Bitmap, titles: dict[str, Rect]) -> None:
    screen.clear(GREEN)
    screen.fill(_MENU_BAR, WHITE)
    screen.line(0, _MENU_BAR.bottom, _MENU_BAR.right, _MENU_BAR.bottom, BLACK)
    for title, area in titles.items():
        screen.text(area.centre.x, area.y + 1, title, BLACK, align="centre")
