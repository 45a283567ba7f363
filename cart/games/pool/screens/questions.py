"""Scenes that cover the message window: a question with buttons, and the ball return."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from cart.core.events import Button
from cart.core.geometry import Point
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.drawing.widgets import draw_buttons
from cart.games.pool.screens.drawing.window import draw_ball_return, draw_question
from cart.games.pool.screens.scenes import Glance, TableScene
from cart.games.pool.screens.session import PoolSession
from cart.ui.chooser import LEFT_AND_RIGHT, Choice, Chooser
from cart.ui.scene import Asking, Description

T = TypeVar("T")

# What the page's buttons say in place of a short caption.
_IN_WORDS = {
    "+": "Add one",
    "-": "Subtract one",
    "0": "Make it zero",
    "Other": "The other player",
    "Keep": "Keep the shot",
    "Take over": "Take the shot over",
    "Earlier": "An earlier shot",
    "Later": "A later shot",
    "Again": "Show it again",
}


class Question(TableScene[T | None]):
    """`answers` gives each button its value. A button's key is its first character.

    `with_banner` says that the banner on the table belongs to the question.
    """

    chooser: Chooser[T | None]
    closes_on_escape = True

    def __init__(
        self,
        session: PoolSession,
        lines: Sequence[str],
        answers: Mapping[str, T | None],
        *,
        with_banner: bool = False,
    ) -> None:
        super().__init__(session)
        self.lines, self._with_banner = lines, with_banner
        areas = layout.answer_buttons(list(answers))
        choices = [
            Choice(
                value, _IN_WORDS.get(text, text), text[0].lower().replace("+", "+ ="), text, area
            )
            for (text, value), area in zip(answers.items(), areas, strict=True)
        ]
        self.chooser = Chooser(
            choices, self.answer, steps=LEFT_AND_RIGHT, margin=1, hotkeys_choose=False
        )

    def answer(self, value: T | None) -> None:
        self.close(value)

    def describe(self) -> Description:
        banner = self.announcer.banner
        news = wording.sentences(*banner.lines) if banner and self._with_banner else ""
        return Description(wording.sentences(*self.lines).removesuffix("."), news)

    def draw(self) -> None:
        super().draw()
        draw_question(self.screen, self.lines)
        draw_buttons(self.screen, self.chooser, [each.label for each in self.chooser.choices])

    def on_press(self, button: Button, at: Point) -> None:
        if button == "right":
            self.dismiss()


def are_you_sure(session: PoolSession, what: str) -> Asking[bool]:
    session.announcer.say(Voice.SURE)
    question = Question(session, (what, Voice.SURE.value), {"Yes": True, "No": False})
    return bool((yield from question.ask()))


class Scoring(Question[str]):
    """Changes the scores, for a player who has no right button."""

    def __init__(self, session: PoolSession) -> None:
        answers = {"+": "add", "-": "subtract", "0": "zero", "Other": "other", "Done": None}
        super().__init__(session, (), answers)
        self._show(player=0)

    def answer(self, value: str | None) -> None:
        if value is None:
            self.dismiss()
        elif value == "other":
            self._show(1 - self._player)
        else:
            score = self.position.scores[self._player]
            changed = {"add": score + 1, "subtract": score - 1, "zero": 0}[value]
            self.session.set_score(self._player, changed)
            self._show(self._player)

    def _show(self, player: int) -> None:
        self._player, self.position = player, self.session.game.position
        name = (*self.session.game.setup.names, "")[player]
        self.lines = (f"P-{player + 1} {name}", f"Score {self.position.scores[player]}")


class BallReturn(Glance):
    """The balls that are legally down, the first on the left."""

    def describe(self) -> Description:
        down = wording.listed(self.position.pocketed)
        return Description("The ball return", f"Down: {down}." if down else "No ball is down yet.")

    def draw(self) -> None:
        super().draw()
        way_out = ("Tap to", "go on") if self.console.touch else ("Any key", "or click")
        draw_ball_return(self.screen, self.position.pocketed, self.session.game.setup.size, way_out)
