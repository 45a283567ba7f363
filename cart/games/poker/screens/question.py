"""The questions of yes or no under the grid: between hands, and about an unfinished one."""

from cart.core.events import Key
from cart.core.geometry import Rect
from cart.games.poker.hand import Hand
from cart.games.poker.screens import layout, panels, styles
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
from cart.ui.scene import Flow


class Question(GridScene[bool]):
    """`default` is what Enter answers, if anything."""

    chooser: Chooser[bool]
    soft_labels = "Yes", "No"

    def __init__(self, session: PokerSession, hand: Hand, text: str, default: bool | None) -> None:
        super().__init__(session, hand)
        self._text = text
        yes, no = self.soft_labels
        answers = (
            Choice(True, "Yes", keys="y", label=yes, area=layout.YES),
            Choice(False, "No", keys="n", label=no, area=layout.NO),
        )
        self.chooser = Chooser(answers, self.close, hover="nothing")
        if default is None:
            self.chooser.choose_none()
        else:
            self.chooser.choose(default)

    def commands(self) -> list[Command]:
        return key_bar(quit_command(self.session))

    def close_up(self) -> Rect:
        return layout.QUESTION

    def draw(self) -> None:
        super().draw()
        self.prompt(self._text if self.console.touch else f"{self._text} (Y/N)")
        for answer, area in self.chooser.visible():
            chosen = answer is self.chooser.chosen
            label = f"►{answer.text}◄" if chosen else f"[{answer.text}]"
            style = styles.CHOSEN if chosen else styles.BUTTON
            self.screen.write(area.x + 1, layout.PROMPT.y, label.center(area.w - 2), style)

    def on_key(self, key: Key) -> None:
        if key.text or key.name in ("enter", "space"):
            self.console.sound.play("pc/beep")


class AfterHand(Question):
    """The finished grid stays on view, beside the top ten."""

    def commands(self) -> list[Command]:
        session, hand = self.session, self.hand
        side = side_commands(session, hand.rules.lowball, self._choose_deal, self._set_options)
        review, *others = key_bar(review_command(session, hand), *side, *self._last_on_bar())
        return [review, share_command(session, hand), *others]

    def draw(self) -> None:
        super().draw()
        session, tables = self.session, self.session.records.tables(self.hand.rules.lowball)
        panels.draw_top_ten(self.screen, tables, self.console.today, session.latest)
        share = "[Share]" if self.console.touch else "[{S}hare]"
        self.screen.caption(layout.SHARE, layout.SHARE.centre.y, share)

    def _last_on_bar(self) -> list[Command]:
        return []

    def _choose_deal(self) -> Flow:
        if (yield from choose_deal(self.session)):
            number = self.session.sitting.chosen_deal
            name = "a fresh deal" if number is None else f"deal {number}"
            self.console.notify(f"The next new hand is {name}.", seconds=3)

    def _set_options(self) -> Flow:
        yield OptionsPage(self.session, "Back")


class _Offer(AfterHand):
    """No leads to an ordinary next hand, and the bar says so."""

    def _last_on_bar(self) -> list[Command]:
        return [Command("n", "Next hand", lambda: self.close(False))]


class ReplayOffer(_Offer):
    soft_labels = "Replay", "Next hand"

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        text = "You beat your average! {Replay} the same cards?"
        super().__init__(session, hand, text, default=False)


class HiddenOffer(_Offer):
    """Enter answers as the options do."""

    soft_labels = "Hidden", "Next hand"

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        text = "Play the next hand in {hidden mode}?"
        super().__init__(session, hand, text, default=session.sitting.options.hidden)

    def _set_options(self) -> Flow:
        yield from super()._set_options()
        self.chooser.choose(self.session.sitting.options.hidden)
