"""The demo: the mouse breaks a rack, and autoplay runs it."""

from collections.abc import Callable

from cart.core.events import FPS
from cart.core.geometry import Point
from cart.games.pool.physics.cue import FULL
from cart.games.pool.physics.fixed import ONE
from cart.games.pool.physics.table import LEFT_SPOT, RIGHT_SPOT
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.final import FinalScreen
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.rolling import Rolling
from cart.ui.demo_player import DemoPlayer, Inputs

_LONGEST = 56 * FPS
_LAST_LOOK = 3 * FPS


def demo(player: DemoPlayer) -> Inputs:
    console, rng = player.console, player.rng
    deadline = console.clock + _LONGEST - _LAST_LOOK

    def is_on(scene: type) -> Callable[[], bool]:
        return lambda: isinstance(console.top, scene)

    yield from player.wait(FPS)
    for key in ("c", "1", "r", rng.choice("679")):
        yield from player.key(key, then_wait=FPS // 3)
    yield from player.until(is_on(Placing))
    yield from player.click(
        Point(layout.on_screen(LEFT_SPOT).x - 8, layout.MIDDLE.y + rng.between(-36, 36))
    )
    yield from player.glide(layout.on_screen(RIGHT_SPOT))
    yield from player.press()
    yield from player.until(
        lambda: isinstance(console.top, Aiming) and console.top.cue.power == FULL
    )
    yield from player.release()
    yield from player.until(is_on(Rolling))

    hurried = None
    while console.clock < deadline and not isinstance(top := console.top, FinalScreen):
        if isinstance(top, Aiming | Placing):
            yield from player.key("a", then_wait=FPS // 2)
            yield from player.key("y")
        elif isinstance(top, Rolling) and top is not hurried and _is_as_good_as_over(top):
            hurried = top
            yield from player.key("f")
        else:
            yield []
    yield from player.wait(_LAST_LOOK)


def _is_as_good_as_over(rolling: Rolling[None]) -> bool:
    """Whether every ball that will drop has dropped, and the others are only slowing down."""
    shot = rolling.shot
    return shot.is_over and rolling.time > max([ONE, *shot.sunk.values()]) + ONE // 2
