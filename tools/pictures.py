"""Rebuild docs/pictures/: `python -m tools.pictures` takes photos of tests/tours/.

With `--gif` it makes the README's clip of the demo instead.
"""

import argparse
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from cart.core.events import FPS
from cart.core.options import Options
from cart.launch import Run, prepare
from cart.machine.display import Display
from cart.machine.photo import PHOTO_HEIGHT, PHOTO_WIDTH, Camera
from cart.machine.sound import Sound
from cart.replay import script

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "docs" / "pictures"

# A shot of each game's tour in colour.
IN_COLOUR = {"poker": "play", "roulette": "number", "pool": "hint", "world": "ega-study"}
# The quarters of one picture: a tour, its shot and a monitor.
IN_MONOCHROME = (
    ("poker", "play", "green"),
    ("roulette", "betting", "white"),
    ("pool", "sound", "white"),
    ("world", "title", "amber"),
)
_GAP = 16

# For each part of the demo in the GIF: the second at which it is joined, and for how many.
MOMENTS = {
    "intro": (1.0, 1.6),
    "poker": (22.0, 3.0),
    "roulette": (11.0, 3.0),
    "pool": (5.5, 3.0),
    "world": (30.0, 3.0),
}
_GIF_SEED, _GIF_STEP, _LARGEST_GIF = 3, 3, 1_500_000


def lead_up(tour: str, shot: str, frames: int = 1, monitor: str = "color") -> Iterator[Display]:
    """The display at each of the last frames before a shot."""
    played = script.read((ROOT / "tests" / "tours" / f"{tour}.txt").read_bytes())
    steps = list(played.play())
    before = [it for it in steps[: steps.index(script.Screenshot(shot))] if isinstance(it, list)]
    cartridge = prepare(Run(Options(monitor=monitor), script=played), Sound()).cartridge
    for at, events in enumerate(before):
        cartridge.update(events)
        if at >= len(before) - frames:
            cartridge.draw()
            yield cartridge.display


def _photo(tour: str, shot: str, monitor: str = "color") -> Image.Image:
    (display,) = lead_up(tour, shot, monitor=monitor)
    return Image.frombytes("RGB", (PHOTO_WIDTH, PHOTO_HEIGHT), Camera().take(display, "tube"))


def _demo_frames() -> Iterator[Image.Image]:
    """The moments of MOMENTS, from one round of the demo."""
    cartridge = prepare(Run(Options(seed=_GIF_SEED, demo=True)), Sound()).cartridge
    demo = cartridge.demo
    assert demo
    demo.invites = False
    for part, (start, seconds) in MOMENTS.items():
        while demo.part != part:
            cartridge.update([])
        demo.console.monitor = "color"
        for frame in range(round((start + seconds) * FPS)):
            cartridge.update([])
            if frame >= start * FPS and frame % _GIF_STEP == 0:
                cartridge.draw()
                yield Image.open(BytesIO(cartridge.display.png()))


def make_gif(path: Path) -> None:
    """It has the screen's own pixels and colours, since a photo's scan lines compress badly."""
    first, *rest = _demo_frames()
    first.save(path, save_all=True, append_images=rest, duration=1000 * _GIF_STEP // FPS, loop=0)
    if (size := path.stat().st_size) > _LARGEST_GIF:
        raise SystemExit(f"{path} has {size:,} bytes, over {_LARGEST_GIF:,}: shorten MOMENTS")


def make_photos() -> None:
    for game, shot in IN_COLOUR.items():
        _photo(game, shot).save(FOLDER / f"{game}.png", optimize=True)
    across, down = PHOTO_WIDTH + _GAP, PHOTO_HEIGHT + _GAP
    sheet = Image.new("RGB", (across + PHOTO_WIDTH, down + PHOTO_HEIGHT), "dimgrey")
    for at, quarter in enumerate(IN_MONOCHROME):
        sheet.paste(_photo(*quarter), (at % 2 * across, at // 2 * down))
    sheet.reduce(2).save(FOLDER / "monochrome.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gif", action="store_true")
    FOLDER.mkdir(exist_ok=True)
    if parser.parse_args().gif:
        make_gif(FOLDER / "demo.gif")
    else:
        make_photos()
    print(f"{sum(path.stat().st_size for path in FOLDER.iterdir()):,} bytes in {FOLDER}")


if __name__ == "__main__":
    main()
