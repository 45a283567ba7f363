"""One visit to the pool hall: all that outlasts a single scene."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from cart.games.pool import saves
from cart.games.pool.cue import English
from cart.games.pool.game import Game
from cart.games.pool.position import Position, Setup
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.voices import Voice
from cart.games.pool.table import CENTRE, WIDTH, Pocket
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.modes import ST_LOW
from cart.ui.console import Console
from cart.ui.events import FPS

_CALL_FRAMES = 4 * FPS
_PHRASE_FRAMES = FPS


class Call(NamedTuple):
    """An announcement that stands on the cloth. Play goes on beneath it."""

    lines: tuple[str, ...]
    is_low: bool
    until: int | None


@dataclass
class Address:
    """What the player has lined up for the next shot."""

    english: English = English.CENTRE
    aim: Aim | None = None
    # A speed picked out on the bar beforehand, by the player, a hint or a replay.
    mark: int | None = None
    hint: Aim | None = None
    line: tuple[Pocket, int] | None = None


class Hall:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.screen = Bitmap(ST_LOW, "pool")
        self.options = console.disk.load(saves.OPTIONS) or saves.Options()
        self.records = console.disk.load(saves.RECORDS) or {}
        self.game = Game(Setup(0, ("",)), Position({}))
        # Until the balls are racked, `game` only lends its table to the names and the lag.
        self.is_racked = False
        self.address = Address()
        self.call: Call | None = None
        self.autoplay = False
        self.is_new_record = False
        self.by_mouse = False
        self.has_shot = False
        self.speaks_until = 0
        # The table and the message window as last drawn, and what they showed.
        self.backdrop = Canvas(self.screen.width, self.screen.height)
        self.backdrop_shows: object = None

    def start(self, game: Game, *, racked: bool = True) -> None:
        self.game, self.is_racked = game, racked
        self.address = Address()
        self.autoplay = self.is_new_record = False
        self.save()

    def save(self) -> None:
        if self.is_racked:
            self.console.disk.save(saves.GAME, self.game)

    def enter_record(self) -> None:
        size, strokes = self.game.setup.size, self.game.position.strokes

        def entered(old: dict[int, saves.Record] | None) -> dict[int, saves.Record]:
            records = old or {}
            self.is_new_record = size not in records or strokes < records[size].strokes
            if self.is_new_record:
                records[size] = saves.Record(strokes, self.console.today)
            return records

        self.records = self.console.disk.update(saves.RECORDS, entered)

    def switch(self, option: str) -> None:
        """Turn "voices", "sounds" or "guide" on or off."""
        self.options = replace(self.options, **{option: not getattr(self.options, option)})
        self.console.disk.save(saves.OPTIONS, self.options)

    def say(self, voice: Voice) -> None:
        if self.options.voices:
            self.console.sound.say(voice.sample)
            self.speaks_until = self.console.clock + _PHRASE_FRAMES

    def sound(self, name: str, volume: float = 1.0, semitones: int = 0) -> None:
        if self.options.sounds:
            self.console.sound.play(f"pool/{name}", volume, semitones)

    def announce(self, *lines: str, stays: bool = False) -> None:
        """Put up a call where it hides fewer balls. One that `stays` waits for the next move."""
        places = self.game.position.balls.values()
        above, below = (
            sum(side * (y - CENTRE[1]) > WIDTH // 4 for _, y in places) for side in (1, -1)
        )
        self.call = Call(lines, above > below, None if stays else self.console.clock + _CALL_FRAMES)

    def refuse(self, *lines: str) -> None:
        self.sound("refuse")
        self.announce(*lines)
