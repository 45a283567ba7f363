"""Rebuild docs/pictures/ from the scripts in tests/tours/: `python -m tools.pictures`."""

import io
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from cart.host import png, script
from cart.host.events import FPS, WIDTH
from cart.host.options import Options
from cart.launch import Run, prepare
from cart.machine.sound import Sound

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "docs" / "pictures"

# For each game: a shot of its tour in colour, and one on a monochrome monitor.
STILLS = {
    "poker": ("play", "title", "green"),
    "roulette": ("betting", "number", "white"),
    "pool": ("hint", "sound", "amber"),
    "world": ("ega-study", "title", "green"),
}
# The animation: a tour, one of its shots, and how many frames lead up to that shot.
REEL = (
    ("shell", "menu", 96),
    ("poker", "tally", 170),
    ("roulette", "betting", 60),
    ("roulette", "rattle", 130),
    ("pool", "rolling", 100),
    ("world", "title", 60),
    ("world", "ega-study", 60),
)
_FRAMES_A_PICTURE = 4


def lead_up(tour: str, shot: str, frames: int = 1, monitor: str = "color") -> list[Image.Image]:
    """The last frames before a shot."""
    played = script.read((ROOT / "tests" / "tours" / f"{tour}.txt").read_bytes())
    cartridge = prepare(Run(Options(monitor=monitor), script=played), Sound()).cartridge
    recent: deque[tuple[bytes, tuple[int, ...]]] = deque(maxlen=frames)
    for step in played.play():
        if step == script.Shot(shot):
            return [_image(*frame) for frame in recent]
        if isinstance(step, list):
            cartridge.update(step)
            cartridge.draw()
            recent.append((bytes(cartridge.display.pixels), cartridge.display.colours))
    raise ValueError(f"the {tour} tour has no shot called {shot}")


def _image(pixels: bytes, colours: tuple[int, ...]) -> Image.Image:
    return Image.open(io.BytesIO(png.encode(WIDTH, pixels, colours)))


def _reel() -> Iterator[Image.Image]:
    for clip in REEL:
        yield from lead_up(*clip)[::_FRAMES_A_PICTURE]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for game, (in_colour, in_monochrome, monitor) in STILLS.items():
        lead_up(game, in_colour)[0].save(FOLDER / f"{game}.png", optimize=True)
        lead_up(game, in_monochrome, 1, monitor)[0].save(FOLDER / f"{game}-mono.png", optimize=True)
    first, *others = (picture.convert("RGB") for picture in _reel())
    pause = round(1000 * _FRAMES_A_PICTURE / FPS, -1)
    first.save(FOLDER / "reel.gif", save_all=True, append_images=others, duration=pause, loop=0)
    print(f"{sum(path.stat().st_size for path in FOLDER.iterdir()):,} bytes in {FOLDER}")


if __name__ == "__main__":
    main()
