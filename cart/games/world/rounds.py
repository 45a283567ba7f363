"""The five capitals of each day, and how any four-choice question is made.

Stored results refer to a day's questions, so those must stay the same in every release. They
depend only on this file, on data/fame.txt and on `Rng`.
"""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import NamedTuple

from cart.core import assets
from cart.core.rng import Rng
from cart.games.world.atlas import DATA, Capital

LEVELS = 5
# The day's questions are one from each level. From this one on, the choices name no country.
FIRST_WITHOUT_COUNTRY = 2

_SPACED_FROM = date(2027, 2, 1).toordinal()  # from this day on, no capital returns within ten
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
    """One question from each level, the easiest first."""
    number, questions = day.toordinal(), []
    rng = Rng(number, "capitals")
    for level in range(LEVELS):
        target = (_shuffled_whole if number < _SPACED_FROM else _shuffled_in_halves)(level, number)
        questions.append(question_among(target, _daily_pool(target, level), rng))
    return questions


def question_among(target: Capital, pool: Iterable[Capital], rng: Rng) -> RoundQuestion:
    others = list(pool)
    rng.shuffle(others)
    offered = others[:_WRONG_CHOICES]
    offered.insert(rng.below(_WRONG_CHOICES + 1), target)
    return RoundQuestion(target, tuple(offered))


def nearest_apart(target: Capital, capitals: Iterable[Capital]) -> list[Capital]:
    """The capitals that are clear of the target's marker, the nearest first.

    Distances are whole numbers, so that every platform agrees.
    """

    def squared_distance(capital: Capital) -> int:
        north = round(100 * (capital.lat - target.lat))
        east = (round(100 * (capital.lon - target.lon)) + 18_000) % 36_000 - 18_000
        return north * north + east * east

    apart = (capital for capital in capitals if squared_distance(capital) > _TOO_NEAR**2)
    return sorted(apart, key=squared_distance)


@cache
def _daily_pool(target: Capital, level: int) -> list[Capital]:
    """The harder the level, the nearer and the less known are the wrong choices."""
    known = (capital for capitals in by_fame()[: level + 2] for capital in capitals)
    return nearest_apart(target, known)[: _POOLS[level]]


def _shuffled_whole(level: int, day: int) -> Capital:
    """A level is dealt right through, and then shuffled again."""
    order = list(by_fame()[level])
    lap, place = divmod(day, len(order))
    Rng(lap, f"level {level}").shuffle(order)
    return order[place]


def _shuffled_in_halves(level: int, day: int) -> Capital:
    """Each half of a level is shuffled by itself, and the two halves take turns.

    A half has at least ten capitals, so ten other days lie between two turns of one capital.
    """
    first, second = map(list, _halves(level))
    lap, place = divmod(day - _SPACED_FROM, len(first) + len(second))
    rng = Rng(lap, f"halves {level}")
    rng.shuffle(first)
    rng.shuffle(second)
    return [*first, *second][place]


@cache
def _halves(level: int) -> tuple[list[Capital], list[Capital]]:
    """The second half holds the capitals that were asked last before the spacing began."""
    capitals = by_fame()[level]
    days = range(_SPACED_FROM - 2 * len(capitals), _SPACED_FROM)
    last_asked = {_shuffled_whole(level, day): day for day in days}
    order, middle = sorted(capitals, key=last_asked.__getitem__), len(capitals) // 2
    return order[:middle], order[middle:]


def _capital(row: str) -> Capital:
    code, part, position, city, country = row.split(" | ")
    lat, lon = map(float, position.split())
    return Capital(code, part, lat, lon, city_names=(city,), country_names=(country,))
