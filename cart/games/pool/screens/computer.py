"""The computer at the table: thinking, and then playing its shot in full view."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cart.games.pool.fixed import Point, distance, swing
from cart.games.pool.guide import guide
from cart.games.pool.opponent import Thought
from cart.games.pool.position import Level
from cart.games.pool.screens import layout, marks
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.speed_bar import drawn_back
from cart.games.pool.screens.table_scene import TableScene
from cart.games.pool.screens.voices import Voice
from cart.games.pool.search import Plan
from cart.games.pool.sight import heading_to
from cart.games.pool.table import LEFT_SPOT, QBALL, RIGHT_SPOT
from cart.ui.events import Key, SoftKey

_CARRY_FRAMES, _SWING_FRAMES, _PAUSE_FRAMES, _STROKE_FRAMES = 30, 30, 12, 4
_NOTCHES_A_FRAME = 2


class _Unattended(TableScene):
    hides_arrow = True

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("Stop", "a")] * self.hall.autoplay

    def press(self, key: Key) -> None:
        if key.chord == "a" and self.hall.autoplay:
            self.hall.autoplay = False
            self.close()


class Thinking(_Unattended):
    """Closes with the Plan, or with None if autoplay is stopped."""

    def __init__(self, hall: Hall, level: Level) -> None:
        super().__init__(hall)
        self.message = self.addressed("Thinking...")
        self._thought = Thought(hall.game.setup, self.position, level, self.console.rng)

    def tick(self) -> None:
        super().tick()
        self.console.thinking = True
        if plan := self._thought.step():
            self.close(plan)


class Performing(_Unattended):
    """Sets the qball, aims and draws the cue back. Closes with True at the strike."""

    def __init__(self, hall: Hall, plan: Plan) -> None:
        super().__init__(hall)
        self._aim: Aim | None = None
        self._drawn_back = 0
        self._moves = self._perform(plan)

    def tick(self) -> None:
        super().tick()
        self.redraw()
        if next(self._moves, True):
            self.close(True)

    def draw_play(self) -> None:
        super().draw_play()
        if self._aim:
            with self.screen.clipped(layout.TABLE):
                marks.draw_cue(self.screen, self._aim, self._drawn_back)
                marks.draw_circle(self.screen, self._aim.circle)

    def _perform(self, plan: Plan) -> Iterator[None]:
        if plan.place:
            yield from self._carry(plan.place)
        stroke, balls = plan.stroke, self.position.balls
        qball = balls[QBALL]
        self.message = self.addressed((Voice.AIM if self.hall.is_racked else Voice.LAG).value)
        final = Aim(qball, stroke.heading, distance(qball, guide(balls, stroke).ghost))
        turn = swing(stroke.heading, heading_to(qball, RIGHT_SPOT)) // 4
        for left in range(_SWING_FRAMES, -1, -1):
            self._aim = final.turned(turn * left**3 // _SWING_FRAMES**3)
            yield
        self.hall.address.english = stroke.english
        yield from [None] * _PAUSE_FRAMES
        while self.power < stroke.power:
            self.power = min(self.power + _NOTCHES_A_FRAME, stroke.power)
            self._drawn_back = drawn_back(self.power)
            yield
        for left in range(_STROKE_FRAMES, 0, -1):
            self._drawn_back = drawn_back(self.power) * left // _STROKE_FRAMES
            yield

    def _carry(self, place: Point) -> Iterator[None]:
        self.message = self.addressed(Voice.SET.value)
        for left in range(_CARRY_FRAMES, -1, -1):
            x, y = (
                end + (start - end) * left**2 // _CARRY_FRAMES**2
                for start, end in zip(LEFT_SPOT, place, strict=True)
            )
            self.position = replace(self.position, balls={**self.position.balls, QBALL: (x, y)})
            yield
        self.hall.sound("place")
