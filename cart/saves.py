"""How a save format is described, and how its JSON is checked while it is read."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

T = TypeVar("T")


class BadSave(ValueError):
    """The data is not what its format promises. The message says where and why."""


class Field:
    """A value from a save file. Each accessor returns it as one type, or raises BadSave."""

    def __init__(self, raw: object, where: str = "") -> None:
        self._raw = raw
        self._where = where

    def require(self, holds: bool, wanted: str) -> None:
        """Refuse the file unless `holds`: `hand.require(no_twins, "free of repeated cards")`."""
        if not holds:
            raise BadSave(f"{self._where or 'the file'} is not {wanted}")

    def _as(self, kind: type[T], wanted: str) -> T:
        # Not isinstance: True would pass for a number.
        self.require(type(self._raw) is kind, wanted)
        assert isinstance(self._raw, kind)
        return self._raw

    def __getitem__(self, key: str) -> "Field":
        """A member of an object. A missing one reads as null."""
        member = self._as(dict, "an object").get(key)
        return Field(member, f"{self._where}.{key}" if self._where else key)

    @property
    def is_null(self) -> bool:
        return self._raw is None

    def flag(self) -> bool:
        return self._as(bool, "true or false")

    def number(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        wanted = f"a whole number from {low} to {high}"
        value = self._as(int, wanted)
        self.require(low <= value <= high, wanted)
        return value

    def text(self, longest: int) -> str:
        wanted = f"a text of at most {longest} characters"
        value = self._as(str, wanted)
        self.require(len(value) <= longest and value.isprintable(), wanted)
        return value

    def one_of(self, choices: Collection[str]) -> str:
        value = self._as(str, "a known name")
        self.require(value in choices, "a known name")
        return value

    def day(self) -> date:
        """A date written as YYYY-MM-DD."""
        try:
            return date.fromisoformat(self.text(10))
        except ValueError:
            raise BadSave(f"{self._where} is not a date") from None

    def items(self, most: int, least: int = 0) -> list["Field"]:
        wanted = f"a list of {least} to {most} items"
        values = self._as(list, wanted)
        self.require(least <= len(values) <= most, wanted)
        return [Field(value, f"{self._where}[{at}]") for at, value in enumerate(values)]

    def members(self, most: int) -> dict[str, "Field"]:
        wanted = f"an object of at most {most} members"
        values = self._as(dict, wanted)
        self.require(len(values) <= most, wanted)
        return {key: self[key] for key in values}


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of save file. The disk adds and checks its "format" and "version" members.

    `name` is a DOS name such as "1POKER.HGH", or "*.WNG" for one file a player. `read` gets the
    whole file, of this version or an older one (`file["version"]` tells which).
    """

    name: str
    kind: str
    version: int
    read: Callable[[Field], T]
    write: Callable[[T], Mapping[str, object]]
