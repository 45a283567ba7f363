"""The keys that work everywhere."""

from cart.core import events as ev
from cart.machine.display import Display
from cart.machine.photo import photo_png
from cart.shell import drops, help, settings
from cart.shell.escape_menus import cartridge_menu, settings_menu
from cart.ui.commands import Command, for_key
from cart.ui.console import Console
from cart.ui.popups import Menu, Pages
from cart.ui.scene import Flow


class GlobalKeys:
    """Every event comes here first, and goes on to the console unless it is one of these."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._open: set[str] = set()
        console.global_commands = (
            Command("esc", "Esc", self._escape, help="Back, or the menu"),
            Command("ctrl+esc", action=self._go_back),
            Command("f1", "Help", self._help),
            Command("f2", action=self._about, help="About the program"),
            Command("f9", action=lambda: settings.next_monitor(console), help="Next monitor"),
            Command("shift+f9", action=self._toggle_picture, help="Tube or sharp"),
            Command("f10", action=self._toggle_sound, help="Sound on or off"),
            Command("f8", action=self._photo, help="Save a photo"),
        )

    def handle(self, event: ev.Event) -> None:
        console = self.console
        commands = console.global_commands
        command = isinstance(event, ev.Key) and for_key(commands, event, ("ctrl", "shift"))
        if command and command.action:
            command.action()
        elif not isinstance(event, ev.Drop | ev.Refusal):
            console.handle(event)
        elif not console.kiosk:
            self._take_file(event)
        while console.pressed:
            self.handle(console.pressed.pop(0))

    def open_menu(self) -> None:
        self._once(
            "menu", (cartridge_menu if self.console.program else settings_menu)(self.console)
        )

    def _take_file(self, event: ev.Drop | ev.Refusal) -> None:
        """A corrected file takes the place of the message or the question about the last one."""
        while "file" in self._open and isinstance(self.console.top, Menu | Pages):
            self.console.top.dismiss()
        self._once("file", drops.take(self.console, event))

    def _escape(self) -> None:
        self.console.redraw()
        if not self.console.top.on_escape():
            self.open_menu()

    def _go_back(self) -> None:
        """The browser's Back button: Esc if the screen has a use for it, or else one level up."""
        console = self.console
        console.redraw()
        if console.top.on_escape():
            return
        if console.program:
            console.leave_game()
        else:
            console.unwind(max(len(console.scenes) - 1, 1))

    def _help(self) -> None:
        program = self.console.program
        self._once("help", (program.help if program else help.keys)(self.console))

    def _about(self) -> None:
        program = self.console.program
        self._once("about", (program.about if program else help.about)(self.console))

    def _toggle_picture(self) -> None:
        settings.toggle_picture(self.console)
        self.console.notify(f"{settings.picture_of(self.console).title()} picture", seconds=1)

    def _toggle_sound(self) -> None:
        settings.toggle_sound(self.console)
        self.console.notify(f"Sound {'off' if self.console.sound.muted else 'on'}", seconds=1)

    def _photo(self) -> None:
        console, display = self.console, Display()
        if not console.kiosk:
            console.show(display)
            if where := console.disk.export_photo(photo_png(display, settings.picture_of(console))):
                console.notify(f"The photo went to {where}", seconds=3)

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
