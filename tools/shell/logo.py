"""The logo, whose bands are the six cycling registers, and the intro's chequered floor."""

import math

from PIL import Image

from cart.shell.backdrop import BLACK, BLUE, NIGHT, RING, WHITE
from tools.shell.easel import easel

HEIGHT, STROKE, DEPTH, SLANT = 32, 8, 4, 0.22
FINE = 8  # letters are drawn this much larger, and then sampled

Path = list[tuple[float, float]]


def _bend(x: float, y: float, radius: float, start: int, end: int) -> Path:
    angles = (math.radians(start + (end - start) * step / 8) for step in range(9))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _loop(left: float, top: float, right: float, bottom: float, r: float) -> Path:
    return [
        *_bend(right - r, top + r, r, -90, 0),
        *_bend(right - r, bottom - r, r, 0, 90),
        *_bend(left + r, bottom - r, r, 90, 180),
        *_bend(left + r, top + r, r, 180, 270),
        (right - r, top),
    ]


_P: list[Path] = [
    [(4, 32), (4, 0)],
    [(0, 4), *_bend(17, 10, 6, -90, 0), *_bend(17, 13, 6, 0, 90), (4, 19)],
]
_CUP: Path = [(4, 0), *_bend(10, 11, 6, 180, 90), *_bend(18, 11, 6, 90, 0), (24, 0)]
# Each letter's advance, and the middle lines of its strokes.
LETTERS: list[tuple[int, list[Path]]] = [
    (28, [[(4, 32), (4, 0)], [(0, 4), (25, 4)], [(4, 17), (20, 17)]]),
    (25, [[(4, 0), *_bend(9, 23, 5, 180, 90), (23, 28)]]),
    (31, [_loop(4, 4, 24, 28, 6)]),
    (30, _P),
    (30, _P),
    (36, [_CUP, [(14, 17), (14, 32)]]),
    (11, [[(4, 0), (4, 8), (2, 13)]]),
    (31, [_loop(5, 4, 23, 16, 5), _loop(4, 16, 24, 28, 5)]),
    (31, [_loop(4, 4, 24, 16, 5), [(24, 10), *_bend(18, 22, 6, 0, 90), (2, 28)]]),
]


def _letters() -> set[tuple[int, int]]:
    width = sum(advance for advance, _ in LETTERS)
    image, draw = easel(width * FINE, HEIGHT * FINE, 0)
    left = 0
    for advance, strokes in LETTERS:
        for stroke in strokes:
            points = [((left + x) * FINE, y * FINE) for x, y in stroke]
            draw.line(points, 1, STROKE * FINE - 4, joint="curve")
        left += advance
    return {
        (x + round((HEIGHT - 1 - y) * SLANT) + 1, y + 1)
        for x in range(width)
        for y in range(HEIGHT)
        if image.getpixel((x * FINE + FINE // 2, y * FINE + FINE // 2))
    }


def logo() -> Image.Image:
    face = _letters()
    image, draw = easel(max(x for x, _ in face) + DEPTH + 1, HEIGHT + DEPTH + 2)
    for depth in range(DEPTH, 0, -1):
        draw.point([(x + depth, y + depth) for x, y in face], NIGHT if depth > 2 else BLUE)
    draw.point([(x + dx, y + dy) for x, y in face for dx in (-1, 0, 1) for dy in (-1, 0, 1)], BLACK)
    for x, y in face:
        edge = (x, y - 1) not in face or (x - 1, y) not in face
        band = min((y - 1 + (x + y) % 2 * 0.9) * 6 / HEIGHT, 5)
        draw.point((x, y), WHITE if edge else RING + int(band))
    return image


def floor() -> Image.Image:
    """Rows of tiles in registers 4 to 7. Rotating those rolls the floor towards the viewer."""
    image, draw = easel(320, 56, NIGHT)
    for y in range(1, 56):
        distance = 60 / (y + 11)
        for x in range(320):
            column = math.floor((x - 159.5) * distance / 44)
            draw.point((x, y), 4 + (int(-distance * 5.5) + 2 * column) % 4)
    draw.line((0, 0, 319, 0), RING + 5)
    return image
