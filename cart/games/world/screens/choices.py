"""The screen that asks which of four capitals is marked."""

from collections.abc import Sequence
from typing import Any

from cart.core.geometry import Rect
from cart.games.world.atlas import Capital
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.map_screen import MapPrompt, MapScreen
from cart.games.world.screens.prompt import END, is_end
from cart.machine.palette import BLACK, WHITE
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.scene import Asking

Names = tuple[str, ...]  # on a button: the city, the country, or both

_KEYS = "1234"
_QUESTION = "Which capital is marked?"


def pick(map: CapitalMap, offered: Sequence[Capital]) -> Asking[Capital | None]:
    """The capital that the player picks, or None for END."""
    picked = yield from FourChoices(map, offered).ask()
    return None if isinstance(picked, str) else picked


def draw_choice(map: MapScreen, box: Rect, sign: str, names: Names, paper: int | None) -> None:
    """A button that is filled with `paper`, if it has any."""
    screen, line = map.screen, map.screen.font.height
    if paper is not None:
        screen.fill(box, paper)
    elif not map.style.is_narrow:
        screen.frame(box, map.style.rule)
    ink, faint = (WHITE, map.style.hint) if paper is None else (BLACK, BLACK)
    x, y, width = box.x + 20, box.y + (box.h - line) // 2, box.w - 22
    screen.text(box.x + 4, y, sign, map.style.wrong if paper is None else BLACK)
    if len(names) > 1 and box.h > 2 * line:
        map.fit(x, box.y + 2, names[0], ink, width)
        map.fit(x, box.y + 3 + line, names[1], faint, width)
    else:
        map.fit(x, y, names[0] if map.letter_width > 8 else ", ".join(names), ink, width)


def end_in_menu(prompt: MapPrompt[Any]) -> Command:
    """END has no soft key on a question. It would lie where Next was, under a tapping finger."""
    return prompt.end_command()._replace(label="", menu="{E}nd the questions")


class FourChoices(MapPrompt[Capital]):
    """Closes with a capital, or with END."""

    map: CapitalMap
    chooser: Chooser[Capital]
    hints = "Which is marked? Press 1 to 4, or click.   END stops.", "Tap your answer."

    def __init__(self, map: CapitalMap, offered: Sequence[Capital]) -> None:
        super().__init__(map)
        choices = [
            Choice(capital, ", ".join(self.names_of(capital)), keys=key, area=area)
            for key, capital, area in zip(_KEYS, offered, map.layout.choices, strict=True)
        ]
        steps = {"down right tab": 1, "up left": -1}
        self.chooser = Chooser(choices, self.close, steps=steps, confirm="", hover="shows")
        self.chooser.choose_none()

    def names_of(self, capital: Capital) -> Names:
        is_countries_only = self.session.settings.countries_only
        return (capital.country,) if is_countries_only else (capital.city, capital.country)

    def commands(self) -> list[Command]:
        can_enter = bool(self.chooser.chosen or self.line.text)
        enter = self.enter_command("", "Pick what is chosen")._replace(enabled=can_enter)
        return [enter, *self.map.commands(), end_in_menu(self)]

    def words(self) -> list[str]:
        return [_QUESTION, self.map.twins_note(), self.map.clues()]

    def enter(self) -> None:
        typed = self.line.take()
        if is_end(typed):
            self.close(END)
        elif self.chooser.chosen and not typed:
            self.close(self.chooser.chosen.value)

    def draw(self) -> None:
        map = self.map
        map.draw()
        if map.layout.is_large:
            map.say(0, _QUESTION, map.style.bright)
        for choice, box in self.chooser.visible():
            paper = map.style.hint if choice is self.chooser.chosen else None
            draw_choice(map, box, choice.keys, self.names_of(choice.value), paper)
        self.footer(*self.hints)
