"""The balls in motion: a shot being played, or shown again."""

from dataclasses import replace
from typing import TypeVar

from cart.core.events import FPS
from cart.core.geometry import Point, Rect
from cart.games.pool.physics.cue import English, speed_of
from cart.games.pool.physics.fixed import ONE
from cart.games.pool.physics.shot import Impact, Kind
from cart.games.pool.physics.table import QBALL, nearest_pocket
from cart.games.pool.rules.game import Played
from cart.games.pool.screens import layout
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.drawing.window import Status
from cart.games.pool.screens.scenes import Watching
from cart.games.pool.screens.session import PoolSession
from cart.ui.scene import Description

T = TypeVar("T")

# The engine runs ahead of the picture by this many events a frame, so that a break's first
# instant is shared among a few frames.
_EVENTS_A_FRAME = 12
_FOLLOW_THROUGH = ONE // 4
_DROP = ONE // 4
_SOUNDS = {Kind.BALL: "click", Kind.CUSHION: "cushion", Kind.POCKET: "pocket"}
_LOUDEST = 4 * ONE


def loudness(speed: int) -> float:
    """A volume from 0 to 1. The range is compressed, so that soft hits can be heard."""
    return float(min(speed / _LOUDEST, 1.0) ** 0.6)


class Rolling(Watching[T | None]):
    """Closes with None when the balls rest."""

    hurry_keys = "f space enter"

    def __init__(self, session: PoolSession, played: Played, title: str = "") -> None:
        super().__init__(session, title)
        self.position, self._stroke = played
        self.power = played.stroke.power
        self.shot = played.again()
        self.time = 0
        self._balls = self.position.balls
        self._heard = 0
        self._rests: dict[int, Point] = {}
        self.position = replace(self.position, first_hit=None)
        self.announcer.clear()
        self.announcer.sound("cue", loudness(speed_of(self.power)))

    @property
    def english(self) -> English:
        return self._stroke.english

    @property
    def status(self) -> Status:
        if self.console.touch:
            how = "Fast forward" if self.pace > 1 else "Tap=fast forward"
        else:
            how = "F=slow" if self.pace > 1 else "F=fast forward"
        return Status(f"{self.message}  {how}".strip(), self.power)

    def describe(self) -> Description:
        return Description(self.message or "The balls are rolling")

    def tick(self) -> None:
        super().tick()
        shot = self.shot
        if not shot.is_over:
            shot.advance(_EVENTS_A_FRAME)
            if shot.is_over:
                self._rests = {n: layout.on_screen(at) for n, at in shot.final.items() if n}
        self.time += self.pace * ONE // FPS
        if not shot.is_over:
            self.time = min(self.time, shot.now)
        self._hear()
        self._balls = shot.balls_at(self.time)
        is_dropping = any(0 <= self.time - dropped < _DROP for dropped in shot.sunk.values())
        self.redraw_if_changed(
            [*map(layout.on_screen, self._balls.values())],
            self.time if is_dropping else self.time < _FOLLOW_THROUGH,
            shot.is_over,
            self.position.first_hit,
        )
        if shot.is_over and self.time >= shot.now + _DROP * (shot.now in shot.sunk.values()):
            self.dismiss()

    def draw_play(self) -> None:
        for number, dropped in self.shot.sunk.items():
            if 0 <= self.time - dropped < _DROP:
                self._draw_drop(number, dropped)
        self.draw_balls()
        if self.time < _FOLLOW_THROUGH:
            with self.screen.clipped(layout.TABLE):
                aim = Aim(self.position.balls[QBALL], self._stroke.heading, 0)
                marks.draw_cue(self.screen, aim, -2)

    def draw_balls(self) -> None:
        size = self.session.game.setup.size
        marks.draw_balls(self.screen, self._balls, size, self._rests)

    def close_up(self) -> Rect:
        """The close-up follows the qball, and then the ball that was hit."""
        ball = self.position.first_hit or QBALL
        place = self._balls.get(ball) or self.shot.tracks[ball][-1].place(self.shot.sunk[ball])
        return layout.close_up(layout.on_screen(place))

    def _hear(self) -> None:
        """Sound the hardest impact of each kind since the last frame."""
        hardest: dict[Kind, Impact] = {}
        for impact in self.shot.impacts[self._heard :]:
            if impact.time > self.time:
                break
            self._heard += 1
            if impact.speed >= hardest.get(impact.kind, impact).speed:
                hardest[impact.kind] = impact
        if Kind.BALL in hardest:
            self.position = replace(self.position, first_hit=self.shot.first_hit)
        for kind, impact in hardest.items():
            # However gently a ball arrives, it still has the pocket's depth to fall.
            fall = ONE // 2 if kind is Kind.POCKET else 0
            self.announcer.sound(_SOUNDS[kind], loudness(impact.speed + fall), impact.ball % 3 - 1)

    def _draw_drop(self, number: int, dropped: int) -> None:
        """The ball slides to the middle of the pocket as it falls."""
        place = self.shot.phase_at(number, dropped).place(dropped)
        pocket, age = nearest_pocket(*place), self.time - dropped
        x, y = (a + (b - a) * age // _DROP for a, b in zip(place, pocket[:2], strict=True))
        size = self.session.game.setup.size
        marks.draw_drop(self.screen, number, size, layout.on_screen((x, y)), age * ONE // _DROP)
