"""How far from a capital the player pointed, and whether that is near enough."""

from math import asin, cos, radians, sin, sqrt

from cart.games.world.atlas import STATES, Capital

_EARTH_RADIUS = 6371  # km


def kilometres(lat: float, lon: float, capital: Capital) -> int:
    """The great-circle distance, to the nearest 10 km. A pixel of the map is larger than that."""
    north, east = radians(lat - capital.lat), radians(lon - capital.lon)
    parallels = cos(radians(lat)) * cos(radians(capital.lat))
    haversine = sin(north / 2) ** 2 + parallels * sin(east / 2) ** 2
    return 10 * round(2 * _EARTH_RADIUS * asin(sqrt(min(haversine, 1))) / 10)


def near_enough(capital: Capital) -> int:
    """The greatest distance that counts as right, in km. It is less where capitals lie close."""
    return 250 if capital.part in ("Europe", STATES) else 500
