"""The accepted spellings of a capital's city, province, country and part of the world."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from cart.core import assets
from cart.games.world.atlas import DATA, TABLES, TODAY, Capital
from cart.games.world.spelling import spellings

PUBLIC_NAMES = DATA / "public-names.txt"

Spellings = frozenset[str]

_TITLED = re.compile(r"(.+ of(?: the)?) (.+)")
_UNION = ("US", "USA", "United States", "United States of America", "America")


@dataclass(frozen=True)
class Seat:
    """The capital, or another seat of government."""

    names: Spellings
    provinces: Spellings  # what may come between it and its country: "Ontario"


@dataclass(frozen=True)
class Accepted:
    seats: tuple[Seat, ...]
    country: Spellings  # or state
    shared: Spellings  # names that fit another country too: "Korea"
    wider: Spellings  # what may follow the country: "Europe", "USA"

    @property
    def cities(self) -> Spellings:
        return frozenset().union(*(seat.names for seat in self.seats))


@lru_cache(maxsize=4)
def accepted(capital: Capital) -> Accepted:
    def seat(names: tuple[str, ...], *provinces: str) -> Seat:
        listed = _public("provinces", f"{capital.code} {names[0]}")
        return Seat(spellings_of(names), spellings_of((*listed, *provinces)))

    others = (seat((name,)) for name in capital.other_seats)
    wider = (*_UNION, "North America") if capital.is_us_state else (capital.part,)
    return Accepted(
        seats=(seat(capital.city_names, *capital.within), *others),
        country=spellings_of(_country_names(capital)),
        shared=spellings_of(capital.shared_names),
        wider=spellings_of((*wider, *_public("regions", capital.code), *capital.belongs_to)),
    )


def spellings_of(names: Iterable[str]) -> Spellings:
    return frozenset().union(*map(spellings, names))


def _country_names(capital: Capital) -> list[str]:
    listed = _table(TABLES[TODAY], "titles")
    titles = [title for title, codes in listed.items() if capital.code in codes.split()]
    titles += ["State of"] * capital.is_us_state
    names = [*capital.country_names]
    names += [f"{title} {name}" for title in titles for name in capital.country_names]
    if capital.is_us_state:
        # "US" may not follow a short form such as "Tex.", or else "Texus" would pass.
        names += [f"{name}, {us}" for name in (capital.country, capital.code[-2:]) for us in _UNION]
    else:
        # These are found by name, since the USSR has Russia's code but not its formal names.
        names += [formal for name in capital.country_names for formal in _public("formal", name)]
    # As an index or the UN's list has it: "Korea (the Republic of)". "The" may be left out.
    names += [f"{parts[2]} the {parts[1]}" for name in names if (parts := _TITLED.fullmatch(name))]
    return names


def _public(section: str, key: str) -> list[str]:
    names = _table(PUBLIC_NAMES, section).get(key)
    return names.split("; ") if names else []


@cache
def _table(file: Path, section: str) -> dict[str, str]:
    return dict(line.split(": ") for line in assets.sections(file)[section])
