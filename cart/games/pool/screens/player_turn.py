"""The base of Placing and Aiming: a cursor that the mouse, a finger or the arrows move."""

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.pool.physics.cue import Stroke
from cart.games.pool.rules import referee
from cart.games.pool.screens import layout
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.drawing import marks
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.ui.scene import Flow

# A finger that strays no farther than this has tapped, not dragged.
_TAP = 3


class PlayerTurn(TableScene[Stroke | Flow | None]):
    """Closes with the stroke, with the flow of a command, or with None to be opened afresh.

    A mouse puts the `cursor` where it points, and a tap sends it there too. A finger would hide
    the cursor, so a drag moves it from afar, as on a trackpad.
    """

    hides_arrow = True
    command_buttons = ("left", "right")

    def __init__(self, session: PoolSession, prompt: Voice, *, aloud: bool) -> None:
        super().__init__(session)
        self.message = self.prompt = self.prompt_for(prompt.value)
        self._unspoken = prompt if aloud else None
        self.mouse = self.screen.from_canvas(self.console.pointer)
        self._drag: tuple[Point, Point] | None = None  # where the finger and the cursor started
        self._is_tap = False

    @property
    def cursor(self) -> Point:
        raise NotImplementedError

    def point_at(self, at: Point) -> None:
        raise NotImplementedError

    def press_table(self, button: Button, at: Point) -> None:
        """A mouse button went down over the table."""

    def lift_finger(self, *, tapped: bool) -> None:
        """A tap or a drag on the table has ended."""

    def close_up(self) -> Rect:
        return layout.close_up(self.cursor)

    def draw_balls(self) -> None:
        setup, position = self.session.game.setup, self.position
        if setup.refereed or setup.par:
            for number in referee.targets(setup, position):
                marks.draw_ball_on(self.screen, position.balls[number])
        super().draw_balls()

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        if self.session.is_racked:
            self.dismiss()

    def tick(self) -> None:
        super().tick()
        # The prompt is spoken after the call of a foul, and only if its words still show.
        if self._unspoken and not self.announcer.is_speaking:
            if self.status.message == self.prompt:
                self.announcer.say(self._unspoken)
            self._unspoken = None

    def follow_mouse(self) -> None:
        if self.session.by_mouse and not self.console.touch and self.is_on_table(self.mouse):
            self.point_at(self.mouse)

    def nudge(self, across: int, down: int, pixels: int = 1) -> None:
        self.session.by_mouse = False
        self.point_at(Point(self.cursor.x + across * pixels, self.cursor.y + down * pixels))

    def on_move(self, at: Point) -> None:
        if self._drag:
            start, (x, y) = self._drag
            self._is_tap &= layout.pixels_apart(at, start) <= _TAP
            if not self._is_tap:
                self.point_at(Point(x + (at.x - start.x) // 2, y + (at.y - start.y) // 2))
                self.redraw()
        elif at != self.mouse and not self.console.touch:
            # A move within one pixel must not undo an aim that is finer than a pixel.
            self.mouse, self.session.by_mouse = at, True
            self.follow_mouse()
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if self.is_stray_tap():
            return
        if layout.ENGLISH_TO_CLICK.holds(at):
            self.session.set_english(layout.english_at(at))
        elif at.y < layout.TABLE.y:
            self.click_score(button, at)
        elif self.console.touch and button == "left":
            self._drag, self._is_tap = (at, self.cursor), True
        else:
            self.session.by_mouse = True
            self.press_table(button, at)

    def on_release(self, button: Button, at: Point) -> None:
        if self._drag and button == "left":
            self._drag = None
            if self._is_tap:
                self.point_at(at)
            self.lift_finger(tapped=self._is_tap)

    def on_blur(self) -> None:
        self._drag = None
