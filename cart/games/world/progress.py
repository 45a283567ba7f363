"""Quick play's level and the capitals that it has lately asked, and their file WORLD.QCK."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cart.core.rng import Rng
from cart.games.world.atlas import Capital, atlas
from cart.games.world.rounds import LEVELS, by_fame
from cart.storage.formats import Field, Format

# The level of fame of each question, for a new player. A player's own level is added to it.
LADDER = (0, 0, 0, 0, 1, 1, 1, 2, 2, 3)

_GOOD_ROUND, _POOR_ROUND = 8, 4  # right answers
_LAST_TURN = 999_999_999
_MOST_CAPITALS = 400


@dataclass(frozen=True)
class Progress:
    level: int = 0
    # For each region code, the turn at which it was last asked. Every answer is one turn.
    asked: Mapping[str, int] = field(default_factory=dict)

    def next_ten(self, rng: Rng) -> tuple[Capital, ...]:
        """Capitals that were never asked come first, and then the third that has waited longest."""
        codes: list[str] = []
        for step in LADDER:
            level = by_fame()[min(self.level + step, LEVELS - 1)]
            left = [capital.code for capital in level if capital.code not in codes]
            left.sort(key=lambda code: self.asked.get(code, 0))
            new = [code for code in left if code not in self.asked]
            codes.append(rng.choice(new or left[: len(left) // 3]))
        return tuple(capital for capital in atlas().capitals if capital.code in codes)

    def after_answer(self, code: str) -> "Progress":
        turn = min(max(self.asked.values(), default=0) + 1, _LAST_TURN)
        return replace(self, asked={**self.asked, code: turn})

    def after_round(self, level: int, correct: int) -> "Progress":
        """`level` is the one that was played, which another window may since have left behind."""
        if correct >= _GOOD_ROUND:
            return replace(self, level=min(max(self.level, level + 1), LEVELS - 1))
        if correct <= _POOR_ROUND:
            return replace(self, level=max(self.level - 1, 0))
        return self


def _read(file: Field) -> Progress:
    asked = file["asked"].members(_MOST_CAPITALS)
    turns = {code: turn.number(1, _LAST_TURN) for code, turn in asked.items()}
    known = {capital.code for capital in atlas().capitals}
    file["asked"].require(turns.keys() <= known, "made of known region codes")
    return Progress(file["level"].number(1, LEVELS) - 1, turns)


def _write(progress: Progress) -> Mapping[str, object]:
    return {"level": progress.level + 1, "asked": dict(sorted(progress.asked.items()))}


def _merge(ours: Progress, theirs: Progress, base: Progress | None) -> Progress:
    """The higher level stays, unless only one copy has changed it. So does each later turn."""
    changed = [copy.level for copy in (ours, theirs) if not base or copy.level != base.level]
    codes = {*ours.asked, *theirs.asked}
    asked = {code: max(ours.asked.get(code, 0), theirs.asked.get(code, 0)) for code in codes}
    return Progress(max(changed, default=ours.level), asked)


PROGRESS = Format("WORLD.QCK", "world-quick", 1, _read, _write, merge=_merge)
