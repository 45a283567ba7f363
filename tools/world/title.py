"""Redraw the title page, the turning globe's tables and the text pages' block art.

Needs the DejaVu fonts (Debian's fonts-dejavu): python -m tools.world.title
"""

from collections.abc import Callable
from itertools import product
from math import asin, cos, degrees, radians, sin, sqrt

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from cart.core import assets
from cart.core.geometry import Point
from cart.core.rng import Rng
from cart.games.world.raster import raster
from cart.games.world.screens import block_art, globe
from cart.games.world.screens.layout import GLOBE, MISSED_MAP, TITLE_PANEL
from cart.machine.modes import EGA
from cart.machine.text import Ink
from tools import sprite_files

Pens = NDArray[np.uint8]
Place = tuple[float, float]  # latitude and longitude

BLACK, NIGHT, DEEP, SEA, SKY = range(5)
BROWN, ORANGE, YELLOW, RED, _, DARK_GREY, GREY, WHITE = range(8, 16)

SIZE = (640, 350)
LOGO_X = 466
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
SUN = (-0.52, -0.42, 0.74)
ASPECT = EGA.pixel_aspect
HEMISPHERE = Point(18, 15)  # half-blocks, which on the monitor are 8 wide and 9.6 high


def dithered(level: NDArray[np.float64]) -> NDArray[np.intp]:
    rows, columns = np.indices(level.shape)
    return np.asarray(np.floor(level + BAYER[rows % 4, columns % 4]), np.intp)


def save(name: str, pens: NDArray[np.integer]) -> None:
    sprite_files.save(f"world/{name}", pens)


def stencil(text: str, face: str, size: int, x: int, y: int) -> Image.Image:
    """Drawn with square pixels, and then fitted to the EGA's rows."""
    image = Image.new("L", (SIZE[0], round(SIZE[1] * ASPECT)))
    letters = ImageFont.truetype(face, size)
    ImageDraw.Draw(image).text((x, y * ASPECT), text, 255, letters, anchor="ms")
    image = image.resize(SIZE, Image.Resampling.LANCZOS)
    return image.point(lambda level: 255 * (level > 120))


def letter(
    page: Pens, text: str, face: str, size: int, y: int, ramp: list[int], depth: list[int]
) -> None:
    """Letters that run through the ramp from top to bottom, on a side of `depth`."""
    image = stencil(text, face, size, LOGO_X, y)
    front = np.array(image) > 0
    rim = np.array(image.filter(ImageFilter.MaxFilter(3))) > 0
    for step, pen in reversed(list(enumerate(depth, 1))):
        page[np.roll(rim, (step, step), (0, 1))] = pen
    page[rim] = BLACK
    top, bottom = np.flatnonzero(front.any(axis=1))[[0, -1]]
    level = ((np.indices(page.shape)[0] - top) / (bottom - top)).clip(0, 1) * (len(ramp) - 1)
    page[front] = np.array(ramp)[dithered(level)][front]
    page[front & ~np.roll(front, 1, 0)] = WHITE


def title_page() -> Pens:
    y, x = np.indices(SIZE[::-1])
    east, south = x - GLOBE.centre.x + 0.5, (y - GLOBE.centre.y + 0.5) * GLOBE.w / GLOBE.h
    height = np.hypot(east, south) - GLOBE.w / 2
    sunward = -(east + south) / GLOBE.w
    air = 4 * np.exp(-height.clip(0) / (7 + 6 * sunward.clip(-0.8, 0.8)))
    dusk = ((y - 190) / 110).clip(0, 1) ** 2 * 1.5
    page: Pens = dithered(np.maximum(air, dusk).clip(0, 4)).astype(np.uint8)

    rng = Rng(1989, "stars")
    for star in range(260):
        column, row = rng.between(3, 636), rng.between(3, TITLE_PANEL.y - 20)
        if height[row, column] > 14:
            if star % 26 == 0:
                page[row - 2 : row + 3, column] = page[row, column - 2 : column + 3] = SEA
            page[row, column] = (WHITE, DARK_GREY, SKY, DARK_GREY, GREY, SEA)[star % 26 % 6]

    italic, bold = "DejaVuSerif-BoldItalic.ttf", "DejaVuSerif-Bold.ttf"
    cool = [WHITE, WHITE, SKY]
    letter(page, "The", italic, 38, 70, cool, [DEEP] * 2)
    letter(page, "WORLD", bold, 70, 128, [WHITE, YELLOW, YELLOW, ORANGE, BROWN], [RED] * 5)
    letter(page, "Name Game", italic, 44, 175, cool, [DEEP] * 3)
    return page


def surface(lat: float, lon: float) -> int:
    code = raster().code_at(lat, lon)
    if code in ("AQ", "GL") or lat > 84:
        return globe.ICE
    code = "US" if code.startswith("US-") else code
    return raster().tints["today"][code] if code else globe.WATER


def globe_map() -> Pens:
    """One row for each of the globe's rows of pixels, and all the way round."""
    step = 360 / globe.MERIDIANS
    lats = [degrees(asin(1 - (2 * row + 1) / GLOBE.h)) for row in range(GLOBE.h)]
    lons = [(column + 0.5) * step - 180 for column in range(globe.MERIDIANS)]
    pens = np.array([[surface(lat, lon) for lon in lons] for lat in lats], np.uint8)
    lines = np.zeros(pens.shape, bool)
    lines[:, :: globe.MERIDIANS // 12] = True
    for parallel in range(-60, 61, 30):
        lines[np.argmin(np.abs(np.array(lats) - parallel))] = True
    pens[lines & (pens == globe.WATER)] = globe.GRID
    return pens


def lens_and_light() -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each pixel, which meridian of the near side it shows, and how brightly."""
    rows, columns = np.indices((GLOBE.h, GLOBE.w)) * 2 + 1
    x, y = columns / GLOBE.w - 1, rows / GLOBE.h - 1
    inside = x * x + y * y < 1
    z = np.sqrt((1 - x * x - y * y).clip(0))
    lens = ((np.arctan2(x, z) / np.pi + 0.5) * globe.NEAR_SIDE).astype(np.intp)
    sun = SUN[0] * x + SUN[1] * y + SUN[2] * z
    light = dithered(np.interp(sun, [-0.35, -0.05, 0.1, 0.3, 0.5, 0.9, 1], [0, 1, 1, 2, 2, 2, 3]))
    lens = np.where(inside, lens.clip(0, globe.NEAR_SIDE - 1), globe.NEAR_SIDE)
    return lens, np.where(inside, light.clip(0, 3), 0) * globe.LIGHT_STEP


def is_mostly_land(column: int, row: int, place: Callable[[float, float], Place]) -> bool:
    fifths = (0.1, 0.3, 0.5, 0.7, 0.9)
    places = (place(column + u, row + v) for u, v in product(fifths, fifths))
    return sum(bool(raster().code_at(*at)) for at in places) >= 10


def hemisphere(lat: float, lon: float) -> str:
    def on_ball(column: float, row: float) -> tuple[float, float, float]:
        x, y = 2 * column / HEMISPHERE.x - 1, 1 - 2 * row / HEMISPHERE.y
        return x, y, sqrt(max(0, 1 - x * x - y * y))

    def place(column: float, row: float) -> Place:
        (x, y, z), tilt = on_ball(column, row), radians(lat)
        up, out = y * cos(tilt) + z * sin(tilt), z * cos(tilt) - y * sin(tilt)
        return degrees(asin(max(-1, min(1, up)))), lon + degrees(np.arctan2(x, out))

    def dot(column: int, row: int) -> str:
        x, y, z = on_ball(column + 0.5, row + 0.5)
        if not z:
            return "."
        if is_mostly_land(column, row, place):
            return f"{Ink.GREEN:x}"
        return f"{Ink.LIGHT_BLUE if np.dot((x, -y, z), SUN) > 0.25 else Ink.BLUE:x}"

    across, down = range(HEMISPHERE.x), range(HEMISPHERE.y)
    return "\n".join("".join(dot(column, row) for column in across) for row in down)


def flat_map() -> str:
    width, height = MISSED_MAP.w, 2 * MISSED_MAP.h

    def place(column: float, row: float) -> Place:
        lat = block_art.NORTH + (block_art.SOUTH - block_art.NORTH) * row / height
        return lat, block_art.WEST + 360 * column / width

    return "\n".join(
        "".join(f"{Ink.GREEN:x}" if is_mostly_land(x, y, place) else "." for x in range(width))
        for y in range(height)
    )


def main() -> None:
    save("title", title_page())
    save("globe-map", globe_map())
    lens, light = lens_and_light()
    save("globe-lens", lens)
    save("globe-light", light)
    assets.path("sprites/world/block-art.txt").write_text(
        "# Dots of half a cell, each an ink. Made by `python -m tools.world.title`.\n"
        f"[west]\n{hemisphere(10, -82)}\n[east]\n{hemisphere(12, 38)}\n[flat]\n{flat_map()}\n"
    )


if __name__ == "__main__":
    main()
