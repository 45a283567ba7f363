"""A view of the raster as one byte a pixel, with its coasts and borders found.

A byte tells what is there, not its colour: the screens translate it for CGA, EGA or monochrome.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Generator, Sequence
from math import ceil, floor

from cart.games.world.projection import MapView
from cart.games.world.raster import CELLS, COLUMNS, ROWS, raster

TINT = 0x07  # WATER, a land's tint, or SPACE
WATER = 0
SPACE = 7  # off the edge of the world
SHADE = 0x18  # two bits for the caller: the target's land, a grade of mastery
SHADE_SHIFT = 3
ODD = 0x20  # every other pixel, for dithers
EDGE = 0x40  # on land a border, on water the coast
SHALLOW = 0x80  # water near a coast

_BAND = 64  # rows outlined between pauses
_EFFORT = 2400  # runs painted between pauses
_ROW_EFFORT = 24  # what finding a row costs, in runs
_REACH = 3  # of the shallows, in pixels
_SMOOTH_FROM = 1.4  # pixels to a cell
_LONGEST_SLOPE = 5  # cells

_BYTES = [bytes([value]) for value in range(256)]
_IS_LAND = bytes(value & TINT not in (WATER, SPACE) for value in range(256))

Runs = tuple[list[float], list[int]]  # where each ends, in columns, and its byte


def render(view: MapView, paints: Sequence[int]) -> Generator[None, None, bytes]:
    """`paints` has a tint and shade for each region. It yields often, to spread over frames."""
    rows = _Rows(view, paints)
    pixels = bytearray()
    for y in range(view.height):
        pixels += rows.pixels(y)
        if rows.effort > _EFFORT:
            rows.effort = 0
            yield
    yield
    _add_islets(pixels, view, paints)
    width, bands = view.width, []
    for top in range(0, view.height, _BAND):
        yield
        above = min(top, _REACH)
        band = pixels[(top - above) * width : (top + _BAND + _REACH) * width]
        bands.append(_outlined(band, width, top - above)[above * width : (above + _BAND) * width])
    return b"".join(bands)


class _Rows:
    def __init__(self, view: MapView, paints: Sequence[int]) -> None:
        self.effort = 0
        self._view = view
        self._paints = paints
        self._centre = (view.lon + 180) * CELLS
        self._smooth = view.scale / CELLS >= _SMOOTH_FROM
        self._cut: dict[int, Runs] = {}

    def pixels(self, y: int) -> bytes:
        view = self._view
        lat = view.lat_at(y)
        if abs(lat) >= 90:
            return _BYTES[SPACE] * view.width
        zoom = view.scale_along(lat) / CELLS
        exact = (90 - lat) * CELLS
        row = int(exact)
        ends, paints = self._runs(row, zoom)
        self.effort += (_ROW_EFFORT + len(ends)) * (2 if self._smooth else 1)
        if self._smooth:
            lean = exact - row - 0.5
            beside = min(max(row + (1 if lean > 0 else -1), 0), ROWS - 1)
            ends = _sloped((ends, paints), self._runs(beside, zoom), abs(lean))

        # Pixel x shows column centre + (x - middle) / zoom.
        middle, width = view.width // 2, view.width
        shift = middle - self._centre * zoom
        x = max(0, ceil(middle - COLUMNS / 2 * zoom))
        last = min(width, floor(middle + COLUMNS / 2 * zoom))
        parts = [_BYTES[SPACE] * x]
        for end, paint in zip(ends, paints, strict=True):
            stop = ceil(end * zoom + shift)
            if stop > x:
                if stop > last:
                    stop = last
                parts.append(_BYTES[paint] * (stop - x))
                x = stop
        return b"".join(parts).ljust(width, _BYTES[SPACE])

    def _runs(self, row: int, zoom: float) -> Runs:
        """The runs in sight. Their columns go on past the date line, either way."""
        if row not in self._cut:
            reach = min(self._view.width / 2 / zoom + 2 * _LONGEST_SLOPE, COLUMNS / 2)
            west, east = self._centre - reach, self._centre + reach
            all_ends, regions = raster().runs(row)
            ends: list[float] = []
            paints: list[int] = []
            for lap in range(floor(west / COLUMNS) * COLUMNS, ceil(east), COLUMNS):
                first = bisect_right(all_ends, west - lap)
                last = bisect_left(all_ends, east - lap) + 1
                ends += [end + lap for end in all_ends[first:last]]
                paints += [self._paints[region] for region in regions[first:last]]
            self._cut[row] = ends, paints
        return self._cut[row]


def _sloped(runs: Runs, beside: Runs, lean: float) -> list[float]:
    """Each edge moved part of the way to the same edge in the next row, to hide the cells."""
    (ends, paints), (other_ends, other_paints) = runs, beside
    sloped = ends.copy()
    for at in range(len(ends) - 1):
        end, nearest = ends[at], _LONGEST_SLOPE + 1.0
        first = bisect_left(other_ends, end - _LONGEST_SLOPE)
        for other in range(first, len(other_ends) - 1):
            gap = other_ends[other] - end
            if gap >= abs(nearest):
                break
            if other_paints[other] == paints[at] and other_paints[other + 1] == paints[at + 1]:
                nearest = gap
        if abs(nearest) <= _LONGEST_SLOPE:
            sloped[at] += nearest * lean
    return sloped


def _add_islets(pixels: bytearray, view: MapView, paints: Sequence[int]) -> None:
    north, south = ((90 - view.lat_at(y)) * CELLS for y in (0, view.height))
    west = (view.lon + 180) * CELLS
    reach = view.width / 2 / view.scale_along(90) * CELLS
    for row, column, region in raster().islets(north, south):
        if reach < (column - west) % COLUMNS < COLUMNS - reach:
            continue
        x, y = view.place(90 - (row + 0.5) / CELLS, (column + 0.5) / CELLS - 180)
        if 0 <= x < view.width and 0 <= y < view.height and not pixels[y * view.width + x]:
            pixels[y * view.width + x] = paints[region]


def _outlined(band: bytearray, width: int, top: int) -> bytes:
    """Add the flags. The band is one huge integer, so a shift compares all neighbouring pixels."""
    size, down = len(band), 8 * width
    rows = size // width

    def number(pixels: bytes | bytearray) -> int:
        return int.from_bytes(pixels, "little")

    pixels = number(band)
    land = number(band.translate(_IS_LAND))
    ones = number(b"\1" * size)
    # This mask keeps a shift from carrying one side of the map over to the other.
    inner = number((b"\0" + b"\1" * (width - 2) + b"\0") * rows)
    even, odd = (bytes([0, ODD]) * width)[:width], (bytes([ODD, 0]) * width)[:width]
    checks = number(((odd + even if top % 2 else even + odd) * rows)[:size])

    def spread(mask: int) -> int:
        return (mask | mask << 8 | mask >> 8 | mask << down | mask >> down) & inner

    def differs(step: int) -> int:
        unlike = (pixels ^ pixels >> step) & tints
        return (unlike + tints) >> 3 & land & land >> step

    tints = ones * TINT
    water = ones ^ land
    shore = spread(land)
    edges = (shore & water) | (differs(8) & inner) | differs(down)
    shallows = spread(spread(shore)) & water
    return (pixels | checks | edges * EDGE | shallows * SHALLOW).to_bytes(size, "little")
