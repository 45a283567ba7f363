"""A picture to draw registers on."""

from PIL import Image, ImageDraw

CLEAR = 255


def easel(width: int, height: int, pen: int = CLEAR) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (width, height), pen)
    return image, ImageDraw.Draw(image)


def stamp(draw: ImageDraw.ImageDraw, x: int, y: int, art: str, pen: int) -> None:
    """Rows of X and dots, with spaces between them."""
    for down, row in enumerate(art.split()):
        draw.point([(x + across, y + down) for across, dot in enumerate(row) if dot == "X"], pen)
