"""The player's money and the chips on the table, with every move that changes them.

A move either happens in full or raises Refused. Chips on the table still count in the bankroll,
so only a spin or a refill changes it, and a chip cannot be lost while it is dragged.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from cart.core.rng import Rng
from cart.games.roulette.bets import WHEEL, Bet
from cart.games.roulette.history import OPENING_BANKROLL, History
from cart.games.roulette.runs import Run

CHIPS = (1, 5, 25, 100, 500)
MOST_STAKE = 32_000
UNDO_DEPTH = 100

Stack = tuple[int, ...]  # chips, bottom first
Stacks = Mapping[Bet, Stack]  # never changed in place, so undo and "repeat" can keep one


class Refused(Exception):
    """The house does not allow the move. The message is for the player."""


class RefillHelps(Refused):
    """The bankroll is too small for the move, and small enough to be refilled."""


@dataclass(frozen=True)
class Limits:
    """A casino's own limits: the least for a spin, and the most for each number a bet covers."""

    name: str
    least: int
    most_a_number: int

    def most(self, bet: Bet) -> int:
        return self.most_a_number * len(bet.numbers)


NO_LIMITS = Limits("None", 0, MOST_STAKE)
LIMITS = (NO_LIMITS, Limits("Low", 5, 25), Limits("High", 100, 500))


def total(stacks: Stacks) -> int:
    return sum(map(sum, stacks.values()))


def dollars(amount: int) -> str:
    return f"-${-amount:,}" if amount < 0 else f"${amount:,}"


def in_chips(amount: int) -> Stack:
    """The amount as the croupier would pay it, largest chips at the bottom."""
    chips: list[int] = []
    for chip in reversed(CHIPS):
        count, amount = divmod(amount, chip)
        chips += [chip] * count
    return tuple(chips)


@dataclass(frozen=True)
class Outcome:
    """A winning number, and the bets that were on the table for it."""

    number: str
    stacks: Stacks

    @property
    def winners(self) -> Stacks:
        return {bet: stack for bet, stack in self.stacks.items() if self.number in bet.numbers}

    @property
    def losers(self) -> Stacks:
        return {bet: stack for bet, stack in self.stacks.items() if self.number not in bet.numbers}

    @property
    def won(self) -> int:
        return sum(sum(stack) * bet.pays for bet, stack in self.winners.items())

    @property
    def lost(self) -> int:
        return total(self.losers)


@dataclass
class Table:
    history: History = field(default_factory=History)
    stacks: Stacks = field(default_factory=dict)
    last_bets: Stacks = field(default_factory=dict)
    limits: Limits = NO_LIMITS
    run: Run = field(default_factory=Run)
    # A spin that is paid but not yet shown. No bets are taken while there is one.
    unseen: Outcome | None = None
    _earlier: deque[Stacks] = field(
        default_factory=lambda: deque(maxlen=UNDO_DEPTH), compare=False, repr=False
    )

    @property
    def bankroll(self) -> int:
        return self.history.bankroll

    @property
    def stake(self) -> int:
        return total(self.stacks)

    def stack(self, bet: Bet) -> Stack:
        return self.stacks.get(bet, ())

    def place(self, bet: Bet, chip: int) -> None:
        if chip not in CHIPS:
            raise Refused(f"There is no {dollars(chip)} chip.")
        self._lay({**self.stacks, bet: (*self.stack(bet), chip)})

    def move(self, source: Bet, target: Bet) -> None:
        """Carry the top chip of one bet to another."""
        stack = self._occupied(source)
        if target != source:
            self._lay({**self.stacks, source: stack[:-1], target: self.stack(target) + stack[-1:]})

    def take_chip(self, bet: Bet) -> None:
        self._lay({**self.stacks, bet: self._occupied(bet)[:-1]})

    def clear(self, bet: Bet) -> None:
        self._occupied(bet)
        self._lay({**self.stacks, bet: ()})

    def clear_all(self) -> None:
        self._lay({})

    def double(self) -> None:
        self._lay({bet: stack * 2 for bet, stack in self.stacks.items()})

    def repeat(self) -> None:
        """Lay the table as it was for the last spin that had bets."""
        if not self.last_bets:
            raise Refused("There are no earlier bets to repeat.")
        self._lay(self.last_bets)

    def undo(self) -> bool:
        """Take back the last change of bets since the spin, if there is one."""
        if not self._earlier:
            return False
        self.stacks = self._earlier.pop()
        return True

    def set_limits(self, limits: Limits) -> None:
        self._require_open()
        check_limits(self.stacks, limits)
        self.limits = limits
        self._earlier.clear()  # undo must not bring back a bet that is now too large

    def refill(self) -> int:
        """Raise the bankroll to what it was at first, and return the amount added."""
        self._require_open()
        amount = max(OPENING_BANKROLL - self.bankroll, 0)
        if amount:
            self.history.add_refill(amount)
            self.run = Run()
        return amount

    def spin(self, rng: Rng) -> Outcome:
        """Draw the number and settle at once, so that leaving in mid-spin changes nothing."""
        self._require_open()
        if 0 < self.stake < self.limits.least:
            raise Refused(f"This table takes no less than {dollars(self.limits.least)} a spin.")
        return self.settle(rng.choice(WHEEL))

    def settle(self, number: str) -> Outcome:
        self._require_open()
        self.unseen = outcome = Outcome(number, self.stacks)
        edge = sum(sum(stack) * bet.edge for bet, stack in self.stacks.items())
        self.history.add_spin(
            number, wagered=self.stake, won=outcome.won, lost=outcome.lost, edge=edge
        )
        self.run = self.run.after_spin(self.bankroll)
        self.last_bets = self.stacks or self.last_bets
        self.stacks = outcome.winners
        self._earlier.clear()
        return outcome

    def start_again(self) -> None:
        """Begin a new game, with the same limits."""
        self.history, self.stacks, self.last_bets, self.unseen = History(), {}, {}, None
        self.run = Run()
        self._earlier.clear()

    def reopen(self) -> None:
        """The player has seen the number: bets are taken again."""
        self.unseen = None

    def _occupied(self, bet: Bet) -> Stack:
        if bet not in self.stacks:
            raise Refused(f"There is no chip on {bet.name}.")
        return self.stacks[bet]

    def _require_open(self) -> None:
        if self.unseen:
            raise Refused("No more bets: the wheel is spinning.")

    def _lay(self, stacks: Stacks) -> None:
        self._require_open()
        stacks = {bet: stack for bet, stack in stacks.items() if stack}
        stake = total(stacks)
        # If the stake is over both the bankroll and the table's limit, the message names the lower.
        if stake > self.bankroll < MOST_STAKE:
            kind = RefillHelps if self.bankroll < OPENING_BANKROLL else Refused
            raise kind(f"You cannot bet more than your bankroll of {dollars(self.bankroll)}.")
        if stake > MOST_STAKE:
            raise Refused(f"The table takes no more than {dollars(MOST_STAKE)} a spin.")
        check_limits(stacks, self.limits)
        if stacks != self.stacks:
            self._earlier.append(self.stacks)
            self.stacks = stacks


def check_limits(stacks: Stacks, limits: Limits) -> None:
    for bet, stack in stacks.items():
        if sum(stack) > limits.most(bet):
            raise Refused(
                f"{limits.name} limits allow at most {dollars(limits.most(bet))} on {bet.name}."
            )
