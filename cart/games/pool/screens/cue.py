"""The player's cue: where it points, and how the speed bar and the slider draw it back."""

from cart.core.geometry import Point
from cart.games.pool.physics.cue import FULL, Stroke
from cart.games.pool.physics.fixed import distance
from cart.games.pool.physics.table import QBALL, RIGHT_SPOT
from cart.games.pool.rules import referee
from cart.games.pool.screens import layout
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.session import PoolSession

# The circle snaps to a hint's exact heading when it comes within this many pixels.
_SNAP = 3
# A slider pulled less far than this has been pushed back, and shoots nothing.
_LEAST_PULL = 3
# The slider snaps to a marked speed when it comes this near.
_PULL_SNAP = 6
# A quick click is over before the bar starts, so it cannot waste a stroke.
_DELAY = 9
# The bar rests at a mark for long enough to be caught there.
_DWELL = 24
# The forward stroke outlasts the gap between a held key's repeats. Each repeat starts it afresh,
# so a held key shoots when it is let go, just as the mouse button does.
_STROKE = 7


def drawn_back(power: int) -> int:
    """The gap in pixels between the cue's tip and the qball."""
    return power // 6


class SpeedBar:
    """The red bar, from the press that starts it until the tip meets the qball."""

    def __init__(self, mark: int | None, by_button: bool) -> None:
        self.by_button = by_button
        self.power = 0
        self._mark = mark
        self._age = self._dwelt = self._grown = 0
        self.forward: int | None = None  # frames since it was let go

    @staticmethod
    def released_at(power: int) -> "SpeedBar":
        bar = SpeedBar(power, by_button=False)
        bar._grown = power
        bar.release()
        return bar

    def tick(self) -> None:
        self._age += 1
        if self._grown == self._mark and self._dwelt < _DWELL:
            self._dwelt += 1
        elif self._age > _DELAY and self._age % 4:
            self._grown = min(self._grown + 1, FULL)
        if self.forward is None:
            self.power = self._grown
        else:
            self.forward += 1

    def release(self) -> None:
        if self._grown:
            self.power, self.forward = self._grown, 0

    @property
    def has_struck(self) -> bool:
        return self.forward == _STROKE


class Cue:
    """`message` is for the message window, and says what the player should do next."""

    def __init__(self, session: PoolSession, prompt: str) -> None:
        self._session, self._next_shot = session, session.next_shot
        self._qball = session.game.position.balls[QBALL]
        self.message = self._prompt = prompt
        self.aim = self._next_shot.aim = self._next_shot.aim or self._first_aim()
        self.bar: SpeedBar | None = None
        self.pull: int | None = None  # the slider's speed, while a finger holds it
        self._is_pull_cancelled = False  # so that lifting the finger shoots nothing

    @property
    def power(self) -> int:
        return self.bar.power if self.bar else self.pull or 0

    @property
    def drawn_back(self) -> int:
        forward = (self.bar and self.bar.forward) or 0
        return drawn_back(self.power) * (_STROKE**2 - forward**2) // _STROKE**2

    @property
    def is_released(self) -> bool:
        return self.bar is not None and self.bar.forward is not None

    @property
    def is_shooting(self) -> bool:
        """During a shot, the pointer leaves the aim alone and the message says how to shoot."""
        return self.bar is not None or self.pull is not None

    @property
    def is_on_hint(self) -> bool:
        hint = self._next_shot.hint
        return hint is not None and hint.heading == self.aim.heading

    def stroke(self, power: int) -> Stroke:
        return Stroke(self.aim.heading, power, self._next_shot.english)

    def tell(self, message: str) -> None:
        if not self.is_shooting:
            self.message = message

    def point_at(self, at: Point) -> None:
        at, by_mouse = layout.within(layout.TABLE, at), self._session.by_mouse
        if self.is_shooting or at == layout.on_screen(self._qball):
            return
        aim = Aim.at(self._qball, layout.on_table(at))
        if hint := self._next_shot.hint:
            hinted = Aim(self._qball, hint.heading, aim.reach)
            if by_mouse and layout.pixels_apart(hinted.circle, at) <= _SNAP:
                aim = hinted
        self._next_shot.is_held = not by_mouse
        self._take(aim)

    def aim_at_next_ball(self) -> None:
        """Go round the balls clockwise."""
        places = self._session.game.position.colours.values()
        if aims := [Aim.at(self._qball, place) for place in places]:
            self._take(max(aims, key=lambda aim: aim.turned(-self.aim.heading).heading))
            self._session.by_mouse, self._next_shot.is_held = False, True

    def turn(self, steps: int) -> None:
        self._take(self.aim.turned(steps))
        self.tell(f"{Voice.AIM.value}  angle {self.aim.degrees}")

    def move_mark(self, by: int) -> None:
        self.set_mark((self._next_shot.mark or FULL // 2) + by)

    def set_mark(self, power: int) -> None:
        self._next_shot.mark = min(max(power, 1), FULL)
        self._session.announcer.clear()
        self.tell("Aim, then Enter to shoot")

    def shoot_at_mark(self) -> None:
        """If no speed is marked, start the bar or let it go."""
        if self._next_shot.mark and not self.bar:
            self.bar = SpeedBar.released_at(self._next_shot.mark)
        else:
            self.work_bar("Enter shoots")

    def work_bar(self, how: str, *, by_button: bool = False) -> None:
        """Start the bar and say `how` to shoot, or shoot if it is growing."""
        if self.bar:
            self.bar.release()
            return
        self._session.announcer.clear()
        self.bar = SpeedBar(self._next_shot.mark, by_button)
        self.message = f"{how}  Esc cancels"

    def slide(self, percent: int, released: bool) -> None:
        is_void, self._is_pull_cancelled = self._is_pull_cancelled and released, False
        if is_void or self.is_released:
            return
        power = (percent * FULL + 50) // 100 if percent >= _LEAST_PULL else 0
        # A hint promises a shot, and no finger could find its speed exactly.
        mark = self._next_shot.mark
        if power and mark and (self.is_on_hint or abs(power - mark) <= _PULL_SNAP):
            power = mark
        self.bar, self.pull = None, None if released else power
        if not released:
            self._session.announcer.clear()
            self.message = "Let go, or push up to cancel" if power else "Pull down for speed"
        elif power:
            self.bar = SpeedBar.released_at(power)
        else:
            self.message = self._prompt

    def cancel(self) -> None:
        self._is_pull_cancelled |= self.pull is not None
        self.bar, self.pull, self.message = None, None, self._prompt

    def clear(self) -> None:
        """Cancel the shot, or else remove the mark, the aiming line and the hint."""
        if not self.is_shooting:
            self._next_shot.mark = self._next_shot.line = self._next_shot.hint = None
        self.cancel()

    def _first_aim(self) -> Aim:
        game = self._session.game
        places = [game.position.balls[n] for n in referee.targets(game.setup, game.position)]
        if not self._session.is_racked:
            places = [(RIGHT_SPOT[0], self._qball[1])]
        return Aim.at(self._qball, min(places, key=lambda place: distance(self._qball, place)))

    def _take(self, aim: Aim) -> None:
        self.aim = self._next_shot.aim = aim
        self.tell(self._prompt)
