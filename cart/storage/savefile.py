"""One save file: its DOS name, and its bytes to and from a value, through any upgrades."""

import json
import re
from array import array
from fnmatch import fnmatchcase
from itertools import accumulate
from typing import Any, TypeVar

from cart.storage.drives import LARGEST_FILE
from cart.storage.formats import BadSave, Field, Format, Members

T = TypeVar("T")

_DOS_NAME = re.compile(r'([^\x00-\x20\x7f./\\\[\]:|<>+=;,"*?]{1,8})\.[A-Z0-9]{1,3}')
_DEVICE = re.compile(r"CON|PRN|AUX|NUL|CLOCK\$|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]")
_DEEPEST = 200  # far more than any save needs, even with brackets in a player's name
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


class NewerSave(BadSave):
    """The file is from a later release, which may still want it."""


def is_dos_name(name: str) -> bool:
    """Whether this is an 8.3 name in capitals that is safe on every file system."""
    parts = _DOS_NAME.fullmatch(name)
    if parts is None or name != name.upper() or not name.isprintable():
        return False
    return not _DEVICE.fullmatch(parts[1])


def original_name(name: str) -> str:
    """What a file that has been set aside, such as ANN.WNG.BAD2, was called."""
    return re.sub(r"(\.[^.]+)\.BAD[0-9]*$", r"\1", name)


def is_named_for(form: Format[Any], name: str) -> bool:
    return fnmatchcase(name, form.name) and is_dos_name(name)


def encode(form: Format[T], value: T) -> bytes:
    members = {"format": form.kind, "version": form.version, **form.write(value)}
    rows = (f" {json.dumps(key)}: {json.dumps(member)}" for key, member in members.items())
    return ("{\n" + ",\n".join(rows) + "\n}\n").encode()


def decode(form: Format[T], data: bytes, largest: int = LARGEST_FILE) -> T:
    """What a file of this format holds, in whichever version it was written. Raises BadSave."""
    check_size(data, largest)
    # Under Pyodide, JSON nested thousands deep ends the program instead of raising an error.
    if (
        max(accumulate(array("b", data.translate(_DEPTH_STEPS, _NOT_BRACKETS))), default=0)
        > _DEEPEST
    ):
        raise BadSave("it is nested too deeply")
    try:
        members = json.loads(data)
    except UnicodeDecodeError:
        raise BadSave("it is not text") from None
    except ValueError:
        raise BadSave("it is cut short or is not JSON" if data.strip() else "it is empty") from None
    return form.read(Field(upgraded(form, members)))


def check_size(data: bytes, largest: int) -> None:
    if len(data) > largest:
        size = f"{largest >> 20} MB" if largest >> 20 else f"{largest >> 10} KB"
        raise BadSave(f"it is larger than {size}")


def upgraded(form: Format[Any], members: object) -> Members:
    """A file's members as the present version has them. Raises BadSave."""
    if not isinstance(members, dict) or members.get("format") != form.kind:
        raise BadSave("it is another kind of file")
    version = Field(members)["version"].number(1, 10**9)
    if version > form.version:
        raise NewerSave("it is from a newer Floppy '89")
    try:
        for upgrade in form.upgrades[version - 1 :]:
            members = upgrade(members)
    except BadSave:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise BadSave(f"it is not as version {version} was written") from None
    return {**members, "format": form.kind, "version": form.version}


def merge(form: Format[T], ours: bytes, theirs: bytes, base: bytes | None = None) -> bytes:
    """Two readable copies as one. Raises BadSave if together they pass a limit of the format."""
    if form.merge is None:
        return encode(form, decode(form, theirs))
    shared = None if base is None else decode(form, base)
    merged = encode(form, form.merge(decode(form, ours), decode(form, theirs), shared))
    decode(form, merged)
    return merged
