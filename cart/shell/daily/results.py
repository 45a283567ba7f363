"""A player's results on the disks of the day: the tries, the streak and the text to share."""

from dataclasses import replace
from datetime import date, timedelta

from cart.shell.daily import saves
from cart.shell.daily.saves import DAYS, Day, Try, Year
from cart.storage.disk import Disk
from cart.storage.store import StaleSave
from cart.ui.program import Medal, Result

# The games that have a part. Another would leave every past day unfinished, and end every streak.
PARTS = ("poker", "pool", "world")

_SQUARES = str.maketrans(saves.MARKS, "🟩🟨⬛")
_MEDALS = {Medal.NONE: "", Medal.BRONZE: " 🥉", Medal.SILVER: " 🥈", Medal.GOLD: " 🥇"}


class Results:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self.read()

    def read(self) -> None:
        """Another window may have played."""
        self._days: Year = {}
        for name in self._disk.names(DAYS):
            self._days |= self._disk.load(DAYS, name) or {}

    def on(self, day: date) -> Day:
        return self._days.get(day, {})

    def first_try(self, day: date, part: str) -> Try:
        return self.on(day).get(part) or Try()

    def finished(self, day: date) -> int:
        """How many of the day's parts are finished."""
        return sum(bool(self.first_try(day, part).summary) for part in PARTS)

    def is_begun_on_time(self, day: date) -> bool:
        return any(first.on_time for first in self.on(day).values())

    def counts(self, day: date) -> bool:
        tries = (self.first_try(day, part) for part in PARTS)
        return all(first.on_time and first.summary for first in tries)

    def streak(self, today: date) -> int:
        """The longest run of counting days that can still go on.

        A run that ends after today can, since the clock or the time zone has gone back. Until
        today counts, so can one that ends yesterday, or before a begun disk of yesterday.
        """
        alive_from = today.toordinal()
        if not self.counts(today) and today > date.min:
            alive_from -= 1 + self.is_begun_on_time(today - timedelta(1))
        return max((run for last, run in self._runs().items() if last >= alive_from), default=0)

    def best_streak(self) -> int:
        return max(self._runs().values(), default=0)

    def share_text(self, day: date) -> str:
        """Its streak is the one that this day completed, whenever it is shared."""
        lines = [f"Floppy '89, the disk of {day.isoformat()}"]
        for part in PARTS:
            first = self.first_try(day, part)
            squares = first.marks.translate(_SQUARES)
            lines.append(f"{part.title()}: {first.summary} {squares}{_MEDALS[first.medal]}")
        if streak := self._runs().get(day.toordinal()):
            lines.append(f"Streak: {streak}")
        return "\n".join(lines)

    def replace_try(self, day: date, part: str, old: Try | None, new: Try) -> None:
        """Raises StaleSave if the disk no longer has the old one."""

        def changed(saved: Year | None) -> Year:
            year = {each: kept for each, kept in (saved or {}).items() if each.year == day.year}
            if year.get(day, {}).get(part) != old:
                raise StaleSave(saves.file_of(day.year))
            return year | {day: year.get(day, {}) | {part: new}}

        self._days |= self._disk.update(DAYS, changed, saves.file_of(day.year))

    def _runs(self) -> dict[int, int]:
        """For each counting day's ordinal, the length of the run that it ends."""
        lengths: dict[int, int] = {}
        for day in sorted(filter(self.counts, self._days)):
            lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + 1
        return lengths


class SavedAttempt:
    """A first try, which is saved move by move, or else practice, which is not saved."""

    def __init__(self, results: Results, day: date, part: str, today: date) -> None:
        self.day = day
        self._results, self._part = results, part
        self._saved = results.on(day).get(part)
        self._try = self._saved or Try(on_time=day >= today or results.is_begun_on_time(day))
        self.moves = self._try.moves

    def add(self, move: str) -> None:
        moves = (*self.moves, move[: saves.LONGEST_MOVE])[: saves.MOST_MOVES]
        self._save(replace(self._try, moves=moves))
        self.moves = moves

    def finish(self, result: Result) -> None:
        summary, marks = result.summary[: saves.LONGEST_SUMMARY], result.marks[: saves.MOST_MARKS]
        self._save(Try(self._try.on_time, summary=summary, marks=marks, medal=result.medal))

    def _save(self, new: Try) -> None:
        if not self._try.summary:
            self._results.replace_try(self.day, self._part, self._saved, new)
            self._saved = self._try = new
