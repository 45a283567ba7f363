"""Poker's part of the disk of the day: the date's deal, scored against the coach."""

from contextlib import suppress
from datetime import date
from functools import partial

from cart.games.poker.cards import deal_of
from cart.games.poker.hand import BadMove, Hand
from cart.games.poker.medals import BRONZE, GOLD, RULE, SILVER, medal_rank
from cart.games.poker.screens import panels
from cart.games.poker.screens.coach_plays import CoachPlays
from cart.games.poker.screens.commands import quit_command, review_command
from cart.games.poker.screens.grid_scene import GridScene
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.placing import Placing
from cart.games.poker.screens.session import PokerSession, Rows
from cart.games.poker.screens.tally import Tally
from cart.games.poker.sharing import marks
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.dos import number_in
from cart.ui.program import Attempt, DailyPart, Medal, Result
from cart.ui.scene import Description, Flow


class DailyPokerSession(PokerSession):
    """It saves only to the attempt, and hides the deal's number, which would allow practice."""

    def __init__(self, console: Console, day: date, attempt: Attempt | None = None) -> None:
        super().__init__(console)
        self._day, self._attempt = day, attempt
        self.hand = Hand(deal_of(day))
        for move in attempt.moves if attempt else ():
            with suppress(BadMove):
                self.hand = self.hand.place((number_in(move) or 0) - 1)

    @property
    def quit_note(self) -> list[str]:
        return ["Your cards stay where they are."]

    def deal_row(self, hand: Hand) -> tuple[str, str]:
        return "Deal of", self._day.isoformat()

    def average_rows(self, hand: Hand) -> Rows:
        return ("Bronze", str(BRONZE)), ("Silver", str(SILVER)), ("Gold", str(GOLD))

    def keep(self, hand: Hand) -> None:
        if self._attempt and hand.boxes != self.hand.boxes:
            self._attempt.add(str(hand.boxes[-1] + 1))
        self.hand = hand
        self._report_once_both_finish()

    def think(self, hand: Hand, *, awaited: bool = True) -> None:
        super().think(hand, awaited=awaited)
        self._report_once_both_finish()

    def _report_once_both_finish(self) -> None:
        hand, coachs = self.hand, self.review_of(self.hand).coachs_hand
        if self._attempt and hand.finished and coachs.finished:
            attempt, self._attempt = self._attempt, None
            summary = f"{hand.total}, coach {coachs.total}"
            attempt.finish(Result(summary, marks(hand), Medal(medal_rank(hand.total))))


class DailyPlay(Placing):
    remark = "NO HINTS, NO UNDO"

    def commands(self) -> list[Command]:
        return [*key_bar(self.unseen_command(), quit_command(self.session)), *super().commands()]


class DailyOutcome(GridScene[None]):
    """After very fast play the coach is still playing, and the player waits for its score."""

    @property
    def _coachs(self) -> Hand:
        return self.session.review_of(self.hand).coachs_hand

    @property
    def remark(self) -> str:
        return f"{self._medal.name} MEDAL" if self._medal else super().remark

    @property
    def _medal(self) -> Medal:
        return Medal(medal_rank(self.hand.total))

    @property
    def _news(self) -> str:
        coachs, lead = self._coachs, self.hand.total - self._coachs.total
        if not coachs.finished:
            return "The coach is playing the same cards..."
        winner = "You beat the coach" if lead > 0 else "The coach wins"
        contest = f"{winner} by {{{abs(lead)}}} points." if lead else "You {tie} with the coach!"
        if self._medal:
            return f"You win the {{{self._medal.name.lower()} medal}}! {contest}"
        return f"{contest} Bronze was {{{BRONZE - self.hand.total}}} points away."

    def commands(self) -> list[Command]:
        """Go on is never disabled, or a phone's main key would change as the coach finishes."""
        wait = partial(self.refuse, "The coach is still playing.")
        go_on = Command("enter space", "Go on", self.dismiss if self._coachs.finished else wait)
        return key_bar(go_on, review_command(self.session, self.hand))

    def describe(self) -> Description:
        coachs = f", the coach {self._coachs.total}" * self._coachs.finished
        return Description(f"You {self.hand.total}{coachs}", f"{self._news}\n{self.summary()}")

    def draw(self) -> None:
        super().draw()
        panels.draw_contest(self.screen, self.hand, self._coachs)
        self.prompt(self._news)

    def tick(self) -> None:
        before = self._coachs
        self.awaits_coach = not before.finished
        super().tick()
        if self._coachs is not before:
            self.redraw()


def _play(console: Console, attempt: Attempt) -> Flow:
    session = DailyPokerSession(console, attempt.day, attempt)
    if not session.hand.finished:
        yield DailyPlay(session, session.hand)
    yield Tally(session, session.hand)
    yield DailyOutcome(session, session.hand)


def _solution(console: Console, day: date) -> Flow:
    session = DailyPokerSession(console, day)
    yield CoachPlays(session, session.hand, offers_another=False)


DAILY = DailyPart("One deal against the coach", _play, _solution, medals=RULE)
