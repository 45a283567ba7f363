"""Reading a teacher's list of countries, states or capitals, typed or saved from a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from cart.games.world.accepted import spellings_of
from cart.games.world.atlas import PARTS, Capital
from cart.games.world.place_names import NamedPlace, PlaceNames, bare, meant_name

LARGEST_LIST = 256 * 1024

_MOST_TITLES = 4  # rows above the first name
_MOST_FAULTS = 6  # lines that one message points to
_LONGEST_QUOTE = 40
_OTHER_FORMATS = ("PK\x03\x04", "{\\rtf", "%PDF")  # PK begins an .xlsx, .ods or .docx file
_HEADING = re.compile(
    r"\b(countr(y|ies)|cit(y|ies)|(capital|nation|name|place)s?)\b|^sep=|^state|^table \d"
)


class BadList(ValueError):
    """`unquoted` is the message without any word of the file, which a recording may hold."""

    def __init__(self, message: str, unquoted: str = "") -> None:
        super().__init__(message)
        self.unquoted = unquoted or message


class PlaceList(NamedTuple):
    capitals: tuple[Capital, ...]
    title_lines: tuple[int, ...] = ()  # skipped as titles, though they may have been meant as names

    @property
    def notice(self) -> str:
        said = f"No place is named in {_lines(self.title_lines)}, so that was read as a title."
        return said if self.title_lines else ""

    def as_file(self) -> bytes:
        """A file that reads as the same list, and holds nothing else of the original."""
        last = max(self.title_lines, default=0)
        titles = ("Title" * (line in self.title_lines) for line in range(1, last + 1))
        names = (f'"{capital.name}"' for capital in self.capitals)
        return "".join(f"{row}\n" for row in (*titles, *names)).encode()


class _Row(NamedTuple):
    line: int
    cells: list[str]
    named: NamedPlace


def read_list(data: bytes) -> PlaceList:
    """Raises BadList, which explains the first faulty line and points to the next few."""
    rows = list(_rows(data))
    naming = (at for at, row in enumerate(rows) if row.named.places)
    first = next(naming, len([*takewhile(_is_heading, rows)]))
    titles, rows = rows[: min(first, _MOST_TITLES)], rows[min(first, _MOST_TITLES) :]
    doubtful = [row for row in titles if not _is_heading(row)]
    # A row is usually one place, with any other columns. In a list that runs on, as in "France,
    # Spain, Italy", every cell must be a name. Two names, as in "Paris, Texas", do not prove that.
    is_table = any(len(row.cells) > 1 for row in titles)
    runs_on = not is_table and any(len(row.named.places) > 2 for row in rows)

    def is_clear(named: NamedPlace) -> bool:
        fits = not named.others if runs_on else len(named.places) == 1
        return fits and all(len(place) == 1 for place in named.places)

    faulty = [row for row in doubtful if meant_name(row.cells)]
    faulty += [row for row in rows if not is_clear(row.named)]
    if faulty:
        raise _complaint(faulty[:_MOST_FAULTS], runs_on)
    if not rows:
        raise BadList("it names no country, state or capital")
    capitals = (capital for row in rows for place in row.named.places for capital in place)
    return PlaceList(tuple(dict.fromkeys(capitals)), tuple(row.line for row in doubtful))


def _is_heading(row: _Row) -> bool:
    return bool(_HEADING.search(" ".join(row.cells).lower()))


def _rows(data: bytes) -> Iterator[_Row]:
    """The rows that hold words, apart from # comments, totals and subheadings: "Europe"."""
    if len(data) > LARGEST_LIST:
        raise BadList(f"it is larger than the {LARGEST_LIST >> 10} KB that a list may have")
    text = data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text or text.startswith(_OTHER_FORMATS):
        raise BadList("it is not plain text, so save the list as CSV or as text")
    lines = io.StringIO(re.sub(r"[;\t]", ",", text), newline=None)
    table = csv.reader(lines, skipinitialspace=True)
    names, subheadings, line = PlaceNames(), spellings_of((*PARTS, "Total")), 1
    try:
        for row in table:
            cells = [cell.strip() for cell in row if bare(cell)]
            if cells and cells[0][0] != "#" and bare("".join(cells)) not in subheadings:
                yield _Row(line, cells, names.in_row(cells))
            line = table.line_num + 1
    except csv.Error:
        raise BadList(f"line {line} is too long, or its quotation mark is never closed") from None


def _lines(numbers: Sequence[int]) -> str:
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _complaint(faulty: list[_Row], runs_on: bool) -> BadList:
    (line, cells, (places, others)), *later = faulty
    if vague := next((place for place in places if len(place) > 1), None):
        fault = "could mean more than one place"
        advice = "Write " + " or ".join(sorted(f'"{capital.name}"' for capital in vague))
    elif places and not runs_on:
        fault, advice = "names more than one place", "Put one on each line"
    else:
        cells = others if places else cells
        fault, meant = "is not a known country, state or capital", meant_name(cells)
        advice = f'Write "{meant}" if you meant that' if meant else "Correct it or remove it"
    text = "".join(it if it.isprintable() else " " for it in ", ".join(cells)).strip()
    quote = text[:_LONGEST_QUOTE] + "..." * (len(text) > _LONGEST_QUOTE)
    also = f". Also check {_lines([row.line for row in later])}" if later else ""
    return BadList(f'line {line}: "{quote}" {fault}. {advice}{also}', f"line {line} {fault}{also}")
