"""Aim and shoot."""

from collections.abc import Sequence

from cart.games.pool import referee
from cart.games.pool.cue import FULL, Stroke
from cart.games.pool.fixed import DEGREE, distance
from cart.games.pool.guide import Guide, guide
from cart.games.pool.screens import layout, marks, pens
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.speed_bar import SpeedBar, drawn_back
from cart.games.pool.screens.voices import Voice
from cart.games.pool.screens.waiting import Waiting
from cart.games.pool.table import QBALL, RIGHT_SPOT
from cart.machine.geometry import Point
from cart.ui.events import Button, Key, SoftKey

_TURNS = {"[": 2 * DEGREE, "]": -2 * DEGREE, ",": 4, ".": -4, "<": 1, ">": -1}
_TURNS_WITH_SHIFT = {",": 1, ".": -1}
_WHEEL_TURN = 2
_MARK_STEPS = {"-": -2, "_": -2, "+": 2, "=": 2}
# The circle finds a hint's exact heading when it comes within this many pixels.
_SNAP = 3


class Aiming(Waiting):
    """Closes with the Stroke."""

    def __init__(self, hall: Hall, aloud: bool) -> None:
        super().__init__(hall, Voice.AIM if hall.is_racked else Voice.LAG, aloud)
        self._qball = self.position.balls[QBALL]
        self._bar: SpeedBar | None = None
        self._is_marking = False
        self._guide: tuple[Stroke, Guide] | None = None
        self.aim = hall.address.aim or self._first_aim()
        if hall.address.aim is None:
            self.follow_mouse()
            if not (hall.has_shot or hall.call or self.position.strokes):
                self._teach()
        hall.address.aim = self.aim

    @property
    def cursor(self) -> Point:
        return self.aim.circle

    @property
    def mark(self) -> int | None:
        return self.hall.address.mark

    def point_at(self, at: Point) -> None:
        at = layout.within(layout.TABLE, at)
        if self._bar or at == layout.on_screen(self._qball):
            return
        aim = Aim.at(self._qball, layout.on_table(at))
        if hint := self.hall.address.hint:
            hinted = Aim(self._qball, hint.heading, aim.reach)
            x, y = hinted.circle
            if self.hall.by_mouse and max(abs(x - at.x), abs(y - at.y)) <= _SNAP:
                aim = hinted
        self._take(aim)

    def draw_play(self) -> None:
        screen, address = self.screen, self.hall.address
        if address.line and address.line[1] in self.position.balls:
            marks.draw_aiming_line(screen, address.line[0], self.position.balls[address.line[1]])
        with screen.clipped(layout.TABLE):
            is_hinted = address.hint is not None and address.hint.heading == self.aim.heading
            if self.hall.options.guide or is_hinted:
                marks.draw_guide(screen, self._qball, self._guide_now())
            elif self.console.touch:
                marks.dotted(screen, layout.on_screen(self._qball), self.cursor, pens.WHITE)
            if address.hint:
                screen.ring(*address.hint.circle, 4, pens.YELLOW)
            super().draw_play()
            marks.draw_cue(screen, self.aim, self._cue_drawn_back())
            marks.draw_circle(screen, self.cursor)

    def tick(self) -> None:
        super().tick()
        if self._bar:
            self._bar.tick()
            self.power = self._bar.power
            self.redraw()
            if self._bar.has_struck:
                self.hall.has_shot = True
                self.close(Stroke(self.aim.heading, self.power, self.english))

    def soft_keys(self) -> Sequence[SoftKey]:
        """Their number never changes, so that Shoot comes up under the finger that hit Speed."""
        english, *commands = self.command_keys()
        return [
            SoftKey("Shoot" if self._bar or self.mark else "Speed", "enter"),
            SoftKey("Cancel", "backspace") if self._bar else english,
            SoftKey("Aim left", ","),
            SoftKey("Aim right", "."),
            *[SoftKey("Line", "l")] * self.hall.is_racked,
            *commands,
        ]

    def press(self, key: Key) -> None:
        if key.name in ("space", "enter"):
            if self._bar:
                self._bar.release()
            elif key.name == "enter" and self.mark:
                self._bar = SpeedBar.released_at(self.mark)
            else:
                self._start_bar(f"{key.name} shoots")
        elif self._bar and key.name == "backspace":
            self._cancel()
        elif self._bar and self._bar.is_released:
            return
        elif key.text in _TURNS:
            self._turn((_TURNS | _TURNS_WITH_SHIFT if key.shift else _TURNS)[key.text])
        elif key.text in _MARK_STEPS:
            self._set_mark((self.mark or FULL // 2) + _MARK_STEPS[key.text])
        elif key.name == "backspace":
            self.hall.address.mark = self.hall.address.line = self.hall.address.hint = None
        elif key.name == "tab":
            self._aim_at_next_ball()
        else:
            super().press(key)

    def on_wheel(self, steps: int) -> None:
        if not self._bar:
            self._turn(steps * _WHEEL_TURN)

    def click(self, button: Button, at: Point) -> None:
        zone = layout.SPEED_BAR_FOR_FINGER if self.console.touch else layout.SPEED_BAR_FOR_MOUSE
        if self._bar:
            if button == "right":
                self._cancel()
            elif not self.console.touch:
                self._bar.release()
        elif zone.holds(at):
            self._is_marking = True
            self.on_move(at)
        else:
            super().click(button, at)

    def on_move(self, at: Point) -> None:
        if self._is_marking:
            self._set_mark(at.x - layout.SPEED_BAR.x + 1)
            self.redraw()
        else:
            super().on_move(at)

    def press_table(self, button: Button) -> None:
        if button == "left":
            self._start_bar("Let go to shoot", by_button=True)
        else:
            self.command("l")

    def lift_finger(self, *, tapped: bool) -> None:
        self._tell("Now press Shoot" if self.mark else "Now Speed, or slide the bar")

    def on_release(self, button: Button, at: Point) -> None:
        self._is_marking = False
        if not (self._bar and self._bar.by_button and button == "left"):
            super().on_release(button, at)
        elif self._bar.power:
            self._bar.release()
        else:
            self._cancel()
            self.hall.announce("Hold the button down", "Let go when the red bar is long enough")

    def on_escape(self) -> bool:
        was_growing = self._bar is not None
        self._cancel()
        return was_growing

    def on_blur(self) -> None:
        super().on_blur()
        self._is_marking = False
        self._cancel()

    def _teach(self) -> None:
        if self.console.touch:
            self.hall.announce("Tap or drag to aim", "Press Speed, and then Shoot")
        elif self.hall.by_mouse:
            self.hall.announce("Aim with the circle", "Hold the button, then let go")
        else:
            self.hall.announce("Enter starts the speed bar", "and Enter again shoots")

    def _cue_drawn_back(self) -> int:
        if self._bar:
            return self._bar.cue_drawn_back
        # A finger on the bar hides the mark, so the cue shows it too.
        return drawn_back(self.mark or 0) if self._is_marking else 0

    def _first_aim(self) -> Aim:
        if not self.hall.is_racked:
            return Aim.at(self._qball, (RIGHT_SPOT[0], self._qball[1]))
        numbers = referee.targets(self.hall.game.setup, self.position)
        places = [self.position.balls[number] for number in numbers]
        return Aim.at(self._qball, min(places, key=lambda place: distance(self._qball, place)))

    def _aim_at_next_ball(self) -> None:
        """Round the balls clockwise."""
        aims = [Aim.at(self._qball, place) for place in self.position.colours.values()]
        if aims:
            self._take(max(aims, key=lambda aim: aim.turned(-self.aim.heading).heading))
            self.hall.by_mouse = False

    def _take(self, aim: Aim) -> None:
        self.aim = self.hall.address.aim = aim
        self._tell(self.prompt)

    def _turn(self, steps: int) -> None:
        self._take(self.aim.turned(steps))
        self._tell(f"{Voice.AIM.value}  angle {self.aim.degrees}")

    def _tell(self, message: str) -> None:
        """While the bar grows, the message must go on saying how to shoot."""
        if not self._bar:
            self.message = message

    def _set_mark(self, power: int) -> None:
        self.hall.address.mark = min(max(power, 1), FULL)
        self.hall.call = None
        self._tell("Now press Shoot" if self.console.touch else "Aim, then Enter to shoot")

    def _start_bar(self, how: str, *, by_button: bool = False) -> None:
        self.hall.call = None
        self._bar = SpeedBar(self.mark, by_button)
        self.message = "Press Shoot, or Cancel" if self.console.touch else f"{how}  Esc=cancel"

    def _cancel(self) -> None:
        self._bar, self.power, self.message = None, 0, self.prompt

    def _guide_now(self) -> Guide:
        stroke = Stroke(self.aim.heading, self.power or self.mark or FULL // 2, self.english)
        if self._guide is None or self._guide[0] != stroke:
            self._guide = stroke, guide(self.position.balls, stroke)
        return self._guide[1]
