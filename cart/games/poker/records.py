"""The high-score tables: ten for the day and ten for all time, and the same again for lowball."""

from dataclasses import dataclass, field, replace
from datetime import date

PLACES = 10


@dataclass(frozen=True)
class Entry:
    score: int
    day: date
    deal: int
    hidden: bool = False
    lowball: bool = False


Table = tuple[Entry, ...]


def ranked(entries: Table) -> Table:
    """The best ten. Of equal scores, the one that was there first stays ahead."""
    return tuple(sorted(entries, key=lambda e: e.score if e.lowball else -e.score)[:PLACES])


@dataclass(frozen=True)
class Tables:
    daily: Table = ()
    all_time: Table = ()

    def on(self, day: date) -> Table:
        return tuple(entry for entry in self.daily if entry.day == day)

    def adding(self, entry: Entry) -> "Tables":
        return Tables(ranked((*self.on(entry.day), entry)), ranked((*self.all_time, entry)))


@dataclass(frozen=True)
class Records:
    high: Tables = field(default_factory=Tables)
    low: Tables = field(default_factory=Tables)

    def tables(self, lowball: bool) -> Tables:
        return self.low if lowball else self.high

    def adding(self, entries: list[Entry]) -> "Records":
        records = self
        for entry in entries:
            tables = records.tables(entry.lowball).adding(entry)
            records = replace(records, **{"low" if entry.lowball else "high": tables})
        return records
