"""Awkward shots, from a seed. It imports only the rules, so Pyodide can run it too."""

from cart.core.rng import Rng
from cart.games.pool.physics.cue import FULL, English, Stroke
from cart.games.pool.physics.fixed import DEGREE, TURN, along, direction, fix, heading_to
from cart.games.pool.physics.table import (
    DIAMETER,
    LENGTH,
    POCKETS,
    QBALL,
    RADIUS,
    WIDTH,
    can_rest,
    grid_point,
    is_clear,
)
from cart.games.pool.rules.rack import rack


def _anywhere(rng, balls):
    return rng.between(RADIUS, LENGTH - RADIUS), rng.between(RADIUS, WIDTH - RADIUS)


def _frozen_to_a_ball(rng, balls):
    if not balls:
        return _anywhere(rng, balls)
    heading = rng.choice([rng.below(TURN), rng.below(12) * 30 * DEGREE])
    return along(rng.choice(list(balls.values())), direction(heading), DIAMETER + 2)


def _frozen_to_a_rail(rng, balls):
    x, y = _anywhere(rng, balls)
    if balls and rng.below(2):
        x, y = rng.choice(list(balls.values()))
        return rng.choice([(x + DIAMETER, y), (x, y + DIAMETER)])
    return rng.choice([(x, RADIUS), (x, WIDTH - RADIUS), (RADIUS, y), (LENGTH - RADIUS, y)])


def _in_the_jaws(rng, balls):
    pocket = rng.choice(POCKETS[:2])
    if rng.below(2):
        return along(pocket.mouth, direction(rng.below(TURN)), rng.below(fix(0.09)))
    jaw = rng.choice([piece for piece in pocket.cushions if piece.radius])
    return along(jaw[:2], direction(rng.below(TURN)), RADIUS + jaw.radius + 2)


def _scattered(rng, *ways):
    balls, count = {}, rng.between(2, 10)
    for _ in range(200):
        place = rng.choice(ways)(rng, balls)
        if len(balls) < count and can_rest(place) and is_clear(place, balls):
            balls[len(balls)] = place
    heading = heading_to(balls[QBALL], balls[rng.between(1, len(balls) - 1)])
    return balls, rng.choice([heading, heading + rng.between(-400, 400), rng.below(TURN)])


def _break(rng):
    balls = rack(rng.choice([6, 7, 9]), rng)
    balls[QBALL] = grid_point(-76, rng.between(-60, 60))
    return balls, heading_to(balls[QBALL], balls[1]) + rng.between(-40, 40)


def _corner(rng):
    """Along the diagonal or a rail into a corner, or at the very tip of a jaw."""
    pocket, reach = rng.choice(POCKETS), rng.between(2 * DIAMETER, WIDTH // 2)
    jaw = rng.choice([piece for piece in pocket.cushions if piece.radius])
    place = _anywhere(rng, {})
    place, heading = rng.choice(
        [
            ((reach, reach), 225 * DEGREE),
            ((LENGTH - reach, WIDTH - reach), 45 * DEGREE),
            ((reach, RADIUS), 180 * DEGREE),
            ((RADIUS, reach), 270 * DEGREE),
            (place, heading_to(place, jaw[:2])),
            (place, heading_to(place, (0, 0))),
        ]
    )
    return {QBALL: place}, heading


KINDS = {
    "break": _break,
    "corner": _corner,
    "open": lambda rng: _scattered(rng, _anywhere),
    "cluster": lambda rng: _scattered(rng, _frozen_to_a_ball),
    "rails": lambda rng: _scattered(rng, _frozen_to_a_rail, _frozen_to_a_rail, _frozen_to_a_ball),
    "jaws": lambda rng: _scattered(rng, _in_the_jaws, _in_the_jaws, _frozen_to_a_ball),
}


def awkward(kind, seed):
    """The balls and the stroke."""
    rng = Rng(seed, kind)
    balls, heading = KINDS[kind](rng)
    power = rng.choice([1, FULL, rng.between(1, FULL), rng.between(1, FULL)])
    return balls, Stroke(heading % TURN, power, rng.choice(list(English)))
