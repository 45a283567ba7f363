"""The options that a run starts with, from flags, a page's query or a script's first lines."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlencode

MONITORS = ("color", "green", "amber", "white")
PICTURES = ("tube", "sharp")
SWITCHES = ("mute", "fullscreen", "no-save", "demo", "kiosk", "quick", "point")
REGIONS = (
    *("all-nations", "europe", "asia", "africa"),
    *("north-america", "south-america", "oceania", "us-states"),
)
MOST_QUESTIONS = 257  # every capital in WORLD's atlas
LARGEST_SEED = 2**64 - 1
DAILY, WORLD = "daily", "world"
FIRST_DAY, LAST_DAY = date(1980, 1, 1), date(2099, 12, 31)  # the calendar of DOS

_ON, _OFF = ("", "1", "true", "yes"), ("0", "false", "no")
_LONGEST_QUERY = 2000
_ROUND = ("region", "capitals", "questions", "point")  # the options that start a round of WORLD
_CODES = re.compile(r"(us-)?[a-z]{2}(\.(us-)?[a-z]{2}){0,256}")
_TRACKER = re.compile(r"utm_\w+|\w+clid|igshid")  # what sites add to a link that is shared


@dataclass(frozen=True)
class Options:
    game: str | None = None
    seed: int | None = None
    monitor: str | None = None
    mute: bool = False
    fullscreen: bool = False
    no_save: bool = False
    demo: bool = False
    picture: str | None = None
    kiosk: bool = False
    quick: bool = False
    day: date | None = None  # the disk of the day to open
    region: str | None = None
    capitals: str | None = None  # a list of places, as region codes: "de.fr.us-tx"
    questions: int | None = None
    point: bool = False

    def over(self, defaults: "Options") -> "Options":
        """These options, with the defaults for whatever they leave unset."""
        if self.region or self.capitals:  # A region replaces a default list, and the reverse.
            defaults = replace(defaults, region=None, capitals=None)
        return replace(defaults, **self._given())

    def with_implied(self) -> "Options":
        """Adds the game that a day or a round belongs to, and the options that a kiosk needs."""
        options = replace(self, game=self.game or DAILY) if self.day else self
        if self._round_options():
            options = replace(options, game=options.game or WORLD, quick=True)
        if self.kiosk:
            return replace(options, demo=True, fullscreen=True, no_save=True)
        return options

    def misfits(self) -> dict[str, str]:
        """Each option that makes no sense beside the others, and why."""
        found = {}
        if self.day and self.game not in (None, DAILY):
            found["day"] = f"--day opens a disk of the day, so it cannot go with {self.game}"
        if self.region and self.capitals:
            found["region"] = "--region cannot go with a list, which names its own places"
        if (game := self.with_implied().game) != WORLD:
            for name in self._round_options():
                flag = "a list" if name == "capitals" else f"--{name}"
                found[name] = f"{flag} starts a round of {WORLD}, so it cannot go with {game}"
        if self.quick and not game:
            found["quick"] = "--quick needs a game, as in: floppy89 poker --quick"
        return found

    def as_link(self) -> dict[str, str]:
        """The options that are set, as a query has them: {"game": "poker", "quick": "1"}."""
        words = {name: "1" if it is True else str(it) for name, it in self._given().items()}
        return {name.replace("_", "-"): word for name, word in words.items()}

    def _round_options(self) -> list[str]:
        return [name for name in _ROUND if getattr(self, name)]

    def _given(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if it is not None and it is not False}


def whole_number(word: str, low: int, high: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,20}", word) or not low <= int(word) <= high:
        raise ValueError(f"{word[:24]!r} is not a whole number from {low} to {high}")
    return int(word)


def calendar_day(word: str) -> date:
    """Only YYYY-MM-DD is accepted, so that one day has one link."""
    try:
        day = date.fromisoformat(word)
    except ValueError:
        day = None
    if day is None or day.isoformat() != word or not FIRST_DAY <= day <= LAST_DAY:
        raise ValueError(f"{word[:24]!r} is not a day from {FIRST_DAY} to {LAST_DAY}")
    return day


def with_option(options: Options, name: str, word: str, games: Collection[str]) -> Options:
    """Set one option, as a flag, a link or a script spells it. Raises ValueError."""
    allowed = {"game": games, "monitor": MONITORS, "picture": PICTURES, "region": REGIONS}
    if name == "region":  # "South America" is as good as "south-america".
        word = re.sub(r"[ _]", "-", word.lower())
    value: Any = word
    if name == "seed":
        value = whole_number(word, 0, LARGEST_SEED)
    elif name == "day":
        value = calendar_day(word)
    elif name == "questions":
        value = whole_number(word, 1, MOST_QUESTIONS)
    elif name == "capitals":
        if not _CODES.fullmatch(value := word.lower()):
            raise ValueError("expected capitals with dots between their codes, as in de.fr.us-tx")
    elif name in SWITCHES and word in (*_ON, *_OFF):
        value = word in _ON
    elif word not in allowed.get(name, ()):
        raise ValueError(f"expected {name} {'|'.join(allowed.get(name, ()))}")
    return replace(options, **{name.replace("-", "_"): value})


def from_query(
    query: str, games: Collection[str], defaults: Options | None = None
) -> tuple[Options, list[str]]:
    """The options in a query such as "?game=pool&seed=7", and a notice if any was ignored.

    A query that names a game, a day or a round sets aside what the defaults would play, so that
    a shared link opens the same challenge on every site. No query switches a kiosk off.
    """
    pairs = parse_qsl(query.removeprefix("?")[:_LONGEST_QUERY], keep_blank_values=True)
    pairs = [(name, value) for name, value in pairs if not _TRACKER.fullmatch(name)]
    options = defaults = defaults or Options()
    linked, _ = _with_pairs(Options(), pairs, games)
    if linked.with_implied().game:
        what_to_play = ("game", "seed", "day", "quick", "demo", *_ROUND)
        options = replace(options, **{name: getattr(Options, name) for name in what_to_play})
    options, ignored = _with_pairs(options, pairs, games)
    options = replace(options, kiosk=options.kiosk or defaults.kiosk)
    for name in options.misfits():
        ignored.append(f"{name}={options.as_link()[name]}")
        options = replace(options, **{name: getattr(Options, name)})
    if not ignored:
        return options, []
    return options, [f"Ignored in the link: {', '.join(ignored[:3])}{', ...' * (len(ignored) > 3)}"]


def _with_pairs(
    options: Options, pairs: list[tuple[str, str]], games: Collection[str]
) -> tuple[Options, list[str]]:
    ignored = []
    for name, value in pairs:
        try:
            options = with_option(options, name.lower().replace("_", "-"), value.lower(), games)
        except ValueError:
            ignored.append(re.sub(r"[^\w=.-]", "?", f"{name}={value}", flags=re.ASCII)[:24])
    return options, ignored


def as_query(link: Mapping[str, str]) -> str:
    """A link as the page takes it: "?game=poker&seed=12&quick=1"."""
    return f"?{urlencode(link)}" if link else ""


def as_command(link: Mapping[str, str]) -> str:
    """A link as the desktop takes it: "floppy89 poker --seed 12 --quick"."""
    words = ["floppy89"]
    for name, value in link.items():
        if name == "game":
            words.insert(1, value)
        elif name not in SWITCHES:
            words += [f"--{name}", value]
        elif value in _ON:
            words.append(f"--{name}")
    return " ".join(words)
