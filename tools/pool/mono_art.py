"""Paint Pool's table, title, balls and marks in one bit: python -m tools.pool.mono_art"""

import numpy as np

from cart.games.pool.physics import table
from cart.games.pool.rules.rack import BLACK, NINE, STRIPES
from cart.games.pool.screens import layout
from tools import one_bit
from tools.one_bit import CLEAR, INK, PAPER, Field, grown, halftone, middles, outlined, rim
from tools.pool import title_art
from tools.pool.paint import lay, sphere, to_segment
from tools.pool.table_plan import CUSHION, RAIL, Plan, diamonds

# Each pixel's place on the 320x200 screen, where whole numbers are the middles of pixels.
X, Y = (each / 2 - 0.5 for each in middles())
# How light each colour of ball is, by its number.
_TONES = (1.3, 1.0, 0.4, 0.65, 0.45, 0.85, 0.3, 0.5, 0.1, 0.55)


def table_picture() -> Field:
    plan = Plan(X, Y)
    depth, rubber = plan.depth, plan.rubber
    picture = np.full(X.shape, PAPER)
    lay(picture, depth > -7, halftone(np.interp(depth, (-7, -1, 3), (1, 0.9, 0.75))))
    lay(picture, np.roll(rubber, (3, 3), (0, 1)), halftone(np.full(X.shape, 0.5)))
    lay(picture, rubber, np.where(rim(rubber), INK, halftone(1.05 - depth.clip(0) * 0.05)))
    for x, y in map(layout.on_screen, (table.LEFT_SPOT, table.RIGHT_SPOT)):
        lay(picture, np.hypot(X - x, Y - y) < 1.4, INK)

    crown = 1 - ((depth - 10.5) / 6) ** 2
    lay(picture, depth > CUSHION, halftone(0.14 + 0.16 * crown + 0.3 * plan.grain))
    for x, y in diamonds():
        reach = abs(X - x) + abs(Y - y)
        lay(picture, reach < 4.1, np.where(reach < 3.1, PAPER, INK))
    lay(picture, plan.brass(wider=1), INK)
    lay(picture, plan.brass(), halftone(1.05 + 0.3 * np.sin((X + Y) / 4.6)))
    is_wood = (depth > CUSHION) & (depth < RAIL) & ~plan.beyond_corner
    lay(picture, rim(is_wood, 2) & ~plan.brass(), PAPER)
    lay(picture, rim(is_wood), INK)
    lay(picture, (plan.from_hole < 2) & (plan.from_hole > 1.4) & is_wood, INK)
    lay(picture, plan.from_hole <= 0.5, INK)
    lay(picture, (depth >= RAIL) | plan.beyond_corner, INK)
    lay(picture, layout.TABLE.y - 0.5 > Y, PAPER)
    return picture


def _ball(picture: Field, x: float, y: float, radius: float, tone: float, disc: float = 0) -> None:
    """A shaded ball, with a white disc of that radius for a letter."""
    grid = tuple(each[: picture.shape[0], : picture.shape[1]] for each in (X, Y))
    inside, light, gleam = sphere(x, y, radius, grid)
    face = np.hypot(grid[0] - x, grid[1] - y) < disc
    lay(picture, inside, halftone(light * tone * 1.15 + gleam))
    lay(picture, face, PAPER)
    lay(picture, rim(inside) | rim(face), INK)


def title() -> Field:
    lamp = np.hypot((X - 200) / 150, (Y - 50) / 60)
    picture = halftone(np.where(X % 20 < 1, 0, 0.75 - lamp * 0.85))
    rail = title_art.FAR_RAIL
    cloth = 1.45 - 0.9 * np.hypot((X - 170) / 250, (Y - 100) / 130)
    rows = np.interp(
        Y - rail, (-4, -3, -2, 3, 4, 4.5, 7, 8, 9, 13), (0, 1, 0.5, 0.1, 0, 1, 0.8, 0, 0.4, 1)
    )
    lay(picture, rail - 4.5 < Y, halftone(np.minimum(rows, np.where(rail + 4 < Y, cloth, 1))))
    lay(picture, abs((X - 4) % 52 - 26) + 3 * abs(Y - rail) <= 4.5, PAPER)

    tube = title_art.from_neon(X, Y)
    lay(picture, tube < 6, halftone(np.interp(tube, (2, 6), (0.3, 0))))
    lay(picture, tube < 2.2, np.where(tube < 1.5, PAPER, INK))

    tip, butt = title_art.CUE_TIP, title_art.CUE_BUTT
    girth = 1.9 + np.maximum(tip[0] - X, 0) / 60
    below = Y - tip[1] - (X - tip[0]) * (butt[1] - tip[1]) / (butt[0] - tip[0])
    shaft = (abs(below) < girth) & (tip[0] >= X)
    _shadow(picture, to_segment(X - 2, Y - 8, tip, butt) / girth * 0.5 + 0.4)
    lay(picture, shaft, halftone(np.where(tip[0] - 9 < X, 1, 0.75 - below / girth * 0.5)))
    lay(picture, rim(shaft) | (shaft & ((tip[0] - 2 < X) | (abs(tip[0] - 9 - X) < 0.5))), INK)

    for x, y, radius, number, letter in title_art.BALLS:
        _shadow(picture, np.hypot((X - x) / radius - 0.3, ((Y - y) / radius - 0.85) * 2.9) / 1.15)
        lay(picture, np.hypot(X - x, Y - y) < radius + 0.6, PAPER)
        _ball(picture, x, y, radius, _TONES[number], disc=radius * 0.57 * bool(letter))
        size, middle = round(radius * 1.7), (2 * x + 1, 2 * y + 1)
        lay(picture, one_bit.lettering(picture, letter, one_bit.SERIF, size, middle, "mm"), INK)
    return picture


def _shadow(picture: Field, nearness: Field) -> None:
    lay(picture, (halftone(nearness * 1.3 - 0.35) == INK) & (nearness < 1), INK)


def key_balls() -> Field:
    picture = np.full((42, 3 * 42), CLEAR)
    for at, number in enumerate((3, 5, 4)):
        lay(picture, np.hypot(X - 21 * at - 10, Y - 10)[:42, : 3 * 42] < 10.5, PAPER)
        _ball(picture, 21 * at + 10, 10, radius=10, tone=_TONES[number], disc=6)
    return picture


def english_ball() -> Field:
    picture = np.full((2 * layout.ENGLISH_BALL.h, 2 * layout.ENGLISH_BALL.w), CLEAR)
    _ball(picture, 10, 10, radius=10.4, tone=1.9)
    return picture


def small_ball(number: int, *, striped: bool) -> Field:
    """Black with a white number, in a white line that parts it from the next ball."""
    x, y = (each - 9 for each in middles(18, 18))
    body, is_eight = np.hypot(x, y) < 8.1, number == BLACK
    if number == table.QBALL:
        return outlined(body, halftone(2.3 - np.hypot(x + 2.5, y + 2.5) / 5))
    white = (
        (abs(x) > 4)
        if striped
        else np.hypot(x, y) < 5.8
        if is_eight
        else np.hypot(x + 4.5, y + 4) < 1
    )
    digit = np.pad(one_bit.digits(number, large=True), ((5, 4), (6, 6)))
    return outlined(body, np.where(white ^ digit, PAPER, INK))


def large_ball(number: int, *, striped: bool) -> Field:
    picture, (x, _) = np.full((30, 30), CLEAR), middles(30, 30)
    ivory = picture.copy()
    _ball(picture, 7, 7, radius=7.4, tone=_TONES[number] * 0.8, disc=4.2)
    _ball(ivory, 7, 7, radius=7.4, tone=_TONES[table.QBALL])
    lay(picture, (abs(x - 15) > 9) & striped, ivory)
    lay(picture, np.pad(one_bit.digits(number, large=True), ((11, 10), (12, 12))), INK)
    return picture


def marks() -> dict[str, Field]:
    x, y = (each - 11 for each in middles(22, 22))
    reach = np.hypot(x, y)
    circle = ((reach < 9.9) & (reach > 8.2)) | (reach < 1)
    x, y = (abs(each - 15) for each in middles(30, 30))
    corners = (np.minimum(x, y) > 6) & (abs(np.maximum(x, y) - 13) < 1)
    x, y = (each - 9 for each in middles(18, 18))
    disc = np.hypot(x, y) < 8.1
    return {
        "circle": np.select([circle, grown(circle)], [INK, PAPER], CLEAR),
        "refused": outlined(disc, np.where((abs(y) < 2) & (abs(x) < 6), PAPER, INK)),
        "shadow": np.where(disc & ((x + y) % 2 < 1), INK, CLEAR),
        "on": np.select([corners, grown(corners)], [INK, PAPER], CLEAR),
    }


def main() -> None:
    one_bit.save_picture(table_picture(), "pool/table")
    one_bit.save_picture(title(), "pool/title")
    one_bit.save_picture(key_balls(), "pool/keys")
    one_bit.save_picture(english_ball(), "pool/english")
    balls = {
        f"{size} {number}{' striped' * striped}": paint(number, striped=striped)
        for size, paint in (("small", small_ball), ("large", large_ball))
        for striped in (False, True)
        for number in range(NINE + 1)
        if not striped or number == NINE or number in STRIPES
    }
    one_bit.save_sheet(balls, "pool/balls", tool="tools.pool.mono_art")
    one_bit.save_sheet(marks(), "pool/marks", tool="tools.pool.mono_art")


if __name__ == "__main__":
    main()
