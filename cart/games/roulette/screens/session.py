"""The game in progress and the best runs, and the loading and saving of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from cart.games.roulette.history import OPENING_BANKROLL
from cart.games.roulette.runs import Record, Run, banks_broken, best
from cart.games.roulette.saves import BEST_RUNS, GAME, MOST_KEY
from cart.games.roulette.table import Table
from cart.ui.console import Console


class RouletteSession:
    def __init__(self, console: Console) -> None:
        self._console = console
        self.table = console.disk.load(GAME) or Table()
        self._recorded = (0, OPENING_BANKROLL)  # the key and the peak

    @contextmanager
    def changing(self) -> Iterator[Table]:
        """Every move is made in this block, and is saved unless it raises Refused."""
        self._record_run()  # a loaded run may be missing from the table, and this move may end it
        yield self.table
        self._record_run()
        self._console.disk.save(GAME, self.table)

    def best_runs(self) -> tuple[Record, ...]:
        self._record_run()
        return self._console.disk.load(BEST_RUNS) or ()

    def end_celebration(self) -> None:
        with self.changing() as table:
            table.run = replace(table.run, celebrated=banks_broken(table.run.peak))

    def _record_run(self) -> None:
        console, run = self._console, self.table.run
        if run.peak == OPENING_BANKROLL or (run.key, run.peak) == self._recorded:
            return
        if not run.key:
            run = self.table.run = self._with_key(run)
        console.disk.save(GAME, self.table)  # first, so that no record is of a spin that is lost
        record = Record(run.key, run.peak, run.spins_to_peak, console.today)
        console.disk.update(BEST_RUNS, lambda records: best([*(records or ()), record]))
        self._recorded = run.key, run.peak

    def _with_key(self, run: Run) -> Run:
        """A key that no record has, even if this seed was played before."""
        taken = {record.key for record in self._console.disk.load(BEST_RUNS) or ()}
        while (key := self._console.decor.between(1, MOST_KEY)) in taken:
            pass
        return replace(run, key=key)
