"""The cartridge's random numbers: SplitMix64, the same on every Python and platform.

Numbered deals and recordings depend on every bit of this file's results.
"""

from collections.abc import MutableSequence, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_MASK = _SPAN - 1


class Rng:
    """One stream. Streams with the same seed and different names are unrelated."""

    def __init__(self, seed: int, stream: str = "") -> None:
        self.state = seed & _MASK
        for byte in stream.encode():
            self.state = self.bits() ^ byte

    def bits(self) -> int:
        """The next 64 bits."""
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, count: int) -> int:
        """One of 0 to count - 1, all exactly as likely."""
        fair = _SPAN - _SPAN % count
        while (drawn := self.bits()) >= fair:
            pass
        return drawn % count

    def between(self, low: int, high: int) -> int:
        """One of low to high, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
