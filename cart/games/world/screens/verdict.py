"""The screen that follows an answer, and its words for each way of being wrong."""

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.marking import Mark
from cart.games.world.printout import land_of
from cart.games.world.quiz import Sitting
from cart.games.world.screens.map_screen import MapPrompt, MapScreen
from cart.games.world.screens.prompt import verbatim
from cart.ui.commands import Command

_STREAK = 5

_WORDS = {
    Mark.RIGHT: "Right!",
    Mark.SLIP: "Not quite. It is spelled:",
    Mark.BACKWARDS: "The city comes first:",
    Mark.NO_COUNTRY: "Right city, but I wanted:",
    Mark.CITY_ONLY: "Right city, but I wanted:",
    Mark.COUNTRY_ONLY: "Half right. I wanted:",
    Mark.WRONG: "Sorry, no. It is:",
}
_COUNTRIES_ONLY_WORDS = _WORDS | {Mark.COUNTRY_ONLY: "The country alone would have done:"}


def words_for(mark: Mark, capital: Capital, *, countries_only: bool) -> str:
    words = (_COUNTRIES_ONLY_WORDS if countries_only else _WORDS)[mark]
    return words.replace("country", land_of(capital))


class Verdict(MapPrompt[str]):
    """Shows whether the answer was right. The `sitting` must have counted it already."""

    next_step = "map"

    def __init__(
        self, map: MapScreen, capital: Capital, sitting: Sitting, words: str, note: str
    ) -> None:
        super().__init__(map)
        self.capital, self._note, self._is_right = capital, note, sitting.streak > 0
        self._words = words + f" That is {sitting.streak} in a row." * (sitting.streak > 2)
        cheer = "streak" if sitting.streak % _STREAK == 0 else "right"
        self.console.sound.play(f"world/{cheer if self._is_right else 'wrong'}")

    def commands(self) -> list[Command]:
        go_on = self.enter_command(f"Next {self.next_step}", "Go on")
        return [go_on, self.end_command(), *self.map.commands()]

    def words(self) -> list[str]:
        return [self._words, f"{{{self._answer}}}", verbatim(self._note)]

    @property
    def _answer(self) -> str:
        if self.session.settings.countries_only:
            return f"{self.capital.country} ({self.capital.city})"
        return self.capital.name

    def draw(self) -> None:
        map, step = self.map, f"for the next {self.next_step}."
        map.draw()
        map.say(0, self._words, map.style.right if self._is_right else map.style.wrong)
        self.draw_answer()
        map.note(self._note)
        self.footer(f"ENTER or a click {step}   END stops.", f"Tap {step}")

    def draw_answer(self) -> None:
        self.map.say(1, self._answer, self.map.style.bright)

    def on_press(self, button: Button, at: Point) -> None:
        self.close("")
