"""Runs against the bank, and the table of the best. A run lasts until a refill or a new game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date

from cart.games.roulette.history import OPENING_BANKROLL

BANK = 50_000  # whenever the player has won all of it, the house fills it again
KEPT = 10


def banks_broken(peak: int) -> int:
    return (peak - OPENING_BANKROLL) // BANK


@dataclass(frozen=True)
class Run:
    peak: int = OPENING_BANKROLL  # its highest bankroll
    spins: int = 0
    spins_to_peak: int = 0
    celebrated: int = 0  # how many of its broken banks the player has been shown
    key: int = 0  # identifies its record, or is 0 until the run is in profit

    @property
    def is_uncelebrated(self) -> bool:
        return self.celebrated < banks_broken(self.peak)

    def after_spin(self, bankroll: int) -> "Run":
        run = replace(self, spins=self.spins + 1)
        if bankroll > self.peak:
            return replace(run, peak=bankroll, spins_to_peak=run.spins)
        return run

    def bank(self, bankroll: int) -> int:
        """What is left in the bank. A broken one is not filled until it has been celebrated."""
        return max(OPENING_BANKROLL + BANK * (self.celebrated + 1) - bankroll, 0)


@dataclass(frozen=True)
class RunRecord:
    key: int
    peak: int
    spins: int
    day: date


def best(records: Iterable[RunRecord]) -> tuple[RunRecord, ...]:
    """The highest peaks, with each run once. Of equal peaks, the quickest comes first."""
    runs: dict[int, RunRecord] = {}
    for record in sorted(records, key=lambda it: (-it.peak, it.spins, it.day, it.key)):
        runs.setdefault(record.key, record)
    return tuple(runs.values())[:KEPT]
