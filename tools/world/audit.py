"""Mark right and wrong answers made from public lists, and fail if a wrong one scores.

python -m tools.world.audit node_modules FACTBOOK

Both arguments are as for tools.world.names.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cart.games.world.accepted import accepted
from cart.games.world.atlas import TODAY, Capital, atlas
from cart.games.world.marking import Mark, judge
from cart.games.world.spelling import letters
from tools.world.names import arguments, country_entries, factbook_entries, province_names
from tools.world.towns import find_town, towns_by_country, towns_of

TOWNS, PROVINCES = 10, 10  # of each country or state


class Case(NamedTuple):
    kind: str
    capital: Capital
    typed: str
    countries_only: bool = False


def right_answers(modules: Path, factbook: Path) -> Iterator[Case]:
    for one, country in country_entries(modules):
        yield Case("official name", one, f"{one.city}, {country['name']['official']}")
    for one, names in factbook_entries(factbook):
        yield from (Case("1990 Factbook's long form", one, f"{one.city}, {it}") for it in names[:1])


def wrong_answers(modules: Path) -> Iterator[Case]:
    towns, named = towns_by_country(), province_names(modules)
    officials = [(one, country["name"]["official"]) for one, country in country_entries(modules)]
    countries = officials + [(one, one.country) for one in atlas(TODAY).capitals]
    for one in atlas(TODAY).capitals:
        names, its_towns = accepted(one), towns_of(one, towns)
        others = [town for town in its_towns if letters(town["name"]) not in names.cities]
        others = [town for town in others if letters(town["name"]) not in names.seats[0].provinces]
        for town in sorted(others, key=lambda town: -town["population"])[:TOWNS]:
            yield Case("another town", one, f"{town['name']}, {one.country}")
            yield Case("hedge of towns", one, f"{one.city} or {town['name']}, {one.country}")
            yield Case("hedge of towns", one, f"{town['name']} ({one.city}), {one.country}")
        seat = find_town(one.city_names, its_towns)
        own = seat and f"{seat['countrycode']}.{seat['admin1code']}"
        provinces = [it for code, it in named.items() if code[:2] == one.code and code != own]
        for province in [it for it in provinces if letters(it) not in names.cities][:PROVINCES]:
            yield Case("another province", one, f"{one.city}, {province}, {one.country}")
        for name in dict.fromkeys(name for other, name in countries if other is not one):
            if name != one.country:  # there are two Georgias
                yield Case("another country", one, f"{one.city}, {name}")
                yield Case("another country", one, name, countries_only=True)
        for other in atlas(TODAY).of_part(one.part):
            if other is not one:
                yield Case("hedge of countries", one, f"{one.name} or {other.country}")


def main() -> None:
    args = arguments(__doc__)
    marks: defaultdict[str, Counter[str]] = defaultdict(Counter)
    unfair = 0
    for should_score, cases in (
        (True, right_answers(args.modules, args.factbook)),
        (False, wrong_answers(args.modules)),
    ):
        for case in cases:
            got = judge(case.capital, case.typed, case.countries_only).mark
            verdict = "right" if got is Mark.RIGHT else "retry" if got.earns_retry else "wrong"
            marks[case.kind][verdict] += 1
            if verdict != ("right" if should_score else "wrong"):
                print(f"{got.name} for {case.capital.name}: {case.typed}")
            unfair += (got is Mark.RIGHT) != should_score
    for kind, count in marks.items():
        print(f"{kind:28}{count.total():7,}", *(f"{n:,} {it}" for it, n in count.items()), sep="  ")
    sys.exit(f"{unfair} marked unfairly" if unfair else 0)


if __name__ == "__main__":
    main()
