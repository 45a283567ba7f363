"""What the shell needs of a game: its flows, its demo and its part of the disk of the day."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import Any, NamedTuple, Protocol

from cart.ui.console import Console
from cart.ui.demo_player import DemoPlayer, Inputs
from cart.ui.scene import Flow, Scene


class Medal(IntEnum):
    NONE, BRONZE, SILVER, GOLD = range(4)


class Result(NamedTuple):
    """How a part of a day's disk went. It is shared, so it must give nothing away."""

    summary: str  # up to 24 characters: "245, coach 260"
    marks: str  # up to 12, one for each line, stroke or answer: + good, = fair, - poor
    medal: Medal = Medal.NONE


class Attempt(Protocol):
    """The one try at a part of a day's disk. The shell saves each call at once.

    `moves` come from a file, so a game replays them only as far as they are legal.
    """

    day: date
    moves: tuple[str, ...]

    def add(self, move: str) -> None:
        """Up to 60 moves of up to 80 characters. Add one before its outcome is shown."""

    def finish(self, result: Result) -> None: ...


@dataclass(frozen=True)
class DailyPart:
    task: str  # up to 30 characters: "One deal against the coach"
    play: Callable[[Console, Attempt], Flow]  # from the moves made so far, with no hints
    solution: Callable[[Console, date], Flow] | None = None  # to watch afterwards
    medals: str = ""  # up to 38 characters: "Bronze 200, silver 230, gold 270"


@dataclass(frozen=True)
class Program:
    run: Callable[[Console], Flow]  # from the first screen until the player leaves
    help: Callable[[Console], Flow]  # F1, over any of the game's scenes
    about: Callable[[Console], Flow]  # F2, likewise
    demo: Callable[[DemoPlayer], Inputs]  # its turn in the demo, from an empty disk
    quick: Callable[[Console], Flow] | None = None  # like `run`, but in play with no further key
    daily: DailyPart | None = None
    encore: Callable[[Console], Scene[Any]] | None = None  # a scene of its own after its demo
    exit_lines: tuple[str, ...] = ()  # what it leaves on the screen when it returns to DOS
