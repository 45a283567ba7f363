"""Dealing a round from a region or a list. A plan and its link give everyone the same round."""

from dataclasses import dataclass

from cart.core.rng import Rng
from cart.games.world.atlas import Capital, atlas, fame
from cart.games.world.rounds import RoundQuestion, nearest_apart, question_among
from cart.games.world.tutor import COURSES, Course

USUAL_LENGTH = 10
# The tutor's regions, under the names that options give them: "south-america".
REGIONS = {part.lower().replace(" ", "-"): part for part in COURSES}

_POOL = 8  # capitals, from which the wrong choices are drawn


@dataclass(frozen=True)
class RoundPlan:
    """The round is drawn from the `region` if it has one, and otherwise from `listed`."""

    seed: int
    region: str | None = None
    listed: tuple[Capital, ...] = ()
    length: int | None = None
    point: bool = False  # whether the player points on the map, in place of choosing from four

    @property
    def capitals(self) -> tuple[Capital, ...]:
        """Every capital that the round may ask."""
        return Course(REGIONS[self.region]).capitals(atlas()) if self.region else self.listed

    def questions(self) -> list[RoundQuestion]:
        """The best-known capitals come first, and none comes twice."""
        rng = Rng(self.seed, "round")
        targets = sorted(self.capitals, key=lambda capital: capital.code)
        rng.shuffle(targets)
        targets = targets[: self.length or (USUAL_LENGTH if self.region else None)]
        targets.sort(key=lambda capital: fame(capital.code))
        return [question_among(target, _pool(target), rng) for target in targets]

    def link(self) -> dict[str, str]:
        """The options that start this round."""
        options = {
            "game": "world",
            "region": self.region,
            "capitals": None if self.region else as_codes(self.listed),
            "questions": self.length,
            "seed": self.seed,
            "point": 1 if self.point else None,
        }
        return {name: str(value) for name, value in options.items() if value is not None}


def as_codes(capitals: tuple[Capital, ...]) -> str:
    """A list as the `capitals` option holds it: "de.fr.us-tx"."""
    return ".".join(sorted(capital.code.lower() for capital in capitals))


def from_codes(codes: str) -> tuple[Capital, ...]:
    """The inverse of `as_codes`. Raises ValueError."""
    known = {capital.code.lower(): capital for capital in atlas().capitals}
    try:
        return tuple(known[code] for code in dict.fromkeys(codes.split(".")))
    except KeyError as unknown:
        raise ValueError(f"no country or state has the code {unknown}") from None


def _pool(target: Capital) -> list[Capital]:
    """Nearby capitals of the same region. Those far less known than the target come last."""
    nearest, limit = nearest_apart(target, atlas().of_part(target.part)), fame(target.code) + 1
    return sorted(nearest, key=lambda capital: max(fame(capital.code), limit))[:_POOL]
