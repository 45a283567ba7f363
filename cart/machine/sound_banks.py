"""Sound banks: the text files of sounds/, checked against what each chip could play.

    chip ym2149
    [payout]
    A: T200 O5 L16 C E G
    B: T200 O4 L16 E G >C

Each line is Pyxel's MML for one voice, and further lines of a voice continue it. Bar lines, |,
are ignored. A line that says `music` marks a sound that the player's Music setting switches off.
`$name = notes` defines a phrase, which later lines use as `$name`.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import pyxel

from cart.core import assets

_PHRASE = re.compile(r"\$[A-Z]+")


class Chip(NamedTuple):
    voices: str
    forbidden: str  # a pattern for the MML that it could not play
    limits: str


CHIPS = {
    "speaker": Chip("A", r"V\d|@\d|@ENV", "it has voice A alone, with no V, @ENV or tones"),
    "ym2149": Chip("ABC", r"@[024-9]", "it has voices A to C, each square (@1) or noise (@3)"),
    # This is no chip at all, but the noise of a disk drive or a printer.
    "mechanism": Chip("A", r"@[4-9]", "it has voice A alone, with the tones @0 to @3"),
}


class Tune(NamedTuple):
    chip: str
    voices: dict[int, str]  # MML by channel
    is_music: bool


@lru_cache(maxsize=256)
def compiled(source: str) -> pyxel.Sound:
    """Pyxel's sound for one voice's MML, or for a WAV file such as "pool/foul.wav"."""
    sound = pyxel.Sound()
    if source.endswith(".wav"):
        try:
            sound.pcm(str(assets.path(f"sounds/{source}")))
        except Exception:
            raise assets.AssetError(f"sounds/{source}: it is missing, or is not a WAV") from None
    else:
        sound.mml(source)
    return sound


@lru_cache(maxsize=256)
def seconds_of(source: str) -> float:
    return compiled(source).total_sec() or 0.0


@cache
def bank(name: str) -> dict[str, Tune]:
    """The sounds of sounds/NAME.mml. A sound may name its own chip in its first line."""
    sections = assets.sections(file := f"sounds/{name}.mml")
    heading, tunes = sections.pop(""), assets.Named[Tune](file)
    tunes.update((title, _parse(file, heading + rows)) for title, rows in sections.items())
    return tunes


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
    pairs = (row.partition(":") for row in assets.lines("sounds/titles.txt"))
    return {name.strip(): title.strip() for name, _, title in pairs}


def title_of(name: str) -> str:
    return titles().get(name) or name.partition("/")[2].replace("-", " ").capitalize()


def is_sample(name: str) -> bool:
    return assets.path(f"sounds/{name}.wav").exists()


def _parse(file: str, rows: list[str]) -> Tune:
    chip, is_music = "", False
    phrases: dict[str, str] = {}
    parts: dict[int, list[tuple[str, str]]] = {}
    for row in rows:
        match re.split(r"\s*([:=]|\s)\s*", row.strip().upper(), maxsplit=1):
            case ["CHIP", _, name] if name.lower() in CHIPS:
                chip = name.lower()
            case ["MUSIC"]:
                is_music = True
            case [name, "=", text] if chip and _PHRASE.fullmatch(name):
                phrases[name] = _expanded(file, row, text, phrases)
                _joined(file, [(row, f"{phrases[name]} R")])
            case [voice, ":", text] if chip:
                mml, (voices, forbidden, limits) = _expanded(file, row, text, phrases), CHIPS[chip]
                if voice not in list(voices) or re.search(forbidden, mml):
                    raise assets.mistake(file, row, f"the {chip} cannot play this: {limits}")
                parts.setdefault(voices.index(voice), []).append((row, mml))
            case _:
                chips = f"`chip` and {' or '.join(CHIPS)}"
                allowed = f"[name], `A: notes`, `$name = notes`, `music` or, before those, {chips}"
                raise assets.mistake(file, row, f"a line is {allowed}")
    return Tune(chip, {at: _joined(file, lines) for at, lines in parts.items()}, is_music)


def _expanded(file: str, row: str, text: str, phrases: dict[str, str]) -> str:
    """A row's MML with its phrases written out, and without its bar lines."""
    if unknown := [name for name in _PHRASE.findall(text) if name not in phrases]:
        raise assets.mistake(file, row, f"no earlier line says `{unknown[0].lower()} = notes`")
    return " ".join(_PHRASE.sub(lambda name: phrases[name[0]], text).replace("|", " ").split())


def _joined(file: str, lines: list[tuple[str, str]]) -> str:
    """One voice's MML, checked by Pyxel, from each of its rows and the MML in that row."""
    # Pyxel panics at a space at the end, which a row with no notes would leave.
    mml, check = " ".join(["@1", *(text for _, text in lines)]).rstrip(), pyxel.Sound()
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
