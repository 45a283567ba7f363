"""Players' names, which are also the names of their files."""

import string

from cart.games.world.spelling import plain

LONGEST = 8
EXTENSION = ".WNG"
WHO = "WHO"

_SAFE = string.ascii_uppercase + string.digits + "_-!#$%&'()@^{}~"
_DEVICES = ("CON", "PRN", "AUX", "NUL", "CLOCK$", "CONIN$", "CONOUT$")
_PORTS = tuple(f"{port}{number}" for port in ("COM", "LPT") for number in range(10))


def tidy(typed: str) -> str:
    """The name in capitals and without accents, as DOS needs it: José plays as JOSE."""
    return plain(typed.strip()).upper()


def objection(name: str) -> str | None:
    """Why a tidy name will not do once it is chopped to length, or None."""
    if not name:
        return "Please type a name. Your first name is a good idea."
    if not name.isascii():
        return "Your name becomes a file name, so please spell it with A to Z."
    for character in name:
        if character not in _SAFE:
            what = "a space" if character.isspace() else f"the symbol {character}"
            return f"Your name becomes a file name, so it cannot have {what} in it."
    if name[:LONGEST] in _DEVICES + _PORTS:
        return f"DOS keeps {name[:LONGEST]} for a device, so it cannot name your file."
    return None


def file_name(name: str) -> str:
    return name + EXTENSION
