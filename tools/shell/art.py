"""Rebuild sprites/menu/: `python -m tools.shell.art`."""

from PIL import Image

from cart.core import assets
from tools.shell import icons, logo, thumbnails
from tools.shell.easel import CLEAR


def save(name: str, image: Image.Image, palette: str) -> None:
    colours = bytes.fromhex("".join(assets.lines(f"palettes/{palette}.pyxpal")))
    indexed = Image.frombytes("P", image.size, image.tobytes())
    indexed.putpalette(colours.ljust(768, b"\0"))
    indexed.save(assets.path(f"sprites/menu/{name}.png"), transparency=CLEAR)


def main() -> None:
    save("logo", logo.logo(), "shell")
    save("small_logo", logo.logo(0.8), "shell")
    save("floor", logo.floor(), "intro")
    for draw in (icons.disk, icons.icon, icons.dos, icons.gem, logo.daily, *thumbnails.ALL):
        save(draw.__name__, draw(), "shell")
    for draw in (icons.cabinet, icons.trash, icons.program, icons.document, icons.bee):
        save(draw.__name__, draw(), "tos")


if __name__ == "__main__":
    main()
