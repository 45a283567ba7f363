"""A scene is one screen or pop-up. A flow is a generator that leads through scenes."""

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar, cast

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.core.offer import Keyboard
from cart.machine.screen import Screen
from cart.ui.chooser import Chooser
from cart.ui.commands import Command
from cart.ui.line_editor import LineEditor

if TYPE_CHECKING:
    from cart.ui.console import Console

T = TypeVar("T")

# A flow that returns a T. In one, `yield scene` shows a scene until it closes, and
# `answer = yield from scene.ask()` does the same and gets what it closes with.
Asking = Generator["Scene[Any]", object, T]
Flow = Asking[None]


class Description(NamedTuple):
    """What a scene says, in words: for a phone's text panel and for screen readers.

    Its choices and its keys are not here, as the chooser and the commands give them.
    """

    heading: str
    text: str = ""  # {marked} text, one unwrapped paragraph a line, with the news first
    line: LineEditor | None = None  # what is being typed
    # The places of the picture that a tap acts on, such as boxes or bets, each with its name.
    places: Sequence[tuple[str, Point]] = ()


class Scene(Generic[T]):
    """Closes with a T. Override what the scene needs. Only the top scene gets input and ticks.

    It is drawn again after every key, button and wheel event, and after `redraw()`.
    Points are in the screen's own units.
    """

    screen: Screen
    chooser: Chooser[Any] | None = None
    is_popup = False
    closes_on_escape = False  # with None, so T must allow that
    shows_arrow = True
    keyboard: Keyboard | None = None  # the on-screen keyboard that it wants
    prompt_is_low = True  # the gamepad's panel takes the other side; a text cursor overrules this
    dial = slider = ""  # the labels of these touch controls, if it has a use for them

    # How its commands are given.
    ignored_modifiers: tuple[str, ...] = ("ctrl", "shift")  # where no chord has them
    command_buttons: tuple[Button, ...] = ("left",)
    clicks_on_release = False  # until then, `console.pressed_area` is the command's area

    def __init__(self, console: "Console") -> None:
        self.console = console

    def commands(self) -> Sequence[Command]:
        """Its table of commands, the most used first. The chooser adds its own."""
        return ()

    def describe(self) -> Description:
        """It is read after each `redraw()`, so call that when the words change."""
        return Description("")

    def about(self) -> str:
        """Outside a game: the paragraphs that F2 shows before the cartridge's credits."""
        return ""

    def close_up(self) -> Rect | None:
        """The grid, table or map that a phone shows enlarged. Text goes in `describe`."""
        return None

    def draw(self) -> None:
        """Draw everything. A pop-up draws over the scenes below it."""

    def tick(self) -> None:
        """One sixtieth of a second has passed."""

    def obey(self, command: Command) -> None:
        """Every command comes through here, however it was given."""
        if not command.enabled:
            self.refuse(command.refusal)
        elif command.action is None:
            self.console.press(command.chord)
        elif flow := command.action():
            self.console.run(flow)

    def refuse(self, reason: str) -> None:
        self.console.notify(reason, seconds=3)

    def is_typing(self, key: Key) -> bool:
        """Whether this key goes to `on_key` even if it is a command's."""
        return False

    def on_key(self, key: Key) -> None:
        """A key that is no command."""

    def on_escape(self) -> bool:
        """Return True to use Esc up. Otherwise it opens the cartridge menu."""
        if self.closes_on_escape:
            self.dismiss()
        return self.closes_on_escape

    def on_move(self, at: Point) -> None:
        if self.chooser and self.chooser.point_at(at):
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        """A button went down, and not on a command's area."""

    def on_release(self, button: Button, at: Point) -> None:
        """Comes only after this scene's own `on_press`, with no `on_blur` between."""

    def on_wheel(self, steps: int) -> None:
        if self.chooser:
            self.chooser.scroll(-steps)

    def on_dial(self, steps: int) -> None:
        """The touch dial has turned clockwise."""

    def on_slider(self, percent: int, released: bool) -> None:
        """The touch slider is pulled back, or let go. Letting go at 0 cancels."""

    def on_blur(self) -> None:
        """The focus is lost, or another scene covers this one: let go of whatever is held."""

    def all_commands(self) -> list[Command]:
        return [*(self.chooser.commands() if self.chooser else ()), *self.commands()]

    def redraw(self) -> None:
        self.console.redraw()

    def ask(self) -> Asking[T]:
        return cast(T, (yield self))

    def close(self, answer: T) -> None:
        self.console.close(self, answer)

    def dismiss(self) -> None:
        """Close with None."""
        self.console.close(self, None)


class Popup(Scene[T | None]):
    """A scene on the screen of the one below it. Esc closes it with None."""

    is_popup = True
    closes_on_escape = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.screen = console.top.screen
        self.prompt_is_low = console.top.prompt_is_low


class Skippable(Scene[None]):
    """Any key or button closes it, and so does Esc."""

    closes_on_escape = True
    skip_label = "OK"

    def commands(self) -> Sequence[Command]:
        return [Command("enter", self.skip_label, self.dismiss, help="Go on. Any key does")]

    def on_key(self, key: Key) -> None:
        self.dismiss()

    def on_press(self, button: Button, at: Point) -> None:
        self.dismiss()
