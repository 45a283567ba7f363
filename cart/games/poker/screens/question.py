"""The questions under the grid: about an unfinished hand, the score file and the next hand."""

from functools import partial
from typing import NamedTuple

from cart.core.events import Key
from cart.games.poker.hand import Hand
from cart.games.poker.saves import HIGH_SCORES
from cart.games.poker.screens import layout, panels, styles, words
from cart.games.poker.screens.commands import (
    quit_command,
    review_command,
    share_command,
    side_commands,
)
from cart.games.poker.screens.grid_scene import GridScene
from cart.games.poker.screens.options import OptionsPage, choose_deal
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.scene import Description, Flow


class _Answer(NamedTuple):
    label: str  # of its soft key
    text: str  # of its button on the page


class Question(GridScene[bool]):
    """Y and N answer it. `default` is what Enter answers, if anything, and it is listed first."""

    chooser: Chooser[bool]
    is_question = True  # or else a statement, with two buttons that say what they do

    def __init__(
        self,
        session: PokerSession,
        hand: Hand,
        text: str,
        yes: _Answer,
        no: _Answer,
        default: bool | None,
    ) -> None:
        super().__init__(session, hand)
        self._text = text
        areas = layout.YES_AND_NO if self.is_question else layout.NAMED_ANSWERS
        answers = [
            Choice(True, yes.text, keys="y", label=yes.label, area=areas[0]),
            Choice(False, no.text, keys="n", label=no.label, area=areas[1]),
        ]
        self.chooser = Chooser(
            answers[::-1] if default is False else answers, self.close, hover="nothing"
        )
        if default is None:
            self.chooser.choose_none()

    def commands(self) -> list[Command]:
        return key_bar(quit_command(self.session))

    def describe(self) -> Description:
        hand = self.hand
        heading = f"{hand.total} points: {hand.verdict}" if hand.finished else "An unfinished hand"
        return Description(heading, f"{self._text}\n{self.summary()}")

    def draw(self) -> None:
        super().draw()
        self.prompt(self._text + " (Y/N)" * (self.is_question and not self.console.touch))
        for answer, area in self.chooser.visible():
            chosen = answer is self.chooser.chosen
            word = ("Yes" if answer.value else "No") if self.is_question else answer.label
            label = f"►{word}◄" if chosen else f"[{word}]"
            style = styles.CHOSEN if chosen else styles.BUTTON
            self.screen.write(area.x + 1, layout.PROMPT.y, label.center(area.w - 2), style)

    def on_key(self, key: Key) -> None:
        if key.text or key.name in ("enter", "space"):
            self.console.sound.play("pc/beep")


class CarryOnQuestion(Question):
    def __init__(self, session: PokerSession, hand: Hand) -> None:
        yes, no = _Answer("Yes", "Yes, carry on"), _Answer("No", "No, give it up")
        super().__init__(session, hand, "Carry on with this {unfinished hand}?", yes, no, True)


class AfterHand(Question):
    """The finished grid stays on view, beside the top ten."""

    def commands(self) -> list[Command]:
        session, hand = self.session, self.hand
        side = side_commands(session, hand.rules.lowball, self._choose_deal, self._set_options)
        review, *others = key_bar(review_command(session, hand), *side, *self._last_on_bar())
        return [review, share_command(session, hand), *others]

    def summary(self) -> str:
        scores = self.session.scores
        tables = scores.records.tables(self.hand.rules.lowball)
        return f"{words.rank(scores.latest, tables, self.console.today)}\n{super().summary()}"

    def draw(self) -> None:
        super().draw()
        scores = self.session.scores
        tables = scores.records.tables(self.hand.rules.lowball)
        panels.draw_top_ten(self.screen, tables, self.console.today, scores.latest)
        share = "[Share]" if self.console.touch else "[{S}hare]"
        self.screen.caption(layout.SHARE, layout.SHARE.centre.y, share)

    def _last_on_bar(self) -> list[Command]:
        return []

    def _choose_deal(self) -> Flow:
        if (yield from choose_deal(self.session)):
            number = self.session.chosen_deal
            name = "a fresh deal" if number is None else f"deal {number}"
            self.console.notify(f"The next new hand is {name}.", seconds=3)

    def _set_options(self) -> Flow:
        yield OptionsPage(self.session, "Back")


class FileQuestion(AfterHand):
    """It has no default, so that a key meant for the tally cannot answer."""

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        scores = session.scores
        scores.read()
        if not scores.exist:
            action = "Create the high score file"
        elif not scores.has_earlier:
            action = "Add this sitting's scores to"
        else:
            action = f"Add the unsaved score{'s' * (len(scores.unanswered) > 1)} to"
        yes, no = _Answer("Yes", "Yes, file my scores"), _Answer("No", "No, do not file them")
        super().__init__(session, hand, f"{action} {{{HIGH_SCORES.name}}}?", yes, no, None)


class NextHandOffer(AfterHand):
    """Y takes a replay, or else hidden mode. N starts an ordinary hand, and the bar says so.

    Quick play does not ask: it states the score, and the offer is only a second button.
    """

    def __init__(self, session: PokerSession, hand: Hand, *, replay: bool) -> None:
        self._replay, self.is_question = replay, not session.is_quick
        if replay:
            text = "You beat your average!" + " {Replay} the same cards?" * self.is_question
            yes = _Answer("Replay", "Replay the same cards")
        else:
            text = "Play the next hand in {hidden mode}?"
            text = text if self.is_question else f"You scored {{{hand.total}}}."
            yes = _Answer("Hidden hand", "Play a hidden hand")
        if session.is_quick and session.scores.answer is False:
            text += " Scores are not being filed."
        no = _Answer("Next hand", "Play the next hand")
        super().__init__(session, hand, text, yes, no, session.options.hidden and not replay)

    def _last_on_bar(self) -> list[Command]:
        """The bar names the key that the prompt does not explain: N, or in quick play Y."""
        answer = next(it for it in self.chooser.choices if it.value is not self.is_question)
        close = partial(self.close, answer.value)
        return [Command(answer.keys, action=close, help=answer.text, menu=answer.label)]

    def _set_options(self) -> Flow:
        yield from super()._set_options()
        self.chooser.choose(self.session.options.hidden and not self._replay)
