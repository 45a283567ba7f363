"""The computer's turn: thinking, and then playing its shot in full view."""

from collections.abc import Iterator
from dataclasses import replace

from cart.core.geometry import Rect
from cart.games.pool.opponent.levels import Thought
from cart.games.pool.opponent.search import Plan
from cart.games.pool.physics import fixed
from cart.games.pool.physics.fixed import distance, fix, heading_to, swing
from cart.games.pool.physics.guide import guide
from cart.games.pool.physics.table import LEFT_SPOT, QBALL, RIGHT_SPOT
from cart.games.pool.screens import layout
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.cue import drawn_back
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.scenes import Watching
from cart.games.pool.screens.session import PoolSession
from cart.ui.work import Work

_CARRY_FRAMES, _SWING_FRAMES, _PAUSE_FRAMES, _STROKE_FRAMES = 30, 30, 12, 4
_NOTCHES_A_FRAME = 2
_CUE_BUTT = -fix(0.6)


class Thinking(Watching[Plan | None]):
    """Closes with the plan, or with None if autoplay is stopped."""

    def __init__(self, session: PoolSession, thought: Thought) -> None:
        super().__init__(session)
        self.message = self.prompt_for("Thinking...")
        self._work = Work(self.console, thought)

    def close_up(self) -> Rect:
        return layout.close_up(layout.on_screen(self.position.balls.get(QBALL, LEFT_SPOT)))

    def tick(self) -> None:
        super().tick()
        if self._work.advance():
            self.follow(self._work.answer)

    def follow(self, plan: Plan) -> None:
        """This is called in every frame once there is a plan."""
        self.close(plan)

    def stop(self) -> None:
        super().stop()
        self.dismiss()


class ComputerTurn(Thinking):
    """The computer thinks, sets the qball, aims and draws the cue back. Closes at the strike."""

    def __init__(self, session: PoolSession, thought: Thought) -> None:
        super().__init__(session, thought)
        self._aim: Aim | None = None
        self._drawn_back = 0
        self._moves: Iterator[None] | None = None

    def follow(self, plan: Plan) -> None:
        self._moves = self._moves or self._perform(plan)
        if any(next(self._moves, True) for _ in range(self.pace)):
            self.close(plan)
        elif self._aim:
            cue = self._aim.circle, self._aim.point(_CUE_BUTT), self._drawn_back
            self.redraw_if_changed(cue, self.english)
        else:
            self.redraw()

    def close_up(self) -> Rect:
        return layout.close_up(self._aim.circle) if self._aim else super().close_up()

    def draw_play(self) -> None:
        super().draw_play()
        if self._aim:
            marks.draw_cue_and_circle(self.screen, self._aim, self._drawn_back)

    def _perform(self, plan: Plan) -> Iterator[None]:
        if self.session.is_racked:
            yield  # this frame has had its share of work
        if plan.place:
            yield from self._carry(plan.place)
        stroke, balls = plan.stroke, self.position.balls
        qball = balls[QBALL]
        self.message = self.prompt_for((Voice.AIM if self.session.is_racked else Voice.LAG).value)
        self.redraw()
        final = Aim(qball, stroke.heading, distance(qball, guide(balls, stroke).ghost))
        turn = swing(stroke.heading, heading_to(qball, RIGHT_SPOT)) // 4
        for left in range(_SWING_FRAMES, -1, -1):
            self._aim = final.turned(turn * left**3 // _SWING_FRAMES**3)
            yield
        self.session.next_shot.english = stroke.english
        yield from [None] * _PAUSE_FRAMES
        while self.power < stroke.power:
            self.power = min(self.power + _NOTCHES_A_FRAME, stroke.power)
            self._drawn_back = drawn_back(self.power)
            yield
        self.redraw()
        for left in range(_STROKE_FRAMES, 0, -1):
            self._drawn_back = drawn_back(self.power) * left // _STROKE_FRAMES
            yield

    def _carry(self, place: fixed.Point) -> Iterator[None]:
        self.message = self.prompt_for(Voice.SET.value)
        for left in range(_CARRY_FRAMES, -1, -1):
            x, y = (
                end + (start - end) * left**2 // _CARRY_FRAMES**2
                for start, end in zip(LEFT_SPOT, place, strict=True)
            )
            self.position = replace(self.position, balls={**self.position.balls, QBALL: (x, y)})
            yield
        self.announcer.sound("place")


def ready(plan: Plan) -> Thought:
    """Stands in for a search, and returns this plan at once."""
    yield from ()
    return plan
