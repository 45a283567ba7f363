"""Polygons from TopoJSON and GeoJSON files, and the raster cells that they cover."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cart.games.world.raster import CELLS, COLUMNS, ROWS

Ring = NDArray[np.float64]  # of (longitude, latitude)
Polygon = list[Ring]  # the outline, then its holes
Cells = tuple[NDArray[np.intp], NDArray[np.intp]]  # rows and columns, as an index into a grid


@dataclass(frozen=True)
class Shape:
    id: str
    name: str
    polygons: list[Polygon]

    def cells(self) -> Cells:
        rows, columns = zip(*map(cells_inside, self.polygons), strict=True)
        return np.concatenate(rows), np.concatenate(columns)


def _parts(geometry: dict[str, Any], key: str) -> list[Any]:
    return [geometry[key]] if geometry["type"] == "Polygon" else geometry.get(key, [])


def topojson(file: Path, layer: str) -> Iterator[Shape]:
    topology = json.loads(file.read_text(encoding="utf-8"))
    scale, origin = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + origin for arc in topology["arcs"]]
    for geometry in topology["objects"][layer]["geometries"]:
        polygons = [
            [np.vstack([arcs[n] if n >= 0 else arcs[~n][::-1] for n in ring]) for ring in polygon]
            for polygon in _parts(geometry, "arcs")
        ]
        name = geometry.get("properties", {}).get("name", "")
        yield Shape(geometry.get("id", ""), name, polygons)


def geojson(file: Path) -> Iterator[Shape]:
    for feature in json.loads(file.read_text(encoding="utf-8"))["features"]:
        parts = _parts(feature["geometry"], "coordinates")
        polygons = [[np.array(ring) for ring in polygon] for polygon in parts]
        yield Shape("", feature["properties"]["name"] or "", polygons)


def in_cells(ring: Ring) -> Ring:
    """A ring as (column, row), running on past the date line instead of jumping back."""
    lon, lat = np.unwrap(ring[:, 0], period=360), ring[:, 1]
    if abs(lon[-1] - lon[0]) > 180:  # It circles the globe, so it is closed at the south pole.
        lon = np.append(lon, [lon[-1], lon[0], lon[0]])
        lat = np.append(lat, [-90, -90, lat[0]])
    return np.column_stack([(lon + 180) * CELLS, (90 - lat) * CELLS])


def cells_inside(polygon: Polygon) -> Cells:
    """The cells whose centres are inside, by the even-odd rule."""
    rings = [in_cells(ring) for ring in polygon]
    for hole in rings[1:]:
        hole[:, 0] += COLUMNS * round((rings[0][:, 0].mean() - hole[:, 0].mean()) / COLUMNS)
    x0, y0 = np.vstack([ring[:-1] for ring in rings]).T
    x1, y1 = np.vstack([ring[1:] for ring in rings]).T
    rows, columns = [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    for row in range(max(0, int(y0.min())), min(ROWS, int(y0.max()) + 1)):
        y = row + 0.5
        cut = (y0 <= y) != (y1 <= y)
        xs = x0[cut] + (y - y0[cut]) * (x1[cut] - x0[cut]) / (y1[cut] - y0[cut])
        for left, right in np.ceil(np.sort(xs) - 0.5).astype(int).reshape(-1, 2):
            columns.append(np.arange(left, right) % COLUMNS)
            rows.append(np.full(right - left, row))
    return np.concatenate(rows), np.concatenate(columns)
