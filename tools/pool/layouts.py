"""Check the book of daily layouts: python -m tools.pool.layouts [--write].

--write makes the book first. Past days must keep their layouts, so a test refuses any other book.
"""

import argparse
import sys
from itertools import combinations

from cart.core import assets
from cart.core.rng import Rng
from cart.games.pool.opponent.search import Search, StrokeStyle
from cart.games.pool.opponent.sight import pots
from cart.games.pool.physics.cue import English, Stroke, strike
from cart.games.pool.physics.fixed import TURN
from cart.games.pool.physics.shot import Kind
from cart.games.pool.physics.table import QBALL, Balls
from cart.games.pool.rules.daily import BOOK, MIRRORS, Layout, stroke_text
from cart.games.pool.rules.position import Ending

LAYOUTS = 1000
_HEADING = """\
# The daily layouts, made by tools/pool/layouts.py. Never change this file: a date picks its line.
# Each line has the column and row of the qball and then of each ball, in pixels from the centre,
# and then the heading, speed and English of each stroke of a solution in par.
"""

# The keys mark even speeds and the slider has a hundred steps, so both reach the multiples of six.
_STYLE = StrokeStyle(
    englishes=(English.CENTRE, English.TOP, English.BOTTOM),
    powers=(36, 48, 60, 72),
    pots_tried=2,
    plans_ahead=True,
    content_with=700,
    least_ease=0,
)
_MOST_WORK = 1500
_COLUMNS, _ROWS, _APART = 128, 58, 24
# A stroke must still pocket its ball when it is off by one notch of the dial.
_FORGIVEN = 2


def _is_plain_pot(balls: Balls, stroke: Stroke) -> bool:
    """Whether the ball that is hit goes down, alone, with no kiss and no bank."""
    shot = strike(balls, stroke).finish()
    kisses = sum(impact.kind is Kind.BALL for impact in shot.impacts) - 1
    cushions = sum(each.kind is Kind.CUSHION and each.ball != QBALL for each in shot.impacts)
    return list(shot.sunk) == [shot.first_hit] and not kisses and cushions <= 1


def is_sound(layout: Layout) -> bool:
    """Whether the solution clears the table in par, with strokes that forgive a slip."""
    game = layout.game()
    for stroke in layout.solution:
        for slip in (0, -_FORGIVEN, _FORGIVEN):
            slipped = stroke._replace(heading=(stroke.heading + slip) % TURN)
            if not _is_plain_pot(game.position.balls, slipped):
                return False
        game.play(stroke)
    return game.position.ending is Ending.CLEARED


def _is_sound_in_every_mirror(layout: Layout) -> bool:
    return all(is_sound(layout.mirrored(*signs)) for signs in MIRRORS)


def _candidate(balls: int, rng: Rng) -> Layout | None:
    places = tuple(
        (rng.between(-_COLUMNS, _COLUMNS), rng.between(-_ROWS, _ROWS)) for _ in range(balls + 1)
    )
    if any(abs(a[0] - b[0]) + abs(a[1] - b[1]) < _APART for a, b in combinations(places, 2)):
        return None
    game, solution = Layout(places, ()).game(), []
    while not (position := game.position).ending:
        if not pots(position.balls, position.balls[QBALL], position.colours):
            return None
        search, work = Search(game.setup, position, _STYLE), 0
        for step in search.run():
            if (work := work + step) > _MOST_WORK:
                break
        if not _is_plain_pot(position.balls, search.best.stroke):
            return None
        solution.append(search.best.stroke)
        game.play(search.best.stroke)
    return Layout(places, tuple(solution))


def line_of(layout: Layout) -> str:
    """The layout as a line of the book."""
    places = " ".join(f"{column} {row}" for column, row in layout.places)
    return " | ".join([places, *map(stroke_text, layout.solution)])


def make(number: int) -> Layout:
    """Three balls on the even lines, and four on the odd ones."""
    rng = Rng(number, "daily layout")
    while True:
        if (layout := _candidate(3 + number % 2, rng)) and _is_sound_in_every_mirror(layout):
            return layout


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="make the book first")
    if parser.parse_args().write:
        lines = (f"{line_of(make(number))}\n" for number in range(LAYOUTS))
        BOOK.write_text(_HEADING + "".join(lines), encoding="utf-8")
    layouts = list(map(Layout.read, assets.lines(BOOK)))
    sound = sum(map(_is_sound_in_every_mirror, layouts))
    print(f"{sound} of {len(layouts)} layouts are cleared in par in all four mirror images")
    return sound != len(layouts)


if __name__ == "__main__":
    sys.exit(main())
