"""The game in progress and the best runs, and the loading and saving of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cart.games.roulette.history import OPENING_BANKROLL
from cart.games.roulette.runs import RunRecord, banks_broken, best
from cart.games.roulette.saves import BEST_RUNS, GAME, MOST_KEY
from cart.games.roulette.table import Table
from cart.ui.console import Console


class RouletteSession:
    def __init__(self, console: Console) -> None:
        self._console = console
        self.table = console.disk.load(GAME) or Table()
        self._recorded = (0, OPENING_BANKROLL)  # the run's key and peak, as last recorded

    @contextmanager
    def changing(self) -> Iterator[Table]:
        """Every move is made in this block, and is saved unless it raises Refused."""
        self._record_run()  # a loaded run may be missing from the best, and this move may end it
        yield self.table
        self._record_run()
        self._console.disk.save(GAME, self.table)

    def best_runs(self) -> tuple[RunRecord, ...]:
        """Those on the disk, and the present run if it is in profit. This writes nothing."""
        records = self._console.disk.load(BEST_RUNS) or ()
        return best([*records, self._record()]) if self._is_in_profit else records

    def would_lose_record(self) -> bool:
        """Whether ROULETTE.SAV has the run's only record, as ROULETTE.HGH cannot be written."""
        disk = self._console.disk
        self._record_run()
        is_among_best = any(record.key == self.table.run.key for record in self.best_runs())
        return is_among_best and disk.is_written(GAME.name) and not disk.is_written(BEST_RUNS.name)

    def end_celebration(self) -> None:
        with self.changing() as table:
            table.run = replace(table.run, celebrated=banks_broken(table.run.peak))

    @property
    def _is_in_profit(self) -> bool:
        return self.table.run.peak > OPENING_BANKROLL

    def _record(self) -> RunRecord:
        run = self.table.run
        return RunRecord(run.key, run.peak, run.spins_to_peak, self._console.today)

    def _record_run(self) -> None:
        disk, run = self._console.disk, self.table.run
        if not self._is_in_profit or (run.key, run.peak) == self._recorded:
            return
        if not run.key:
            run = self.table.run = replace(run, key=self._new_key())
        disk.save(GAME, self.table)  # first, so that a stale window's spin leaves no record
        disk.update(BEST_RUNS, lambda records: best([*(records or ()), self._record()]))
        self._recorded = run.key, run.peak

    def _new_key(self) -> int:
        """A key that no record has, even if this seed was played before."""
        taken = {record.key for record in self._console.disk.load(BEST_RUNS) or ()}
        while (key := self._console.decor.between(1, MOST_KEY)) in taken:
            pass
        return key
