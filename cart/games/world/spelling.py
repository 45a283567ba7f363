"""Names reduced to their bare letters, the ways to write one, and what counts as misspelling it."""

import re
import unicodedata
from itertools import product

# Letters that Unicode does not take apart into a plain letter and an accent.
_ODD_LETTERS = str.maketrans(
    {"ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ð": "d", "Ð": "D", "ı": "i"}
    | {"æ": "ae", "Æ": "Ae", "œ": "oe", "þ": "th", "Þ": "Th", "ə": "a", "Ə": "A", "ß": "ss"}
    | dict.fromkeys("’‘ʻʼʿʾ`´", "'")
)

_SHORT_FORMS = {
    "the": ("",),
    "and": ("",),
    "of": ("",),
    "saint": ("st",),
    "santa": ("sta",),
    "santo": ("sto",),
    "ciudad": ("cd",),
    "port": ("pt",),
    "new": ("n",),
    "north": ("n", "no"),
    "south": ("s", "so"),
    "east": ("e",),
    "west": ("w",),
    "western": ("w",),
    "central": ("c", "cent"),
    "equatorial": ("eq",),
    "french": ("fr",),
    "great": ("gt",),
    "united": ("utd",),
    "african": ("afr",),
    "republic": ("rep", "repub"),
    "democratic": ("dem",),
    "federation": ("fed",),
    "federated": ("fed",),
    "island": ("is", "isl"),
    "islands": ("is", "isl", "isls", "isles", "island"),
    "herzegovina": ("herz",),
}

# One letter off "AR" or "USA" is a different abbreviation, not a slip of the finger.
_SHORTEST_SLIPPED = 4
_LONG = 8
_SOUNDS = str.maketrans("eiouycqz", "aaaaakks", "h")


def plain(text: str) -> str:
    """The text without its accents."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.translate(_ODD_LETTERS))
    return "".join(part for part in parts if not unicodedata.combining(part))


def words(text: str) -> list[str]:
    bare = plain(text).casefold().replace("&", " and ").replace("'", "")
    return re.findall(r"[^\W_]+", bare)


def letters(text: str) -> str:
    """What is left of the text when case, accents, spacing and punctuation are ignored."""
    return "".join(words(text))


def spellings(name: str) -> frozenset[str]:
    """The `letters` of every fair way to write the name: "stlucia", "thegambia", "gambiathe"..."""
    choices = [(word, *_SHORT_FORMS.get(word, ())) for word in words(name)]
    bare = ["".join(parts) for parts in product(*choices)]
    return frozenset(form for name in bare for form in (name, "the" + name, name + "the"))


def is_misspelling(typed: str, meant: str) -> bool:
    """Whether it has one slip, or two that keep the sound ("Lybia"), or nearly in a long name."""
    length = len(meant.removeprefix("the").removesuffix("the"))
    if length < _SHORTEST_SLIPPED or typed == meant or not within_slips(typed, meant, 2):
        return False
    if within_slips(typed, meant, 1):
        return True
    is_long = length >= _LONG and abs(len(typed) - len(meant)) < 2
    return length > _SHORTEST_SLIPPED and within_slips(sound(typed), sound(meant), int(is_long))


def sound(bare: str) -> str:
    """Roughly how letters sound: every vowel alike, no letter doubled, and no h."""
    return re.sub(r"(.)\1+", r"\1", bare.replace("ph", "f").translate(_SOUNDS))


def within_slips(typed: str, meant: str, slips: int) -> bool:
    """A slip is one letter wrong, missing, extra, or swapped with the next."""
    if typed == meant or not slips or abs(len(typed) - len(meant)) > slips:
        return typed == meant
    at = 0
    while typed[at : at + 1] == meant[at : at + 1]:
        at += 1
    typed, meant, slips = typed[at:], meant[at:], slips - 1
    return (
        within_slips(typed[1:], meant[1:], slips)
        or within_slips(typed[1:], meant, slips)
        or within_slips(typed, meant[1:], slips)
        or (typed[1::-1] == meant[:2] and within_slips(typed[2:], meant[2:], slips))
    )
