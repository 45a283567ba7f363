"""A player's results on the disks of the day: the tries, the streak and the text to share."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from cart.shell.daily import saves
from cart.shell.daily.saves import DAYS, Day, Try, Year
from cart.storage.disk import Disk
from cart.ui.program import Result

# The games that have a part. Another would leave every past day unfinished, and end every streak.
PARTS = ("poker", "pool", "world")

_SQUARES = str.maketrans(saves.MARKS, "🟩🟨⬛")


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
        return self._days.get(day) or Day()

    def first_try(self, day: date, part: str) -> Try:
        return self.on(day).tries.get(part) or Try()

    def finished(self, day: date) -> int:
        """How many of the day's parts are."""
        return sum(bool(self.first_try(day, part).summary) for part in PARTS)

    def counts(self, day: date) -> bool:
        return self.on(day).on_time and self.finished(day) == len(PARTS)

    def streak(self, today: date) -> int:
        """The longest run of counting days that can still go on.

        One that ends after today is alive too, since the clock or the time zone has gone back.
        Nor does midnight end one while yesterday's disk is begun but unfinished.
        """
        begun = {day.toordinal() for day in self._days if self.on(day).on_time}
        yesterday = today.toordinal() - 1
        alive_from = yesterday - (yesterday in begun)
        return max((length for last, length in self._runs() if last >= alive_from), default=0)

    def best_streak(self) -> int:
        return max((length for _, length in self._runs()), default=0)

    def share_text(self, day: date, today: date) -> str:
        lines = [f"Floppy '89, the disk of {day.isoformat()}"]
        for part in PARTS:
            first = self.first_try(day, part)
            lines.append(f"{part.title()}: {first.summary} {first.marks.translate(_SQUARES)}")
        if self.counts(day) and (streak := self.streak(today)):
            lines.append(f"Streak: {streak}")
        return "\n".join(lines)

    def change(self, day: date, part: str, on_time: bool, change: Callable[[Try], Try]) -> None:
        """Change a first try as the disk now has it."""

        def changed(saved: Year | None) -> Year:
            year = {each: kept for each, kept in (saved or {}).items() if each.year == day.year}
            old = year.get(day) or Day(on_time)
            tries = old.tries | {part: change(old.tries.get(part) or Try())}
            return year | {day: replace(old, tries=tries)}

        self._days |= self._disk.update(DAYS, changed, saves.file_of(day.year))

    def _runs(self) -> list[tuple[int, int]]:
        """For each counting day, its ordinal and the length of the run that it ends."""
        lengths: dict[int, int] = {}
        for day in sorted(filter(self.counts, self._days)):
            lengths[day.toordinal()] = lengths.get(day.toordinal() - 1, 0) + 1
        return list(lengths.items())


class SavedAttempt:
    """It is saved only while it is the first try, and no other window has overtaken it."""

    def __init__(self, results: Results, day: date, part: str, *, on_time: bool) -> None:
        self.day = day
        self.moves = results.first_try(day, part).moves
        self._results, self._part, self._on_time = results, part, on_time

    def add(self, move: str) -> None:
        moves = (*self.moves, move[: saves.LONGEST_MOVE])[: saves.MOST_MOVES]
        self._save(Try(moves))
        self.moves = moves

    def finish(self, result: Result) -> None:
        summary, marks = result.summary[: saves.LONGEST_SUMMARY], result.marks[: saves.MOST_MARKS]
        self._save(Try(summary=summary, marks=marks))

    def _save(self, new: Try) -> None:
        ours = Try(self.moves)
        self._results.change(
            self.day, self._part, self._on_time, lambda saved: new if saved == ours else saved
        )
