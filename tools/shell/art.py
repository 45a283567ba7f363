"""Rebuild sprites/menu/ and sprites/page/: `python -m tools.shell.art`."""

from PIL import Image

from cart.core import assets
from tools.shell import icons, logo, thumbnails
from tools.shell.easel import CLEAR
from tools.sprite_files import save


def save_for_the_page(name: str, image: Image.Image) -> None:
    """Unlike the cartridge's own pictures, these have real transparency."""
    colours = bytes.fromhex("".join(assets.lines("palettes/shell.pyxpal")))
    indexed = Image.frombytes("P", image.size, image.tobytes())
    indexed.putpalette(colours.ljust(768, b"\0"))
    indexed.save(assets.path(f"sprites/page/{name}.png"), transparency=CLEAR)


def main() -> None:
    save_for_the_page("logo", logo.logo())
    save_for_the_page("icon", icons.icon())
    save("menu/small_logo", logo.logo(0.8))
    for draw in (logo.logo, logo.floor, logo.daily, icons.disk, icons.dos, icons.gem):
        save(f"menu/{draw.__name__}", draw())
    gem_icons = icons.cabinet, icons.trash, icons.program, icons.document, icons.bee
    for draw in (*thumbnails.ALL, *gem_icons):
        save(f"menu/{draw.__name__}", draw())


if __name__ == "__main__":
    main()
