"""The base of Placing and Aiming: their cursor, and the clicks on the message window."""

from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.pool.physics.cue import English, Stroke
from cart.games.pool.screens import layout
from cart.games.pool.screens.commands import LAG_FIRST, table_commands
from cart.games.pool.screens.pointer import Drag
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.voices import Voice
from cart.ui.commands import Command, arrows, at_point
from cart.ui.popups import more_menu
from cart.ui.scene import Flow

_ENGLISH_KEYS = {
    "up": English.TOP,
    "down": English.BOTTOM,
    "left": English.LEFT,
    "right": English.RIGHT,
    "home": English.CENTRE,
}
STEP = 4  # pixels, for an arrow key


class PlayerTurn(TableScene[Stroke | Flow | None]):
    """Closes with the stroke, with the flow of a command, or with None to be opened afresh.

    A mouse puts the `cursor` where it points. A tap sends it there too, and a drag nudges it.
    """

    hides_arrow = True
    ignored_modifiers = ()

    def __init__(self, session: PoolSession, prompt: Voice, *, aloud: bool) -> None:
        super().__init__(session)
        self.message = self.prompt = self.prompt_for(prompt.value)
        self.pointer = session.pointer
        self._unspoken = prompt if aloud else None
        self.mouse = self.screen.from_canvas(self.console.pointer)
        self.drag: Drag | None = None

    @property
    def cursor(self) -> Point:
        raise NotImplementedError

    def point_at(self, at: Point) -> None:
        raise NotImplementedError

    def press_table(self, button: Button, at: Point) -> None:
        """A mouse button went down over the table."""

    def lift_finger(self, *, tapped: bool) -> None:
        """A tap or a drag on the table has ended."""

    def commands(self) -> list[Command]:
        more = Command(
            "m",
            "More",
            partial(more_menu, self, "Options"),
            help="A menu of the commands",
            enabled=self.session.is_racked,
            refusal=LAG_FIRST,
        )
        english = [
            Command(key, action=partial(self._set_english, each), help="English", gesture="English")
            for key, each in _ENGLISH_KEYS.items()
        ]
        by_steps = partial(self.nudge, pixels=STEP)
        by_pixels = [
            each._replace(keys=f"{each.keys} {each.keys.replace('ctrl+', 'ctrl+shift+')}")
            for each in arrows(self.nudge, "Move it one pixel", held="ctrl+", gesture="Drag")
        ]
        return [
            more,
            *english,
            *table_commands(self.session, self.close),
            *arrows(by_steps, "Move circle or qball", held="shift+", gesture="Drag"),
            *by_pixels,
            *super().commands(),
        ]

    def close_up(self) -> Rect:
        return layout.close_up(self.cursor)

    def refuse(self, reason: str) -> None:
        super().refuse(reason)
        if self.session.is_racked:
            self.dismiss()

    def tick(self) -> None:
        super().tick()
        # The prompt waits for the call of a foul to end, and is dropped once its caption has gone.
        if self._unspoken and not self.announcer.is_speaking:
            if self.message == self.prompt:
                self.announcer.say(self._unspoken)
            self._unspoken = None

    def follow_mouse(self) -> None:
        if self.pointer.by_mouse and not self.console.touch and self.is_on_table(self.mouse):
            self.point_at(self.mouse)

    def nudge(self, across: int, down: int, pixels: int = 1) -> None:
        self.pointer.by_mouse = False
        self.point_at(Point(self.cursor.x + across * pixels, self.cursor.y + down * pixels))

    def on_move(self, at: Point) -> None:
        if self.drag:
            if cursor := self.drag.moved_to(at):
                self.point_at(cursor)
                self.redraw()
        elif at != self.mouse and not self.console.touch:
            # A tremor within one pixel must not undo an aim that was made finer than that.
            self.mouse, self.pointer.by_mouse = at, True
            self.follow_mouse()
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if at.y < layout.TABLE.y:
            self._press_window(button, at)
        elif self.console.touch and button == "left":
            self.drag = Drag(at, self.cursor)
        else:
            self.pointer.by_mouse = True
            self.press_table(button, at)

    def on_release(self, button: Button, at: Point) -> None:
        if (drag := self.drag) and button == "left":
            self.drag = None
            if drag.is_tap:
                self.point_at(at)
            self.lift_finger(tapped=drag.is_tap)

    def on_blur(self) -> None:
        self.drag = None

    def _press_window(self, button: Button, at: Point) -> None:
        """The right button works the window's buttons too."""
        if command := at_point(self.commands(), at):
            self.obey(command)
        elif layout.ENGLISH_BALL.grown(1).holds(at):
            if self.console.touch:
                self.console.press("e")
            else:
                self._set_english(layout.english_at(at))
        else:
            self.press_score(button, at)

    def _set_english(self, english: English) -> None:
        self.session.next_shot.english = english
        self.announcer.sound("press")
