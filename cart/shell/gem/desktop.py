"""The ST's green desktop: drive A, its window, and the programs and documents in it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cart.core.events import ARROWS, Button
from cart.core.geometry import Point, Rect
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.shell.gem import dialogs, icons
from cart.shell.gem.icons import DRIVE, GREEN, TRASH
from cart.shell.gem.menu_bar import TITLES, DropDown, draw_bar, title_areas, title_at
from cart.shell.gem.menus import menus
from cart.shell.gem.window import DESK, DiskWindow
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.gem import OK, Alert
from cart.ui.gem_frame import closer_of
from cart.ui.help import prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Description, Flow, Scene

_ART = {DRIVE: "cabinet", TRASH: "trash"}
_MENU_KEYS = dict(zip(TITLES, "dfvt", strict=True))
_ZOOM_FRAMES, _DOUBLE_CLICK = 14, 30
_SLIP, _ROLL = 3, 8  # pixels that a click, and a finger, may wander before it is a drag


class _Drag(NamedTuple):
    """`outline` gives the area of what is dragged by a distance. `drop` gets the final area."""

    start: Point
    outline: Callable[[Point], Rect]
    drop: Callable[[Rect, Point], None]
    icon: str | None = None
    shown: Rect | None = None  # its outline, once it has moved


class Desktop(Scene[None]):
    screen: Bitmap
    chooser: Chooser[str]

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "tos")
        self.screen.mono = console.mono
        self.window = DiskWindow(self.screen)
        self._files = {file.name: file for file in self.window.files}
        self._corners = {DRIVE: Point(0, DESK.y + 3), TRASH: Point(0, DESK.bottom)}  # top left
        self._zoomed: int | None = None  # frames since the window was opened
        self._clicked = "", 0  # the icon, and when
        self._drag: _Drag | None = None
        self._track: Rect | None = None  # the scroll bar that is held
        self._lay_out(DRIVE)
        console.sound.stop()

    def all_commands(self) -> list[Command]:
        """The chooser's clicks are left out, because a press on an icon may begin a drag."""
        return [*(each for each in self.chooser.commands() if each.keys), *self.commands()]

    def commands(self) -> list[Command]:
        areas, boxes = title_areas(self.screen), self.window.boxes()
        of_window = [
            Command("c", "", self._close, "Close the window", area=closer_of(self.window.area)),
            Command("z", "", self.window.toggle_full_size, "Full size", area=boxes["fuller"]),
            *(
                Command("", "", partial(self.window.scroll, *step), area=boxes[way], gesture="Tap")
                for way, step in ARROWS.items()
            ),
        ]
        return [
            Command("enter space o", "Open", self._open, "Open the icon"),
            *(
                Command(key, name, partial(self._menu, name), f"The {name} menu", area=areas[name])
                for name, key in _MENU_KEYS.items()
            ),
            *(of_window if self._is_open else ()),
        ]

    def describe(self) -> Description:
        if self._is_open:
            return Description("Drive A", self.window.info)
        return Description("GEM desktop", "Open the floppy disk to see its programs.")

    def obey(self, command: Command) -> None:
        before, self._drag = self._chosen, None
        super().obey(command)
        if self._chosen != before and self._is_open and self._chosen in self._files:
            self.window.reveal(self._files[self._chosen])
        self._lay_out(self._chosen)

    def tick(self) -> None:
        if self._zoomed is not None and not self._is_open:
            self._zoomed += 1
            self.console.animate()
            if self._is_open:
                self._lay_out(next(file.name for file in self.window.files if file.game))
        elif self._is_mono != self.screen.mono:
            self._lay_out(self._chosen)

    def draw(self) -> None:
        screen = self.screen
        screen.clear(GREEN)
        draw_bar(screen, title_areas(screen))
        for name, art in _ART.items():
            icons.draw_icon(screen, art, name, self._area_of(name), name == self._chosen)
        if self._is_open:
            self.window.draw(self._chosen)
        elif self._zoomed is not None:
            sides = zip(self._area_of(DRIVE), self.window.area, strict=True)
            x, y, w, h = (a + (b - a) * self._zoomed // _ZOOM_FRAMES for a, b in sides)
            icons.draw_outline(screen, Rect(x, y, w, h))
        if self._drag and self._drag.shown:
            icons.draw_outline(screen, self._drag.shown)

    def on_press(self, button: Button, at: Point) -> None:
        window = self.window
        if button != "left":
            return
        if name := self._icon_at(at):
            self.chooser.choose(name)
            area = self._area_of(name)
            self._drag = _Drag(at, lambda by: area.moved(*by), partial(self._drop, name), name)
        elif self._is_open and window.boxes()["sizer"].holds(at):
            self._drag = _Drag(at, window.resized, self._place_window)
        elif self._is_open and window.title_bar.holds(at):
            self._drag = _Drag(at, window.moved, self._place_window)
        elif self._is_open:
            self._track = next((track for track in window.tracks() if track.holds(at)), None)
            self.on_move(at)

    def on_move(self, at: Point) -> None:
        if drag := self._drag:
            by = Point(at.x - drag.start.x, at.y - drag.start.y)
            if drag.shown or max(map(abs, by)) > (_ROLL if self.console.touch else _SLIP):
                self._drag = drag._replace(shown=drag.outline(by))
                self.console.animate()
        elif self._track:
            self.window.slide_to(self._track, at)
            self._lay_out(self._chosen)
        elif (title := title_at(self.screen, at)) and not self.console.touch:
            self.console.run(self._menu(title))  # GEM's menus drop as the pointer touches them

    def on_release(self, button: Button, at: Point) -> None:
        drag, self._drag, self._track = self._drag, None, None
        if drag and drag.shown:
            drag.drop(drag.shown, at)
            self._lay_out(self._chosen)
        elif drag and drag.icon:
            self._click(drag.icon)

    def on_wheel(self, steps: int) -> None:
        self.window.scroll(0, -steps)
        self._lay_out(self._chosen)

    def on_blur(self) -> None:
        self._drag = self._track = None

    def on_escape(self) -> bool:
        if self._drag:
            self._drag = None
        elif self._zoomed is None:
            self.dismiss()
        else:
            self._close()
        return True

    @property
    def _is_open(self) -> bool:
        return self._zoomed == _ZOOM_FRAMES

    @property
    def _chosen(self) -> str:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    def _area_of(self, name: str) -> Rect:
        if name in self._files:
            return self.window.file_areas()[self._files[name]]
        (x, y), (w, h) = self._corners[name], icons.pitch(self.screen)
        return Rect(min(max(x, 0), DESK.right - w), min(max(y, DESK.y), DESK.bottom - h), w, h)

    def _icon_at(self, at: Point) -> str | None:
        is_in_window = self._is_open and self.window.area.holds(at)
        if is_in_window and not self.window.inside.holds(at):
            return None
        names = self._files if is_in_window else reversed(_ART)
        return next((name for name in names if self._area_of(name).holds(at)), None)

    def _lay_out(self, chosen: str) -> None:
        files = [file.name for file in self.window.file_areas()] if self._is_open else []
        choices = [Choice(name, name, area=self._area_of(name)) for name in (*files, *_ART)]
        self.chooser = Chooser(choices, lambda _: self._open(), confirm="", hover="nothing")
        self.chooser.choose(chosen)
        self._is_mono = self.screen.mono
        self.redraw()

    def _click(self, name: str) -> None:
        """A second click opens the icon if it comes quickly, and a second tap at any time."""
        (before, when), now = self._clicked, self.console.clock
        self._clicked = name, now
        if name == before and (self.console.touch or now - when < _DOUBLE_CLICK):
            self.console.run(self._open())
        else:
            self.console.sound.play("st/click")

    def _place_window(self, area: Rect, at: Point) -> None:
        self.window.area = area

    def _drop(self, name: str, area: Rect, at: Point) -> None:
        """The desktop's own icons move. Anything else would write to the disk."""
        onto, is_in_window = self._icon_at(at), self._is_open and self.window.area.holds(at)
        self._clicked = "", 0
        if name in _ART and not is_in_window and onto in (None, name):
            self._corners[name] = Point(area.x, area.y)
        elif onto in _ART and onto != name != TRASH:
            done = "erased" if onto == TRASH else "copied"
            self._refuse(f"The disk in drive A is write-protected, so nothing can be {done}.")
        elif name in self._files and not is_in_window:
            self._refuse("A file cannot be left on the desktop.")

    def _refuse(self, reason: str) -> None:
        self.console.open(Alert(self.console, reason, OK, icon="stop"))

    def _open(self) -> Flow:
        console, name, self._clicked = self.console, self._chosen, ("", 0)
        if name == TRASH:
            yield Alert(console, "The trash can cannot be opened.", OK, icon="stop")
            return
        console.sound.play("pc/drive")
        if name == DRIVE:
            self._zoomed = self._zoomed or 0
        elif game := self._files[name].game:
            yield dialogs.Loading(console, name)
            game.start(console)
        else:
            yield Pages(console, name, *prose_pages(console, self._files[name].text))

    def _close(self) -> None:
        self._zoomed = None
        self._lay_out(DRIVE)

    def _show_info(self) -> Flow:
        yield Alert(self.console, dialogs.info(self._chosen, self.window), OK)

    def _menu(self, title: str) -> Flow:
        lines = menus(
            self.console,
            self.window,
            open_icon=self._open,
            show_info=self._show_info,
            close=self._close if self._is_open else None,
            leave=self.dismiss,
        )
        if action := (yield from DropDown(self.console, lines, title).ask()):
            self.obey(Command("", action=action))
