"""The results of the disks of the day, in one file a year, and how two copies of it merge."""

from dataclasses import dataclass, field
from datetime import date

from cart.storage.formats import BadSave, Field, Format

MOST_MOVES, LONGEST_MOVE = 60, 80
LONGEST_SUMMARY, MOST_MARKS = 24, 12
MARKS = "+=-"
_MOST_PARTS = 16


@dataclass(frozen=True)
class Try:
    """The first try at one part. Once it has a summary it is finished, and its moves are let go."""

    moves: tuple[str, ...] = ()
    summary: str = ""
    marks: str = ""


@dataclass(frozen=True)
class Day:
    on_time: bool = False  # it was begun on its own day, so it counts for the streak
    tries: dict[str, Try] = field(default_factory=dict)  # by the game's name


Year = dict[date, Day]


def file_of(year: int) -> str:
    return f"DAY{year:04}.SAV"


def _read_try(part: Field) -> Try:
    marks = part["marks"].text(MOST_MARKS)
    part["marks"].require(set(marks) <= set(MARKS), f"made of {MARKS}")
    moves = tuple(move.text(LONGEST_MOVE) for move in part["moves"].items(MOST_MOVES))
    return Try(moves, part["summary"].text(LONGEST_SUMMARY), marks)


def _read(file: Field) -> Year:
    year = {}
    for day in file["days"].items(366):
        parts = day["parts"].members(_MOST_PARTS)
        if day["date"].day() in year:
            raise BadSave("a day is in it twice")
        tries = {name: _read_try(part) for name, part in parts.items()}
        year[day["date"].day()] = Day(day["on_time"].flag(), tries)
    file["days"].require(len({day.year for day in year}) <= 1, "of one year")
    return year


def _write(year: Year) -> dict[str, object]:
    def members(day: date) -> dict[str, object]:
        parts = {name: vars(first) for name, first in sorted(year[day].tries.items())}
        return {"date": day.isoformat(), "on_time": year[day].on_time, "parts": parts}

    return {"days": [members(day) for day in sorted(year)]}


def _merge(ours: Year, theirs: Year, base: Year | None) -> Year:
    same_year = {day.year for day in ours} or {day.year for day in theirs}
    theirs = {day: other for day, other in theirs.items() if day.year in same_year}
    both = {day: _merged_day(ours[day], theirs[day]) for day in ours.keys() & theirs.keys()}
    return ours | theirs | both


def _merged_day(ours: Day, theirs: Day) -> Day:
    """The first try counts: the one of the day itself, or else ours, unless that is unfinished."""
    first, second = (theirs, ours) if theirs.on_time and not ours.on_time else (ours, theirs)
    tries = second.tries | first.tries
    for name, other in second.tries.items():
        kept = tries[name]
        goes_on = other.moves[: len(kept.moves)] == kept.moves
        if not kept.summary and (other.summary or goes_on):
            tries[name] = other
    return Day(first.on_time, tries)


DAYS: Format[Year] = Format(
    name="DAY????.SAV", kind="floppy89-days", version=1, read=_read, write=_write, merge=_merge
)
