"""The ball's flight, frame by frame, to a pocket that is already decided.

The ball is never steered. Its run, its knock on a diamond and its hops are chosen first, and the
rotor is then started at the angle that brings the right pocket under the last hop.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from cart.core.rng import Rng
from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.wheel_shape import POCKET, SLICE

FRAMES = 330
# The rotor's speed at some frames, in ticks a frame. It drops quickly from a blur to a crawl,
# because distinct pockets would flash at the speeds in between.
_ROTOR = ((0, 6.4), (105, 6.2), (135, 4.4), (160, 2.0), (182, 0.95), (230, 0.45), (FRAMES - 1, 0.0))
ROTOR_SPEEDS = [shape.interpolate(_ROTOR, frame) for frame in range(FRAMES)]
_TURNED = [round(ticks) for ticks in accumulate(ROTOR_SPEEDS)]
_LAUNCH_SPEED, _DROP_SPEED = 19.0, 6.0
_DROP_FRAMES, _KNOCK_FRAMES = 42, 20


class Moment(NamedTuple):
    rotor: int
    angle: int
    radius: float
    lift: float = 0.0  # above the floor
    sound: str = ""


class _Hop(NamedTuple):
    frames: int
    ticks: int  # along the rotor: negative is the way that the ball was running
    radius: float  # where it lands
    height: float
    sound: str  # as it lands


def fly(number: str, rng: Rng) -> list[Moment]:
    """FRAMES moments. In the last, all is at rest and the ball lies in the number's pocket."""
    knocked, carried, hops = rng.between(158, 176), -rng.between(56, 76), _hops(rng)
    landed, hopped = knocked + _KNOCK_FRAMES, sum(hop.ticks for hop in hops)
    onward = carried + hopped + _TURNED[-1] - _TURNED[landed]
    run = list(_run(knocked, rng.choice([at for at in shape.DIAMONDS if _is_clear(at + onward)])))

    # Where the first bounce must land on the rotor for the hops to end in the pocket.
    along = shape.pocket_angle(number, 0) - hopped
    start = run[-1][0] + carried - along - _TURNED[landed]
    start -= (start + _TURNED[-1]) % SLICE  # at rest, frets lie on the registers' edges
    rotor = [start + ticks for ticks in _TURNED]

    flight = [
        Moment(rotor[frame], angle, radius, sound="diamond" if frame == knocked else sound)
        for frame, (angle, radius, sound) in enumerate(run)
    ]
    here = run[-1][0] - rotor[knocked]
    knock = _Hop(_KNOCK_FRAMES, along - here, shape.ON_NUMBER - 0.04, 0.085, "fret")
    radius = shape.ON_DIAMOND
    for hop in knock, *hops:
        for frame in range(1, hop.frames + 1):
            part = frame / hop.frames
            turned = rotor[len(flight)]
            flight.append(
                Moment(
                    turned,
                    turned + here + round(hop.ticks * part),
                    radius + (hop.radius - radius) * part,
                    4 * hop.height * part * (1 - part),
                    hop.sound if frame == hop.frames else "",
                )
            )
        here, radius = here + hop.ticks, hop.radius
    return flight + [Moment(turned, turned + here, radius) for turned in rotor[len(flight) :]]


def _is_clear(angle: int) -> bool:
    """Whether a ball at rest here is clearly in one pocket. At the sides, pockets look thin."""
    return (angle + shape.TURN // 8) % (shape.TURN // 2) < shape.TURN // 4


def _run(frames: int, diamond: int) -> Iterator[tuple[int, float, str]]:
    """The ball's angle, radius and sound as it circles against the rotor and falls to a diamond."""
    slowing = (_LAUNCH_SPEED - _DROP_SPEED) / frames
    sounds = {0: "roll", frames // 3: "slower", frames - _DROP_FRAMES: "drop"}
    for frame in range(frames + 1):
        left = frames - frame
        fallen = max(1 - left / _DROP_FRAMES, 0)
        yield (
            diamond + round(left * (_DROP_SPEED + slowing * left / 2)),
            shape.ON_TRACK + (shape.ON_DIAMOND - shape.ON_TRACK) * fallen * fallen,
            sounds.get(frame, ""),
        )


def _hops(rng: Rng) -> list[_Hop]:
    """Ever smaller bounces from fret to fret, and a last rocking in the pocket."""
    last, pocket = rng.choice((-1, 1)), shape.IN_POCKET

    def bounce(frames: int, pockets: int, *, radius: float, height: float) -> _Hop:
        return _Hop(frames, -POCKET * pockets, radius, height, sound="fret")

    return [
        bounce(rng.between(15, 18), rng.between(4, 6), radius=pocket - 0.02, height=0.07),
        bounce(rng.between(12, 15), rng.between(2, 3), radius=pocket + 0.05, height=0.06),
        bounce(rng.between(10, 12), rng.between(1, 2), radius=pocket - 0.01, height=0.04),
        _Hop(frames=9, ticks=last * (POCKET + 3), radius=pocket + 0.02, height=0.03, sound="tick"),
        _Hop(frames=6, ticks=-last * 5, radius=pocket, height=0.012, sound="tick"),
        _Hop(frames=4, ticks=last * 2, radius=pocket, height=0.0, sound="settle"),
    ]
