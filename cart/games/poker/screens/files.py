"""One window's use of the game's files: its hands, its settings, and the filing of its scores."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from cart.games.poker.bookmark import BOOKMARK, Bookmark, Unfiled
from cart.games.poker.hand import Hand
from cart.games.poker.long_run import FiledScore, LongRun
from cart.games.poker.records import Entry, Records
from cart.games.poker.saves import HIGH_SCORES, LONG_RUN
from cart.storage.store import StaleSave
from cart.ui.console import Console


class BookmarkFile:
    """Two windows may play different deals, but neither may overwrite the other's moves."""

    def __init__(self, console: Console) -> None:
        self._disk = console.disk
        self.seen = self._disk.load(BOOKMARK) or Bookmark()  # as loaded, with our own changes

    def catch_up(self) -> None:
        """Between hands, take in what other windows have played. The settings stay our own."""
        self.seen = replace(self._disk.load(BOOKMARK) or self.seen, settings=self.seen.settings)

    def change(self, change: Callable[[Bookmark], Bookmark], deal: int | None = None) -> None:
        """Raises StaleSave if another window has played on in `deal`."""

        def checked(saved: Bookmark | None) -> Bookmark:
            saved = saved or self.seen
            if deal is not None and saved.progress_of(deal) != self.seen.progress_of(deal):
                raise StaleSave(BOOKMARK.name)
            return change(saved)

        if (changed := change(self.seen)) != self.seen:
            self._disk.update(BOOKMARK, checked)
            self.seen = changed

    def set(self, **settings: Any) -> None:
        self.change(lambda saved: replace(saved, settings=replace(saved.settings, **settings)))

    def keep(self, hand: Hand) -> None:
        if hand != self.seen.hand_of(hand.number):
            self.change(lambda saved: saved.keeping(hand), hand.number)

    def end(self, deal: int, *unfiled: Unfiled) -> None:
        """The hand is finished or given up. One write swaps it for its score, if it has one."""
        self.change(
            lambda saved: replace(saved.ending(deal), unfiled=saved.unfiled + unfiled), deal
        )

    def forget(self, scores: list[Unfiled]) -> None:
        self.change(
            lambda saved: replace(
                saved, unfiled=tuple(it for it in saved.unfiled if it not in scores)
            )
        )


class ScoreFiles:
    """A score stays in 1POKER.SAV until the player declines it or the score files hold it."""

    def __init__(self, console: Console, bookmark: BookmarkFile) -> None:
        self._console, self._bookmark = console, bookmark
        self.answer: bool | None = None  # whether this sitting's scores are filed
        self.unanswered = list(bookmark.seen.unfiled)
        self.has_earlier = bool(self.unanswered)  # from another sitting
        self.unwritten: list[Unfiled] = []  # the player said Yes, but the drive failed
        self.declined: list[Unfiled] = []  # on show in the tables until the player leaves
        self.latest: Entry | None = self.unanswered[-1].entry if self.unanswered else None
        self.read()

    def read(self) -> None:
        """Another window may have added to the files."""
        self.long_run = self._console.disk.load(LONG_RUN) or LongRun()
        self._read_tables()

    def record(self, hand: Hand) -> None:
        new = [Unfiled(hand, self._console.today)] * hand.counts
        is_declined = self.answer is False
        self._bookmark.end(hand.number, *([] if is_declined else new))
        (self.declined if is_declined else self.unanswered).extend(new)
        self.latest = new[0].entry if new else None
        if self.answer and (self.unanswered or self.unwritten):
            self.settle(keep=True)
        else:
            self._read_tables()

    def settle(self, keep: bool) -> None:
        """File the unanswered scores, or leave them out."""
        scores, self.unanswered, self.has_earlier = self.unanswered, [], False
        if keep:
            self.unwritten += scores
            self._write()
        else:
            self._bookmark.forget(scores)
        self._read_tables()

    def set_answer(self, answer: bool) -> None:
        """A change to Yes also files what this sitting declined, since the tables still show it."""
        self.answer = answer
        self._bookmark.set(files_scores=answer)
        if answer:
            self.unanswered, self.declined = self.declined + self.unanswered, []
        else:
            self.declined += self.unanswered
        self.settle(answer)

    def _write(self) -> None:
        disk, today = self._console.disk, self._console.today
        entries = [unfiled.entry for unfiled in self.unwritten]
        disk.update(HIGH_SCORES, lambda filed: (filed or Records()).adding(entries, today))
        if scores := [FiledScore(it.day, it.deal, it.score) for it in entries if not it.lowball]:
            self.long_run = disk.update(LONG_RUN, lambda filed: (filed or LongRun()).adding(scores))
        if disk.protected or (disk.is_written(HIGH_SCORES.name) and disk.is_written(LONG_RUN.name)):
            self._bookmark.forget(self.unwritten)
            self.unwritten = []

    def _read_tables(self) -> None:
        filed = self._console.disk.load(HIGH_SCORES)
        entries = [unfiled.entry for unfiled in self.declined + self.unanswered]
        self.exist = filed is not None
        self.records = (filed or Records()).adding(entries, self._console.today)
