"""Paint the wheel: `python -m tools.roulette.wheel` rebuilds its pictures in sprites/roulette.

The ring is painted in slices of eight registers, so that rotating those turns it.
"""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.inks import TableInk
from cart.machine.palette import one_dot
from tools import one_bit
from tools.one_bit import INK, PAPER
from tools.roulette import paint
from tools.roulette.tracer import (
    EYE,
    NOTHING,
    Ball,
    Band,
    Floats,
    Hits,
    Ints,
    Solid,
    column,
    dot,
    rays,
    trace,
    unit,
)

CLOTH, SIDE, RIM, TRACK, APRON, GAP, TRIM, NUMBERS, WALL, POCKETS, CONE, TURRET, ARM = range(13)
WOOD = (
    TableInk.BLACK,
    TableInk.WALNUT,
    TableInk.OAK,
    TableInk.MAPLE,
    TableInk.BRASS,
    TableInk.WHITE,
)
LANE = 0.0135  # the width of a streak, in radii of the bowl
SCREEN = (0, 0, 320, 200)
LAMP = unit(column(-0.45, 0.12, 0.85))
# Two strip lights that the varnish and the brass reflect.
GLEAMS = (unit(column(-0.62, 0.42, 0.66)), unit(column(0.75, -0.15, 0.62)))


def _lathe(material: int, *points: tuple[float, float]) -> list[Solid]:
    return [Band(material, start, end) for start, end in pairwise(points)]


def _bowl() -> list[Solid]:
    lip, top = shape.LIP
    arc = [math.pi * step / 12 for step in range(13)]
    rim = [((1 + lip + (1 - lip) * math.cos(a)) / 2, top + 0.016 * math.sin(a)) for a in arc]
    return [
        *_lathe(CLOTH, (9, -0.046), (0.93, -0.045)),
        *_lathe(TRIM, (0.975, -0.046), (0.978, -0.032)),
        *_lathe(SIDE, (0.970, -0.032), (0.988, 0.0), (0.992, 0.04), (0.985, top - 0.016)),
        *_lathe(RIM, (0.985, top - 0.016), *rim[:-4]),
        *_lathe(TRIM, *rim[-5:-2]),
        *_lathe(GAP, *rim[-3:], (0.933, 0.088)),
        *_lathe(TRACK, (0.933, 0.088), shape.TRACK_TOP, (0.908, 0.061), (0.878, 0.056)),
        *_lathe(GAP, (0.878, 0.056), shape.APRON_TOP),
        *_lathe(APRON, shape.APRON_TOP, shape.APRON_FOOT),
        *_lathe(GAP, shape.APRON_FOOT, (0.758, 0.025)),
        *_lathe(TRIM, (0.758, 0.025), shape.NUMBERS_TOP),
        *_lathe(NUMBERS, shape.NUMBERS_TOP, shape.NUMBERS_FOOT),
        *_lathe(TRIM, shape.NUMBERS_FOOT, (0.597, 0.011)),
        *_lathe(WALL, (0.597, 0.011), shape.POCKETS_TOP),
        *_lathe(POCKETS, shape.POCKETS_TOP, shape.POCKETS_FOOT),
        *_lathe(WALL, shape.POCKETS_FOOT, (0.468, 0.006)),
        *_lathe(TRIM, (0.468, 0.006), shape.CONE_FOOT),
        *_lathe(CONE, shape.CONE_FOOT, shape.CONE_TOP, (0, 0.071)),
    ]


def _turret() -> list[Solid]:
    profile = (
        *((0.122, 0.068), (0.119, 0.080), (0.100, 0.089), (0.078, 0.092), (0.070, 0.104)),
        *((0.046, 0.116), (0.032, 0.136), (0.029, 0.156), (0.046, 0.166), (0.050, 0.178)),
        *((0.046, 0.192), (0.026, 0.202), (0.015, 0.214), (0.013, 0.245)),
    )
    return [*_lathe(TURRET, *profile), Ball(TURRET, (0, 0, 0.262), 0.029)]


def _arms(turn: float) -> Iterator[Solid]:
    for arm in range(4):
        right, far = math.sin(turn + arm * math.pi / 2), math.cos(turn + arm * math.pi / 2)
        for reach in np.linspace(0.05, 0.21, 36):
            yield Ball(ARM, (right * reach, far * reach, 0.18), 0.018 - 0.03 * reach)
        yield Ball(ARM, (right * 0.222, far * 0.222, 0.18), 0.026)


def _crowned() -> Iterator[list[Solid]]:
    """The whole wheel, for each image of the crown."""
    for image in range(shape.CROWN_IMAGES):
        yield [*_bowl(), *_turret(), *_arms(math.pi / 2 * image / shape.CROWN_IMAGES)]


def _is_lit(solids: list[Solid], hits: Hits) -> NDArray[np.bool_]:
    return np.asarray(trace(solids, hits.point + hits.normal * 0.004, LAMP).material == NOTHING)


def _polar(hits: Hits) -> tuple[Floats, Floats]:
    right, far, _ = hits.point
    return np.arctan2(right, far) / math.tau % 1 * shape.TURN, np.hypot(right, far)


def _shades(solids: list[Solid], hits: Hits, ray: Floats) -> Floats:
    """How light each pixel is, in steps of WOOD."""
    ticks, radius = _polar(hits)
    angle, material = ticks / shape.TURN * math.tau, hits.material
    lit = _is_lit(solids, hits)
    light = dot(hits.normal, LAMP).clip(0) * lit
    mirror = ray - 2 * dot(ray, hits.normal) * hits.normal
    left, right = (dot(mirror, gleam).clip(0) for gleam in GLEAMS)
    grain = np.sin(radius * 260 + 2.2 * np.sin(angle * 5) + 1.3 * np.sin(angle * 13 + radius * 40))
    seam = np.abs((ticks + shape.TURN / 16) % (shape.TURN / 8) - shape.TURN / 16) * radius < 0.45
    shades = {
        CLOTH: (3.55 - 1.75 * radius) * np.where(lit, 1, 0.3),
        SIDE: 0.55 + 2.2 * light + 0.2 * np.sin(hits.point[2] * 210 + 2 * np.sin(angle * 9)),
        RIM: 0.5 + 1.55 * light + 0.2 * grain + 2.6 * left**14 + 1.5 * right**14,
        TRACK: 1.3 + 1.9 * light + 1.5 * left**12 + 1.0 * right**8,
        APRON: 0.5 + 1.45 * light + 0.24 * grain + 1.3 * left**10 - 1.0 * seam,
        GAP: 0.3 + 0.5 * light,
        TRIM: 3.85 + 0.75 * np.cos(2 * angle + 1.7),
        WALL: 0.2 + 1.2 * light,
        CONE: 0.35 + light * (1.15 + 0.22 * grain) + 1.35 * left**4 + 1.3 * right**3 * lit,
        TURRET: 1.9 + 1.6 * light + 1.9 * left**7 + 1.7 * right**7 + 0.3 * mirror[2],
        ARM: 2.9 + 1.3 * light + 1.4 * left**9 + 0.8 * right**9,
    }
    return np.select([material == kind for kind in shades], list(shades.values()))


def _diamonds(hits: Hits) -> Ints:
    """Brass studs on the apron, alternately along it and across it, each with four facets."""
    ticks, radius = _polar(hits)
    ink = np.full(radius.shape, paint.CLEAR)
    for index, place in enumerate(shape.DIAMONDS):
        length, width = (0.062, 0.025) if index % 2 else (0.028, 0.042)
        heading = place / shape.TURN * math.tau
        along = (ticks - place) / shape.TURN * math.tau * radius / length
        across = (radius - shape.ON_DIAMOND) / width
        leftward = -np.sign(along) * math.cos(heading) - np.sign(across) * math.sin(heading)
        backward = -np.sign(along) * math.sin(heading) + np.sign(across) * math.cos(heading)
        facing = leftward + 0.4 * backward
        facet = np.select(
            [facing > 0.7, facing > -0.7], [TableInk.WHITE, TableInk.BRASS], TableInk.MAPLE
        )
        size = np.abs(along) + np.abs(across)
        ink = np.select([size < 1, size < 1.3], [facet, TableInk.WALNUT], ink)
    return np.where(hits.material == APRON, ink, paint.CLEAR)


def picture(solids: list[Solid], box: tuple[int, int, int, int]) -> tuple[Ints, Ints]:
    """The registers and the materials of a part of the screen."""
    size, ray = (box[3], box[2]), rays(*box, scale=1)
    hits = trace(solids, EYE, ray)
    shade, material = _shades(solids, hits, ray).reshape(size), hits.material.reshape(size)
    slices = (_polar(hits)[0] // shape.SLICE).astype(np.int64).reshape(size)
    diamonds = _diamonds(hits).reshape(size)
    choices = (
        (diamonds != paint.CLEAR, diamonds),
        (np.isin(material, (NUMBERS, POCKETS)), TableInk.RING + slices % shape.RING_REGISTERS),
        (
            material == CLOTH,
            paint.dither(shade, (TableInk.BLACK, TableInk.SHADE, TableInk.GREEN), 0.8),
        ),
        (np.isin(material, (TRIM, TURRET, ARM)), paint.dither(shade, WOOD, 0.0)),
    )
    registers = paint.dither(shade, WOOD)
    for where, what in choices:
        registers[where] = what[where]
    return registers, material


def crowns() -> Ints:
    """The crown's images, one above the other, each with its outline and its shadow on the cone."""
    bare, _ = picture(_bowl(), shape.CROWN_BOX)
    images = []
    for solids in _crowned():
        registers, material = picture(solids, shape.CROWN_BOX)
        for part in np.isin(material, (TURRET, ARM)), material == ARM:
            registers[(np.roll(part, 1, axis=0) | np.roll(part, 1, axis=1)) & ~part] = (
                TableInk.BLACK
            )
        shown = np.isin(material, (TURRET, ARM)) | (registers != bare)
        images.append(np.where(shown, registers, paint.CLEAR))
    return np.concatenate(images)


def one_bit_picture(solids: list[Solid], box: tuple[int, int, int, int]) -> tuple[Ints, Ints]:
    """The pens and the materials in high resolution: a halftone, with a line round each part."""
    size, ray = (2 * box[3], 2 * box[2]), rays(*box, scale=2)
    hits = trace(solids, EYE, ray)
    shade, material = _shades(solids, hits, ray).reshape(size), hits.material.reshape(size)
    ticks = _polar(hits)[0].reshape(size)
    is_lit = _is_lit(solids, hits).reshape(size)
    tone = np.select(
        [material == CLOTH, material == GAP, material == TRIM, np.isin(material, (TURRET, ARM))],
        [np.where(is_lit, 1, 0.5), 0, 1, (shade - 2.2) / 1.9],
        np.interp(shade, (0.4, 1.2, 2.0, 2.9), (0.05, 0.4, 0.8, 1)),
    )
    pens = one_bit.halftone(tone)
    diamonds = _diamonds(hits).reshape(size)
    studs = diamonds != paint.CLEAR
    pens[studs] = np.where(np.isin(diamonds, (TableInk.WHITE, TableInk.BRASS)), PAPER, INK)[studs]
    ring = np.isin(material, (NUMBERS, POCKETS))
    y, x = np.indices(size)
    first = np.take([one_dot(TableInk.RING, corner) for corner in range(4)], y % 2 * 2 + x % 2)
    pens[ring] = (first + ticks // shape.SLICE % shape.RING_REGISTERS)[ring]
    pens[one_bit.borders(material) | one_bit.rim(studs)] = INK
    return pens, material


def one_bit_crowns() -> Ints:
    bare, _ = one_bit_picture(_bowl(), shape.CROWN_BOX)
    images = []
    for solids in _crowned():
        pens, material = one_bit_picture(solids, shape.CROWN_BOX)
        crown = np.isin(material, (TURRET, ARM))
        outline = one_bit.grown(crown) & ~crown
        pens[outline] = INK
        images.append(np.where(crown | outline | (pens != bare), pens, one_bit.CLEAR))
    return np.concatenate(images)


def blur(scale: int) -> Ints:
    """The ring at speed, and nothing else: streaks in which the registers cover half a turn.

    Each lane of the ring is shifted a little, so that a highlight has a ragged head and tail. The
    numerals and the frets leave still bands of light, as they would on a photograph.
    """
    size = (scale * SCREEN[3], scale * SCREEN[2])
    hits = trace(_bowl(), EYE, rays(*SCREEN, scale=scale))
    ticks, radius = (each.reshape(size) for each in _polar(hits))
    material, (y, x) = hits.material.reshape(size), np.indices(size)
    lane = np.floor(radius / LANE)
    shift = 1.1 * ((lane * 0.618) % 1 - 0.5)
    middle = (shape.STREAK - shape.POCKET) / 2  # so that a zero lies in the middle of its streak
    along = (ticks + middle) / shape.STREAK + shift - 0.5
    streaks = paint.dither(along + 8, [*range(shape.RING_REGISTERS)] * 4, 0.5)
    sheen = np.cos(ticks / shape.TURN * math.tau * 2 + 1.7)
    numerals = np.abs(np.abs(radius - shape.ON_NUMBER) - 0.018) < 0.0035 * (1.2 + sheen) / scale
    frets = np.abs(np.abs(radius - shape.IN_POCKET) - 0.022) < 0.003 * (1.2 + sheen) / scale
    if scale == 1:
        pens = np.select([numerals, frets], [TableInk.MAPLE, TableInk.OAK], TableInk.RING + streaks)
    else:
        first = np.take([one_dot(TableInk.RING, corner) for corner in range(4)], y % 2 * 2 + x % 2)
        pens = np.select([one_bit.borders(material), numerals], [INK, PAPER], first + streaks)
    return np.where(np.isin(material, (NUMBERS, POCKETS)), pens, paint.CLEAR)


def main() -> None:
    paint.save(picture(_bowl(), SCREEN)[0], "wheel")
    paint.save(blur(1), "wheel-blur")
    one_bit.save_picture(one_bit_picture(_bowl(), SCREEN)[0], "roulette/wheel")
    one_bit.save_picture(blur(2), "roulette/wheel-blur")
    rows = shape.CROWN_SHEET * shape.CROWN_BOX[3]
    for number, sheet in enumerate(np.split(crowns(), [rows]), 1):
        paint.save(sheet, f"crown-{number}")
    for number, sheet in enumerate(np.split(one_bit_crowns(), [2 * rows]), 1):
        one_bit.save_picture(sheet, f"roulette/crown-{number}")


if __name__ == "__main__":
    main()
