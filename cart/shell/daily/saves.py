"""The results of the disks of the day, in one file a year, and how two copies of it merge."""

from dataclasses import dataclass
from datetime import date

from cart.storage.formats import BadSave, Field, Format, Members
from cart.ui.program import Medal

MOST_MOVES, LONGEST_MOVE = 60, 80
LONGEST_SUMMARY, MOST_MARKS = 24, 12
MARKS = "+=-"
_MOST_PARTS = 16


@dataclass(frozen=True)
class Try:
    """The first try at one part. With a summary it is finished, and its moves are dropped."""

    on_time: bool = False  # its disk was begun on its own day, so it counts for the streak
    moves: tuple[str, ...] = ()
    summary: str = ""
    marks: str = ""
    medal: Medal = Medal.NONE

    def leads_to(self, other: "Try") -> bool:
        """Whether the other is this same try, played as far or further."""
        return self == other or (
            (self.on_time, self.summary, other.summary) == (other.on_time, "", "")
            and other.moves[: len(self.moves)] == self.moves
        )


Day = dict[str, Try]  # by the game's name
Year = dict[date, Day]


def file_of(year: int) -> str:
    return f"DAY{year:04}.SAV"


def _read_try(part: Field) -> Try:
    marks = part["marks"].text(MOST_MARKS)
    part["marks"].require(set(marks) <= set(MARKS), f"made of {MARKS}")
    return Try(
        on_time=part["on_time"].flag(),
        moves=tuple(move.text(LONGEST_MOVE) for move in part["moves"].items(MOST_MOVES)),
        summary=part["summary"].text(LONGEST_SUMMARY),
        marks=marks,
        medal=Medal(part["medal"].number(Medal.NONE, Medal.GOLD)),
    )


def _read(file: Field) -> Year:
    year = {}
    for day in file["days"].items(366):
        parts = day["parts"].members(_MOST_PARTS)
        if day["date"].day() in year:
            raise BadSave("a day is in it twice")
        year[day["date"].day()] = {name: _read_try(part) for name, part in parts.items()}
    file["days"].require(len({day.year for day in year}) <= 1, "of one year")
    return year


def _write(year: Year) -> dict[str, object]:
    def members(day: date) -> dict[str, object]:
        parts = {name: vars(first) for name, first in sorted(year[day].items())}
        return {"date": day.isoformat(), "parts": parts}

    return {"days": [members(day) for day in sorted(year)]}


def _add_medals(file: Members) -> Members:
    """Each try also takes over its day's `on_time`, so that no merge makes a late one count."""

    def upgraded(day: Members) -> Members:
        new = {"on_time": day["on_time"], "medal": 0}
        return {"date": day["date"], "parts": {name: it | new for name, it in day["parts"].items()}}

    return file | {"days": [upgraded(day) for day in file["days"]]}


def _merge(ours: Year, theirs: Year, base: Year | None) -> Year:
    same_year = {day.year for day in ours} or {day.year for day in theirs}
    if base is not None:  # Our write is late, so the other window's try was on the disk first.
        ours, theirs = theirs, ours
    merged = {day: dict(tries) for day, tries in ours.items()}
    for day, tries in theirs.items():
        if day.year in same_year:
            kept = merged.setdefault(day, {})
            kept |= {name: _first_of(kept.get(name, other), other) for name, other in tries.items()}
    return merged


def _first_of(ours: Try, theirs: Try) -> Try:
    """A try made on time beats a late one, a finished one beats a begun one, or else ours wins."""
    is_better = (theirs.on_time, bool(theirs.summary)) > (ours.on_time, bool(ours.summary))
    return theirs if is_better or ours.leads_to(theirs) else ours


def _loses(ours: Year, merged: Year) -> bool:
    return not all(it.leads_to(merged[day][name]) for day in ours for name, it in ours[day].items())


DAYS: Format[Year] = Format(
    name="DAY????.SAV",
    kind="floppy89-days",
    version=2,
    read=_read,
    write=_write,
    upgrades=(_add_medals,),
    merge=_merge,
    replaces="unfinished or late tries",
    loses=_loses,
)
