"""The demo: a hand breaks a rack, and the computer runs it."""

from collections.abc import Callable

from cart.games.pool.cue import FULL
from cart.games.pool.fixed import ONE
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.final import FinalScreen
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.rolling import Rolling
from cart.games.pool.table import LEFT_SPOT, RIGHT_SPOT
from cart.machine.geometry import Point
from cart.ui.events import FPS
from cart.ui.hands import Acting, Hands

_LONGEST = 56 * FPS
_BOW = 3 * FPS


def act(hands: Hands) -> Acting:
    console, rng = hands.console, hands.rng
    curtain = console.clock + _LONGEST - _BOW

    def is_on(scene: type) -> Callable[[], bool]:
        return lambda: isinstance(console.top, scene)

    yield from hands.wait(FPS)
    for key in ("c", "1", "r", rng.choice("679")):
        yield from hands.key(key, then_wait=FPS // 3)
    yield from hands.until(is_on(Placing))
    yield from hands.click(
        Point(layout.on_screen(LEFT_SPOT).x - 8, layout.MIDDLE.y + rng.between(-36, 36))
    )
    yield from hands.glide(layout.on_screen(RIGHT_SPOT))
    yield from hands.press()
    yield from hands.until(lambda: isinstance(console.top, Aiming) and console.top.power == FULL)
    yield from hands.release()
    yield from hands.until(is_on(Rolling))

    hurried = None
    while console.clock < curtain and not isinstance(top := console.top, FinalScreen):
        if isinstance(top, Aiming | Placing):
            yield from hands.key("a", then_wait=FPS // 2)
            yield from hands.key("y")
        elif isinstance(top, Rolling) and top is not hurried and _is_as_good_as_over(top):
            hurried = top
            yield from hands.key("f")
        else:
            yield []
    yield from hands.wait(_BOW)


def _is_as_good_as_over(rolling: Rolling) -> bool:
    """Whether all that will drop has dropped, and the rest is balls creeping to a stop."""
    shot = rolling.shot
    return shot.is_over and rolling.time > max([ONE, *shot.sunk.values()]) + ONE // 2
