"""One player's place at the console: the game that runs, and the keys that work everywhere."""

from cart.host import events as ev
from cart.shell import help, settings, transfer
from cart.shell.catalogue import Game
from cart.ui.console import Console
from cart.ui.popups import Menu
from cart.ui.program import Program
from cart.ui.scene import Flow


class Seat:
    """The console's bottom scene is the menu, and a game's scenes lie above it."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.program: Program | None = None
        self._open: set[str] = set()

    def start(self, game: Game) -> None:
        self.console.sound.stop()
        self.console.run(self._playing(game.program()))

    def handle(self, event: ev.Event) -> None:
        console = self.console
        match event:
            case ev.Key("f1"):
                self._once("help", self._help())
            case ev.Key("f2"):
                self._once("about", self._about())
            case ev.Key("f9"):
                settings.next_monitor(console)
            case ev.Key("f10"):
                settings.toggle_sound(console)
                console.notify(f"Sound {'off' if console.sound.muted else 'on'}", seconds=1)
            case ev.Key("esc"):
                console.redraw()
                if not console.top.on_escape():
                    self._once("menu", self._cartridge_menu() if self.program else self._settings())
            case ev.Drop(data):
                self._once("import", transfer.import_saves(console, data))
            case _:
                console.handle(event)
        while console.pressed:
            self.handle(console.pressed.pop(0))

    def open_settings(self) -> None:
        self._once("menu", self._settings())

    def _playing(self, program: Program) -> Flow:
        self.program = program
        try:
            yield from program.run(self.console)
        finally:
            self.program = None

    def _once(self, name: str, flow: Flow) -> None:
        """Run a flow, unless it is open already."""

        def noted() -> Flow:
            self._open.add(name)
            try:
                yield from flow
            finally:
                self._open.remove(name)

        if name not in self._open:
            self.console.run(noted())

    def _help(self) -> Flow:
        yield from (self.program.help if self.program else help.keys)(self.console)

    def _about(self) -> Flow:
        yield from (self.program.about if self.program else help.about)(self.console)

    def _cartridge_menu(self) -> Flow:
        console, chosen = self.console, 0
        while True:
            items = ["{R}esume", "{H}elp             F1", "{A}bout            F2"]
            items += [*settings.menu_lines(console), "{L}eave the game"]
            match chosen := (yield Menu(console, "Floppy '89", items, chosen)):
                case 1:
                    self._once("help", self._help())
                case 2:
                    self._once("about", self._about())
                case 3:
                    settings.next_monitor(console)
                    continue
                case 4:
                    settings.toggle_sound(console)
                    continue
                case 5:
                    console.unwind(1)
            return

    def _settings(self) -> Flow:
        console, chosen = self.console, 0
        while True:
            items = [
                *settings.menu_lines(console),
                "{E}xport all saves",
                "{I}mport saves",
                "{B}ack",
            ]
            match chosen := (yield Menu(console, "Settings", items, chosen)):
                case 0:
                    settings.next_monitor(console)
                case 1:
                    settings.toggle_sound(console)
                case 2:
                    yield from transfer.export_saves(console)
                case 3:
                    yield from transfer.ask_for_saves(console)
                case _:
                    return
