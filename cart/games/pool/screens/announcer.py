"""Pool's voices, sound effects and the banner on the cloth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cart.core.events import FPS
from cart.core.geometry import Point, Rect
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.screens import layout
from cart.games.pool.screens.voices import Voice

if TYPE_CHECKING:
    from cart.games.pool.screens.session import PoolSession

_BANNER_FRAMES = 4 * FPS
_PHRASE_FRAMES = FPS


class Banner(NamedTuple):
    lines: tuple[str, ...]
    area: Rect
    until: int | None
    about: Stroke | None


class Announcer:
    def __init__(self, session: "PoolSession") -> None:
        self.banner: Banner | None = None
        self._session, self._console = session, session.console
        self._speaks_until = 0

    @property
    def is_speaking(self) -> bool:
        return self._console.clock < self._speaks_until

    def say(self, voice: Voice) -> None:
        if self._session.options.voices:
            self._console.sound.say(voice.sample)
            self._speaks_until = self._console.clock + _PHRASE_FRAMES

    def sound(self, name: str, volume: float = 1.0, semitones: int = 0) -> None:
        if self._session.options.sounds:
            self._console.sound.play(f"pool/{name}", volume, semitones)

    def show(
        self,
        *lines: str,
        stays: bool = False,
        about: Stroke | None = None,
        marks: Sequence[Point] = (),
    ) -> None:
        """Put up a banner, clear of the balls and if possible of `marks`.

        One that `stays` waits for the next move. One `about` a stroke goes when the aim leaves it.
        """
        balls = [*map(layout.on_screen, self._session.game.position.balls.values())]
        until = None if stays else self._console.clock + _BANNER_FRAMES
        self.banner = Banner(lines, layout.banner(lines, balls, marks), until, about)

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
