"""Sound banks: the text files of sounds/, checked against what each chip could play.

    chip ym2149
    [payout]
    A: T200 O5 L16 C E G
    B: T200 O4 L16 E G >C

Each line is Pyxel's MML for one voice, and further lines of a voice go on from it. Bar
lines, |, are for the eye alone.
"""

import re
from dataclasses import dataclass
from functools import cache

from cart.core import assets

_SQUARE = "@1"


@dataclass(frozen=True)
class Chip:
    voices: str
    forbidden: str  # MML that it could not play


CHIPS = {
    # One square wave, on or off.
    "speaker": Chip("A", r"V\d|@\d|@ENV"),
    # Three square waves (@1), any of which may be noise (@3) instead.
    "ym2149": Chip("ABC", r"@[024-9]"),
    # No chip at all: the noise of a disk drive or a printer.
    "mechanism": Chip("A", r"@[4-9]"),
}


@dataclass(frozen=True)
class Tune:
    chip: str
    voices: dict[int, str]  # MML by channel


@cache
def bank(name: str) -> dict[str, Tune]:
    """The sounds of sounds/NAME.mml. A sound may name its own chip in its first line."""
    sections = assets.sections(f"sounds/{name}.mml")
    heading = sections.pop("")
    return {title: _parse(f"{name}/{title}", heading + rows) for title, rows in sections.items()}


def tune(name: str) -> Tune:
    """The sound called, say, "pool/click"."""
    file, _, title = name.partition("/")
    return bank(file)[title]


def catalogue() -> list[str]:
    """The names of all tunes, effects and samples, in the order of their titles."""
    folder = assets.path("sounds")
    banks = sorted(path.stem for path in folder.glob("*.mml"))
    samples = sorted(f"{path.parent.name}/{path.stem}" for path in folder.glob("*/*.wav"))
    names = [f"{name}/{title}" for name in banks for title in bank(name)] + samples
    places = {name: at for at, name in enumerate(titles())}
    return sorted(names, key=lambda name: places.get(name, len(places)))


@cache
def titles() -> dict[str, str]:
    return dict(line.split(": ", 1) for line in assets.lines("sounds/titles.txt"))


def title_of(name: str) -> str:
    return titles().get(name) or name.partition("/")[2].replace("-", " ").capitalize()


def is_sample(name: str) -> bool:
    return assets.path(f"sounds/{name}.wav").exists()


def _parse(name: str, rows: list[str]) -> Tune:
    chip = [row.split()[1] for row in rows if row.startswith("chip ")][-1]
    voices: dict[int, str] = {}
    for row in rows:
        if not row.startswith("chip "):
            voice, _, mml = row.partition(":")
            if voice not in list(CHIPS[chip].voices) or re.search(
                CHIPS[chip].forbidden, mml.upper()
            ):
                raise ValueError(f"{name}: the {chip} could not play {row!r}")
            channel = CHIPS[chip].voices.index(voice)
            voices[channel] = voices.get(channel, _SQUARE) + mml.replace("|", " ")
    return Tune(chip, voices)
