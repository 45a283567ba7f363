"""Rebuild the site's icons and link preview from docs/pictures/: `python -m tools.web_pictures`."""

from pathlib import Path

from PIL import Image, ImageOps

ROOT = Path(__file__).resolve().parents[1]
SITE = ROOT / "cart" / "export" / "site"

_NIGHT = (16, 16, 40)
_ICON_DOTS = 16  # across the floppy
_ICON_SHARE = 0.57  # of the square, so that a round mask cuts nothing off
_PREVIEW = (1200, 630)
_PHOTO = (384, 288)
_MARGIN = 12
# Three photos above and the fourth below, beside the logo: each game's column and row.
_PLACES = {"poker": (0, 0), "roulette": (1, 0), "world": (2, 0), "pool": (2, 1)}


def _sprite(name: str) -> Image.Image:
    return Image.open(ROOT / "sprites" / "page" / f"{name}.png").convert("RGBA")


def icon(size: int) -> Image.Image:
    side = int(size * _ICON_SHARE) // _ICON_DOTS * _ICON_DOTS
    floppy = _sprite("icon").resize((side, side), Image.Resampling.NEAREST)
    square = Image.new("RGB", (size, size), _NIGHT)
    square.paste(floppy, ((size - side) // 2,) * 2, floppy)
    return square


def preview() -> Image.Image:
    card = Image.new("RGB", _PREVIEW, _NIGHT)
    across, down = _PHOTO[0] + _MARGIN, _PREVIEW[1] // 2
    for game, (column, row) in _PLACES.items():
        photo = Image.open(ROOT / "docs" / "pictures" / f"{game}.png").convert("RGB")
        small = ImageOps.pad(photo, _PHOTO, Image.Resampling.LANCZOS)
        card.paste(small, (_MARGIN + column * across, (down - _PHOTO[1]) // 2 + row * down))
    logo = ImageOps.scale(_sprite("logo"), 3, Image.Resampling.NEAREST)
    card.paste(logo, (_MARGIN, down + (down - logo.height) // 2), logo)
    return card.quantize(256, Image.Quantize.FASTOCTREE)


def main() -> None:
    for size in (192, 512):
        icon(size).save(SITE / f"floppy89-{size}.png", optimize=True)
    preview().save(SITE / "floppy89-preview.png", optimize=True)


if __name__ == "__main__":
    main()
