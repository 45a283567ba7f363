"""The demo: the real games, played by real input events, on consoles and disks of their own."""

from cart.core.events import FPS
from cart.core.geometry import Point
from cart.core.options import MONITORS
from cart.core.rng import Rng
from cart.machine.modes import Machine
from cart.shell import boot, intro
from cart.shell.card import Card
from cart.shell.catalogue import GAMES, Game
from cart.shell.dos.prompt import Dos
from cart.shell.gem.desktop import DRIVE, Desktop
from cart.shell.global_keys import GlobalKeys
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.ui.console import Console
from cart.ui.demo_player import DemoPlayer, Inputs

_CARD_FRAMES = 6 * FPS


class Demo:
    """`part` names what is on: "intro", a game, or "NAME interlude" or "NAME encore"."""

    def __init__(self, players: Console) -> None:
        """It takes its date, monitor and luck from the player's console."""
        self.game: Game | None = None  # the one that is on
        self._players, self._monitor = players, players.monitor
        self._rng = Rng(players.decor.bits(), "show")
        self._frames = self._for_ever()
        self._begin("intro", self._monitor)
        self._advance()

    @property
    def console(self) -> Console:
        return self._keys.console

    def tick(self) -> None:
        for event in self._events:
            self._keys.handle(event)
        self.console.tick()
        self._advance()

    def _advance(self) -> None:
        self._events = next(self._frames)
        self.console.caption = "Tap to play" if self._players.touch else "Press any key to play"

    def _begin(self, part: str, monitor: str) -> DemoPlayer:
        """Switch on a new machine, with a blank disk in its drive."""
        self.part = part
        sound, today = self._players.sound, self._players.today
        sound.stop()
        self._keys = GlobalKeys(Console(Disk(Drive()), sound, today, self._rng.bits()))
        self.console.monitor = monitor
        return DemoPlayer(self.console, self._rng)

    def _for_ever(self) -> Inputs:
        while True:
            self.game, player = None, self._begin("intro", self._monitor)
            self.console.open(intro.Intro(self.console))
            yield from player.wait(intro.FRAMES)
            in_monochrome = self._rng.choice(GAMES)
            for game in GAMES:
                other = self._rng.choice(MONITORS[1:])
                yield from self._turn(game, other if game is in_monochrome else self._monitor)

    def _turn(self, game: Game, monitor: str) -> Inputs:
        self.game, player = game, self._begin(f"{game.name} interlude", self._monitor)
        self.console.open(Card(self.console, game))
        self.console.sound.play("shell/fanfare")
        yield from player.wait(_CARD_FRAMES)
        player = self._begin(self.part, monitor)
        yield from (_from_dos if game.machine is Machine.PC else _from_desktop)(player, game)
        self.part, program = game.name, game.program()
        yield from program.demo(player)
        if program.encore:
            player = self._begin(f"{game.name} encore", self._monitor)
            self.console.open(Card(self.console, game))
            self.console.open(encore := program.encore(self.console))
            yield from player.until(lambda: encore not in self.console.scenes)


def _from_dos(player: DemoPlayer, game: Game) -> Inputs:
    console = player.console
    console.open(Dos(console))
    console.open(boot.Boot(console, autoexec=""))
    yield from player.wait(boot.BOOTED + 20)
    yield from player.type(game.file.partition(".")[0].lower())
    yield from player.wait(30)
    yield from player.key("enter")


def _from_desktop(player: DemoPlayer, game: Game) -> Inputs:
    console = player.console
    console.open(desktop := Desktop(console))
    for name in DRIVE, game.file:
        yield from player.wait(40)
        icons = {choice.value: area for choice, area in desktop.chooser.visible()}
        yield from _double_click(player, icons[name].centre)
    yield from player.until(lambda: console.program is not None)


def _double_click(player: DemoPlayer, at: Point) -> Inputs:
    yield from player.click(at)
    yield from player.wait(3)
    yield from player.press()
    yield from player.release()
