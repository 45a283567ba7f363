"""Sound banks: the text files of sounds/, checked against what each chip could play.

    chip ym2149
    [payout]
    A: T200 O5 L16 C E G
    B: T200 O4 L16 E G >C

Each line is Pyxel's MML for one voice, and further lines of a voice go on from it. Bar
lines, |, are for the eye alone.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import pyxel

from cart.core import assets


class Chip(NamedTuple):
    voices: str
    forbidden: str  # a pattern for the MML that it could not play
    limits: str


CHIPS = {
    "speaker": Chip("A", r"V\d|@\d|@ENV", "it has voice A alone, with no V, @ENV or other tone"),
    "ym2149": Chip("ABC", r"@[024-9]", "it has voices A, B and C, each square (@1) or noise (@3)"),
    # This is no chip at all, but the noise of a disk drive or a printer.
    "mechanism": Chip("A", r"@[4-9]", "it has voice A alone, with the tones @0 to @3"),
}


class Tune(NamedTuple):
    chip: str
    voices: dict[int, str]  # MML by channel


@lru_cache(maxsize=256)
def compiled(source: str) -> pyxel.Sound:
    """Pyxel's sound for one voice's MML, or for a WAV file such as "pool/foul.wav"."""
    sound = pyxel.Sound()
    if source.endswith(".wav"):
        sound.pcm(str(assets.path(f"sounds/{source}")))
    else:
        sound.mml(source)
    return sound


def seconds_of(source: str) -> float:
    return compiled(source).total_sec() or 0.0


@cache
def bank(name: str) -> dict[str, Tune]:
    """The sounds of sounds/NAME.mml. A sound may name its own chip in its first line."""
    sections = assets.sections(file := f"sounds/{name}.mml")
    heading = sections.pop("")
    return {title: _parse(file, heading + rows) for title, rows in sections.items()}


def tune(name: str) -> Tune:
    """The sound called, say, "pool/click"."""
    file, _, title = name.partition("/")
    if title not in bank(file):
        raise assets.AssetError(f"sounds/{file}.mml: it needs a sound called [{title}]")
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
    pairs = (row.partition(":") for row in assets.lines("sounds/titles.txt"))
    return {name.strip(): title.strip() for name, _, title in pairs}


def title_of(name: str) -> str:
    return titles().get(name) or name.partition("/")[2].replace("-", " ").capitalize()


def is_sample(name: str) -> bool:
    return assets.path(f"sounds/{name}.wav").exists()


def _parse(file: str, rows: list[str]) -> Tune:
    chip, parts = "", dict[int, list[tuple[str, str]]]()
    for row in rows:
        voice, colon, mml = row.strip().upper().partition(":")
        if not colon and voice.startswith("CHIP") and voice[4:].strip().lower() in CHIPS:
            chip = voice[4:].strip().lower()
        elif not (chip and colon):
            allowed = f"[name], `A: notes` or, before the notes, `chip` with {' or '.join(CHIPS)}"
            raise assets.mistake(file, row, f"a line is {allowed}")
        elif voice not in list(CHIPS[chip].voices) or re.search(CHIPS[chip].forbidden, mml):
            raise assets.mistake(file, row, f"the {chip} cannot play this: {CHIPS[chip].limits}")
        else:
            notes = " ".join(mml.replace("|", " ").split())
            parts.setdefault("ABC".index(voice), []).append((row, notes))
    return Tune(chip, {channel: _joined(file, lines) for channel, lines in parts.items()})


def _joined(file: str, lines: list[tuple[str, str]]) -> str:
    """One voice's MML, checked by Pyxel, from each of its rows and the MML in that row."""
    mml, check = "@1 " + " ".join(text for _, text in lines), pyxel.Sound()
    try:
        check.mml(mml)
    except Exception as error:  # Pyxel says "MML:POSITION: problem"
        _, position, problem = str(error).split(":", 2)
        left = int(position) - len("@1 ")
        rows = (row for row, text in lines if (left := left - len(text) - 1) < 0)
        problem += "; notes are A to G with # or -, R rests, and docs/changing.md lists the rest"
        raise assets.mistake(file, next(rows, lines[-1][0]), problem.strip()) from None
    if not check.total_sec():
        raise assets.mistake(file, lines[0][0], "a voice needs notes, and each [repeat] a count")
    return mml
