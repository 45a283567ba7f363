"""The screen that asks which of four capitals is marked."""

from collections.abc import Sequence

from cart.core.geometry import Rect
from cart.games.world.atlas import Capital
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.map_screen import MapPrompt, MapScreen
from cart.games.world.screens.prompt import is_end
from cart.machine.palette import BLACK, WHITE
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.scene import Asking

_KEYS = "1234"


def pick(map: CapitalMap, offered: Sequence[Capital]) -> Asking[Capital | None]:
    """The capital that the player picks, or None for END."""
    while isinstance(picked := (yield from FourChoices(map, offered).ask()), str):
        if is_end(picked):
            return None
    return picked


def draw_choice(map: MapScreen, box: Rect, sign: str, capital: Capital, paper: int | None) -> None:
    """A button that is filled with `paper`, if it has any."""
    screen, line = map.screen, map.screen.font.height
    if paper is not None:
        screen.fill(box, paper)
    elif not map.style.is_narrow:
        screen.frame(box, map.style.rule)
    ink, faint = (WHITE, map.style.hint) if paper is None else (BLACK, BLACK)
    x, y, width = box.x + 20, box.y + (box.h - line) // 2, box.w - 22
    screen.text(box.x + 4, y, sign, map.style.wrong if paper is None else BLACK)
    if map.session.settings.countries_only:
        map.fit(x, y, capital.country, ink, width)
    elif box.h > 2 * line:
        map.fit(x, box.y + 2, capital.city, ink, width)
        map.fit(x, box.y + 3 + line, capital.country, faint, width)
    else:
        map.fit(x, y, capital.city if map.letter_width > 8 else capital.name, ink, width)


class FourChoices(MapPrompt[Capital]):
    chooser: Chooser[Capital]

    def __init__(self, map: CapitalMap, offered: Sequence[Capital]) -> None:
        super().__init__(map)
        choices = [
            Choice(capital, "Pick that one", keys=key, label=key, area=area)
            for key, capital, area in zip(_KEYS, offered, map.layout.choices, strict=True)
        ]
        steps = {"down right tab": 1, "up left": -1}
        self.chooser = Chooser(choices, self.close, steps=steps, confirm="", hover="shows")
        self.chooser.choose_none()

    def commands(self) -> list[Command]:
        return [self.end_command(), self.enter_command("", "Pick what is chosen")]

    def enter(self) -> None:
        chosen = self.chooser.chosen
        self.close(chosen.value if chosen and not self.line.text else self.line.text)

    def draw(self) -> None:
        map = self.map
        map.draw()
        if map.layout.is_large:
            map.say(0, "Which capital is marked?", map.style.bright)
        for choice, box in self.chooser.visible():
            paper = map.style.hint if choice is self.chooser.chosen else None
            draw_choice(map, box, choice.label, choice.value, paper)
        self.footer("Which is marked? Press 1 to 4, or click.   END stops.", "Tap your answer.")
