"""The registers of palettes/shell.pyxpal, and a picture to draw them on."""

from PIL import Image, ImageDraw

BLACK, WHITE, SILVER, NIGHT, RED, GREEN, BROWN, YELLOW, BLUE, SLATE, RING = range(11)
CLEAR = 255


def easel(width: int, height: int, pen: int = CLEAR) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (width, height), pen)
    return image, ImageDraw.Draw(image)


def stamp(draw: ImageDraw.ImageDraw, x: int, y: int, art: str, pen: int) -> None:
    """Rows of X and dots, with spaces between them."""
    for down, row in enumerate(art.split()):
        draw.point([(x + across, y + down) for across, dot in enumerate(row) if dot == "X"], pen)
