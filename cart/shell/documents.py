"""The texts that DOS types and the desktop shows: each game's placard and manual, and README."""

from importlib import import_module
from pathlib import Path

from cart.core import assets
from cart.machine.modes import Machine
from cart.shell.catalogue import GAMES, GameEntry
from cart.ui.console import Console
from cart.ui.help import prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow


def placard(game: GameEntry) -> str:
    """{Marked} text, one paragraph a line, as are the others."""
    return _section(game, "placard")


def documents(machine: Machine) -> dict[str, str]:
    """The text files on that machine's disk, by name."""
    files = {
        f"{game.file.partition('.')[0]}.DOC": f"{_section(game, 'manual')}\n{placard(game)}"
        for game in GAMES
        if game.machine is machine
    }
    readme = assets.sections(Path(__file__).with_name("readme.txt"))
    return files | {"README.TXT": _paragraphs(readme[""] + readme[machine])}


def show_placard(console: Console, game: GameEntry) -> Flow:
    yield Pages(console, game.title, *prose_pages(console, placard(game)))


def _section(game: GameEntry, heading: str) -> str:
    folder = Path(import_module(f"cart.games.{game.name}").__path__[0])
    return _paragraphs(assets.sections(folder / "leaflet.txt")[heading])


def _paragraphs(rows: list[str]) -> str:
    """An indented row goes on from the one before."""
    return "\n".join(rows).replace("\n  ", " ")
