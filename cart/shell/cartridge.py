"""The whole cartridge as the host sees it: events go in, and pictures come out."""

from collections.abc import Iterable
from datetime import date

from cart.host import events as ev
from cart.host.disk import Disk
from cart.host.options import Options
from cart.machine.display import Display
from cart.machine.sound import Sound
from cart.shell import settings
from cart.shell.catalogue import game_called
from cart.shell.menu import GameMenu
from cart.ui.console import Console
from cart.ui.popups import Menu
from cart.ui.scene import Flow


class Cartridge:
    def __init__(
        self, options: Options, disk: Disk, sound: Sound, today: date, entropy: int
    ) -> None:
        self.console = console = Console(disk, sound, today, entropy, options.seed)
        self.display = Display()
        self.finished = False
        settings.apply_saved(console)
        console.monitor = options.monitor or console.monitor
        console.open(GameMenu(console))
        if options.game:
            self._program = game_called(options.game).program()
            console.run(self._program.run(console))

    def update(self, events: Iterable[ev.Event]) -> None:
        console = self.console
        for event in events:
            match event.chord if isinstance(event, ev.Key) else None:
                case "f1":
                    console.run(self._program.help(console))
                case "f2":
                    console.run(self._program.about(console))
                case "f9":
                    settings.next_monitor(console)
                case "f10":
                    settings.toggle_sound(console)
                case "esc":
                    console.redraw()
                    if not console.top.on_escape():
                        console.run(self._menu())
                case _:
                    console.handle(event)
        console.tick()

    def _menu(self) -> Flow:
        if (yield Menu(self.console, "Floppy '89", ["{R}esume", "{L}eave the game"])) == 1:
            self.console.unwind(1)

    def draw(self) -> None:
        self.console.show(self.display)

    def text(self) -> str:
        return self.console.text()
