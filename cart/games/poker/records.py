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

    def adding(self, entry: Entry, today: date) -> "Tables":
        """A score from an earlier day does not enter today's table."""
        if entry in self.daily + self.all_time:  # Two windows may both file the same score.
            return self
        daily = ranked((*self.on(today), entry)) if entry.day == today else self.daily
        return Tables(daily, ranked((*self.all_time, entry)))


@dataclass(frozen=True)
class Records:
    high: Tables = field(default_factory=Tables)
    low: Tables = field(default_factory=Tables)

    def tables(self, lowball: bool) -> Tables:
        return self.low if lowball else self.high

    @property
    def deals(self) -> set[int]:
        both = self.high, self.low
        return {entry.deal for tables in both for entry in tables.daily + tables.all_time}

    def adding(self, entries: list[Entry], today: date) -> "Records":
        records = self
        for entry in entries:
            tables = records.tables(entry.lowball).adding(entry, today)
            records = replace(records, **{"low" if entry.lowball else "high": tables})
        return records
