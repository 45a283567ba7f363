"""Which countries, states or capitals one row of a list names."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cart.games.world.accepted import accepted, spellings_of
from cart.games.world.atlas import Capital, atlas
from cart.games.world.spelling import is_misspelling, letters

_MOST_CELLS = 3  # that its commas may split one name into: "Congo, Dem. Rep., The"
_WITHIN_A_CELL = re.compile(r"[,:|/()]|\s[-–—\ufffd]\s")
_LONGEST_CODE = 3
_AND = re.compile(r"\s(?:and|&)\s", re.IGNORECASE)
_PARTS_OF_THE_UK = ("england", "scotland", "wales", "northernireland")
_SHORT_NAMES = ("uk", "us", "usa", "uae", "drc", "car", "nz", "png")
_AFTER_A_STATE = ("state", "US state", "US", "USA", "United States", "United States of America")


class NamedPlace(NamedTuple):
    places: list[set[Capital]]  # for each different place, all that its names may mean
    others: list[str]  # the cells that name no place


def bare(text: str) -> str:
    """The text's letters, without the number of a numbered list."""
    return letters(text).lstrip("0123456789")


def meant_name(cells: Sequence[str]) -> str:
    """The name that one of the first cells misspells, or names a part of, or else ""."""
    names = [name for one in atlas().capitals for name in (*one.country_names, *one.city_names)]
    typed = [bare(cell) for cell in cells[:_MOST_CELLS]]
    if any(it in _PARTS_OF_THE_UK for it in typed):
        return "United Kingdom"
    return next((name for it in typed for name in names if is_misspelling(it, letters(name))), "")


class PlaceNames:
    """An index of every spelling that the game accepts as an answer. It takes some megabytes."""

    def __init__(self) -> None:
        self._index: dict[str, list[Capital]] = defaultdict(list)
        for capital in atlas().capitals:
            known, cities, countries = accepted(capital), capital.city_names, capital.country_names
            pairs = (*product(cities, countries), *product(countries, cities))
            whole = {letters(first + second) for first, second in pairs}
            # Excel's plain CSV is not UTF-8, so its accented letters arrive as U+FFFD, which
            # `letters` drops. Each name is therefore also known without them: "Cte d'Ivoire".
            clipped = spellings_of(re.sub(r"[^ -~]", "", name) for name in (*cities, *countries))
            for spelling in known.country | known.shared | known.cities | whole | clipped:
                self._index[spelling].append(capital)

    def in_row(self, cells: Sequence[str]) -> NamedPlace:
        named = self._in_cells(cells)
        if named.places:
            return named
        # A cell may hold more than the name: "France - Paris", "Georgia (state)".
        parts = (part for cell in cells for part in _WITHIN_A_CELL.split(cell))
        return self._in_cells([part for part in parts if bare(part)])

    def _in_cells(self, cells: Sequence[str]) -> NamedPlace:
        names, others = self._names_among(cells)
        words = {*names, *map(bare, others)}
        # Beside other words, "DE" is more likely a column of codes than Delaware.
        has_words = others or not all(map(_is_code, names))
        places: list[set[Capital]] = []
        for name in sorted(names, key=_is_code):
            meant = set(self._index[name])
            if same := next((place for place in places if place & meant), None):
                same &= meant  # "Atlanta" settles which "Georgia" it is.
            elif has_words and _is_code(name):
                others.append(name.upper())
            else:
                places.append(meant)
        places = [{one for one in place if _qualifiers(one) & words} or place for place in places]
        # In "Nuuk, Greenland, Denmark", the last name only says whose the place is.
        owners = {word for place in places for one in place for word in _qualifiers(one) & words}
        owned = [{*self._index[word]} for word in owners if word in self._index]
        rest = [place for place in places if place not in owned]
        return NamedPlace(rest if len(rest) == 1 else places, others)

    def _names_among(self, cells: Sequence[str]) -> tuple[list[str], list[str]]:
        """The names, each as long as the cells allow, and the other cells."""
        words, names, others, at = [*map(bare, cells)], [], [], 0
        while at < len(cells):
            ends = range(min(at + _MOST_CELLS, len(cells)), at, -1)
            if end := next((end for end in ends if "".join(words[at:end]) in self._index), 0):
                names.append("".join(words[at:end]))
            elif all(bare(part) in self._index for part in _AND.split(cells[at])):
                names += map(bare, _AND.split(cells[at]))  # "Italy and Germany"
            else:
                others.append(cells[at])
            at = end or at + 1
        return names, others


def _is_code(name: str) -> bool:
    return len(name) <= _LONGEST_CODE and name not in _SHORT_NAMES


def _qualifiers(capital: Capital) -> set[str]:
    """The words that may stand beside a name to say what kind of place it is, or whose."""
    words = _AFTER_A_STATE if capital.is_us_state else ("country", *capital.belongs_to)
    return {*map(letters, words)}
