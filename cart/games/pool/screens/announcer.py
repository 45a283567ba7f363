"""Pool's voices, sound effects and the banner on the cloth."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from cart.core.events import FPS
from cart.core.geometry import Point, Rect
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.physics.table import Balls
from cart.games.pool.rules.rivals import Rival
from cart.games.pool.saves import PoolOptions
from cart.games.pool.screens import layout
from cart.ui.console import Console

_BANNER_FRAMES = 4 * FPS
_PHRASE_FRAMES = FPS


class Voice(Enum):
    """The spoken phrases. A scene that says one also shows its words."""

    PLAYERS = "How many players?"
    BALLS = "How many balls?"
    LAG = "Lag for break"
    SET = "Set the qball"
    AIM = "Aim and shoot"
    SURE = "Are you sure?"
    SCRATCH = "Scratch!"
    FOUL = "Foul!"
    NICE = "Nice shot!"
    OVER = "Game over"

    @property
    def sample(self) -> str:
        return f"pool/{self.name.lower()}"


class Announcement(NamedTuple):
    lines: tuple[str, ...]
    area: Rect
    until: int | None
    about: Stroke | None
    rival: Rival | None  # whose portrait it shows


class Announcer:
    def __init__(
        self, console: Console, options: Callable[[], PoolOptions], balls: Callable[[], Balls]
    ) -> None:
        self.banner: Announcement | None = None
        self._console, self._options, self._balls = console, options, balls
        self._speaks_until = 0

    @property
    def is_speaking(self) -> bool:
        return self._console.clock < self._speaks_until

    def say(self, voice: Voice) -> None:
        if self._options().voices:
            self._console.sound.say(voice.sample)
            self._speaks_until = self._console.clock + _PHRASE_FRAMES

    def sound(self, name: str, volume: float = 1.0, semitones: int = 0) -> None:
        if self._options().sounds:
            self._console.sound.play(f"pool/{name}", volume, semitones)

    def show(
        self,
        *lines: str,
        stays: bool = False,
        about: Stroke | None = None,
        marks: Sequence[Point] = (),
        rival: Rival | None = None,
    ) -> None:
        """Put up a banner, clear of the balls and if possible of `marks`.

        A banner that `stays` is up until the next move. One `about` a stroke is up until the
        player lines up another stroke.
        """
        balls = [*map(layout.on_screen, self._balls().values())]
        until = None if stays else self._console.clock + _BANNER_FRAMES
        area = layout.banner(lines, balls, marks, portrait=rival is not None)
        self.banner = Announcement(lines, area, until, about, rival)

    def refuse(self, *lines: str) -> None:
        self.sound("refuse")
        self.show(*lines)

    def clear(self) -> None:
        self.banner = None

    def withdraw_hint(self, unless: Stroke | None = None) -> None:
        """Take down a banner that is about a stroke, `unless` it is that one."""
        if self.banner and self.banner.about not in (None, unless):
            self.clear()
            self._console.redraw()

    def tick(self) -> None:
        until = self.banner.until if self.banner else None
        if until is not None and self._console.clock >= until:
            self.clear()
            self._console.redraw()
