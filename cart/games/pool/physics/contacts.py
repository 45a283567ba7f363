"""When the next contact comes, found without solving quartics.

Every shape is convex, so two cannot touch before their present gap has closed along its own
direction. The search jumps to that moment and repeats, until the gap is under a micrometre.
"""

from math import isqrt

from cart.games.pool.physics.fixed import Q, fix
from cart.games.pool.physics.motion import NEVER, Phase
from cart.games.pool.physics.table import (
    DIAMETER,
    LENGTH,
    RADIUS,
    WIDTH,
    Cushion,
    Pocket,
    nearest_pocket,
)

TOUCHING = fix(1e-6)
# Things that touch but are not closing are left alone for this long.
_PAUSE = fix(1e-4)
# From beside one pocket, no other pocket's cushions are this near.
_POCKET_RANGE = fix(0.3)
_RIGHT, _TOP = LENGTH - RADIUS, WIDTH - RADIUS


def _wait(gap: int, speed: int, pull: int) -> int:
    """The time that a gap takes to close at this speed and acceleration."""
    if speed > 0:
        square = speed * speed + 2 * pull * gap
        return (gap << Q + 1) // (speed + isqrt(square)) + 1 if square >= 0 else NEVER
    if pull <= 0:
        return NEVER
    if gap > TOUCHING:
        return (isqrt(speed * speed + 2 * pull * gap) - speed << Q) // pull + 1
    return max((-speed << Q + 1) // pull, _PAUSE)


def ball_contact(new: Phase, other: Phase) -> int:
    """When a ball whose phase has just begun strikes another, if both phases last till then."""
    now = new.start
    if other.end == NEVER:
        x0, y0 = other.x - new.x, other.y - new.y
        vx0, vy0, ax, ay = new.vx, new.vy, new.ax, new.ay
        limit = new.end - now
    else:
        age = now - other.start
        gain_x, gain_y = other.ax * age >> Q, other.ay * age >> Q
        x0 = other.x + ((other.vx + (gain_x >> 1)) * age >> Q) - new.x
        y0 = other.y + ((other.vy + (gain_y >> 1)) * age >> Q) - new.y
        vx0, vy0 = new.vx - other.vx - gain_x, new.vy - other.vy - gain_y
        ax, ay = new.ax - other.ax, new.ay - other.ay
        limit = min(new.end, other.end) - now
    x, y, vx, vy, time = x0, y0, vx0, vy0, 0
    while True:
        speed, pull = vx * x + vy * y, ax * x + ay * y
        if speed <= 0 and pull <= 0:
            return NEVER
        apart = isqrt(x * x + y * y)
        speed //= apart
        if speed > 0 and apart - DIAMETER <= TOUCHING:
            return now + time
        time += _wait(apart - DIAMETER, speed, pull // apart)
        if time > limit:
            return NEVER
        gain_x, gain_y = ax * time >> Q, ay * time >> Q
        x = x0 - ((vx0 + (gain_x >> 1)) * time >> Q)
        y = y0 - ((vy0 + (gain_y >> 1)) * time >> Q)
        vx, vy = vx0 + gain_x, vy0 + gain_y


def table_contact(ball: Phase) -> tuple[int, Cushion | Pocket | None]:
    """When a moving ball meets a cushion or a pocket, and which; else its phase's own end."""
    x, y, vx, vy, ax, ay = ball.x, ball.y, ball.vx, ball.vy, ball.ax, ball.ay
    now = ball.start
    while True:
        # Out on the cloth, the lines of the four rails are all that there is to meet.
        wait = min(
            _to_rails(x - RADIUS, _RIGHT - x, vx, ax), _to_rails(y - RADIUS, _TOP - y, vy, ay)
        )
        if not wait:
            wait, met = _at_edge(x, y, vx, vy, ax, ay)
            if met:
                return now, met
        now += wait
        if now >= ball.end:
            return ball.end, None
        x, y = ball.place(now)
        age = now - ball.start
        vx, vy = ball.vx + (ax * age >> Q), ball.vy + (ay * age >> Q)


def _to_rails(behind: int, ahead: int, speed: int, pull: int) -> int:
    """The wait for either of two opposite rails' lines; none if the ball is at or past one."""
    if speed < 0:
        behind, ahead, speed, pull = ahead, behind, -speed, -pull
    if ahead < -TOUCHING or behind < -TOUCHING or (speed and ahead <= TOUCHING):
        return 0
    wait = _wait(ahead, speed, pull)
    return _wait(behind, -speed, -pull) if wait == NEVER else wait


def _at_edge(
    x: int, y: int, vx: int, vy: int, ax: int, ay: int
) -> tuple[int, Cushion | Pocket | None]:
    """What a ball at the edge of the cloth meets now, or else how long it is safe."""
    pocket = nearest_pocket(x, y)
    wait = NEVER
    for cushion in pocket.cushions:
        dx, dy = cushion.offset(x, y)
        apart = isqrt(dx * dx + dy * dy)
        gap, speed = apart - RADIUS - cushion.radius, (vx * dx + vy * dy) // apart
        if speed > 0 and gap <= TOUCHING:
            return 0, cushion
        wait = min(wait, _wait(gap, speed, (ax * dx + ay * dy) // apart))
    dx, dy = pocket.x - x, pocket.y - y
    apart = isqrt(dx * dx + dy * dy)
    if apart - pocket.radius <= TOUCHING:
        return 0, pocket
    drop = _wait(apart - pocket.radius, (vx * dx + vy * dy) // apart, (ax * dx + ay * dy) // apart)
    leave = _wait(_POCKET_RANGE, abs(vx) + abs(vy), abs(ax) + abs(ay))
    return min(wait, drop, leave), None
