"""The 38 pockets, and every bet that can be made on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

_FROM_ZERO = "0-28-9-26-30-11-7-20-32-17-5-22-34-15-3-24-36-13-1"
_FROM_DOUBLE_ZERO = "00-27-10-25-29-12-8-19-31-18-6-21-33-16-4-23-35-14-2"
WHEEL = (*_FROM_ZERO.split("-"), *_FROM_DOUBLE_ZERO.split("-"))
ZEROS = ("0", "00")
NUMBERS = (*ZEROS, *(str(number) for number in range(1, 37)))
_REDS = (1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36)


@dataclass(frozen=True)
class Bet:
    name: str
    numbers: frozenset[str]
    pays: int

    @property
    def is_outside(self) -> bool:
        return len(self.numbers) >= 12

    @property
    def edge(self) -> int:
        """What the house keeps of $38 staked, on average: $2, but $3 of the five-number bet."""
        return len(WHEEL) - len(self.numbers) * (self.pays + 1)


def _bet(name: str, numbers: Iterable[int | str]) -> Bet:
    labels = frozenset(map(str, numbers))
    return Bet(name, labels, 36 // len(labels) - 1)


def _listed(kind: str, *numbers: int | str) -> Bet:
    return _bet(f"{kind} {'-'.join(map(str, numbers))}", numbers)


def _inside() -> Iterator[Bet]:
    for number in NUMBERS:
        yield _listed("Straight", number)
    for pair in ("0", "00"), ("0", "1"), ("0", "2"), ("00", "2"), ("00", "3"):
        yield _listed("Split", *pair)
    for low in range(1, 37):
        if low % 3:
            yield _listed("Split", low, low + 1)
        if low <= 33:
            yield _listed("Split", low, low + 3)
    for trio in ("0", "1", "2"), ("0", "00", "2"), ("00", "2", "3"):
        yield _listed("Trio", *trio)
    for low in range(1, 37, 3):
        yield _listed("Street", low, low + 1, low + 2)
    for low in range(1, 33):
        if low % 3:
            yield _listed("Corner", low, low + 1, low + 3, low + 4)
    yield _listed("Five", *NUMBERS[:5])
    for low in range(1, 32, 3):
        yield _bet(f"Six line {low}-{low + 5}", range(low, low + 6))


def _outside() -> Iterator[Bet]:
    for low in 1, 13, 25:
        yield _bet(f"Dozen {low}-{low + 11}", range(low, low + 12))
    for low in 1, 2, 3:
        yield _bet(f"Column {low}", range(low, 37, 3))
    yield _bet("Low 1-18", range(1, 19))
    yield _bet("Even", range(2, 37, 2))
    yield _bet("Red", _REDS)
    yield _bet("Black", (number for number in range(1, 37) if number not in _REDS))
    yield _bet("Odd", range(1, 37, 2))
    yield _bet("High 19-36", range(19, 37))


BETS = (*_inside(), *_outside())
NAMED = {bet.name: bet for bet in BETS}
DOZENS, COLUMNS, EVEN_MONEY = BETS[-12:-9], BETS[-9:-6], BETS[-6:]
LOW, EVEN, RED, BLACK, ODD, HIGH = EVEN_MONEY

_COVERING = {bet.numbers: bet for bet in BETS}


def covering(numbers: Iterable[int | str]) -> Bet:
    """The one bet on exactly these numbers."""
    return _COVERING[frozenset(map(str, numbers))]


def colour(number: str) -> str:
    return "green" if number in ZEROS else "red" if number in RED.numbers else "black"
