"""The WORLD Name Game: name the capital at the centre of the map."""

from cart.games.world.atlas import Capital, capitals
from cart.games.world.marking import is_correct

__all__ = ["Capital", "capitals", "is_correct"]
