"""The long-run average: the filed scores of the standard game, and the trend that a chart shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

MOST_HANDS = 1000
RECENT = 10
AUTHORS_RANGE = 230, 260  # the average that Robert Gellman reports in his manual


class FiledScore(NamedTuple):
    day: date
    deal: int
    points: int


@dataclass(frozen=True)
class LongRun:
    scores: tuple[FiledScore, ...] = ()  # the oldest first

    @property
    def points(self) -> list[int]:
        return [score.points for score in self.scores]

    def adding(self, scores: Iterable[FiledScore]) -> "LongRun":
        """A score counts once, even if two windows file it or an import brings it back."""
        by_day = sorted(dict.fromkeys((*self.scores, *scores)), key=lambda score: score.day)
        return LongRun(tuple(by_day[-MOST_HANDS:]))

    def trend(self, most: int) -> list[float]:
        """Up to `most` moving averages, evenly spaced, of which the last is the present one."""
        points = self.points
        step = -(-len(points) // most) or 1
        ends = reversed(range(len(points), 0, -step))
        return [_mean(points[max(end - max(step, RECENT), 0) : end]) for end in ends]


def _mean(points: Sequence[int]) -> float:
    """Importing `statistics` for this would cost a megabyte of memory."""
    return sum(points) / len(points)


def average(points: Sequence[int]) -> str:
    return f"{_mean(points):.1f}" if points else "-"
