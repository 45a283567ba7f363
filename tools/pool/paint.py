"""Ordered dither, strokes and shaded spheres, for Pool's pictures."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tools import sprite_files

Field = NDArray[Any]
Path = Sequence[tuple[float, float]]

WIDTH, HEIGHT = 320, 200
Y, X = np.mgrid[0:HEIGHT, 0:WIDTH]
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
_THRESHOLD = (_BAYER[Y % 4, X % 4] + 0.5) / 16
_LAMP = np.array([-0.42, -0.62, 0.66])


def dither(level: Field, ramp: Sequence[int], crisp: float = 1.0) -> Field:
    """Pens from a ramp, level 0 being its first. `crisp` above 1 narrows the dithered bands."""
    steps = np.floor(level + 0.5 + (_THRESHOLD - 0.5) / crisp)
    pens: Field = np.array(ramp)[np.clip(steps, 0, len(ramp) - 1).astype(int)]
    return pens


def lay(picture: Field, where: Field, pens: Field | int) -> None:
    picture[...] = np.where(where, pens, picture)


def to_segment(x: Field, y: Field, a: tuple[float, float], b: tuple[float, float]) -> Field:
    dx, dy = b[0] - a[0], b[1] - a[1]
    part = np.clip(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy or 1), 0, 1)
    apart: Field = np.hypot(x - a[0] - part * dx, y - a[1] - part * dy)
    return apart


def to_paths(x: Field, y: Field, paths: Sequence[Path]) -> Field:
    """The distance to the nearest of these lines."""
    pieces = [to_segment(x, y, a, b) for path in paths for a, b in pairwise(path)]
    apart: Field = np.min(pieces, axis=0)
    return apart


def smooth(path: Path) -> Path:
    """Round a path's corners by cutting them again and again (Chaikin)."""
    for _ in range(3):
        cuts = [
            (a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part)
            for a, b in pairwise(path)
            for part in (0.25, 0.75)
        ]
        path = [path[0], *cuts, path[-1]]
    return path


def sphere(
    x: float, y: float, radius: float, grid: Sequence[Field] = (X, Y)
) -> tuple[Field, Field, Field]:
    """A ball's pixels, its light from 0 to 1, and the lamp's gleam on it from 0 to 1."""
    u, v = (grid[0] - x) / radius, (grid[1] - y) / radius
    w = np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
    facing = u * _LAMP[0] + v * _LAMP[1] + w * _LAMP[2]
    bounced = np.clip(v, 0, 1) * (1 - w) ** 2 * 0.35
    gleam = np.clip(1.6 - np.hypot(u + 0.46, (v + 0.6) * 1.3) * 7, 0, 1)
    return u * u + v * v <= 1, np.clip(0.22 + 0.78 * facing, 0, 1) + bounced, gleam


def save(name: str, picture: Field) -> None:
    sprite_files.save(f"pool/{name}", picture)
