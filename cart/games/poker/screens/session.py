"""What outlasts a scene: the sitting, the screen, the coach's work and the game's two files."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cart.games.poker.bookmark import BOOKMARK, Bookmark, Unfiled
from cart.games.poker.coach.review import Boxes, Review
from cart.games.poker.hand import Hand
from cart.games.poker.records import Entry, Records
from cart.games.poker.saves import HIGH_SCORES
from cart.games.poker.screens.card_screen import CardScreen
from cart.games.poker.sitting import Options, Sitting
from cart.ui.console import Console
from cart.ui.work import Work

Rows = Sequence[tuple[str, str]]

COACH_EFFORT = 33  # the positions that the coach can weigh within one frame


class PokerSession:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.bookmark = saved = console.disk.load(BOOKMARK) or Bookmark()
        self.screen = CardScreen(saved.display)
        first_deal = saved.chosen_deal if console.seed is None else console.seed
        self.sitting = Sitting(console.rng, first_deal, saved.options)
        self.sitting.saw(*(hand.number for hand in saved.hands))
        self.records, self.has_file = Records(), False
        self.keeps_scores: bool | None = None  # None until the player has been asked
        self.unfiled = list(saved.unfiled)
        self.has_earlier_scores = bool(saved.unfiled)  # unfiled, from another sitting
        self.latest: Entry | None = saved.unfiled[-1].entry if saved.unfiled else None
        self.declined: list[Entry] = []  # in the tables until the player leaves
        self._kept_deal: int | None = None  # of the saved hand that the next one replaces
        self._review = Review(Hand(0))
        self._judging: dict[Boxes, Work[None]] = {}

    @property
    def quit_note(self) -> list[str]:
        """What leaving now would keep, or lose."""
        if not self.unfiled and self._kept_deal is None:
            return []
        what = "The hand" if self._kept_deal is not None else "Your score"
        if self.console.disk.is_written(BOOKMARK.name):
            return [f"{what} will be kept for you."]
        return [f"{what} could not be written to the disk."]

    def deal_row(self, hand: Hand) -> tuple[str, str]:
        return "Deal", str(hand.number)

    def average_rows(self, hand: Hand) -> Rows:
        scores = self.sitting.scores(hand.rules)
        average = f"{sum(scores) / len(scores):.1f}" if scores else "-"
        return [("Average", average), ("Hands played", str(len(scores)))]

    def review_of(self, hand: Hand) -> Review:
        if not self._review.is_of(hand):
            self._review, self._judging = Review(hand), {}
        return self._review

    def think(self, hand: Hand, *, awaited: bool = True) -> None:
        """Advance the review. Unless it is awaited, it gets one frame in three, to spare phones."""
        if not awaited and self.console.clock % 3:
            return
        review = self.review_of(hand)
        for boxes in review.unjudged(hand)[:1]:
            work = Work(self.console, review.judge(boxes), COACH_EFFORT)
            self._judging.setdefault(boxes, work).advance()

    def set_options(self, options: Options) -> None:
        self.sitting.options = options
        self._save(lambda saved: replace(saved, options=options))

    def choose_deal(self, number: int | None) -> None:
        self.sitting.chosen_deal = number
        self._save(lambda saved: replace(saved, chosen_deal=number))

    def set_display(self, display: str) -> None:
        self._save(lambda saved: replace(saved, display=display))
        old, self.screen = self.screen, CardScreen(display)
        for scene in self.console.scenes:
            if scene.screen is old:
                scene.screen = self.screen

    def resume(self, hand: Hand) -> Hand:
        self._kept_deal = hand.number
        if self.sitting.chosen_deal == hand.number:
            self.sitting.chosen_deal = None
        if self.bookmark.options is None and hand.rules != self.sitting.options.rules:
            self.set_options(Options(hand.rules))
        return hand

    def give_up(self, hand: Hand) -> None:
        self._save(lambda saved: replace(saved, hands=_without(saved, hand.number)))

    def keep(self, hand: Hand) -> None:
        """Save the hand in play for a restart. A finished one is left to `record`."""
        if hand.finished:
            return
        old, self._kept_deal = self._kept_deal, hand.number if hand.begun else None
        if hand.begun:
            self.sitting.saw(hand.number)

        def change(saved: Bookmark) -> Bookmark:
            hands = _without(saved, old, self._kept_deal) + (hand,) * hand.begun
            deal = None if saved.chosen_deal == self._kept_deal else saved.chosen_deal
            return replace(saved, hands=hands, chosen_deal=deal)

        self._save(change)

    def read_records(self) -> None:
        """Another window may have added to the file."""
        filed = self.console.disk.load(HIGH_SCORES)
        self.has_file = filed is not None
        entries = [*self.declined, *(unfiled.entry for unfiled in self.unfiled)]
        self.records = (filed or Records()).adding(entries, self.console.today)
        self.sitting.saw(*self.records.deals)

    def marked_if_replay(self, hand: Hand) -> Hand:
        """A hand is a replay after all if another window has finished its deal first."""
        self.read_records()
        return replace(hand, replay=True) if hand.number in self.records.deals else hand

    def record(self, hand: Hand) -> None:
        self.sitting.record(hand)
        new = (Unfiled(hand, self.console.today),) * hand.counts
        self.latest, self._kept_deal = new[0].entry if new else None, None
        self.unfiled += new
        if new and self.keeps_scores is not None:
            self.settle_scores(self.keeps_scores)
            new = ()
        self._save(
            lambda saved: replace(
                saved, hands=_without(saved, hand.number), unfiled=saved.unfiled + new
            )
        )
        self.read_records()

    def settle_scores(self, keep: bool) -> None:
        """Put the unfiled scores into 1POKER.HGH, or leave them out of it for good."""
        settled, self.unfiled, self.has_earlier_scores = self.unfiled, [], False
        entries, today = [unfiled.entry for unfiled in settled], self.console.today
        if keep:
            self.console.disk.update(
                HIGH_SCORES, lambda filed: (filed or Records()).adding(entries, today)
            )
        else:
            self.declined += entries
        self._save(
            lambda saved: replace(
                saved, unfiled=tuple(u for u in saved.unfiled if u not in settled)
            )
        )
        self.read_records()

    def settle_sittings_scores(self, keep: bool) -> None:
        self.keeps_scores = keep
        self.settle_scores(keep)

    def _save(self, change: Callable[[Bookmark], Bookmark]) -> None:
        """The change is made to the file as it now is, which keeps another window's hand."""
        if change(self.bookmark) != self.bookmark:
            self.bookmark = self.console.disk.update(
                BOOKMARK, lambda saved: change(saved or self.bookmark)
            )


def _without(saved: Bookmark, *deals: int | None) -> tuple[Hand, ...]:
    return tuple(hand for hand in saved.hands if hand.number not in deals)
