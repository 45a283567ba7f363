"""The scene in which the player aims and shoots."""

from collections.abc import Sequence

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.pool.physics.cue import FULL, Stroke
from cart.games.pool.physics.fixed import DEGREE
from cart.games.pool.physics.guide import Guide, guide
from cart.games.pool.screens import description, layout, wording
from cart.games.pool.screens.announcer import Announcement, Voice
from cart.games.pool.screens.commands import aiming_line, turn_commands
from cart.games.pool.screens.cue import Cue
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.drawing.window import Status
from cart.games.pool.screens.player_turn import PlayerTurn
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command

_NOTCH = DEGREE // 20  # of the wheel and the dial
# A mouse that strays no farther than this has only been nudged.
_NUDGE = 6


class Aiming(PlayerTurn):
    dial, slider = "Aim", "Shoot"

    def __init__(self, session: PoolSession, *, aloud: bool) -> None:
        super().__init__(session, Voice.AIM if session.is_racked else Voice.LAG, aloud=aloud)
        self.next_shot = session.next_shot
        is_first_look = self.next_shot.aim is None
        self.cue = Cue(session, self.prompt)
        self._is_marking = False
        self._guide: tuple[Stroke, Guide] | None = None
        self._lesson: tuple[Announcement | None, bool] | None = (
            None  # and whether it is for a finger
        )
        if is_first_look:
            self.follow_mouse()
            if not (self.announcer.banner or self.position.strokes):
                self._teach()

    @property
    def cursor(self) -> Point:
        return self.cue.aim.circle

    @property
    def status(self) -> Status:
        return Status(self.cue.message, self.cue.power, self.next_shot.mark)

    def commands(self) -> list[Command]:
        return turn_commands(self, self.nudge, self.cue)

    def news(self) -> Sequence[str]:
        if self.cue.is_shooting:
            return (wording.sentences(*self.cue.message.split("  ")),)
        mark, english = self.next_shot.mark, self.english.name.lower()
        return (
            description.aim(self._guide_now(), with_paths=self._shows_guide),
            *super().news(),
            f"English: {english}." + f" The speed is marked at {mark} of {FULL}." * bool(mark),
        )

    def places(self) -> Sequence[tuple[str, Point]]:
        return [
            (f"Aim at the {number}, {description.region(place)}", layout.on_screen(place))
            for number, place in sorted(self.position.colours.items())
        ]

    def obey(self, command: Command) -> None:
        """While the slider is pulled, any key only cancels it."""
        if self.cue.pull is None:
            super().obey(command)
        else:
            self.cue.cancel()

    def tick(self) -> None:
        super().tick()
        self.announcer.withdraw_hint(unless=self.cue.stroke(self.next_shot.mark or 0))
        if self._lesson == (self.announcer.banner, not self.console.touch):
            self._teach()
            self.redraw()
        if bar := self.cue.bar:
            bar.tick()
            self.redraw()
            if bar.has_struck:
                self.session.has_shot = True
                self.close(self.cue.stroke(bar.power))

    def draw_play(self) -> None:
        screen, cue, line, hint = self.screen, self.cue, self.next_shot.line, self.next_shot.hint
        if line and line[1] in self.position.balls:
            marks.draw_aiming_line(screen, line[0], self.position.balls[line[1]])
        with screen.clipped(layout.TABLE):
            if self._shows_guide:
                marks.draw_guide(screen, cue.aim.qball, self._guide_now())
            elif self.console.touch:
                marks.dotted(screen, layout.on_screen(cue.aim.qball), self.cursor)
            if hint:
                marks.draw_hint_ring(screen, hint.circle)
            self.draw_balls()
        marks.draw_cue_and_circle(screen, cue.aim, cue.drawn_back)

    def point_at(self, at: Point) -> None:
        self.cue.point_at(at)

    def press_table(self, button: Button, at: Point) -> None:
        if button == "left":
            self.cue.work_bar("Let go to shoot", by_button=True)
        else:
            self.obey(aiming_line(self))

    def lift_finger(self, *, tapped: bool) -> None:
        self.cue.tell("Now pull the slider down")

    def on_wheel(self, steps: int) -> None:
        if not self.cue.is_shooting:
            self.cue.turn(steps * _NOTCH)

    def on_dial(self, steps: int) -> None:
        self.on_wheel(-steps)

    def on_slider(self, percent: int, released: bool) -> None:
        self.cue.slide(percent, released)

    def on_press(self, button: Button, at: Point) -> None:
        if self.cue.pull is not None or (self.cue.bar and button == "right"):
            self.cue.cancel()
        elif self.cue.bar:
            if not self.console.touch:
                self.cue.bar.release()
        elif layout.SPEED_BAR_TO_CLICK.holds(at) and not self.console.touch:
            self._is_marking = True
            self.on_move(at)
        else:
            super().on_press(button, at)

    def on_move(self, at: Point) -> None:
        is_nudge = self.next_shot.is_held and layout.pixels_apart(at, self.mouse) <= _NUDGE
        if self._is_marking:
            self.cue.set_mark(at.x - layout.SPEED_BAR.x + 1)
            self.redraw()
        elif self.console.touch or not is_nudge:
            super().on_move(at)

    def on_release(self, button: Button, at: Point) -> None:
        self._is_marking, bar = False, self.cue.bar
        if not (bar and bar.by_button and button == "left"):
            super().on_release(button, at)
        elif bar.power:
            bar.release()
        else:
            self.cue.cancel()
            self.announcer.show("Hold the button down", "Let go when the red bar is long enough")

    def on_escape(self) -> bool:
        was_shooting = self.cue.is_shooting
        self.cue.cancel()
        return was_shooting

    def on_blur(self) -> None:
        super().on_blur()
        self._is_marking = False
        self.cue.cancel()

    def _teach(self) -> None:
        """Show the goal, and before the first shot of a visit, how to shoot."""
        session = self.session
        how: tuple[str, ...]
        if session.has_shot:
            how = ()
        elif self.console.touch:
            how = "Tap or drag to aim", "Pull the slider down, and let go"
        elif session.by_mouse:
            how = "Aim with the circle", "Hold the button, then let go"
        elif session.goal:  # no click or key has shown yet which the player prefers
            how = "Aim, hold the button, and let go", "or press Enter, and Enter again"
        else:
            how = "Enter starts the speed bar", "and Enter again shoots"
        if lines := (*session.goal, *how):
            rival = session.rival if session.goal else None
            self.announcer.show(*lines, stays=bool(session.goal), rival=rival)
            self._lesson = self.announcer.banner, self.console.touch

    @property
    def _shows_guide(self) -> bool:
        return self.session.guide or self.cue.is_on_hint

    def _guide_now(self) -> Guide:
        stroke = self.cue.stroke(self.cue.power or self.next_shot.mark or FULL // 2)
        if self._guide is None or self._guide[0] != stroke:
            self._guide = stroke, guide(self.position.balls, stroke)
        return self._guide[1]
