"""A scene is one screen or pop-up. A flow is a generator that leads through scenes."""

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from cart.machine.geometry import Point
from cart.machine.screen import Screen
from cart.ui.events import Button, Key, Keyboard, SoftKey

if TYPE_CHECKING:
    from cart.ui.console import Console

T = TypeVar("T")

# `answer = yield Scene(...)` shows the scene, and goes on with what it closes with.
Asking = Generator["Scene", Any, T]
Flow = Asking[None]


class Scene:
    """Override what the scene needs. Only the top scene gets input and ticks.

    It is drawn again after every key, button and wheel event, and after `redraw()`.
    Points are in the screen's own units.
    """

    screen: Screen
    is_popup = False
    closes_on_escape = False
    shows_arrow = True
    keyboard: Keyboard | None = None  # the on-screen keyboard that it wants
    prompt_is_low = True  # the gamepad's panel takes the other side; a text cursor overrules this

    def __init__(self, console: "Console") -> None:
        self.console = console

    def draw(self) -> None:
        """Draw everything. A pop-up draws over the scenes below it."""

    def tick(self) -> None:
        """One sixtieth of a second has passed."""

    def soft_keys(self) -> Sequence[SoftKey]:
        """The keys that do something now, for touch and gamepad. Help and Esc are added."""
        return ()

    def on_key(self, key: Key) -> None:
        pass

    def on_escape(self) -> bool:
        """Return True to use Esc up. Otherwise it opens the cartridge menu."""
        if self.closes_on_escape:
            self.close()
        return self.closes_on_escape

    def on_move(self, at: Point) -> None:
        pass

    def on_press(self, button: Button, at: Point) -> None:
        pass

    def on_release(self, button: Button, at: Point) -> None:
        """Comes only after this scene's own `on_press`, with no `on_blur` between."""

    def on_wheel(self, steps: int) -> None:
        pass

    def on_blur(self) -> None:
        """The focus is lost, or another scene covers this one: let go of whatever is held."""

    def redraw(self) -> None:
        self.console.redraw()

    def close(self, answer: object = None) -> None:
        self.console.close(self, answer)


class Popup(Scene):
    """A scene on the screen of the one below it. Esc closes it with None."""

    is_popup = True
    closes_on_escape = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.screen = console.top.screen
        self.prompt_is_low = console.top.prompt_is_low


class Skippable(Scene):
    """Any key or button closes it, and so does Esc."""

    closes_on_escape = True

    def on_key(self, key: Key) -> None:
        self.close()

    def on_press(self, button: Button, at: Point) -> None:
        self.close()
