"""The demo: the real games, played by real input events, on consoles and disks of their own."""

from datetime import date

from cart.host.disk import Disk
from cart.host.drives import Drive
from cart.host.events import FPS
from cart.host.options import MONITORS
from cart.machine.geometry import Point
from cart.machine.sound import Sound
from cart.rng import Rng
from cart.shell import boot, desktop, intro
from cart.shell.card import Card
from cart.shell.catalogue import GAMES, PC, Game
from cart.shell.seat import Seat
from cart.ui.console import Console
from cart.ui.hands import Acting, Hands

_CARD_FRAMES = 6 * FPS


class Show:
    """`act` names what is on: "intro", a game, or "NAME interlude" or "NAME encore"."""

    def __init__(self, sound: Sound, today: date, monitor: str, entropy: int) -> None:
        self._sound, self._today, self._monitor = sound, today, monitor
        self._rng = Rng(entropy, "show")
        self._frames = self._for_ever()
        self._begin("intro", monitor)
        self._events = next(self._frames)

    @property
    def console(self) -> Console:
        return self._seat.console

    def tick(self) -> None:
        for event in self._events:
            self._seat.handle(event)
        self.console.tick()
        self._events = next(self._frames)

    def _begin(self, act: str, monitor: str) -> Hands:
        """Switch on a new machine, with a blank disk in its drive."""
        self.act = act
        self._sound.stop()
        self._seat = Seat(Console(Disk(Drive()), self._sound, self._today, self._rng.bits()))
        self.console.monitor = monitor
        return Hands(self.console, self._rng)

    def _for_ever(self) -> Acting:
        while True:
            hands = self._begin("intro", self._monitor)
            self.console.open(intro.Intro(self.console))
            yield from hands.wait(intro.FRAMES)
            in_monochrome = self._rng.choice(GAMES)
            for game in GAMES:
                other = self._rng.choice(MONITORS[1:])
                yield from self._turn(game, other if game is in_monochrome else self._monitor)

    def _turn(self, game: Game, monitor: str) -> Acting:
        hands = self._begin(f"{game.name} interlude", self._monitor)
        self.console.open(Card(self.console, game))
        self._sound.play("shell/fanfare")
        yield from hands.wait(_CARD_FRAMES)
        hands = self._begin(self.act, monitor)
        yield from (_from_dos if game.machine == PC else _from_desktop)(hands, game)
        self.act, program = game.name, game.program()
        self._seat.start(game)
        yield from program.act(hands)
        if program.encore:
            hands = self._begin(f"{game.name} encore", self._monitor)
            self.console.open(Card(self.console, game))
            self.console.open(encore := program.encore(self.console))
            yield from hands.until(lambda: encore not in self.console.scenes)


def _from_dos(hands: Hands, game: Game) -> Acting:
    hands.console.open(boot.DosPrompt(hands.console))
    yield from hands.wait(boot.BOOTED)
    yield from hands.type(game.file.partition(".")[0].lower())
    yield from hands.wait(20)
    yield from hands.key("enter", then_wait=FPS)


def _from_desktop(hands: Hands, game: Game) -> Acting:
    hands.console.open(desktop.Desktop(hands.console))
    yield from hands.wait(30)
    for icon in (desktop.DRIVE_A, desktop.PROGRAMS[game.file]):
        yield from _double_click(hands, icon.centre)
        yield from hands.wait(FPS)


def _double_click(hands: Hands, at: Point) -> Acting:
    yield from hands.click(at)
    yield from hands.wait(3)
    yield from hands.press()
    yield from hands.release()
