"""Poker's part of the disk of the day: the date's deal, scored against the coach."""

from contextlib import suppress
from datetime import date

from cart.core.geometry import Rect
from cart.games.poker.cards import deal_of
from cart.games.poker.hand import BadMove, Hand
from cart.games.poker.screens import layout, panels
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
from cart.ui.program import Attempt, DailyPart, Result
from cart.ui.scene import Flow


class DailySession(PokerSession):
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
        return [("Beat the coach!", ""), ("No hints, no undo", "")]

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
            attempt.finish(Result(f"{hand.total}, coach {coachs.total}", marks(hand)))


class DailyPlay(Placing):
    def commands(self) -> list[Command]:
        return [*key_bar(self.unseen_command(), quit_command(self.session)), *super().commands()]


class DailyOutcome(GridScene[None]):
    """After very fast play the coach has still to finish, and the way on waits for that."""

    @property
    def _coachs(self) -> Hand:
        return self.session.review_of(self.hand).coachs_hand

    @property
    def average_rows(self) -> Rows:
        return ("The coach", str(self._coachs.total) if self._coachs.finished else "..."), ("", "")

    def commands(self) -> list[Command]:
        go_on = Command(
            "enter space",
            "Go on",
            self.dismiss,
            enabled=self._coachs.finished,
            refusal="The coach is still playing.",
        )
        return key_bar(go_on, review_command(self.session, self.hand))

    def close_up(self) -> Rect:
        return layout.CONTEST

    def draw(self) -> None:
        super().draw()
        coachs, lead = self._coachs, self.hand.total - self._coachs.total
        panels.draw_contest(self.screen, self.hand, coachs)
        if not coachs.finished:
            self.prompt("The coach is playing the same cards...")
        elif lead:
            winner = "You beat the coach" if lead > 0 else "The coach wins"
            self.prompt(f"{winner} by {{{abs(lead)}}} points.")
        else:
            self.prompt("A {tie} with the coach!")

    def tick(self) -> None:
        before = self._coachs
        self.awaits_coach = not before.finished
        super().tick()
        if self._coachs is not before:
            self.redraw()


def _play(console: Console, attempt: Attempt) -> Flow:
    session = DailySession(console, attempt.day, attempt)
    if not session.hand.finished:
        yield DailyPlay(session, session.hand)
    yield Tally(session, session.hand)
    yield DailyOutcome(session, session.hand)


def _solution(console: Console, day: date) -> Flow:
    session = DailySession(console, day)
    yield CoachPlays(session, session.hand, offers_another=False)


DAILY = DailyPart(task="One deal against the coach", play=_play, solution=_solution)
