"""The four-choice rounds of quick play and of the disk of the day, from easy to hard.

A day's round must stay the same in every release. It depends only on data/fame.txt, on `Rng`
and on `daily_round`, `_question` and `_pool`, so none of those may change.
"""

from datetime import date
from functools import cache
from typing import NamedTuple

from cart.core import assets
from cart.core.rng import Rng
from cart.games.world.atlas import DATA, Capital
from cart.games.world.quiz import Deck, Sitting

LEVELS = 5
QUICK_LEVELS = (0, 0, 0, 0, 1, 1, 1, 2, 2, 3)

_GOOD_ROUND = 8  # right answers
_WRONG_CHOICES = 3
_POOLS = (12, 11, 10, 9, 8)  # for each level, how many of the nearest capitals may be offered
_TOO_NEAR = 200  # hundredths of a degree, within which a capital would be under the marker too


class RoundQuestion(NamedTuple):
    target: Capital
    offered: tuple[Capital, ...]


@cache
def by_fame() -> list[list[Capital]]:
    """The capitals of each level, the best-known level first."""
    table = assets.sections(DATA / "fame.txt")
    return [list(map(_capital, table[str(level + 1)])) for level in range(LEVELS)]


def daily_round(day: date) -> list[RoundQuestion]:
    """One from each level. A level is dealt right through before it is shuffled again."""
    rng, questions = Rng(day.toordinal(), "capitals"), []
    for level, capitals in enumerate(by_fame()):
        lap, place = divmod(day.toordinal(), len(capitals))
        order = list(capitals)
        Rng(lap, f"level {level}").shuffle(order)
        questions.append(_question(order[place], level, rng))
    return questions


class QuickRounds:
    """No capital comes again until its level is used up."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._harder_by = 0
        self._decks = [Deck(capitals, rng) for capitals in by_fame()]

    def deal(self) -> list[RoundQuestion]:
        questions: list[RoundQuestion] = []
        for easiest in QUICK_LEVELS:
            level = min(easiest + self._harder_by, LEVELS - 1)
            asked = [question.target for question in questions]
            while (target := self._decks[level].deal()) in asked:
                pass
            questions.append(_question(target, level, self._rng))
        return questions

    def adapt(self, sitting: Sitting) -> None:
        """A good round makes the next one a level harder, and a poor one a level easier."""
        step = (sitting.correct >= _GOOD_ROUND) - (2 * sitting.correct < sitting.attempts)
        self._harder_by = min(max(self._harder_by + step, 0), LEVELS - 1)


def _question(target: Capital, level: int, rng: Rng) -> RoundQuestion:
    others = list(_pool(target.code, level))
    rng.shuffle(others)
    offered = others[:_WRONG_CHOICES]
    offered.insert(rng.below(_WRONG_CHOICES + 1), target)
    return RoundQuestion(target, tuple(offered))


@cache
def _pool(code: str, level: int) -> list[Capital]:
    """The harder the level, the nearer and the less known are the wrong choices.

    Distances are whole numbers, so that every platform agrees.
    """
    known = [capital for capitals in by_fame()[: level + 2] for capital in capitals]
    target = next(capital for capital in known if capital.code == code)

    def squared_distance(capital: Capital) -> int:
        north = round(100 * (capital.lat - target.lat))
        east = (round(100 * (capital.lon - target.lon)) + 18_000) % 36_000 - 18_000
        return north * north + east * east

    apart = (capital for capital in known if squared_distance(capital) > _TOO_NEAR**2)
    return sorted(apart, key=squared_distance)[: _POOLS[level]]


def _capital(row: str) -> Capital:
    code, part, position, city, country = row.split(" | ")
    lat, lon = map(float, position.split())
    return Capital(code, part, lat, lon, city_names=(city,), country_names=(country,))
