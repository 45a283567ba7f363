"""The play screen: placing cards, with draws, hints, undo and a change of deal or options."""

from dataclasses import replace

from cart.games.poker.coach.reasons import why_here
from cart.games.poker.hand import BadMove, Hand
from cart.games.poker.screens import grid, layout, panels
from cart.games.poker.screens.commands import side_commands
from cart.games.poker.screens.options import OptionsPage, choose_deal
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.placing import Placing
from cart.ui.commands import Command
from cart.ui.popups import ask_yes_or_no
from cart.ui.scene import Flow

_HINT = "The coach's box, and why. The hand then enters no table"
_UNDO = "Take the last card back. The hand then enters no table"


class Play(Placing):
    hint: int | None = None
    _advice = ""  # the reason for the hint

    def change_to(self, hand: Hand) -> None:
        super().change_to(hand)
        self.hint, self.awaits_coach = None, False

    def commands(self) -> list[Command]:
        """Cards comes first, because a stray tap on a phone's main key must cost nothing."""
        lowball = self.hand.rules.lowball
        *side, watch, leave = side_commands(
            self.session, lowball, self.choose_deal, self.set_options
        )
        bar = key_bar(
            self.unseen_command(),
            Command("h", "Hint", self.ask_coach, _HINT),
            Command("u", "Undo", self.undo, _UNDO),
            Command("l", "Lines", self.switch_draws, "Show or hide what each line is drawing to"),
            *side,
            leave,
        )
        undo = Command("ctrl+z", action=self.undo, help=_UNDO, gesture="Undo")
        # The bar has no room for Watch, so a gamepad needs its soft key.
        return [*bar, watch._replace(label=watch.menu), undo, *super().commands()]

    @property
    def message(self) -> str:
        agrees = self.hint is not None and self.hint == self.lit_box and not self.console.touch
        return super().message + " {Enter} agrees." * agrees

    @property
    def remark(self) -> str:
        """A hint may come at once, before its warning could be read on the prompt line."""
        return "" if self.hint is None else "NOT FOR THE TABLES"

    @property
    def news(self) -> str:
        is_hint = self.hint is not None and not self.is_complaining
        return f"{self._advice}\nThis hand will enter no table." if is_hint else super().news

    def draw_values(self) -> None:
        if self.hint is None:
            super().draw_values()
        else:
            self.screen.part(layout.VALUES, panels.draw_advice, self._advice)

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
            secret = f"Box {box + 1} is best. The reason would give your hidden cards away."
            self._advice = secret if self.hand.hidden else why_here(self.hand, box).text
            self.say(f"The coach would choose box {{{box + 1}}}.")
            self.console.sound.play("poker/hint")

    def switch_draws(self) -> None:
        if self.hand.hidden:
            self.refuse("In hidden mode you remember the lines yourself.")
            return
        self.session.shows_draws = shown = not self.session.shows_draws
        legend = "Each line shows its {draw}, and how many cards still {fit}."
        self.say(legend if shown else "The draws are hidden.")

    def undo(self) -> None:
        try:
            self.change_to(self.hand.undo())
        except BadMove as refusal:
            self.refuse(str(refusal))
            return
        self.lit_lines = ()
        self.console.sound.play("poker/take-back")
        self.say("Taken back. This hand will enter no table.")

    def ask_coach(self) -> None:
        self.change_to(replace(self.hand, helped=True))
        self.say("The coach is thinking. This hand will enter no table.")
        self.awaits_coach = True

    def choose_deal(self) -> Flow:
        if self.hand.boxes:
            yes, no = "{Y}es, give it up", "{N}o, play on"
            if not (yield from ask_yes_or_no(self.console, "Give up this hand?", yes, no)):
                return
        if (yield from choose_deal(self.session)):
            self.session.give_up(self.hand)
            options = self.session.options
            if not self.hand.boxes:  # The choice of hidden mode holds until a card has gone down.
                options = replace(options, hidden=self.hand.hidden)
            self.begin(self.session.next_hand(options))

    def set_options(self) -> Flow:
        session, hand = self.session, self.hand
        before = session.options
        yield OptionsPage(session, "Back")
        options = session.options
        # A link's hand has the standard rules until the player has looked at the options.
        differs = hand.rules != options.rules and not (hand.begun or hand.replay)
        if options == before and session.chosen_deal is None and not differs:
            return
        if options.hidden == before.hidden:
            options = replace(options, hidden=hand.hidden)
        if hand.begun:
            self.say("The new options will hold from the next hand.")
        elif session.chosen_deal is not None:
            self.begin(session.next_hand(options))
        else:
            self.begin(replace(hand, rules=options.rules, hidden=options.hidden))
