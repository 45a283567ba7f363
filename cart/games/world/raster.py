"""The world as a grid of region numbers, 20 cells to the degree, kept as runs.

The file is zlib around one line of JSON (the regions' codes and tints, and the tables' lengths)
and then tables of 16-bit numbers. Each table has its low bytes first and its high bytes after,
which packs a fifth smaller.
"""

import json
import sys
import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate

from cart.games.world.atlas import DATA

FILE = DATA / "regions.bin"

CELLS = 20
COLUMNS = 360 * CELLS
ROWS = 180 * CELLS
SEA = 0
TINTS = 6


def cell_at(lat: float, lon: float) -> tuple[int, int]:
    """The row and column, from the north pole and the date line."""
    # In whole thousandths, so that a place on a cell's edge falls the same way everywhere.
    row = (90_000 - round(lat * 1000)) * CELLS // 1000
    column = (180_000 + round(lon * 1000)) * CELLS // 1000
    return min(row, ROWS - 1), column % COLUMNS


class Raster:
    def __init__(self, packed: bytes) -> None:
        whole = zlib.decompress(packed)
        head = whole[: whole.index(b"\n") + 1]
        header, body = json.loads(head), memoryview(whole)[len(head) :]
        self.codes: list[str] = header["codes"]
        # For each era, a tint from 1 to TINTS for each code. Neighbours never share one.
        self.tints: Mapping[str, Mapping[str, int]] = {
            era: dict(zip([*self.codes, "US"], map(int, digits), strict=True))
            for era, digits in header["tints"].items()
        }
        tables = []
        for length in header["lengths"]:
            tables.append(_numbers(body[:length], body[length : 2 * length]))
            body = body[2 * length :]
        run_counts, self._lengths, self._regions, *self._islets = tables
        self._first_run = array("L", accumulate(run_counts, initial=0))

    def islets(self, north: float, south: float) -> Iterable[tuple[int, ...]]:
        """The (row, column, region) of each island between two rows that a wide map might skip."""
        rows = self._islets[0]
        part = slice(bisect_left(rows, north), bisect_left(rows, south))
        return zip(*(table[part] for table in self._islets), strict=True)

    def runs(self, row: int) -> tuple[list[int], Sequence[int]]:
        """For each run of a row, the column after its last, and its region."""
        first, last = self._first_run[row], self._first_run[row + 1]
        return list(accumulate(self._lengths[first:last])), self._regions[first:last]

    def code_at(self, lat: float, lon: float) -> str:
        """The region at a place, or "" at sea."""
        row, column = cell_at(lat, lon)
        ends, regions = self.runs(row)
        return self.codes[regions[bisect_right(ends, column)]]


def _numbers(low: memoryview, high: memoryview) -> "array[int]":
    """The array is filled in place, since a copy would raise the cartridge's peak memory."""
    numbers = array("H", [0]) * len(low)
    pairs = memoryview(numbers).cast("B")
    pairs[0::2], pairs[1::2] = (low, high) if sys.byteorder == "little" else (high, low)
    return numbers


@cache
def raster() -> Raster:
    return Raster(FILE.read_bytes())
