"""The small picture of each game in the menu."""

import math

from PIL import Image

from cart.games.world.raster import raster
from cart.shell.backdrop import BLACK, BLUE, BROWN, GREEN, NIGHT, RED, SILVER, SLATE, WHITE, YELLOW
from tools.shell.easel import easel, stamp

WIDTH, HEIGHT = 64, 28

_RANKS = (
    "X.XXX X.X.X X.X.X X.X.X X.XXX",
    "...X ...X ...X X..X .XX.",
    ".XX. X..X X..X X.X. .X.X",
    "X..X X.X. XX.. X.X. X..X",
    ".XX. X..X XXXX X..X X..X",
)
_SPADE = "...X... ..XXX.. .XXXXX. XXXXXXX XXXXXXX .X.X.X. ..XXX.."
_HEART = ".XX.XX. XXXXXXX XXXXXXX XXXXXXX .XXXXX. ..XXX.. ...X..."
_CLUB = "..XXX.. ..XXX.. XX.X.XX XXXXXXX XX.X.XX ...X... ..XXX.."
_DIAMOND = "...X... ..XXX.. .XXXXX. XXXXXXX .XXXXX. ..XXX.. ...X..."


def poker() -> Image.Image:
    image, draw = easel(WIDTH, HEIGHT, GREEN)
    suits = (_CLUB, _DIAMOND, _SPADE, _HEART, _SPADE)
    for at, (rank, suit) in enumerate(zip(_RANKS, suits, strict=True)):
        x, y, ink = 2 + 11 * at, (4, 2, 1, 2, 4)[at], RED if at % 2 else BLACK
        draw.rounded_rectangle((x, y, x + 15, y + 22), 2, WHITE, BLACK)
        stamp(draw, x + 3, y + 3, rank, ink)
        stamp(draw, x + (5 if at == 4 else 3), y + 11, suit, ink)
    return image


def roulette() -> Image.Image:
    image, draw = easel(WIDTH, HEIGHT, GREEN)
    draw.ellipse((2, 3, 61, 27), BLACK)
    draw.ellipse((2, 0, 61, 24), BROWN, YELLOW)
    for x in range(WIDTH):
        for y in range(HEIGHT):
            across, down = (x - 31.5) / 25, (y - 12.5) / 9.5
            if 0.6 < math.hypot(across, down) < 1:
                pocket = int(math.atan2(down, across) / math.tau * 18 + 20.5) % 18
                draw.point((x, y), GREEN if pocket in (0, 9) else RED if pocket % 2 else BLACK)
    draw.ellipse((16, 7, 47, 18), BROWN, YELLOW)
    draw.ellipse((28, 11, 35, 14), YELLOW)
    draw.rectangle((31, 4, 32, 12), YELLOW)
    draw.line((26, 6, 37, 6), WHITE)
    stamp(draw, 42, 17, ".XX. XXXX .XX.", WHITE)
    return image


def pool() -> Image.Image:
    image, draw = easel(WIDTH, HEIGHT, BROWN)
    draw.rectangle((3, 3, 60, 24), GREEN)
    for x in (1, 30, 58):
        for y in (1, 22):
            draw.ellipse((x, y, x + 4, y + 4), BLACK)
    draw.point([(x, y) for x in (11, 17, 23, 40, 46, 52) for y in (1, 26)], WHITE)
    draw.line((0, 20, 12, 16), YELLOW)
    balls = [(16, 12, WHITE), (39, 12, YELLOW), (43, 9, RED), (43, 15, BLUE)]
    for x, y, pen in [*balls, (47, 6, SILVER), (47, 12, BLACK), (47, 18, RED)]:
        draw.ellipse((x + 1, y + 1, x + 5, y + 5), NIGHT)
        draw.ellipse((x, y, x + 4, y + 4), pen)
        draw.point((x + 1, y + 1), WHITE)
    return image


def world() -> Image.Image:
    image, draw = easel(WIDTH, HEIGHT, BLUE)
    draw.point([(x, y) for x in range(0, WIDTH, 2) for y in (7, 16, 25)], SLATE)
    samples = [(dx / 3, dy / 3) for dx in range(3) for dy in range(3)]
    for x in range(WIDTH):
        for y in range(HEIGHT):
            places = ((78 - (y + dy) * 4.8, -165 + (x + dx) * 5.35) for dx, dy in samples)
            if sum(bool(raster().code_at(*place)) for place in places) > 3:
                draw.point((x, y), YELLOW)
    stamp(draw, 32, 10, ".XXX. X...X X.X.X X...X .XXX.", RED)
    return image


ALL = (poker, roulette, pool, world)
