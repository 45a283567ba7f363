"""Colour the political map so that neighbours differ."""

from collections import Counter, defaultdict

import numpy as np
from numpy.typing import NDArray

from cart.games.world.atlas import Atlas
from cart.games.world.raster import SEA, TINTS

# Lands this many cells apart can touch on a wide map, where a pixel is several cells.
REACHES = (1, 3, 6)


def close_pairs(grid: NDArray[np.uint16], reach: int) -> list[tuple[int, int]]:
    pairs: set[tuple[int, int]] = set()
    for here, there in ((grid[reach:], grid[:-reach]), (grid[:, reach:], grid[:, :-reach])):
        differ = (here != there) & (here != SEA) & (there != SEA)
        pairs.update(zip(here[differ].tolist(), there[differ].tolist(), strict=True))
    return sorted(pairs)


def tints(grid: NDArray[np.uint16], codes: list[str], atlas: Atlas) -> str:
    """A digit for each code, and a last one for the United States drawn whole."""
    neighbours: dict[str, set[str]] = defaultdict(set)
    for pair in (pair for reach in REACHES for pair in close_pairs(grid, reach)):
        for with_states in (False, True):
            one, other = (atlas.owner(codes[region], with_states) for region in pair)
            if one != other:
                neighbours[one].add(other)
                neighbours[other].add(one)

    chosen: dict[str, int] = {}

    def taken(code: str) -> set[int]:
        return {chosen[other] for other in neighbours[code] if other in chosen}

    # The most hemmed-in land goes next (DSatur), and takes the tint that is least used so far.
    todo = sorted({atlas.owner(code, True) for code in codes if code} | {"US"})
    while todo:
        code = max(todo, key=lambda code: (len(taken(code)), len(neighbours[code])))
        todo.remove(code)
        uses = Counter(chosen.values())
        free = sorted(set(range(1, TINTS + 1)) - taken(code))
        chosen[code] = min(free, key=lambda tint: uses[tint])
    return "".join(str(chosen.get(atlas.owner(code, True), 0)) for code in [*codes, "US"])
