"""The projection: which part of the globe each pixel of a map shows.

Parallels are level and evenly spaced. Each is drawn at the mean of its own true scale and the
centre's (Winkel's first projection), so shapes are true at the centre, the poles are lines, and
the date line is a meridian like any other.
"""

from dataclasses import dataclass, replace
from math import cos, radians

SPANS = {1: 80, 2: 40, 3: 20, 4: 10, 5: 5}  # degrees of latitude, by map size
_FARTHEST_LAT = 80


def _cos(degrees: float) -> float:
    # It is rounded, because the last bits of a cosine differ between platforms.
    return round(cos(radians(degrees)) * 4096) / 4096


def wrapped(lon: float) -> float:
    return (lon + 180) % 360 - 180


@dataclass(frozen=True)
class MapView:
    lat: float
    lon: float
    span: float
    width: int = 1
    height: int = 1
    aspect: float = 1  # a pixel's height over its width, on the monitor
    true_at: float | None = None  # the latitude of true shapes, if not the centre's

    @property
    def scale(self) -> float:
        """Rows to a degree of latitude."""
        return self.height / self.span

    def scale_along(self, lat: float) -> float:
        """Columns to a degree of longitude."""
        standard = self.lat if self.true_at is None else self.true_at
        return self.scale * self.aspect * (_cos(standard) + _cos(lat)) / 2

    def lat_at(self, y: int) -> float:
        return self.lat - (y - self.height // 2) / self.scale

    def place(self, lat: float, lon: float) -> tuple[int, int]:
        """The pixel of a place, which may be off the map."""
        x = self.width // 2 + round(wrapped(lon - self.lon) * self.scale_along(lat))
        return x, self.height // 2 + round((self.lat - lat) * self.scale)

    def panned(self, east: int, south: int) -> "MapView":
        """The view, moved by so many pixels."""
        lat = max(-_FARTHEST_LAT, min(_FARTHEST_LAT, self.lat - south / self.scale))
        return replace(self, lat=lat, lon=wrapped(self.lon + east / self.scale_along(self.lat)))
