"""What outlasts a scene: the sitting, the screen, the files, the dealing and the coach's work."""

from collections.abc import Sequence

from cart.games.poker.bookmark import BOOKMARK, PokerSettings
from cart.games.poker.coach.review import Boxes, Review
from cart.games.poker.hand import STANDARD, Hand, HandOptions
from cart.games.poker.long_run import average
from cart.games.poker.screens.card_screen import CardScreen
from cart.games.poker.screens.files import BookmarkFile, ScoreFiles
from cart.games.poker.sitting import Sitting
from cart.ui.console import Console
from cart.ui.work import Work

Rows = Sequence[tuple[str, str]]

COACH_EFFORT = 28  # the positions that the coach can evaluate well within one frame
LAST_FRESH_DEAL = 999_999  # short enough to pass on by word of mouth


class PokerSession:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.bookmark = BookmarkFile(console)
        self.scores = ScoreFiles(console, self.bookmark)
        self.sitting = Sitting()
        self.screen = CardScreen(self.settings.display, self.settings.deck)
        self.chosen_deal = self.settings.chosen_deal if console.seed is None else console.seed
        self.is_quick = self.shows_draws = False
        self._in_play: Hand | None = None
        self._review = Review(Hand(0))
        self._judging: dict[Boxes, Work[None]] = {}

    @property
    def settings(self) -> PokerSettings:
        return self.bookmark.seen.settings

    @property
    def options(self) -> HandOptions:
        return self.settings.options

    @property
    def unfinished(self) -> list[Hand]:
        """The latest comes last. An import can bring back a hand whose score is in the tables."""
        scored = self.scores.records.deals
        return [it for it in self.bookmark.seen.hands if it.replay or it.number not in scored]

    @property
    def quit_note(self) -> list[str]:
        """What leaving now would keep, or lose."""
        if not (self._in_play or self.scores.unanswered or self.scores.unwritten):
            return []
        what = "The hand" if self._in_play else "Your score"
        if self.console.disk.is_written(BOOKMARK.name):
            return [f"{what} will be kept for you."]
        return [f"{what} could not be written to the disk."]

    def deal_row(self, hand: Hand) -> tuple[str, str]:
        return "Deal", str(hand.number)

    def average_rows(self, hand: Hand) -> Rows:
        scores, long_run = self.sitting.scores(hand.rules), self.scores.long_run.points
        if long_run and hand.rules == STANDARD:
            return ("Average", average(scores)), ("Long run", average(long_run))
        return ("Average", average(scores)), ("Hands played", str(len(scores)))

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

    def start_quick_play(self) -> None:
        self.is_quick = self.shows_draws = True
        self.scores.answer = self.settings.files_scores

    def choose_deal(self, number: int | None) -> None:
        self.bookmark.set(chosen_deal=number)
        self.chosen_deal = number

    def set_looks(self, **settings: str) -> None:
        """Change the display or the deck, under every scene that is open."""
        self.bookmark.set(**settings)
        old, self.screen = self.screen, CardScreen(self.settings.display, self.settings.deck)
        for scene in self.console.scenes:
            if scene.screen is old:
                scene.screen = self.screen

    def next_hand(self, options: HandOptions | None = None) -> Hand:
        """The chosen deal, or else a fresh one. A chosen deal that is unfinished carries on."""
        self.bookmark.catch_up()
        saved, options = self.bookmark.seen, options or self.options
        known = {*saved.played, *(hand.number for hand in saved.hands), *self.scores.records.deals}
        number, self.chosen_deal = self.chosen_deal, None
        while number is None:
            drawn = self.console.rng.between(1, LAST_FRESH_DEAL)
            number = None if drawn in known else drawn
        new = Hand(number, options.rules, hidden=options.hidden, replay=number in known)
        return next((hand for hand in self.unfinished if hand.number == number), new)

    def carry_on(self, hand: Hand) -> Hand:
        if self.chosen_deal == hand.number:
            self.chosen_deal = None
        return hand

    def keep(self, hand: Hand) -> None:
        """Save a move before it is shown. `record` saves the last one, in the same frame."""
        if hand.begun and not hand.finished:
            self.bookmark.keep(hand)
        self._in_play = hand if hand.begun else None

    def give_up(self, hand: Hand) -> None:
        if hand.begun:
            self.bookmark.end(hand.number)

    def record(self, hand: Hand) -> None:
        self.scores.record(hand)
        self.sitting.record(hand)
        self._in_play = None
