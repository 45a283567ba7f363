"""The commands that several screens share: END, and the words that stand for F1 and Esc."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cart.core.geometry import Rect
from cart.games.world.screens.prompt import END, LinePrompt
from cart.ui.commands import Command


def shell_words(touch: bool) -> tuple[str, str]:
    return ("Help", "Menu") if touch else ("F1 Help", "Esc Menu")


def end_command(prompt: LinePrompt[Any], area: Rect, keys: str = "end") -> Command:
    return Command(keys, END, partial(prompt.close, END), "Stop. So does typing END", area=area)


def shell_commands(areas: Sequence[Rect]) -> list[Command]:
    return [Command("f1", area=areas[0]), Command("esc", help="Back, or the menu", area=areas[1])]
