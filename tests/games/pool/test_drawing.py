"""Pool on a monochrome monitor."""

import pytest

from cart.core.geometry import Point, Rect
from cart.core.rng import Rng
from cart.games.pool.rules.rack import rack
from cart.games.pool.screens import layout
from cart.games.pool.screens.drawing import balls, marks
from cart.machine.sprites import picture
from tests.machine.mono import black_patches, dots, mono_screen

THERE = Point(100, 80)


def table():
    screen = mono_screen("pool")
    screen.blit(picture("pool/table"), opaque=True)
    return screen


@pytest.mark.parametrize("size", [6, 7, 9])
def test_racked_balls_are_apart(size):
    screen, racked = table(), rack(size, Rng(1))
    marks.draw_balls(screen, racked, size)
    patches = black_patches(dots(screen, Rect(380, 160, 180, 130)))
    assert sum(patch > 60 for patch in patches) == size and max(patches) < 16 * 16


@pytest.mark.parametrize("size", [7, 9])
@pytest.mark.parametrize("sprite", [balls.small, balls.large])
def test_no_two_balls_look_alike(size, sprite):
    def look(number):
        screen = table()
        screen.blit(sprite(number, size), THERE.x, THERE.y)
        return dots(screen, Rect(2 * THERE.x, 2 * THERE.y, 30, 30))

    numbers = {0, *rack(size, Rng(1))}
    assert len(set(map(look, numbers))) == len(numbers)


def test_a_rolling_ball_keeps_its_number_and_moves_by_single_pixels():
    def look(place, rests=None):
        screen = table()
        marks.draw_balls(screen, {3: place}, 9, rests)
        return dots(screen, Rect(180, 140, 60, 40))

    x, y = layout.on_table(THERE)
    assert {look((x, y), {3: Point(n, n)}) for n in range(9)} == {look((x, y))}
    assert len({look((x + marks.PIXEL * half // 2, y)) for half in range(4)}) == 4


def test_the_cloth_is_paper_and_the_circle_shows_on_it_and_in_a_pocket():
    assert "X" not in "".join(dots(table(), Rect(200, 120, 200, 80)))
    for at in THERE, Point(14, 35):
        screen, area = table(), Rect(2 * at.x - 10, 2 * at.y - 10, 22, 22)
        before = "".join(dots(screen, area))
        marks.stamp(screen, "circle", at)
        assert sum(map(str.__ne__, before, "".join(dots(screen, area)))) > 60
