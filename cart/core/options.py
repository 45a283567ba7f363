"""How a run starts, whether that was said by flags, a page's query or a script's first lines."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any
from urllib.parse import parse_qsl, urlencode

MONITORS = ("color", "green", "amber", "white")
PICTURES = ("tube", "sharp")
SWITCHES = ("mute", "fullscreen", "no-save", "demo", "kiosk", "quick")
LARGEST_SEED = 2**64 - 1
DAILY = "daily"
FIRST_DAY, LAST_DAY = date(1980, 1, 1), date(2099, 12, 31)  # the calendar of DOS

_ON, _OFF = ("", "1", "true", "yes"), ("0", "false", "no")
_LONGEST_QUERY = 2000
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

    def over(self, defaults: "Options") -> "Options":
        """These options, with the defaults for whatever they do not say."""
        return replace(defaults, **self._given())

    def with_implied(self) -> "Options":
        """A day means its disk, and a kiosk is the show, in full screen, with nothing saved."""
        options = replace(self, game=self.game or DAILY) if self.day else self
        if self.kiosk:
            return replace(options, demo=True, fullscreen=True, no_save=True)
        return options

    def misfits(self) -> dict[str, str]:
        """Each option that makes no sense beside the others, and why."""
        found = {}
        if self.day and self.game not in (None, DAILY):
            found["day"] = f"--day opens a disk of the day, so it cannot go with {self.game}"
        if self.quick and not (self.game or self.day):
            found["quick"] = "--quick needs a game, as in: floppy89 poker --quick"
        return found

    def as_link(self) -> dict[str, str]:
        """What is said, in a query's words: {"game": "poker", "seed": "12", "quick": "1"}."""
        words = {name: "1" if it is True else str(it) for name, it in self._given().items()}
        return {name.replace("_", "-"): word for name, word in words.items()}

    def _given(self) -> dict[str, Any]:
        return {name: it for name, it in vars(self).items() if it is not None and it is not False}


def whole_number(word: str, low: int, high: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,20}", word) or not low <= int(word) <= high:
        raise ValueError(f"{word[:24]!r} is not a whole number from {low} to {high}")
    return int(word)


def calendar_day(word: str) -> date:
    """YYYY-MM-DD and no other spelling, so that one day has one link."""
    try:
        day = date.fromisoformat(word)
    except ValueError:
        day = None
    if day is None or day.isoformat() != word or not FIRST_DAY <= day <= LAST_DAY:
        raise ValueError(f"{word[:24]!r} is not a day from {FIRST_DAY} to {LAST_DAY}")
    return day


def with_option(options: Options, name: str, word: str, games: Collection[str]) -> Options:
    """Set one option, as a flag, a link or a script spells it. Raises ValueError."""
    allowed = {"game": games, "monitor": MONITORS, "picture": PICTURES}
    value: Any = word
    if name == "seed":
        value = whole_number(word, 0, LARGEST_SEED)
    elif name == "day":
        value = calendar_day(word)
    elif name in SWITCHES and word in (*_ON, *_OFF):
        value = word in _ON
    elif word not in allowed.get(name, ()):
        raise ValueError(f"expected {name} {'|'.join(allowed.get(name, ()))}")
    return replace(options, **{name.replace("-", "_"): value})


def from_query(
    query: str, games: Collection[str], defaults: Options | None = None
) -> tuple[Options, list[str]]:
    """The options in a query such as "?game=pool&seed=7", and a notice if any was ignored.

    A query that names a game or a day sets aside the defaults' own choice of what to play, so that
    a shared link opens the same challenge on every site. No query switches a kiosk off.
    """
    pairs = parse_qsl(query.removeprefix("?")[:_LONGEST_QUERY], keep_blank_values=True)
    pairs = [(name, value) for name, value in pairs if not _TRACKER.fullmatch(name)]
    options = defaults = defaults or Options()
    linked, _ = _with_pairs(Options(), pairs, games)
    if linked.game or linked.day:
        options = replace(options, game=None, seed=None, day=None, quick=False, demo=False)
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
