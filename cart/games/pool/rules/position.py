"""A game's set-up, and the position between two shots."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from cart.games.pool.physics.fixed import Point
from cart.games.pool.physics.table import LEFT_SPOT, QBALL, Balls, is_clear, is_on_cloth

LONGEST_NAME = 8
HIGHEST_SCORE, LOWEST_SCORE = 999, -99


class Level(IntEnum):
    """The computer's levels that have names. Quick play has a rival for each of LEVELS."""

    NOVICE = 2
    REGULAR = 9
    HUSTLER = 12


LEVELS = range(1, Level.HUSTLER + 1)


class InHand(Enum):
    """Where the qball may be set before the next shot."""

    NOWHERE = "nowhere"
    BEHIND_SPOT = "behind the spot"
    ANYWHERE = "anywhere"


class Foul(Enum):
    SCRATCH = "qball pocketed"
    NO_HIT = "no ball hit"
    WRONG_BALL = "wrong ball first"
    NO_RAIL = "no rail after contact"
    SOFT_BREAK = "break too soft"


class Ending(Enum):
    CLEARED = "table cleared"
    POINTS = "most of the 21 points"
    NINE = "the nine is down"
    NINE_ON_BREAK = "nine on the break"
    BLACK = "the black is down"
    EARLY_BLACK = "black pocketed early"
    FOUL_ON_BLACK = "black pocketed on a foul"
    THREE_FOULS = "three fouls in a row"
    OUT_OF_STROKES = "out of strokes"


@dataclass(frozen=True)
class Setup:
    """With a `level`, the second of the names is the computer's."""

    size: int
    names: tuple[str, ...]
    refereed: bool = False
    level: int | None = None
    breaker: int = 0
    par: int = 0  # only the day's layout has one

    @property
    def is_solo(self) -> bool:
        return len(self.names) == 1


@dataclass(frozen=True)
class Position:
    """Every coloured ball is in `balls` or `pocketed`. The qball is missing while in hand."""

    balls: Balls
    pocketed: tuple[int, ...] = ()
    hand: InHand = InHand.BEHIND_SPOT
    turn: int = 0
    strokes: int = 0
    scores: tuple[int, int] = (0, 0)
    first_hit: int | None = None
    foul: Foul | None = None
    fouls_in_a_row: tuple[int, int] = (0, 0)
    # In eight-ball, the player who has the solids. None while the table is open.
    solids: int | None = None
    ending: Ending | None = None
    winner: int | None = None

    @property
    def colours(self) -> Balls:
        return {n: place for n, place in self.balls.items() if n != QBALL}

    def objection(self, place: Point) -> str | None:
        """Why the qball cannot be set here, if it cannot."""
        if not is_on_cloth(place):
            return "Keep it on the cloth"
        if self.hand is InHand.BEHIND_SPOT and place[0] >= LEFT_SPOT[0]:
            return "Left of the left spot"
        if not is_clear(place, self.colours):
            return "A ball is in the way"
        return None


def with_entry(pair: tuple[int, int], player: int, value: int) -> tuple[int, int]:
    """A pair of scores or counts with one player's changed."""
    value = min(max(value, LOWEST_SCORE), HIGHEST_SCORE)
    return (pair[0], value) if player else (value, pair[1])
