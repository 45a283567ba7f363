"""The files on the ST's disk, and the orders in which the desktop lists them."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from cart.machine.modes import Machine
from cart.shell.catalogue import GAMES, GameEntry
from cart.shell.documents import documents
from cart.ui.skins import plain

DISK_BYTES = 730_112  # what a double-sided disk holds
_FINISHED = date(1989, 9, 16)
_BYTES_A_LETTER = 5_989  # of a program's title: there is no real PRG file to measure


class GemFile(NamedTuple):
    name: str
    size: int
    day: date
    game: GameEntry | None = None
    text: str = ""

    @property
    def line(self) -> str:
        """As Show as Text lists it."""
        stem, _, extension = self.name.partition(".")
        return f"{stem:9}{extension}{self.size:6} {self.day:%m-%d-%y}"


# Each order's key. As in GEM, the newest and the largest come first.
ORDERS: dict[str, Callable[[GemFile], tuple[object, ...]]] = {
    "Name": lambda file: (file.name,),
    "Date": lambda file: (-file.day.toordinal(), file.name),
    "Size": lambda file: (-file.size, file.name),
    "Type": lambda file: (file.name.partition(".")[2], file.name),
}


def on_disk() -> list[GemFile]:
    """The programs, and then the documents. Each was written a week after the one before."""
    games = (game for game in GAMES if game.machine is Machine.ST)
    files = [GemFile(it.file, _BYTES_A_LETTER * len(it.title), _FINISHED, it) for it in games]
    texts = documents(Machine.ST).items()
    files += (GemFile(name, len(plain(text)), _FINISHED, text=text) for name, text in texts)
    return [
        file._replace(day=_FINISHED - timedelta(weeks=len(files) - at))
        for at, file in enumerate(files, 1)
    ]
