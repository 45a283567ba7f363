"""Laws that every shot obeys, and what a player should see English do."""

import math
from itertools import combinations

import pytest

from cart.core.rng import Rng
from cart.games.pool.physics.contacts import TOUCHING
from cart.games.pool.physics.cue import FULL, English, Stroke, allowance, speed_of, strike
from cart.games.pool.physics.fixed import DEGREE, ONE, TURN, distance, fix, heading_to
from cart.games.pool.physics.guide import guide
from cart.games.pool.physics.impacts import PARTING
from cart.games.pool.physics.shot import Kind
from cart.games.pool.physics.table import (
    CENTRE,
    DIAMETER,
    LENGTH,
    QBALL,
    RADIUS,
    RIGHT_SPOT,
    can_rest,
    grid_steps,
    is_on_cloth,
    nearest_pocket,
)
from cart.games.pool.rules.position import Position
from cart.games.pool.rules.rack import NUMBERS, rack
from cart.games.pool.rules.referee import respot
from tests.games.pool.layouts import KINDS, awkward
from tests.length import LONG

SLACK = 2 * TOUCHING
MOST_EVENTS = 20_000


def energy(shot, time):
    """Twice the kinetic energy for each kilogram, in m²/s²."""
    states = [shot.phase_at(n, time).state(time) for n in shot.balls_at(time)]
    parts = (math.hypot(*s[2:4]) ** 2 + 0.4 * math.hypot(*s[4:]) ** 2 for s in states)
    return sum(parts) / ONE**2


def moments(shot):
    """Every event, and often enough between them that no ball moves a radius unseen."""
    events = sorted({phase.start for track in shot.tracks.values() for phase in track})
    for start, end in zip(events, [*events[1:], shot.now], strict=True):
        fastest = max(math.sqrt(energy(shot, start)), 0.1)
        yield from range(start, end + 1, int(RADIUS / fastest))


def check_laws(balls, stroke):
    shot = strike(balls, stroke)
    shot.advance(MOST_EVENTS)
    assert shot.is_over
    assert shot.now < 30 * ONE
    assert sorted([*shot.final, *shot.sunk]) == sorted(balls)
    assert shot.balls_at(shot.now + ONE) == shot.final

    before, then = energy(shot, 0), 0
    for time in moments(shot):
        places = shot.balls_at(time).values()
        assert all(can_rest(place, SLACK) for place in places)
        assert all(math.dist(a, b) >= DIAMETER - SLACK for a, b in combinations(places, 2))
        now = energy(shot, time)
        if now > before + 1e-7:
            # The parting guard may add its own speed, and no more, to each impact.
            impacts = sum(then <= impact.time <= time for impact in shot.impacts)
            assert now <= before + 1e-7 + impacts * (PARTING / ONE) ** 2
        before, then = now, time
    for impact in shot.impacts:
        if impact.kind is Kind.POCKET:
            pocket = nearest_pocket(*impact.place)
            assert distance(impact.place, pocket[:2]) <= pocket.radius + SLACK
    return shot


@pytest.mark.parametrize("kind", KINDS)
def test_no_ball_tunnels_overlaps_escapes_gains_energy_or_rolls_for_ever(kind):
    for seed in range((10 if kind == "break" else 25) * (4 if LONG else 1)):
        check_laws(*awkward(kind, seed))


def test_the_speed_bar_runs_from_a_touch_to_a_break():
    speeds = [speed_of(power) / ONE for power in range(1, FULL + 1)]
    assert speeds == sorted(set(speeds))
    assert speeds[-1] == pytest.approx(12)
    assert speeds[FULL // 2] < 2
    assert distance(strike({QBALL: CENTRE}, Stroke(0, 1)).finish().final[QBALL], CENTRE) < DIAMETER


@pytest.mark.parametrize(
    ("english", "least", "most"),
    [(English.CENTRE, -0.01, 0.1), (English.TOP, 0.3, 9), (English.BOTTOM, -9, -0.3)],
)
def test_stop_follow_and_draw(english, least, most):
    """Metres that the qball runs on after a straight pot into a corner."""
    balls = {QBALL: (fix(0.75), fix(0.75)), 1: (fix(0.6), fix(0.6))}
    shot = strike(balls, Stroke(225 * DEGREE, 72, english)).finish()
    contact = shot.impacts[0].time
    start, end = (shot.phase_at(QBALL, time).place(time) for time in (contact, contact + ONE))
    assert 1 in shot.sunk
    assert least < (start[0] - end[0]) * math.sqrt(2) / ONE < most


@pytest.mark.parametrize(("english", "side"), [(English.LEFT, 1), (English.RIGHT, -1)])
def test_side_spin_sends_a_square_rebound_to_its_own_side(english, side):
    shot = strike({QBALL: CENTRE}, Stroke(allowance(english), 50, english)).finish()
    assert abs(shot.impacts[0].place[1] - CENTRE[1]) < fix(0.001)
    assert side * (shot.final[QBALL][1] - CENTRE[1]) > fix(0.15)


def test_a_cut_throws_the_ball_off_the_line_of_centres():
    balls = {QBALL: (fix(0.8), CENTRE[1] + RADIUS), 1: CENTRE}
    sent = strike(balls, Stroke(0, 40, English.BOTTOM)).finish().tracks[1][1]
    assert -29 < math.degrees(math.atan2(sent.vy, sent.vx)) < -24


def test_the_jaws_rattle_out_a_hard_shot_that_would_drop_if_soft():
    start = (fix(0.7), fix(0.1))

    def rattles(heading):
        soft, hard = (strike({QBALL: start}, Stroke(heading, p)).finish() for p in (40, FULL))
        in_jaws = [hit for hit in hard.impacts[:3] if not is_on_cloth(hit.place)]
        return soft.sunk and len(in_jaws) >= 2 and hard.impacts[3].place[0] > fix(0.1)

    assert any(map(rattles, range(182 * DEGREE, 190 * DEGREE, 4)))


def test_a_shot_is_the_same_however_it_is_shared_among_frames():
    balls, stroke = awkward("break", 1)
    whole, pieces = strike(balls, stroke).finish(), strike(dict(reversed(balls.items())), stroke)
    while not pieces.is_over:
        pieces.advance(3)
    assert (pieces.final, pieces.impacts) == (whole.final, whole.impacts)


@pytest.mark.parametrize("size", NUMBERS)
def test_racks_are_sound_and_breaks_differ_with_the_seed(size):
    ends = set()
    for seed in range(20):
        balls = rack(size, Rng(seed))
        assert tuple(sorted(balls)) == NUMBERS[size]
        assert distance(balls[1], RIGHT_SPOT) < fix(0.0001)
        assert min(distance(a, b) for a, b in combinations(balls.values(), 2)) > DIAMETER
        shot = strike({**balls, QBALL: (fix(0.4), fix(0.6))}, Stroke(TURN - 220, FULL)).finish()
        ends.add(frozenset(map(grid_steps, shot.final.values())))
    assert len(ends) == 20


def test_a_respotted_ball_is_right_of_the_spot_and_lands_on_no_other():
    for seed in range(200):
        rng = Rng(seed)
        pitch = rng.between(DIAMETER, 2 * DIAMETER)
        line = range(RIGHT_SPOT[0] + rng.below(DIAMETER), LENGTH - RADIUS, pitch)
        balls = {n: (x, RIGHT_SPOT[1]) for n, x in enumerate(line)}
        numbers = tuple(range(rng.between(1, 9), 10))
        table = respot(Position(balls), numbers).balls
        assert all(table[n] == place for n, place in balls.items() if n not in numbers)
        assert all(is_on_cloth(table[n]) and table[n][0] > RIGHT_SPOT[0] for n in numbers)
        assert min(distance(a, b) for a, b in combinations(table.values(), 2)) >= DIAMETER


def test_the_guide_shows_what_the_shot_then_does():
    for seed in range(100):
        balls, stroke = awkward("open", seed)
        stroke = stroke._replace(heading=heading_to(balls[QBALL], balls[1]))
        shown, shot = guide(balls, stroke), strike(balls, stroke).finish()
        if shot.impacts and shot.impacts[0].kind is Kind.BALL:
            assert abs(distance(shown.ghost, balls[shot.first_hit]) - DIAMETER) <= SLACK
            assert shown.ball_path[0] == balls[shot.first_hit]
            assert distance(shown.qball_path[0], shown.ghost) <= SLACK
        else:
            assert not shown.ball_path
