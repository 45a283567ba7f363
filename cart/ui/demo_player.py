"""The player of the demo: it works the keys and the mouse at a watchable pace."""

from collections.abc import Callable, Iterator

from cart.core import events as ev
from cart.core.geometry import Point
from cart.core.rng import Rng
from cart.ui.console import Console

# Each item is the input of one frame: `yield from player.key("s")`.
Inputs = Iterator[list[ev.Event]]


class DemoPlayer:
    """Points are in the top screen's own units. `rng` makes each round different."""

    def __init__(self, console: Console, rng: Rng) -> None:
        self.console = console
        self.rng = rng

    def wait(self, frames: int) -> Inputs:
        for _ in range(frames):
            yield []

    def until(self, happened: Callable[[], bool], at_most: int = 30 * ev.FPS) -> Inputs:
        for _ in range(at_most):
            if happened():
                return
            yield []

    def key(self, chord: str, then_wait: int = 0) -> Inputs:
        yield [ev.Key.pressed(chord)]
        yield from self.wait(then_wait)

    def type(self, text: str) -> Inputs:
        for character in text:
            yield [ev.Key.typed(character)]
            yield from self.wait(self.rng.between(3, 8))

    def glide(self, to: Point, frames: int = 30) -> Inputs:
        """Move the pointer, easing in and out."""
        start, end = self.console.pointer, self.console.top.screen.to_canvas(to)
        for frame in range(1, frames + 1):
            done, whole = frame * frame * (3 * frames - 2 * frame), frames**3
            x, y = (a + (b - a) * done // whole for a, b in zip(start, end, strict=True))
            yield [ev.Move(x, y)]

    def press(self, button: ev.Button = "left") -> Inputs:
        yield [ev.Press(button)]

    def release(self, button: ev.Button = "left") -> Inputs:
        yield [ev.Release(button)]

    def click(self, at: Point, button: ev.Button = "left") -> Inputs:
        yield from self.glide(at)
        yield from self.press(button)
        yield from self.wait(5)
        yield from self.release(button)
