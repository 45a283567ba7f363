"""Rebuild docs/pictures/ as photos of tests/tours/: `python -m tools.pictures`."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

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


def lead_up(tour: str, shot: str, frames: int = 1, monitor: str = "color") -> Iterator[Display]:
    """The display at each of the last frames before a shot."""
    played = script.read((ROOT / "tests" / "tours" / f"{tour}.txt").read_bytes())
    steps = list(played.play())
    before = [it for it in steps[: steps.index(script.Shot(shot))] if isinstance(it, list)]
    cartridge = prepare(Run(Options(monitor=monitor), script=played), Sound()).cartridge
    for at, events in enumerate(before):
        cartridge.update(events)
        if at >= len(before) - frames:
            cartridge.draw()
            yield cartridge.display


def _photo(tour: str, shot: str, monitor: str = "color") -> Image.Image:
    (display,) = lead_up(tour, shot, monitor=monitor)
    return Image.frombytes("RGB", (PHOTO_WIDTH, PHOTO_HEIGHT), Camera().take(display, "tube"))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for game, shot in IN_COLOUR.items():
        _photo(game, shot).save(FOLDER / f"{game}.png", optimize=True)
    across, down = PHOTO_WIDTH + _GAP, PHOTO_HEIGHT + _GAP
    sheet = Image.new("RGB", (across + PHOTO_WIDTH, down + PHOTO_HEIGHT), "dimgrey")
    for at, quarter in enumerate(IN_MONOCHROME):
        sheet.paste(_photo(*quarter), (at % 2 * across, at // 2 * down))
    sheet.reduce(2).save(FOLDER / "monochrome.png", optimize=True)
    print(f"{sum(path.stat().st_size for path in FOLDER.iterdir()):,} bytes in {FOLDER}")


if __name__ == "__main__":
    main()
