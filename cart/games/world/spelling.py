"""Names reduced to their bare letters, and the ways that one name can be written."""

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


def one_slip_apart(typed: str, meant: str) -> bool:
    """Whether one letter is wrong, missing, extra, or swapped with the next."""
    if typed == meant or abs(len(typed) - len(meant)) > 1:
        return False
    at = 0
    while typed[at : at + 1] == meant[at : at + 1]:
        at += 1
    typed, meant = typed[at:], meant[at:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    return typed[1:] in (meant, meant[1:]) or typed == meant[1:] or swapped == meant
