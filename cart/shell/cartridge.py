"""The whole cartridge as a front end sees it: events go in, and pictures come out."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING

from cart.core import events as ev
from cart.core.offer import Offer
from cart.core.options import Options
from cart.machine.display import Display
from cart.machine.sound import Sound
from cart.shell import settings
from cart.shell.boot import Boot
from cart.shell.catalogue import GAMES, game_called
from cart.shell.crash import report_crash
from cart.shell.global_keys import GlobalKeys
from cart.shell.kiosk import Kiosk
from cart.shell.menu import GameMenu
from cart.storage.disk import Disk
from cart.storage.store import StaleSave
from cart.ui.console import Console
from cart.ui.offer import DEMO_OFFER, KIOSK_EXIT, offer_of, with_close_up_moved

HOSTS_EXIT = ev.Key.pressed(KIOSK_EXIT)

if TYPE_CHECKING:
    from cart.shell.demo import Demo


class Cartridge:
    """`console` is the player's. While the demo runs it has one of its own, and this one waits."""

    def __init__(
        self, options: Options, disk: Disk, sound: Sound, today: date, entropy: int
    ) -> None:
        self.console = console = Console(disk, sound, today, entropy, options)
        self.display = Display()
        self.demo: Demo | None = None
        self.finished = False
        self.survives_crashes = False
        self._offer, self._offered_at = Offer(()), -1
        settings.apply_saved(console)
        console.monitor = options.monitor or console.monitor
        console.picture = options.picture or console.picture
        console.kiosk = options.kiosk
        sound.muted |= options.mute
        self._keys = GlobalKeys(console)
        self._kiosk = Kiosk(console, options)
        self._menu = GameMenu(console, self._choose, can_quit=self._kiosk.can_quit)
        console.open(self._menu)
        if options.demo:
            self._choose("demo")
        elif options.game:
            self._choose(options.game, quick=options.quick, day=options.day)
        else:
            console.open(Boot(console))

    @property
    def on_view(self) -> Console:
        return self.demo.console if self.demo else self.console

    def update(self, events: Sequence[ev.Event]) -> None:
        self._guarded(lambda: self._update_or_restart(events))

    def draw(self) -> None:
        self._guarded(lambda: self.on_view.show(self.display))

    def text(self) -> str:
        return self.on_view.text()

    def notify(self, notice: str) -> None:
        self.on_view.notify(notice)

    def offer(self) -> Offer:
        if self.demo:
            return DEMO_OFFER
        self._guarded(self._renew_offer)
        return self._offer

    def _renew_offer(self) -> None:
        if self._offered_at != self.console.revision:
            self._offer, self._offered_at = offer_of(self.console), self.console.revision
        elif self._offer.close_up:
            self._offer = with_close_up_moved(self._offer, self.console)

    def _update_or_restart(self, events: Sequence[ev.Event]) -> None:
        try:
            self._update(events)
        except StaleSave:
            self.console.restart_game()
            self.console.notify("Another window has played on. This is the newer game.")

    def _update(self, events: Sequence[ev.Event]) -> None:
        self.console.sound.tick()
        kiosk = self._kiosk
        visited = kiosk.count_frame(events)
        self.finished |= not kiosk.can_quit and HOSTS_EXIT in events
        if self.demo:
            # The input that ends the demo does nothing else.
            events = [
                event for event in events if not isinstance(event, ev.Key | ev.Press | ev.Choose)
            ]
            if visited:
                self._end_demo()
        for event in events:
            self._keys.handle(event)
        if kiosk.must_forget:
            self._start_again()
        elif not self.demo and kiosk.is_deserted:
            self._choose("demo")
        if self.demo:
            self.demo.tick()
        else:
            self.console.caption = kiosk.countdown
            self.console.tick()

    def _choose(self, choice: str, *, quick: bool = False, day: date | None = None) -> None:
        """Screens that few runs need are loaded only now."""
        console = self.console
        match choice:
            case "demo":
                from cart.shell.demo import Demo

                console.unwind(1)
                self.demo = Demo(console)
            case "settings":
                self._keys.open_menu()
            case "sounds":
                from cart.shell.sound_test import SoundTest

                console.open(SoundTest(console))
            case "dos":
                from cart.shell.dos.prompt import Dos

                console.open(Dos(console))
            case "gem":
                from cart.shell.gem.desktop import Desktop

                console.open(Desktop(console))
            case "daily":
                from cart.shell.daily.front import Front

                console.open(front := Front(console, day))
                if quick:
                    front.start()
            case "quit":
                self.finished = True
            case _:
                game_called(choice).start(console, quick=quick)

    def _start_again(self) -> None:
        """Leave nothing of the last visitor, and go back to the demo."""
        self.console.unwind(1)
        self._kiosk.forget_visitor()
        self._menu.chooser.choose(GAMES[0].name)
        self._choose("demo")

    def _end_demo(self) -> None:
        if self.demo and self.demo.game:
            self._menu.chooser.choose(self.demo.game.name)
        self.demo = None
        self.console.sound.stop()
        self.console.redraw()

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            if not self.survives_crashes:
                raise
            mode = self.on_view.top.screen.mode if self.on_view.scenes else None
            self._end_demo()
            self.console.unwind(1)
            crash = report_crash(self.console, mode, error)
            if self.console.kiosk:
                self._start_again()
            else:
                self.console.open(crash)
