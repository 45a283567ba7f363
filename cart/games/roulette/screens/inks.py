"""What each palette register holds, in palettes/roulette.pyxpal and roulette-wheel.pyxpal."""

from enum import IntEnum


class TableInk(IntEnum):
    """In monochrome the table's light registers are ink, and its dark ones paper."""

    BLACK, GREEN, SHADE, WALNUT, OAK, MAPLE, BRASS = range(7)
    # These eight are the table's. The wheel's palette has its turning ring in their place.
    RED, MAROON, ROSE, LIME, MAGENTA, PLUM, SILVER, SLATE = range(7, 15)
    RING = RED
    WHITE = 15
