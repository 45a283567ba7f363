"""The capitals of today and of September 1989, read from the tables in data/."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cart.core import assets
from cart.games.world.spelling import plain

TODAY = "today"
YEAR_1989 = "1989"
ERAS = (TODAY, YEAR_1989)
DATED = "THE WORLD IN SEPTEMBER 1989"

STATES = "US States"
PARTS = ("Europe", "Asia", "Africa", "North America", "South America", "Oceania", STATES)

DATA = Path(__file__).with_name("data")
TABLES = {TODAY: DATA / "capitals.txt", YEAR_1989: DATA / "capitals-1989.txt"}

# These regions were separate in 1989, and are now part of another.
_SINCE_JOINED = {"DD": "DE", "YD": "YE", "HK": "CN", "MO": "CN"}


@dataclass(frozen=True)
class Capital:
    code: str  # of its region: "FR", "US-TX"
    part: str  # of the world, one of PARTS
    lat: float
    lon: float
    city_names: tuple[str, ...]
    country_names: tuple[str, ...]
    shared_names: tuple[str, ...] = ()  # names that fit another country too: "Korea"
    other_seats: tuple[str, ...] = ()
    former_capitals: tuple[tuple[str, ...], ...] = ()  # each with its names
    within: tuple[str, ...] = ()  # what else holds the city, beside its province: "Tahiti"
    belongs_to: tuple[str, ...] = ()  # for a territory, the names of its sovereign
    holds: tuple[str, ...] = ()  # in 1989, the regions that were part of the country
    note: str = ""

    @property
    def city(self) -> str:
        return self.city_names[0]

    @property
    def country(self) -> str:
        """The country, or the state."""
        return self.country_names[0]

    @property
    def is_us_state(self) -> bool:
        return self.part == STATES

    @property
    def name(self) -> str:
        return f"{self.city}, {self.country}"


@dataclass(frozen=True, eq=False)
class Atlas:
    """The world at one date. Its capitals are in alphabetical order of city."""

    era: str
    capitals: tuple[Capital, ...]
    joined: Mapping[str, str]

    @property
    def nations(self) -> tuple[Capital, ...]:
        return tuple(capital for capital in self.capitals if not capital.is_us_state)

    @property
    def states(self) -> tuple[Capital, ...]:
        return self.of_part(STATES)

    def of_part(self, part: str) -> tuple[Capital, ...]:
        return tuple(capital for capital in self.capitals if capital.part == part)

    def owner(self, region: str, with_states: bool) -> str:
        """The code of the country, or US state, that a region of the raster belongs to."""
        if region.startswith("US-") and not with_states:
            return "US"
        return self.joined.get(region, region)


@cache
def atlas(era: str = TODAY) -> Atlas:
    today = read_table(TODAY) if era == TODAY else atlas(TODAY).capitals
    by_code = {capital.code: capital for capital in today}
    joined = _SINCE_JOINED
    if era != TODAY:
        changes = list(read_table(era))
        by_code.update((capital.code, capital) for capital in changes)
        joined = {region: capital.code for capital in changes for region in capital.holds}
        for code in (*joined, *assets.sections(TABLES[era])["not asked"]):
            del by_code[code]
    listed = sorted(by_code.values(), key=lambda capital: plain(capital.name).upper())
    return Atlas(era, tuple(listed), joined)


def capitals() -> list[Capital]:
    """Today's 207 national and 50 state capitals."""
    return list(atlas(TODAY).capitals)


def fame(code: str) -> int:
    """How well known a region's capital is, from 0 for the best known to 4."""
    return _levels()[code]


@cache
def _levels() -> dict[str, int]:
    """fame.txt has most of the nations. The main table lists the others, and the states."""
    rows = assets.sections(DATA / "fame.txt")
    levels = {row.split()[0]: int(level) - 1 for level in rows for row in rows[level]}
    for line in assets.sections(TABLES[TODAY])["fame"]:
        level, codes = line.split(": ")
        levels |= dict.fromkeys(codes.split(), int(level) - 1)
    return levels


def read_table(era: str) -> Iterator[Capital]:
    table = assets.sections(TABLES[era])
    for part in PARTS:
        entries: list[tuple[str, dict[str, str]]] = []
        for line in table.get(part, []):
            if line.startswith(" "):
                heading, _, text = line.strip().partition(": ")
                entries[-1][1][heading] = text
            else:
                entries.append((line, {}))
        for row, extras in entries:
            yield _capital(part, row, extras)


def _capital(part: str, row: str, extras: Mapping[str, str]) -> Capital:
    code, position, city, country = row.split(" | ")
    lat, lon = map(float, position.split())
    names = country.split("; ")
    return Capital(
        code,
        part,
        lat,
        lon,
        city_names=tuple(city.split("; ")),
        country_names=tuple(name for name in names if name[0] != "*"),
        shared_names=tuple(name[1:] for name in names if name[0] == "*"),
        other_seats=_listed(extras.get("seats", "")),
        former_capitals=tuple(map(_listed, _listed(extras.get("former", ""), " | "))),
        within=_listed(extras.get("within", "")),
        belongs_to=_listed(extras.get("of", "")),
        holds=tuple(extras.get("holds", "").split()),
        note=extras.get("note", ""),
    )


def _listed(text: str, between: str = "; ") -> tuple[str, ...]:
    return tuple(text.split(between)) if text else ()
