"""The two menus that Esc opens: the cartridge menu in a game, and Settings outside one."""

from collections.abc import Callable, Sequence
from functools import partial

from cart.machine.sound import LOUDEST
from cart.shell import settings, transfer
from cart.ui.chooser import Choice
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import Menu
from cart.ui.scene import Flow

_MONITOR_NAMES = {"color": "Colour", "green": "Green", "amber": "Amber", "white": "White"}
_TOGGLES: dict[str, Callable[[Console], None]] = {
    "picture": settings.toggle_picture,
    "motion": settings.toggle_motion,
    "sound": settings.toggle_sound,
    "music": settings.toggle_music,
}
_SETTINGS = ("monitor", "picture", "motion", "sound", "volume", "music")


def cartridge_menu(console: Console) -> Flow:
    lines = ("resume", "help", "about", "monitor", "sound", "leave")
    match (yield from _EscapeMenu(console, "Floppy '89", lines).ask()):
        case "help":
            console.press("f1")
        case "about":
            console.press("f2")
        case "leave":
            console.leave_game()


def settings_menu(console: Console) -> Flow:
    lines = (*_SETTINGS, *(() if console.kiosk else ("export", "import")), "back")
    match (yield from _EscapeMenu(console, "Settings", lines).ask()):
        case "export":
            yield from transfer.export_saves(console)
        case "import":
            yield from transfer.ask_for_saves(console)


class _EscapeMenu(Menu[str]):
    """A setting changes in place. Any other line closes the menu with its name."""

    def __init__(self, console: Console, title: str, lines: Sequence[str]) -> None:
        super().__init__(console, title, _choices(console, lines))
        self._lines = lines

    def commands(self) -> list[Command]:
        assert self.chooser.chosen
        name = self.chooser.chosen.value
        return [
            Command(
                key,
                {"left": "Quieter", "right": "Louder"}[key] if name == "volume" else "",
                partial(self._step, name, by),
                help="Change the chosen setting",
                enabled=name in _SETTINGS,
                gesture="Tap",
                repeats=True,
            )
            for key, by in (("left", -1), ("right", 1))
        ]

    def pick(self, value: str) -> None:
        if value == "volume" and self.console.sound.volume == LOUDEST:
            self._step(value, -LOUDEST)
        elif value in _SETTINGS:
            self._step(value, 1)
        else:
            self.close(value)

    def draw(self) -> None:
        self.chooser.choices = _choices(self.console, self._lines)  # F9 and F10 change them too
        super().draw()

    def _step(self, name: str, by: int) -> None:
        if name == "monitor":
            settings.next_monitor(self.console, by)
        elif name == "volume":
            settings.set_volume(self.console, self.console.sound.volume + by)
        else:
            _TOGGLES[name](self.console)


def _choices(console: Console, lines: Sequence[str]) -> list[Choice[str]]:
    sound = console.sound
    texts = {
        "resume": "{R}esume",
        "help": "{H}elp",
        "about": "{A}bout",
        "leave": "{L}eave the game",
        "monitor": f"{{M}}onitor: {_MONITOR_NAMES[console.monitor]:7}",
        "picture": f"{{P}}icture: {settings.picture_of(console).title()}",
        "motion": f"Motion:  {'Reduced' if console.reduced_motion else 'Full'}",
        "sound": f"{{S}}ound:   {'Off' if sound.muted else 'On'}",
        "volume": f"{{V}}olume:  {sound.volume}",
        "music": f"Music:   {'On' if sound.music else 'Off'}",
        "export": "{E}xport all saves",
        "import": "{I}mport saves",
        "back": "{B}ack",
    }
    return [Choice(name, texts[name]) for name in lines]
