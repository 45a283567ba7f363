"""What a player's file holds: the set-up, the best sittings and what the tutor remembers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from cart.games.world.atlas import ERAS, TODAY, Atlas, Capital
from cart.games.world.tutor import Course, Memory

DISPLAYS = ("CGA", "EGA", "VGA")
AREAS = ("USA", "Nations", "Both")
SIZES = range(1, 6)
PALETTES = ("green-red-yellow", "cyan-magenta-white", "cyan-red-white")  # of the CGA

SHOWN_SCORES = 10
# A sitting is saved as it goes and may yet sink in the table, so those below it are kept too.
KEPT_SCORES = 20


@dataclass(frozen=True)
class PlayerSettings:
    countries_only: bool = False
    display: str = "CGA"
    area: str = "Nations"
    size: int = 3
    labels: bool = True
    saving: bool = True
    era: str = TODAY
    course: Course = field(default_factory=Course)
    palette: str = PALETTES[0]

    def with_changes(self, before: "PlayerSettings", after: "PlayerSettings") -> "PlayerSettings":
        """These settings, with only those replaced that differ between `before` and `after`."""
        changes = {name: new for name, new in vars(after).items() if new != getattr(before, name)}
        return replace(self, **changes)

    def asked(self, atlas: Atlas) -> tuple[Capital, ...]:
        return {"USA": atlas.states, "Nations": atlas.nations, "Both": atlas.capitals}[self.area]


def percent(correct: int, attempts: int) -> int:
    """The rounded percentage, which is 100 only if every answer was right."""
    rounded = (200 * correct + attempts) // (2 * attempts)
    return min(rounded, 99) if correct < attempts else rounded


@dataclass(frozen=True)
class Score:
    sitting: int  # counts the player's sittings, so that a later save replaces an earlier one
    correct: int
    attempts: int
    day: date


def ranked(scores: Iterable[Score]) -> tuple[Score, ...]:
    """Most correct answers first, then the better percentage, then the earlier sitting."""
    best = sorted(scores, key=lambda score: (-score.correct, score.attempts, score.sitting))
    return tuple(best[:KEPT_SCORES])


@dataclass(frozen=True)
class Record:
    """Scores and memories are kept apart by era."""

    settings: PlayerSettings = PlayerSettings()
    sittings: int = 0
    scores: Mapping[str, tuple[Score, ...]] = field(default_factory=lambda: dict.fromkeys(ERAS, ()))
    memories: Mapping[str, Memory] = field(default_factory=lambda: dict.fromkeys(ERAS, Memory()))

    def best(self, era: str) -> tuple[Score, ...]:
        return self.scores[era][:SHOWN_SCORES]

    def number_of(self, era: str, saved: Score | None) -> int:
        """The number of a sitting in play, which a merge with another window's may have changed."""
        if saved is not None:
            rows = {row.sitting: row for row in self.scores[era]}
            if rows.get(saved.sitting, saved) == saved:
                return saved.sitting
            for number, row in rows.items():
                if row == replace(saved, sitting=number):
                    return number
        return self.sittings + 1

    def with_score(self, era: str, score: Score) -> "Record":
        others = (other for other in self.scores[era] if other.sitting != score.sitting)
        scores = {**self.scores, era: ranked([*others, score])}
        return replace(self, scores=scores, sittings=max(self.sittings, score.sitting))

    def with_memory(self, era: str, memory: Memory) -> "Record":
        return replace(self, memories={**self.memories, era: memory})
