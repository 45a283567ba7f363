"""A question of yes or no under the grid: between hands, and about an unfinished one."""

from collections.abc import Sequence

from cart.games.poker.hand import Hand
from cart.games.poker.screens import board, errands, layout, styles
from cart.games.poker.screens.options import Options, choose_deal
from cart.games.poker.screens.page import Command
from cart.games.poker.screens.review import Reviewing
from cart.games.poker.screens.table import Table
from cart.games.poker.screens.visit import Visit
from cart.machine.geometry import Point
from cart.ui.events import STEPS, Key, SoftKey
from cart.ui.scene import Flow

_ANSWERS = {True: "Yes", False: "No"}


class Question(Table):
    """Closes with True or False. `chosen` is what Enter answers, if anything."""

    def __init__(self, visit: Visit, hand: Hand, text: str, chosen: bool | None) -> None:
        super().__init__(visit, hand)
        self.chosen = chosen
        self._text = text

    def commands(self) -> list[Command]:
        return [self.quit]

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("Yes", "y"), SoftKey("No", "n"), *super().soft_keys()]

    def draw(self) -> None:
        super().draw()
        self.prompt(f"{self._text} (Y/N)")
        for answer, area in layout.ANSWERS.items():
            chosen = answer == self.chosen
            label = f"►{_ANSWERS[answer]}◄" if chosen else f"[{_ANSWERS[answer]}]"
            style = styles.CHOSEN if chosen else styles.BUTTON
            self.screen.write(area.x, area.y, label.center(area.w), style)

    def on_other_key(self, key: Key) -> None:
        if key.name in ("y", "n"):
            self.close(key.name == "y")
        elif key.name in STEPS:
            self.chosen = key.name != "right" if self.chosen is None else not self.chosen
        elif key.name in ("enter", "space") and self.chosen is not None:
            self.close(self.chosen)
        elif key.text or key.name == "enter":
            self.console.sound.play("pc/beep")

    def on_click(self, at: Point) -> None:
        for answer, area in layout.ANSWERS.items():
            if area.grown(1).holds(at):
                self.close(answer)
                return


class AfterHand(Question):
    """The finished grid stays on view, beside the top ten."""

    def commands(self) -> list[Command]:
        return [
            Command("r", "Review", self._review),
            *errands.commands(self, self._choose_deal, self._set_options),
        ]

    def draw(self) -> None:
        super().draw()
        visit, tables = self.visit, self.visit.records.tables(self.hand.rules.lowball)
        board.draw_top_ten(self.screen, tables, self.console.today, visit.latest)

    def _review(self) -> Flow:
        yield Reviewing(self.visit, self.hand)

    def _choose_deal(self) -> Flow:
        if (yield from choose_deal(self.visit)):
            number = self.visit.sitting.chosen_deal
            name = "a fresh deal" if number is None else f"deal {number}"
            self.console.notify(f"The next new hand is {name}.", seconds=3)

    def _set_options(self) -> Flow:
        yield Options(self.visit, "Back")


class HiddenOffer(AfterHand):
    """Enter answers as the options do."""

    def __init__(self, visit: Visit, hand: Hand) -> None:
        text = "Play the next hand in {hidden mode}?"
        super().__init__(visit, hand, text, visit.sitting.hidden)

    def _set_options(self) -> Flow:
        yield from super()._set_options()
        self.chosen = self.visit.sitting.hidden
