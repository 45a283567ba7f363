"""Saving a picture of pens as a PNG file of sprites/, in the colours of sprites/colours.txt."""

from typing import Any

import numpy as np
from PIL import Image

from cart.core import assets
from cart.machine.palette import CLEAR
from cart.machine.sprites import colours_of

TRANSPARENT = 255  # what the painting tools use for CLEAR


def save(name: str, pens: Any) -> None:
    """Write sprites/NAME.png from an array of pens, or from a Pillow image of them."""
    picture, colours = np.asarray(pens).astype(np.uint8), colours_of(name)
    picture[picture == TRANSPARENT] = CLEAR
    used, indices = np.unique(picture, return_inverse=True)
    if missing := sorted(set(used.tolist()) - colours.keys()):
        raise ValueError(f"sprites/colours.txt gives {name} no colour for the pens {missing}")
    image = Image.fromarray(indices.reshape(picture.shape).astype(np.uint8))
    image.putpalette(b"".join(colours[pen].to_bytes(3) for pen in used))
    image.save(assets.path(f"sprites/{name}.png"), optimize=True)
