"""The turning globe of the title page.

The "lens" picture holds the meridian that each pixel of the globe shows. Each of its rows goes
through `bytes.translate` with the same row of a flat map, shifted by the angle, so turning needs no
trigonometry. tools/world/title.py makes both pictures.
"""

from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.palette import CLEAR
from cart.machine.sprites import load_picture

MERIDIANS = 504
NEAR_SIDE = MERIDIANS // 2  # In the lens, this number itself is outside the globe.

# What the map holds, besides the tints of the lands.
WATER, GRID, ICE, _OUTSIDE = 0, 7, 8, 9
LIGHT_STEP = 32

# The registers of palettes/world-title.pyxpal for each surface, from night to noon.
_SHADES = {
    WATER: (0, 1, 3, 3),
    1: (1, 5, 6, 6),
    2: (1, 8, 9, 9),
    3: (1, 6, 7, 7),
    4: (1, 11, 12, 12),
    5: (1, 8, 10, 10),
    6: (1, 13, 14, 14),
    GRID: (1, 2, 4, 4),
    ICE: (13, 14, 15, 15),
}
_MONO_SHADES = dict.fromkeys(_SHADES, (5, 6, 7, 7)) | {WATER: (0, 0, 0, 0), GRID: (0, 3, 4, 4)}


def _pens(shades: dict[int, tuple[int, int, int, int]]) -> bytes:
    table = bytearray([CLEAR] * 256)
    for surface, registers in shades.items():
        table[surface : 4 * LIGHT_STEP : LIGHT_STEP] = registers
    return bytes(table)


def _rows(canvas: Canvas) -> list[bytes]:
    pixels, width = canvas.pixels.tobytes(), canvas.width
    return [pixels[at : at + width] for at in range(0, len(pixels), width)]


class Globe:
    def __init__(self) -> None:
        # This art is not cached, since its half a megabyte is of no use once play begins.
        lens = load_picture("world/globe-lens")
        self._lens = _rows(lens)
        self._map = [row + row for row in _rows(load_picture("world/globe-map"))]
        self._light = int.from_bytes(load_picture("world/globe-light").pixels, "little")
        self._pens = {False: _pens(_SHADES), True: _pens(_MONO_SHADES)}
        self._layer = Layer(Canvas(lens.width, lens.height))

    def turned(self, steps: int, mono: bool) -> Canvas:
        """The globe after it has turned eastwards by `steps` meridians."""
        return self._layer.showing(self._draw, steps, mono)

    def _draw(self, canvas: Canvas, steps: int, mono: bool) -> None:
        west = (NEAR_SIDE // 3 - steps) % MERIDIANS
        near, beyond = slice(west, west + NEAR_SIDE), bytes([_OUTSIDE]) * (256 - NEAR_SIDE)
        rows = zip(self._lens, self._map, strict=True)
        flat = b"".join([lens.translate(row[near] + beyond) for lens, row in rows])
        lit = (int.from_bytes(flat, "little") | self._light).to_bytes(len(flat), "little")
        canvas.pixels[:] = lit.translate(self._pens[mono])
