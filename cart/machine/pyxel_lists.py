"""Replacing the items of one of Pyxel's own lists, such as its colours or its channels."""

from typing import Any


def refill(pyxels: Any, items: list[Any]) -> None:
    try:
        pyxels[:] = items
    except TypeError:  # the 2.6.2 web engine, on which the browser tests run
        pyxels.from_list(items)
