"""The half of Aiming that points the cue: by mouse, finger, keys, wheel and dial."""

from functools import partial

from cart.core.geometry import Point
from cart.games.pool.physics.fixed import DEGREE, distance
from cart.games.pool.physics.table import QBALL, RIGHT_SPOT
from cart.games.pool.rules import referee
from cart.games.pool.screens import layout
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.player_turn import PlayerTurn
from cart.games.pool.screens.pointer import pixels_apart
from cart.games.pool.screens.scenes import with_any_modifier
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.voices import Voice
from cart.ui.commands import Command

_NOTCH = DEGREE // 20  # of the wheel and the dial
# The circle finds a hint's exact heading when it comes within this many pixels.
_SNAP = 3
# A mouse that strays no farther than this has only been nudged.
_NUDGE = 6


class AimControls(PlayerTurn):
    dial = "Aim"

    def __init__(self, session: PoolSession, *, aloud: bool) -> None:
        super().__init__(session, Voice.AIM if session.is_racked else Voice.LAG, aloud=aloud)
        self.next_shot = session.next_shot
        self._qball = self.position.balls[QBALL]
        self.aim = self.next_shot.aim or self._first_aim()
        if self.next_shot.aim is None:
            self.follow_mouse()
        self.next_shot.aim = self.aim

    @property
    def cursor(self) -> Point:
        return self.aim.circle

    @property
    def is_shooting(self) -> bool:
        """Then the pointer leaves the aim alone, and the message goes on saying how to shoot."""
        return False

    def with_aim_commands(self, others: list[Command]) -> list[Command]:
        """The turns come last, as the dial does their job on a phone."""

        def turn(keys: str, steps: int, help: str, label: str = "") -> Command:
            action = partial(self._turn, steps)
            return Command(keys, label, action, help, gesture="Dial", repeats=True)

        tab = with_any_modifier("tab")
        return [
            Command(tab, "Next ball", self._aim_at_next_ball, help="Aim at the next ball"),
            *others,
            turn("[", 2 * DEGREE, "Turn 2 degrees"),
            turn("]", -2 * DEGREE, "Turn 2 degrees"),
            turn(",", DEGREE // 10, "Turn a tenth", label="Aim left"),
            turn(".", -DEGREE // 10, "Turn a tenth", label="Aim right"),
            turn("< shift+,", 1, "Turn a fortieth"),
            turn("> shift+.", -1, "Turn a fortieth"),
        ]

    def point_at(self, at: Point) -> None:
        at = layout.within(layout.TABLE, at)
        if self.is_shooting or at == layout.on_screen(self._qball):
            return
        aim = Aim.at(self._qball, layout.on_table(at))
        if hint := self.next_shot.hint:
            hinted = Aim(self._qball, hint.heading, aim.reach)
            if self.pointer.by_mouse and pixels_apart(hinted.circle, at) <= _SNAP:
                aim = hinted
        self.next_shot.is_held = not self.pointer.by_mouse
        self._take(aim)

    def on_move(self, at: Point) -> None:
        is_nudge = self.next_shot.is_held and pixels_apart(at, self.mouse) <= _NUDGE
        if self.console.touch or not is_nudge:
            super().on_move(at)

    def on_wheel(self, steps: int) -> None:
        if not self.is_shooting:
            self._turn(steps * _NOTCH)

    def on_dial(self, steps: int) -> None:
        self.on_wheel(-steps)

    def tell(self, message: str) -> None:
        if not self.is_shooting:
            self.message = message

    def _first_aim(self) -> Aim:
        if not self.session.is_racked:
            return Aim.at(self._qball, (RIGHT_SPOT[0], self._qball[1]))
        numbers = referee.targets(self.session.game.setup, self.position)
        places = [self.position.balls[number] for number in numbers]
        return Aim.at(self._qball, min(places, key=lambda place: distance(self._qball, place)))

    def _aim_at_next_ball(self) -> None:
        """Round the balls clockwise."""
        aims = [Aim.at(self._qball, place) for place in self.position.colours.values()]
        if aims:
            self._take(max(aims, key=lambda aim: aim.turned(-self.aim.heading).heading))
            self.pointer.by_mouse, self.next_shot.is_held = False, True

    def _take(self, aim: Aim) -> None:
        self.aim = self.next_shot.aim = aim
        self.tell(self.prompt)

    def _turn(self, steps: int) -> None:
        self._take(self.aim.turned(steps))
        self.tell(f"{Voice.AIM.value}  angle {self.aim.degrees}")
