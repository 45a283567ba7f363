"""How a save format is described, checked while it is read, upgraded and merged."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Row = TypeVar("Row", bound=Hashable)

Members = dict[str, Any]  # a file's JSON, unchecked


class BadSave(ValueError):
    """The data is not what its format promises. The message says where and why."""


class Field:
    """A value from a save file. Each accessor returns it as one type, or raises BadSave."""

    def __init__(self, raw: object, where: str = "") -> None:
        self.raw = raw
        self._where = where

    def require(self, holds: bool, wanted: str) -> None:
        """Refuse the file unless `holds`: `hand.require(no_twins, "free of repeated cards")`."""
        if not holds:
            raise BadSave(f"{self._where or 'the file'} is not {wanted}")

    def _as(self, kind: type[T], wanted: str) -> T:
        # Not isinstance: True would pass for a number.
        self.require(type(self.raw) is kind, wanted)
        assert isinstance(self.raw, kind)
        return self.raw

    def __getitem__(self, key: str) -> "Field":
        """A member of an object. A missing one reads as null."""
        member = self._as(dict, "an object").get(key)
        return Field(member, f"{self._where}.{key}" if self._where else key)

    @property
    def is_null(self) -> bool:
        return self.raw is None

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
            raise BadSave(f"{self._where} is not a date written as YYYY-MM-DD") from None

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

    `name` is a DOS name such as "1POKER.HGH", or "*.WNG" for one file a player. `read` and `write`
    know the present version only. `upgrades[0]` turns the members of version 1 into those of
    version 2, and so on. If one trips over a damaged file, the file is refused.

    `merge(ours, theirs, base)` joins our copy with one that arrives, from an import or another
    window. `base` is the copy that both grew from, where that is known. Of what cannot be kept
    twice, theirs stays, and `replaces` names that for the player. With no `merge`, all of it does.
    It must not change the copies that it is given.

    `loses(ours, merged)` tells whether something of ours gave way. Only a format whose merge may
    drop it for good needs one. Otherwise the test is whether merging ours back changes the result.
    """

    name: str
    kind: str
    version: int
    read: Callable[[Field], T]
    write: Callable[[T], Mapping[str, object]]
    upgrades: tuple[Callable[[Members], Members], ...] = ()
    merge: Callable[[T, T, T | None], T] | None = None
    replaces: str = ""
    loses: Callable[[T, T], bool] | None = None

    def __post_init__(self) -> None:
        if len(self.upgrades) != self.version - 1:
            raise ValueError(f"{self.name} needs one upgrade for each version after the first")


def merged_rows(
    ours: Iterable[Row], theirs: Iterable[Row], base: Iterable[Row] | None
) -> list[Row]:
    """The rows of both tables, ours first. With no base, a row that both have counts once."""
    our_rows, their_rows = list(ours), list(theirs)
    shared = Counter(our_rows) & Counter(their_rows) if base is None else Counter(base)
    wanted = Counter(our_rows + their_rows) - shared
    rows = []
    for row in our_rows + their_rows:
        if wanted[row]:
            wanted[row] -= 1
            rows.append(row)
    return rows
