"""The scene in which the player aims and shoots. This half sets the speed, and draws."""

from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.pool.physics.cue import FULL, Stroke
from cart.games.pool.physics.guide import Guide, guide
from cart.games.pool.screens import layout
from cart.games.pool.screens.aim_controls import AimControls
from cart.games.pool.screens.announcer import Banner
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.scenes import TableScene, with_any_modifier
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.speed_bar import SpeedBar, drawn_back
from cart.ui.commands import Command

# A slider pulled less far than this has been pushed back, and shoots nothing.
_LEAST_PULL = 3
# The slider finds a marked speed when it comes this near.
_PULL_SNAP = 3
# A finger on the rail must slide this far before it counts as working the bar.
_RAIL_SLACK = 8


class Aiming(AimControls):
    slider = "Shoot"

    def __init__(self, session: PoolSession, *, aloud: bool) -> None:
        self._bar: SpeedBar | None = None
        self._is_pulling = self._is_marking = False
        self._is_pull_cancelled = False  # so that lifting the finger shoots nothing
        self._guide: tuple[Stroke, Guide] | None = None
        self._lesson: tuple[Banner | None, bool] | None = None  # and whether it is for a finger
        is_first_look = session.next_shot.aim is None
        super().__init__(session, aloud=aloud)
        if is_first_look and not (
            self.pointer.has_shot or self.announcer.banner or self.position.strokes
        ):
            self._teach()

    @property
    def mark(self) -> int | None:
        return self.next_shot.mark

    @property
    def is_shooting(self) -> bool:
        return self._bar is not None or self._is_pulling

    def commands(self) -> list[Command]:
        bar, shoot = self._bar, "Start the bar; shoot"
        commands = [
            Command(
                with_any_modifier("enter"),
                "Shoot" if bar or self.mark else "Speed",
                self._enter,
                shoot,
            ),
            Command(
                with_any_modifier("space"),
                action=partial(self._press, "space"),
                help=shoot,
                gesture="Slider",
            ),
            Command(
                with_any_modifier("backspace"),
                "Cancel",
                self._cancel if self.is_shooting else self._clear,
                help="Cancel speed or line",
            ),
        ]
        if bar and bar.is_released:
            return [*commands, *TableScene.commands(self)]
        others = super().commands()
        if bar:  # a click is then for the bar, wherever it is
            others = [each._replace(area=None) if each.action else each for each in others]
        marking = [
            Command(keys, label, partial(self._move_mark, by), "Mark a speed", repeats=True)
            for keys, label, by in (("- _", "Softer", -2), ("+ =", "Harder", 2))
        ]
        return [*commands, *self.with_aim_commands(others), *marking]

    def obey(self, command: Command) -> None:
        """While the slider is pulled, any key only cancels it."""
        if self._is_pulling:
            self._cancel()
        else:
            super().obey(command)

    def tick(self) -> None:
        super().tick()
        self.announcer.withdraw_hint(unless=Stroke(self.aim.heading, self.mark or 0, self.english))
        if self._lesson == (self.announcer.banner, not self.console.touch):
            self._teach()
            self.redraw()
        if self._bar:
            self._bar.tick()
            self.power = self._bar.power
            self.redraw()
            if self._bar.has_struck:
                self.pointer.has_shot = True
                self.close(Stroke(self.aim.heading, self.power, self.english))

    def draw_play(self) -> None:
        screen, line, hint = self.screen, self.next_shot.line, self.next_shot.hint
        if line and line[1] in self.position.balls:
            marks.draw_aiming_line(screen, line[0], self.position.balls[line[1]])
        with screen.clipped(layout.TABLE):
            if self.session.guide or (hint and hint.heading == self.aim.heading):
                marks.draw_guide(screen, self.aim.qball, self._guide_now())
            elif self.console.touch:
                marks.draw_aim_dots(screen, self.aim)
            if hint:
                marks.draw_hint_ring(screen, hint.circle)
            super().draw_play()
            marks.draw_cue(screen, self.aim, self._cue_drawn_back())
            marks.draw_circle(screen, self.cursor)

    def on_slider(self, percent: int, released: bool) -> None:
        is_void, self._is_pull_cancelled = self._is_pull_cancelled and released, False
        if is_void or (self._bar and self._bar.is_released):
            return
        power = (percent * FULL + 50) // 100 if percent >= _LEAST_PULL else 0
        if power and self.mark and abs(power - self.mark) <= _PULL_SNAP:
            power = self.mark
        self._bar, self._is_pulling, self.power = None, not released, power
        if not released:
            self.announcer.clear()
            self.message = "Let go, or push up to cancel" if power else "Pull down for speed"
        elif power:
            self._bar = SpeedBar.released_at(power)
        else:
            self.message = self.prompt

    def on_press(self, button: Button, at: Point) -> None:
        zone = layout.SPEED_BAR_FOR_FINGER if self.console.touch else layout.SPEED_BAR_FOR_MOUSE
        if self._is_pulling or (self._bar and button == "right"):
            self._cancel()
        elif self._bar:
            if not self.console.touch:
                self._bar.release()
        elif zone.holds(at):
            self._is_marking = True
            self.on_move(at)
        else:
            super().on_press(button, at)
            if self.drag and layout.RAIL_UNDER_BAR.holds(at):
                self.drag.slack = _RAIL_SLACK

    def on_move(self, at: Point) -> None:
        drag = self.drag
        if drag and drag.is_tap and drag.slack == _RAIL_SLACK < abs(at.x - drag.start.x):
            self.drag, self._is_marking = None, True
        if self._is_marking:
            self._set_mark(at.x - layout.SPEED_BAR.x + 1)
            self.redraw()
        else:
            super().on_move(at)

    def press_table(self, button: Button, at: Point) -> None:
        if button == "left":
            self._start_bar("Let go to shoot", by_button=True)
        else:
            self.console.press("l")

    def lift_finger(self, *, tapped: bool) -> None:
        self.tell("Now press Shoot" if self.mark else "Now pull the slider down")

    def on_release(self, button: Button, at: Point) -> None:
        self._is_marking = False
        if not (self._bar and self._bar.by_button and button == "left"):
            super().on_release(button, at)
        elif self._bar.power:
            self._bar.release()
        else:
            self._cancel()
            self.announcer.show("Hold the button down", "Let go when the red bar is long enough")

    def on_escape(self) -> bool:
        was_shooting = self.is_shooting
        self._cancel()
        return was_shooting

    def on_blur(self) -> None:
        super().on_blur()
        self._is_marking = False
        self._cancel()

    def _teach(self) -> None:
        if self.console.touch:
            how = "Tap or drag to aim", "Pull the slider down, and let go"
        elif self.pointer.by_mouse:
            how = "Aim with the circle", "Hold the button, then let go"
        elif self.session.goal:  # no click or key has shown yet which the player prefers
            how = "Aim, hold the button, and let go", "or press Enter, and Enter again"
        else:
            how = "Enter starts the speed bar", "and Enter again shoots"
        self.announcer.show(*filter(None, (self.session.goal, *how)), stays=bool(self.session.goal))
        self._lesson = self.announcer.banner, self.console.touch

    def _enter(self) -> None:
        if self.mark and not self._bar:
            self._bar = SpeedBar.released_at(self.mark)
        else:
            self._press("enter")

    def _press(self, key_name: str) -> None:
        if self._bar:
            self._bar.release()
        else:
            self._start_bar(f"{key_name} shoots")

    def _move_mark(self, by: int) -> None:
        self._set_mark((self.mark or FULL // 2) + by)

    def _set_mark(self, power: int) -> None:
        self.next_shot.mark = min(max(power, 1), FULL)
        self.announcer.clear()
        self.tell(
            "Now press Shoot, or Cancel" if self.console.touch else "Aim, then Enter to shoot"
        )

    def _start_bar(self, how: str, *, by_button: bool = False) -> None:
        self.announcer.clear()
        self._bar = SpeedBar(self.mark, by_button)
        self.message = "Press Shoot, or Cancel" if self.console.touch else f"{how}  Esc=cancel"

    def _cancel(self) -> None:
        self._is_pull_cancelled |= self._is_pulling
        self._bar, self._is_pulling, self.power, self.message = None, False, 0, self.prompt

    def _clear(self) -> None:
        self.next_shot.mark = self.next_shot.line = self.next_shot.hint = None
        self.message = self.prompt

    def _cue_drawn_back(self) -> int:
        if self._bar:
            return self._bar.cue_drawn_back
        # A finger on the bar hides the mark, so the cue shows it too.
        return drawn_back((self.mark or 0) if self._is_marking else self.power)

    def _guide_now(self) -> Guide:
        stroke = Stroke(self.aim.heading, self.power or self.mark or FULL // 2, self.english)
        if self._guide is None or self._guide[0] != stroke:
            self._guide = stroke, guide(self.position.balls, stroke)
        return self._guide[1]
