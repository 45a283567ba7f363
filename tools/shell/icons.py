"""The floppy disk, large and small, the two machines, and the icons of the ST's desktop."""

from PIL import Image, ImageDraw

from cart.core import assets
from cart.shell.backdrop import BLACK, BLUE, GREEN, NIGHT, RING, SILVER, SLATE, WHITE
from tools.shell.easel import CLEAR, easel, stamp

_PAPER, _INK = 0, 15  # in palettes/tos.pyxpal


def disk() -> Image.Image:
    image, draw = easel(37, 38)
    draw.polygon([(0, 0), (33, 0), (36, 3), (36, 37), (0, 37)], BLUE)
    draw.line([(36, 3), (36, 37), (0, 37)], NIGHT)
    draw.rectangle((6, 0, 29, 13), NIGHT)
    draw.rectangle((10, 0, 28, 12), SILVER)
    draw.line([(10, 12), (10, 0), (28, 0)], WHITE)
    draw.rectangle((21, 2, 25, 10), BLACK)
    draw.rectangle((4, 16, 32, 37), WHITE, NIGHT)
    for stripe in range(3):
        draw.rectangle((5, 17 + 2 * stripe, 31, 18 + 2 * stripe), RING + 1 + 2 * stripe)
    stamp(draw, 9, 25, "XX..XXXX...XXXX. XX.XX..XX.XX..XX X..XX..XX.XX..XX ....XXXX...XXXXX", BLACK)
    stamp(draw, 9, 29, "...XX..XX.....XX ...XX..XX.....XX ....XXXX...XXXX.", BLACK)
    draw.line((7, 34, 29, 34), SLATE)
    draw.rectangle((1, 33, 2, 34), BLACK)
    stamp(draw, 2, 2, ".X. XXX .X. .X.", NIGHT)
    return image


def icon() -> Image.Image:
    dots = "".join(assets.lines("sprites/icon.txt"))
    pens = bytes(CLEAR if dot == "." else int(dot, 16) for dot in dots)
    return Image.frombytes("L", (16, 16), pens).resize((64, 64), Image.Resampling.NEAREST)


def cabinet() -> Image.Image:
    image, draw = easel(32, 28)
    draw.polygon([(0, 8), (8, 0), (31, 0), (31, 19), (23, 27), (0, 27)], _PAPER, _INK)
    draw.line([(0, 8), (23, 8), (23, 27), (23, 8), (31, 0)], _INK)
    for card in (2, 4, 6):
        draw.line((10 - card, card, 27 - card, card), _INK)
    draw.rectangle((7, 12, 16, 16), _PAPER, _INK)
    draw.line([(7, 20), (7, 22), (16, 22), (16, 20)], _INK)
    return image


def trash() -> Image.Image:
    image, draw = easel(32, 28)
    draw.rectangle((12, 0, 19, 3), _PAPER, _INK)
    draw.rounded_rectangle((6, 3, 25, 27), 2, _PAPER, _INK)
    draw.rectangle((4, 3, 27, 6), _PAPER, _INK)
    for rib in (10, 14, 18, 22):
        draw.line([(rib - 1, 9), (rib, 10), (rib, 23), (rib - 1, 24)], _INK)
    return image


def program() -> Image.Image:
    image, draw = easel(32, 28)
    draw.rectangle((1, 2, 30, 26), _PAPER, _INK)
    draw.rectangle((1, 2, 30, 7), _INK)
    draw.point([(x, y) for x in range(3, 30, 2) for y in (4, 5)], _PAPER)
    draw.rectangle((4, 10, 27, 23), _PAPER, _INK)
    return image


def document() -> Image.Image:
    image, draw = easel(32, 28)
    draw.rectangle((10, 0, 28, 22), _PAPER, _INK)
    draw.polygon([(4, 4), (24, 4), (24, 21), (18, 27), (4, 27)], _PAPER, _INK)
    draw.line([(24, 21), (18, 21), (18, 27)], _INK)
    for y, right in (8, 20), (11, 20), (14, 17), (17, 20), (20, 14):
        draw.line((8, y, right, y), _INK)
    return image


def bee() -> Image.Image:
    image, draw = easel(18, 17)
    art = (
        "....X........... ....X.....XXXX.. .......XX.....X. XX...XX.X.....X. "
        "...XXXXXX....X.. ...XXXXXX.X.X... ..XXXXXXXXXX.... ..X.XXXXX..X.... "
        ".X..XXXX..XXXX.. .X...XXX.XX..XX. X....XX.XX..XXX. X...X.XXX..XX.X. "
        "X..X...X..XX..XX .XX....XXXX..XXX ........XX..XXXX .........XXXXXX."
    )
    for x in range(3):
        for y in range(3):
            stamp(draw, x, y - 1 + (y == 0), art, _PAPER)
    draw.polygon([(9, 4), (14, 2), (12, 6)], _PAPER)
    draw.polygon([(2, 10), (5, 8), (3, 13)], _PAPER)
    stamp(draw, 1, 0, art, _INK)
    return image


def _monitor(screen: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image, draw = easel(32, 23)
    draw.rounded_rectangle((4, 0, 27, 17), 2, SILVER)
    draw.line([(27, 2), (27, 15), (25, 17), (6, 17)], SLATE)
    draw.rectangle((6, 2, 25, 14), screen)
    return image, draw


def dos() -> Image.Image:
    image, draw = _monitor(BLACK)
    stamp(draw, 8, 4, ".X..X.. X.X..X. XXX...X X.X..X. X.X.X..", WHITE)
    draw.line((17, 8, 19, 8), RING)
    draw.rectangle((0, 18, 31, 22), SILVER)
    draw.line((0, 22, 31, 22), SLATE)
    draw.line((19, 20, 28, 20), BLACK)
    return image


def gem() -> Image.Image:
    image, draw = _monitor(GREEN)
    draw.line((6, 2, 25, 2), WHITE)
    draw.rectangle((7, 5, 9, 7), WHITE)
    draw.rectangle((7, 10, 9, 12), WHITE)
    draw.rectangle((13, 5, 23, 12), WHITE, BLACK)
    draw.line((13, 7, 23, 7), BLACK)
    draw.polygon([(2, 18), (29, 18), (31, 22), (0, 22)], SILVER)
    draw.point([(x, 20 + x // 2 % 2) for x in range(3, 29, 2)], SLATE)
    return image
