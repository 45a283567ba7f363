"""How a typed answer is marked."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cart.games.world.accepted import Accepted, accepted, spellings_of
from cart.games.world.atlas import Capital
from cart.games.world.reading import Reading, Slip, is_slip, readings
from cart.games.world.spelling import letters, words


class Mark(Enum):
    RIGHT = auto()
    SLIP = auto()  # misspelt, and not the name of another place
    BACKWARDS = auto()  # the country, then the city
    NO_COUNTRY = auto()  # the right city alone, or with only its province
    CITY_ONLY = auto()  # the right city, with something wrong
    COUNTRY_ONLY = auto()  # the right country, with something wrong or with no city
    WRONG = auto()

    @property
    def earns_retry(self) -> bool:
        return self in (Mark.SLIP, Mark.BACKWARDS, Mark.NO_COUNTRY)


class Marking(NamedTuple):
    mark: Mark
    misspelt: tuple[str, ...]  # for a SLIP: the words that are off, capitalised
    note: str  # to show with the verdict


def is_correct(capital: Capital, typed: str, countries_only: bool = False) -> bool:
    """Whether the answer scores as it stands. One that would earn a retry does not."""
    return judge(capital, typed, countries_only).mark is Mark.RIGHT


def judge(capital: Capital, typed: str, countries_only: bool = False) -> Marking:
    result, slips = _mark_and_slips(accepted(capital), typed, countries_only)
    former = None if result is Mark.RIGHT else _former_capital(capital, words(typed))
    note = f"{former} is a former capital." if former else capital.note
    return Marking(result, tuple(_misspelt(capital, slip) for slip in slips), note)


def _mark_and_slips(
    names: Accepted, typed: str, countries_only: bool
) -> tuple[Mark, Sequence[Slip]]:
    # With all spacing and punctuation gone, a missing or an extra comma makes no difference.
    answer, said = letters(typed), words(typed)
    cities, countries = names.cities, names.country | names.shared
    halves = [(answer[:at], answer[at:]) for at in range(len(answer))]
    if any(one in cities and other in countries for one, other in halves) or (
        countries_only and answer in names.country
    ):
        return Mark.RIGHT, ()
    exact = readings(said, names, countries_only=countries_only, with_slips=False)
    if result := _of_readings(exact, countries_only):
        return result
    if any(one in countries and other in cities for one, other in halves):
        return Mark.RIGHT if countries_only else Mark.BACKWARDS, ()
    slipped = readings(said, names, countries_only=countries_only, with_slips=True)
    if result := _of_readings(slipped, countries_only):
        return result
    if len(said) == 1 and any(
        (one in cities and is_slip([other], countries, after_city=True))
        or (other in countries and is_slip([one], cities))
        for one, other in halves
    ):
        return Mark.SLIP, [Slip((answer,), in_country=True)]  # run together: "ParisFrnace"
    return _half_right(typed, names), ()


def _of_readings(found: list[Reading], countries_only: bool) -> tuple[Mark, Sequence[Slip]] | None:
    def that_matter(reading: Reading) -> list[Slip]:
        return [slip for slip in reading.slips if slip.in_country or not countries_only]

    if whole := [that_matter(reading) for reading in found if reading.names_country]:
        slips = min(whole, key=len)
        return Mark.SLIP if slips else Mark.RIGHT, slips
    if city := [that_matter(reading) for reading in found if reading.names_city_alone]:
        return Mark.SLIP if city[0] else Mark.NO_COUNTRY, city[0]
    return None


def _half_right(typed: str, names: Accepted) -> Mark:
    """Only a whole part between commas counts, so "Papua New Guinea" is not taken for "Guinea"."""
    parts = [letters(part) for part in typed.split(",")]
    if parts[-1] in names.country:
        return Mark.COUNTRY_ONLY
    return Mark.CITY_ONLY if parts[0] in names.cities else Mark.WRONG


def _misspelt(capital: Capital, slip: Slip) -> str:
    """The misspelt words of a name, or all of its words if none can be singled out."""
    names = (*capital.city_names, *capital.other_seats, *capital.country_names)
    spelt_right = spellings_of([*words(" ".join(names)), "saint", "republic", "and", "of", "the"])
    off = [word for word in slip.words if word not in spelt_right]
    return " ".join(off or slip.words).title()


def _former_capital(capital: Capital, said: Sequence[str]) -> str | None:
    beginnings = {"".join(said[:count]) for count in range(1, 5)}
    return next(
        (names[0] for names in capital.former_capitals if beginnings & spellings_of(names)), None
    )
