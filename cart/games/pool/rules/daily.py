"""The day's layout: which one a date gives, and its strokes as the text that is saved.

Every later release must give the same layout for a date, so layouts.txt never changes.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cart.core import assets
from cart.games.pool.physics.cue import FULL, English, Stroke
from cart.games.pool.physics.fixed import TURN
from cart.games.pool.physics.table import QBALL, grid_point, grid_steps
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import InHand, Position, Setup
from cart.games.pool.rules.referee import ROTATION

BOOK = Path(__file__).resolve().with_name("layouts.txt")
# The signs of x and y in each mirror image.
MIRRORS = ((1, 1), (-1, 1), (-1, -1), (1, -1))

_OTHER_SIDE = {English.LEFT: English.RIGHT, English.RIGHT: English.LEFT}


class Layout(NamedTuple):
    places: tuple[tuple[int, int], ...]  # in grid steps from the centre, the qball first
    solution: tuple[Stroke, ...]  # its length is the par

    @staticmethod
    def read(line: str) -> "Layout":
        places, *strokes = line.split(" | ")
        steps = [int(word) for word in places.split()]
        pairs = zip(steps[::2], steps[1::2], strict=True)
        return Layout(tuple(pairs), tuple(_read_stroke(each.split()) for each in strokes))

    def mirrored(self, across: int, up: int) -> "Layout":
        def mirror(stroke: Stroke) -> Stroke:
            heading = up * (stroke.heading if across == 1 else TURN // 2 - stroke.heading)
            english = stroke.english
            english = english if across == up else _OTHER_SIDE.get(english, english)
            return Stroke(heading % TURN, stroke.power, english)

        places = tuple((across * column, up * row) for column, row in self.places)
        return Layout(places, tuple(map(mirror, self.solution)))

    def game(self) -> Game:
        """One player's house rules: any ball in any order, and a scratch puts its balls back."""
        par = len(self.solution)
        balls = {number: grid_point(*place) for number, place in enumerate(self.places)}
        setup = Setup(size=ROTATION, names=("",), par=par)
        return Game(setup, Position(balls, hand=InHand.NOWHERE, scores=(0, par)))


def layout_of(day: date) -> Layout:
    """Each pass through the book shows every layout in the next of its mirror images."""
    book = _book()
    passes, number = divmod(day.toordinal(), len(book))
    return Layout.read(book[number]).mirrored(*MIRRORS[(passes + number // 2) % len(MIRRORS)])


def move_text(position: Position, stroke: Stroke) -> str:
    """ "1520 54 top", and after a scratch where the qball was set too: "1520 54 top -40 12"."""
    if position.hand is InHand.NOWHERE:
        return stroke_text(stroke)
    column, row = grid_steps(position.balls[QBALL])
    return f"{stroke_text(stroke)} {column} {row}"


def replayed(day: date, moves: Iterable[str]) -> Game:
    """The day's game after these moves. An illegal move is skipped."""
    game = layout_of(day).game()
    for words in map(str.split, moves):
        if not game.position.ending:
            with suppress(ValueError, KeyError):
                stroke = _read_stroke(words[:3])
                if game.position.hand is not InHand.NOWHERE:
                    column, row = map(int, words[3:])
                    game.set_qball(grid_point(column, row))
                game.play(stroke)
    return game


def marks(game: Game) -> str:
    """One for each stroke: + if it left a ball down, and - for a miss or a scratch."""
    afters = [*(played.before for played in game.history[1:]), game.position]
    return "".join(
        "+" if after.pocketed != played.before.pocketed else "-"
        for played, after in zip(game.history, afters, strict=False)
    )


@cache
def _book() -> list[str]:
    return assets.lines(BOOK)


def stroke_text(stroke: Stroke) -> str:
    return f"{stroke.heading} {stroke.power} {stroke.english.name.lower()}"


def _read_stroke(words: list[str]) -> Stroke:
    heading, power, english = words
    stroke = Stroke(int(heading), int(power), English[english.upper()])
    if not (0 <= stroke.heading < TURN and 1 <= stroke.power <= FULL):
        raise ValueError("no such stroke")
    return stroke
