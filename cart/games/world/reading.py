"""The ways that typed words can be read as a city, its province, its country and its continent.

Each part may be given under several of its names: "Kyiv (Kiev), Ukraine". A word that belongs to
no part leaves no reading at all, which is what refuses a hedge or a wrong province.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from cart.core import assets
from cart.games.world.accepted import Accepted, Spellings
from cart.games.world.atlas import DATA
from cart.games.world.spelling import is_misspelling

LOOKALIKES = DATA / "lookalikes.txt"

_LONGEST_NAME = 14  # words
_SAME_PLACE = frozenset({"or", "aka", "formerly", "now", "alsoknownas", "alsocalled"})
_AND, _IN = frozenset({"and"}), frozenset({"in"})


class Stage(Enum):
    """What the words so far have said."""

    NOTHING = auto()
    CITY = auto()
    CITY_OR = auto()  # "Kyiv or"
    CITY_AND = auto()  # "Sucre and"
    PROVINCE = auto()
    COUNTRY = auto()
    COUNTRY_OR = auto()  # "Myanmar or"; also "Korea", which needs more
    COUNTRY_IN = auto()  # "France in"
    WIDER = auto()


# Only a part's first name may be misspelt. In "Kabul, Zabul", the second is another place.
_FIRSTS = {
    (Stage.NOTHING, Stage.CITY),
    (Stage.CITY, Stage.PROVINCE),
    *((before, Stage.COUNTRY) for before in (Stage.NOTHING, Stage.CITY, Stage.PROVINCE)),
}


class Slip(NamedTuple):
    words: tuple[str, ...]
    in_country: bool


class Reading(NamedTuple):
    stage: Stage
    seat: int = 0  # the last one named
    slips: tuple[Slip, ...] = ()

    @property
    def names_country(self) -> bool:
        return self.stage in (Stage.COUNTRY, Stage.WIDER)

    @property
    def names_city_alone(self) -> bool:
        return self.stage in (Stage.CITY, Stage.PROVINCE)


def readings(
    words: Sequence[str], names: Accepted, *, countries_only: bool, with_slips: bool
) -> list[Reading]:
    """The readings that use every word, with the fewest slips first."""
    # These dicts serve as sets that keep the same order on every platform.
    reached: list[dict[Reading, None]] = [{Reading(Stage.NOTHING): None}, *({} for _ in words)]
    for start in range(len(words)):
        for so_far in reached[start]:
            for allowed, stage, seat in _next_parts(so_far, names, countries_only):
                after_city = stage is Stage.COUNTRY and so_far.names_city_alone
                may_slip = with_slips and allowed is not _IN and (so_far.stage, stage) in _FIRSTS
                for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
                    part = tuple(words[start:end])
                    if part[0] == "or" and so_far.stage is stage and start + 1 < len(words):
                        continue  # "Oregon or USA" is a hedge, not Oregon twice
                    if "".join(part) in allowed:
                        reached[end][Reading(stage, seat, so_far.slips)] = None
                    elif may_slip and "or" not in part and is_slip(part, allowed, after_city):
                        slip = Slip(part, in_country=stage is Stage.COUNTRY)
                        reached[end][Reading(stage, seat, (*so_far.slips, slip))] = None
    return sorted(reached[-1], key=lambda reading: len(reading.slips))


def _next_parts(
    so_far: Reading, names: Accepted, countries_only: bool
) -> Iterator[tuple[Spellings, Stage, int]]:
    """The spellings that may come next, and the stage and the seat after each."""
    stage, seat = so_far.stage, so_far.seat
    if stage in (Stage.NOTHING, Stage.CITY, Stage.CITY_AND):
        yield from ((one.names, Stage.CITY, at) for at, one in enumerate(names.seats))
    if stage is Stage.NOTHING and countries_only:
        yield names.shared, Stage.COUNTRY_OR, seat
    if stage is Stage.CITY:
        yield _SAME_PLACE, Stage.CITY_OR, seat
        yield _AND, Stage.CITY_AND, seat
    if stage is Stage.CITY_OR:
        yield names.seats[seat].names, Stage.CITY, seat
    if so_far.names_city_alone:
        yield _IN, Stage.PROVINCE, seat
        yield names.seats[seat].provinces, Stage.PROVINCE, seat
    if so_far.names_city_alone or stage is Stage.COUNTRY:
        yield names.country, Stage.COUNTRY, seat
        yield names.shared, Stage.COUNTRY, seat
    if stage is Stage.COUNTRY_OR or (stage is Stage.NOTHING and countries_only):
        yield names.country, Stage.COUNTRY, seat
    if stage is Stage.COUNTRY:
        yield _SAME_PLACE, Stage.COUNTRY_OR, seat
    if so_far.names_country:
        yield _IN, Stage.COUNTRY_IN, seat
    if so_far.names_country or stage is Stage.COUNTRY_IN:
        yield names.wider, Stage.WIDER, seat


def is_slip(part: Sequence[str], names: Spellings, after_city: bool = False) -> bool:
    """Whether the words are one of the names misspelt, and not the name of another place.

    A country that comes `after_city` may be misspelt as a town: "Bogota, Columbia".
    """
    typed = "".join(part)
    # An added short word is not a typing slip: "N. Ireland", or "Pyongyang, S. Korea".
    for short, rest in (part[0], part[1:]), (part[-1], part[:-1]):
        if len(short) <= 2 and "".join(rest) in names:
            return False
    initial = part[0] if len(part[0]) == 1 else ""
    near = (name for name in names if abs(len(name) - len(typed)) <= 2 and name.startswith(initial))
    if not any(is_misspelling(typed, name) for name in near):
        return False
    places = _lookalikes("countries") + ("" if after_city else _lookalikes("towns"))
    bare = typed.removeprefix("the").removesuffix("the")
    return f" {typed} " not in places and f" {bare} " not in places


@cache
def _lookalikes(kind: str) -> str:
    """As one text with a space around each name, which takes far less memory than a set."""
    return f" {' '.join(assets.sections(LOOKALIKES)[kind])} "
