"""The games on the disk. Their code and assets load when they are first started."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from cart.core import garbage
from cart.core.options import DAILY, Options
from cart.machine.modes import Machine
from cart.storage.formats import Format

if TYPE_CHECKING:  # The command line reads this file where Pyxel cannot be loaded.
    from cart.ui.console import Console
    from cart.ui.program import Program
    from cart.ui.scene import Flow


class GameEntry(NamedTuple):
    name: str  # its folder in cart/games/, and its picture in sprites/menu/
    title: str
    machine: Machine
    file: str
    author: str
    quick_key: str  # a letter of its name, for quick play in the menu
    line: str  # under its title in the menu
    trick: str  # how its picture is made, for the demo
    printouts: tuple[str, ...] = ()  # the text files that it can write

    def program(self) -> "Program":
        program: Program = import_module(f"cart.games.{self.name}.screens").PROGRAM
        return program

    def start(self, console: "Console", *, quick: bool = False) -> None:
        program = self.program()
        flow = program.quick if quick and program.quick else program.run
        self.run(console, lambda: flow(console))

    def run(self, console: "Console", begin: Callable[[], "Flow"]) -> None:
        others = (f"cart.games.{other.name}." for other in GAMES if other is not self)
        garbage.empty_caches(*others, "cart.machine.sprites", "cart.machine.surface")
        console.use_luck_of(self.name)
        console.start_game(self.program(), begin)

    def formats(self) -> tuple[Format[Any], ...]:
        return tuple(import_module(f"cart.games.{self.name}.saves").FORMATS)


GAMES = (
    GameEntry(
        name="poker",
        title="Poker Solitaire",
        machine=Machine.PC,
        file="1POKER.EXE",
        author="Robert Gellman",
        quick_key="p",
        line="25 cards, twelve hands, one grid",
        trick="There are no graphics here: every card is built of characters, "
        "on a screen of 80 by 25.",
    ),
    GameEntry(
        name="roulette",
        title="Roulette",
        machine=Machine.ST,
        file="ROULETTE.PRG",
        author="",
        quick_key="r",
        line="161 bets and a 3-D wheel",
        trick="The wheel's ring is drawn once. "
        "It turns because its colours move along the palette.",
    ),
    GameEntry(
        name="pool",
        title="Stu's Pool Table",
        machine=Machine.ST,
        file="STUSPOOL.PRG",
        author="Stuart Milliman",
        quick_key="l",
        line="Six, seven or nine balls, with spin",
        trick="Slide, spin and throw are worked out in whole numbers, "
        "and the voice is 8-bit samples.",
    ),
    GameEntry(
        name="world",
        title="The WORLD Name Game",
        machine=Machine.PC,
        file="WORLD.EXE",
        author="Robert L. Lloyd",
        quick_key="w",
        line="Name the capital on the map",
        trick="The whole Earth fits on a floppy as runs of colour: four on the CGA, 16 on the EGA.",
        printouts=("CAPITALS.TXT", "CAPS1989.TXT", "ROUND.TXT"),
    ),
)


def entropy_for(options: Options, random: int) -> int:
    """A seed fixes the whole run, unless it comes with the name of a game or the day's disk."""
    is_for_one = options.game in (DAILY, *(game.name for game in GAMES))
    return random if options.seed is None or is_for_one else options.seed


def start_names() -> tuple[str, ...]:
    """What `floppy89 NAME`, `?game=` and a script's `game` accept."""
    return (*(game.name for game in GAMES), "dos", "gem", "daily")


def game_called(name: str) -> GameEntry:
    return next(game for game in GAMES if game.name == name)


def printout_names() -> tuple[str, ...]:
    return tuple(name for game in GAMES for name in game.printouts)


def save_formats() -> list[Format[Any]]:
    """Every kind of file that the cartridge saves."""
    from cart.shell.daily.saves import DAYS
    from cart.shell.settings import SETTINGS

    return [SETTINGS, DAYS, *(form for game in GAMES for form in game.formats())]
