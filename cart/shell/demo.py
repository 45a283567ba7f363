"""The demo: the real games, played by real input events, on consoles and disks of their own."""

from cart.core.events import FPS
from cart.core.geometry import Point
from cart.core.options import MONITORS
from cart.core.rng import Rng
from cart.machine.modes import Machine
from cart.machine.sound_banks import titles
from cart.shell import boot, intro
from cart.shell.card import Card
from cart.shell.catalogue import GAMES, GameEntry
from cart.shell.dos.prompt import Dos
from cart.shell.gem.desktop import Desktop
from cart.shell.gem.icons import DRIVE
from cart.shell.global_keys import GlobalKeys
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.ui.console import Console
from cart.ui.demo_player import DemoPlayer, Inputs

_CARD_FRAMES, _FADE_FRAMES = 13 * FPS // 2, 2 * FPS // 3
# How loud a game's theme is while its machine starts, and then under its play.
_WHILE_STARTING, _UNDER_PLAY = 0.7, 0.4


class Demo:
    """`part` names what is on: "intro", a game, or "NAME interlude" or "NAME encore"."""

    def __init__(self, players: Console) -> None:
        """It takes its date, monitor, motion and luck from the player's console."""
        self.game: GameEntry | None = None  # the one that is on
        self.invites = True  # whether the intro and the cards ask for a key; a clip does not
        self._players, self._monitor = players, players.monitor
        self._rng = Rng(players.decor.bits(), "demo")
        self._music, self._level = "", 1.0
        self._frames = self._for_ever()
        self._events = next(self._frames)

    @property
    def console(self) -> Console:
        return self._keys.console

    def tick(self) -> None:
        self.console.reduced_motion = self._players.reduced_motion
        for event in self._events:
            self._keys.handle(event)
        self.console.tick()
        self._events = next(self._frames)
        if self._music:
            self.console.sound.accompany(self._music, self._level)

    def _invitation(self) -> str:
        if not self.invites:
            return ""
        return "Tap to play" if self._players.touch else "Press any key to play"

    def _begin(self, part: str, monitor: str) -> DemoPlayer:
        """Switch on a new machine, with a blank disk in its drive."""
        self.part = part
        sound, today = self._players.sound, self._players.today
        sound.stop()
        self._keys = GlobalKeys(Console(Disk(Drive()), sound, today, self._rng.bits()))
        self.console.monitor = monitor
        self.console.reduced_motion = self._players.reduced_motion
        return DemoPlayer(self.console, self._rng)

    def _for_ever(self) -> Inputs:
        while True:
            self.game, self._music, player = None, "", self._begin("intro", self._monitor)
            self.console.open(intro.Intro(self.console, self._invitation))
            yield from player.wait(intro.FRAMES)
            # WORLD keeps the player's monitor, since it is there to show the CGA's colours.
            in_monochrome = self._rng.choice([game for game in GAMES if game.name != "world"])
            for game in GAMES:
                other = self._rng.choice(MONITORS[1:])
                yield from self._turn(game, other if game is in_monochrome else self._monitor)

    def _turn(self, game: GameEntry, monitor: str) -> Inputs:
        self.game, player = game, self._begin(f"{game.name} interlude", self._monitor)
        self.console.open(Card(self.console, game, self._invitation))
        self._music, self._level = _theme_of(game), 1.0
        yield from player.wait(_CARD_FRAMES)
        player, self._level = self._begin(self.part, monitor), _WHILE_STARTING
        yield from (_from_dos if game.machine is Machine.PC else _from_desktop)(player, game)
        self.part, self._level, program = game.name, _UNDER_PLAY, game.program()
        yield from program.demo(player)
        for frames_left in reversed(range(_FADE_FRAMES)):
            self._level = _UNDER_PLAY * frames_left / _FADE_FRAMES
            yield []
        if program.encore:
            player = self._begin(f"{game.name} encore", self._monitor)
            self.console.open(Card(self.console, game, self._invitation))
            self.console.open(encore := program.encore(self.console))
            self._music, self._level = "demo/exhibit", 1.0
            yield from player.until(lambda: encore not in self.console.scenes)


def _theme_of(game: GameEntry) -> str:
    """The demo's own tune for the game, or else its title music, or else the cartridge's."""
    names = f"demo/{game.name}", f"{game.name}/title"
    return next((name for name in names if name in titles()), "shell/intro")


def _from_dos(player: DemoPlayer, game: GameEntry) -> Inputs:
    console = player.console
    console.open(Dos(console))
    console.open(boot.Boot(console, autoexec=""))
    yield from player.wait(boot.BOOTED + 20)
    yield from player.type(game.file.partition(".")[0].lower())
    yield from player.wait(30)
    yield from player.key("enter")


def _from_desktop(player: DemoPlayer, game: GameEntry) -> Inputs:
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
