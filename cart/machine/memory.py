"""A Pyxel image's pixels, for Python to read and write."""

import pyxel


def pixels_of(image: pyxel.Image) -> memoryview:
    pointer = image.data_ptr()
    pointer.image = image  # the view keeps the pointer alive, but the pointer would not the image
    return memoryview(pointer).cast("B")
