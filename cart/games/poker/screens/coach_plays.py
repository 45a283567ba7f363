"""The scene in which the coach plays a hand while the player watches."""

from cart.games.poker.cards import name_of
from cart.games.poker.coach.network import Coach
from cart.games.poker.coach.search import ponder
from cart.games.poker.hand import Hand
from cart.games.poker.screens import faces, grid, layout, words
from cart.games.poker.screens.grid_scene import GridScene
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.session import COACH_EFFORT, PokerSession
from cart.ui.commands import Command
from cart.ui.scene import Description
from cart.ui.work import Work

_LOOK_FRAMES, _POINT_FRAMES = 45, 25


class CoachPlays(GridScene[bool | None]):
    """Closes with True if another hand is wanted."""

    closes_on_escape = True
    average_rows = (("", ""), ("", ""))
    deal_row = ("", "")  # With the number, a player could copy the coach's game into the tables.
    outlooks = ()
    lit_box: int | None = None  # where it is about to put the card

    def __init__(self, session: PokerSession, hand: Hand, *, offers_another: bool) -> None:
        super().__init__(session, hand)
        self._offers_another = offers_another
        self._paused = self._hurried = False
        self._wait = _LOOK_FRAMES
        self._choice = self._ponder()
        self.console.sound.play("poker/shuffle")

    @property
    def remark(self) -> str:
        return super().remark or "THE COACH"

    def commands(self) -> list[Command]:
        back = Command("enter", "Back", self.dismiss, "Stop watching")
        if self.hand.finished:
            another = Command("w", "Another", lambda: self.close(True), "Another hand")
            return key_bar(another, back) if self._offers_another else key_bar(back)
        return key_bar(
            Command("space", "Go on" if self._paused else "Pause", self._pause),
            Command("f", "Slower" if self._hurried else "Faster", self._hurry),
            back,
        )

    def describe(self) -> Description:
        if self.hand.finished:
            return Description(f"The coach scores {self.hand.total}", self.summary())
        heading = "The coach is waiting" if self._paused else "The coach is playing"
        news = f"{words.last_move(self.hand)} The next card is the {name_of(self.hand.card)}."
        return Description(heading, f"{news.strip()}\n{self.summary()}")

    def draw(self) -> None:
        super().draw()
        if self.hand.finished:
            faces.draw_back(self.screen, layout.PACK)
            self.prompt(f"The coach scores {{{self.hand.total}}}.")
            return
        card = faces.short_name(self.hand.card)
        if self.lit_box is None:
            doing = "waiting" if self._paused else "playing"
            self.prompt(f"The coach is {doing}. Where would you put the {{{card}}}?")
        else:
            grid.point_at(self.screen, self.lit_box)
            self.prompt(f"The coach puts the {{{card}}} in box {{{self.lit_box + 1}}}.")

    def think(self) -> None:
        """It does not use the session's review, which belongs to the player's hand."""
        self._choice.advance()

    def tick(self) -> None:
        super().tick()
        self._wait -= 0 if self._paused else 5 if self._hurried else 1
        if not self._choice.done or self._wait > 0 or self._paused or self.hand.finished:
            return
        if self.lit_box is None:
            self.lit_box, self._wait = next(iter(self._choice.answer)), _POINT_FRAMES
            self.redraw()
            return
        self.lay(self.lit_box)
        self.lit_box, self._wait = None, _LOOK_FRAMES
        if self.hand.finished:
            self.console.sound.play(f"poker/{self.hand.verdict}")
        else:
            self._choice = self._ponder()

    def _ponder(self) -> Work[dict[int, int]]:
        hand, coach = self.hand, Coach.best_at(lowball=self.hand.rules.lowball)
        return Work(self.console, ponder(hand.grid, hand.card, coach), COACH_EFFORT)

    def _pause(self) -> None:
        self._paused = not self._paused

    def _hurry(self) -> None:
        self._hurried = not self._hurried
