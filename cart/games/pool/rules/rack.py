"""The three racks, and where a ball goes when it is respotted."""

from cart.core.rng import Rng
from cart.games.pool.physics.fixed import Point, fix
from cart.games.pool.physics.table import DIAMETER, LENGTH, RADIUS, RIGHT_SPOT, Balls, is_clear

BLACK, NINE = 8, 9
SOLIDS, STRIPES = (1, 2, 3), (4, 5, 6)
NUMBERS = {6: (1, 2, 3, 4, 5, 6), 7: (*SOLIDS, *STRIPES, BLACK), 9: (1, 2, 3, 4, 5, 6, 7, 8, 9)}

# No rack is perfectly tight, and its hairline gaps are what make one break differ from the next.
_PITCH = DIAMETER + fix(0.00012)
_JITTER = fix(0.00004)
# The distance between centres along and across the table, for balls packed in a triangle.
_ROW, _HALF = _PITCH * 866026 // 1000000, _PITCH // 2

# Each rack is a picture, one string to a row from the front. A dot is any of the other balls.
_SHAPES = {
    6: (_ROW, _HALF, ("  1  ", " . . ", "2 . 3")),
    7: (_HALF, _ROW, (" 1 ", ". .", " 8 ", ". .", " . ")),
    9: (_ROW, _HALF, ("  1  ", " . . ", ". 9 .", " . . ", "  .  ")),
}


def rack(size: int, rng: Rng) -> Balls:
    """The coloured balls, with the 1 on the right spot."""
    along, across, rows = _SHAPES[size]
    loose = [n for n in NUMBERS[size] if str(n) not in "".join(rows)]
    rng.shuffle(loose)
    return {
        loose.pop() if mark == "." else int(mark): (
            RIGHT_SPOT[0] + row * along + rng.between(-_JITTER, _JITTER),
            RIGHT_SPOT[1] + (at - len(marks) // 2) * across + rng.between(-_JITTER, _JITTER),
        )
        for row, marks in enumerate(rows)
        for at, mark in enumerate(marks)
        if mark != " "
    }


def free_spot(others: Balls) -> Point:
    """The first free place to the right of the right spot, or beside that line if it is full."""
    step = RADIUS // 4
    return next(
        place
        for lane in (0, 1, -1, 2, -2)
        for x in range(RIGHT_SPOT[0] + RADIUS, LENGTH - RADIUS, step)
        if is_clear(place := (x, RIGHT_SPOT[1] + lane * 2 * DIAMETER), others, _PITCH)
    )
