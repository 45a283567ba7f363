"""The play screen: placing cards, with hints, undo and a change of deal or options."""

from dataclasses import replace

from cart.games.poker.hand import BadMove
from cart.games.poker.screens import grid
from cart.games.poker.screens.commands import side_commands
from cart.games.poker.screens.options import OptionsPage, choose_deal
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.placing import Placing
from cart.ui.commands import Command
from cart.ui.popups import ask_yes_or_no
from cart.ui.scene import Flow

_UNDO = "Take the last card back. The hand then enters no table"


class Play(Placing):
    hint: int | None = None

    def keep(self) -> None:
        super().keep()
        self.hint, self.awaits_coach = None, False

    def commands(self) -> list[Command]:
        lowball = self.hand.rules.lowball
        bar = key_bar(
            Command("h", "Hint", self.ask_coach, "The coach's box. The hand then enters no table"),
            Command("u", "Undo", self.undo, _UNDO),
            self.unseen_command(),
            *side_commands(self.session, lowball, self.choose_deal, self.set_options),
        )
        undo = Command("ctrl+z", action=self.undo, help=_UNDO, gesture="Undo")
        return [*bar, undo, *super().commands()]

    @property
    def message(self) -> str:
        agrees = self.hint is not None and self.hint == self.lit_box and not self.console.touch
        return super().message + " {Enter} agrees." * agrees

    @property
    def remark(self) -> str:
        """A hint may come at once, before its warning could be read on the prompt line."""
        return "" if self.hint is None else "NOT FOR THE TABLES"

    def draw(self) -> None:
        super().draw()
        if self.hint is not None:
            grid.label_box(self.screen, self.hint, "Hint")

    def tick(self) -> None:
        super().tick()
        if not self.awaits_coach:
            return
        if (box := self.session.review_of(self.hand).best_box(self.hand.boxes)) is not None:
            self.cursor, self.hint, self.awaits_coach = box, box, False
            self.say(f"The coach would choose box {{{box + 1}}}.")
            self.console.sound.play("poker/hint")

    def undo(self) -> None:
        try:
            self.hand = self.hand.undo()
        except BadMove as refusal:
            self.refuse(str(refusal))
            return
        self.lit_lines = ()
        self.console.sound.play("poker/take-back")
        self.keep()
        self.say("Taken back. This hand will enter no table.")

    def ask_coach(self) -> None:
        self.hand = replace(self.hand, helped=True)
        self.keep()
        self.say("The coach is thinking. This hand will enter no table.")
        self.awaits_coach = True

    def choose_deal(self) -> Flow:
        if self.hand.boxes:
            yes, no = "{Y}es, give it up", "{N}o, play on"
            if not (yield from ask_yes_or_no(self.console, "Give up this hand?", yes, no)):
                return
        if (yield from choose_deal(self.session)):
            # Hidden mode was chosen for this hand, and holds until a card has gone down.
            hand = self.session.sitting.next_hand()
            self.begin(hand if self.hand.boxes else replace(hand, hidden=self.hand.hidden))

    def set_options(self) -> Flow:
        sitting, hand = self.session.sitting, self.hand
        before = sitting.options
        yield OptionsPage(self.session, "Back")
        options = sitting.options
        # A link's hand has the standard rules until the player has looked at the options.
        differs = hand.rules != options.rules and not (hand.begun or hand.replay)
        if options == before and sitting.chosen_deal is None and not differs:
            return
        if options.hidden == before.hidden:
            options = replace(options, hidden=hand.hidden)
        if hand.begun:
            self.say("The new options will hold from the next hand.")
        elif sitting.chosen_deal is not None:
            self.begin(sitting.next_hand(options))
        else:
            self.begin(replace(hand, rules=options.rules, hidden=options.hidden))
