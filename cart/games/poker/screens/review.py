"""The screen of the coach's review: its grid for the deal, and the three costliest moves."""

from cart.core.events import STEPS
from cart.core.geometry import Rect
from cart.games.poker.cards import DEALT, name_of
from cart.games.poker.coach.reasons import Reason, why_better
from cart.games.poker.coach.review import CostlyMove
from cart.games.poker.hand import Hand
from cart.games.poker.scoring import LINES
from cart.games.poker.screens import faces, grid, layout, panels, styles, words
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.scene import Description

_YOURS, _COACHS, _FIRST_SLIP = range(3)


class ReviewPage(Page[None]):
    closes_on_escape = True
    chooser: Chooser[int]

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        super().__init__(session)
        self._hand, self._review = hand, session.review_of(hand)
        self._list_items(_COACHS)

    def commands(self) -> list[Command]:
        return key_bar(
            Command("down", "", lambda: self._move(1), "Choose", menu="Next"),
            Command("up", "", lambda: self._move(-1), "Choose", menu="Previous"),
            Command("enter", "Back", self.dismiss, "Go back"),
        )

    @property
    def chosen(self) -> int:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    def close_up(self) -> Rect:
        return faces.footprint(self.screen, layout.GRID_AREA)

    def describe(self) -> Description:
        if self._slip:
            text = [self._reason.text, self._news]
        else:
            waiting = ["The coach is still judging your moves."] * (not self.is_done)
            text = [self._news, *waiting, *words.lines(self._hand_on_view)]
        return Description("The coach's review", "\n".join(text))

    def tick(self) -> None:
        if self.is_done:
            return
        before = self._progress
        self.session.think(self._hand)
        if not self._review.unjudged(self._hand):
            self._list_items(self.chosen)
            self.console.sound.play("poker/hint")
            self.redraw()
        elif self._progress != before:
            self.redraw()

    def draw(self) -> None:
        super().draw()
        screen, hand, slip = self.screen, self._hand_on_view, self._slip
        lit = [box for line in self._reason.lines for box in LINES[line] if hand.grid[box]]
        panels.draw_badge(screen)
        self._draw_notes()
        grid.draw_grid(screen, hand, DEALT, [*lit, slip.box, slip.better] if slip else ())
        grid.draw_line_ends(screen, hand, hand.lines)
        if hand.finished:
            faces.draw_back(screen, layout.PACK)
        else:
            panels.draw_in_hand(screen, hand)
        if slip:
            grid.label_box(screen, slip.box, "You")
            grid.label_box(screen, slip.better, "Best")
            grid.point_at(screen, slip.better)
        self.prompt(self._news)

    @property
    def _slip(self) -> CostlyMove | None:
        return self.slips[self.chosen - _FIRST_SLIP] if self.chosen >= _FIRST_SLIP else None

    @property
    def _reason(self) -> Reason:
        if slip := self._slip:
            return why_better(self._hand.after(slip.turn), slip.better, slip.box)
        return Reason(
            "Choose a move to see why the coach would have played it differently."
            * bool(self.slips)
        )

    @property
    def _hand_on_view(self) -> Hand:
        if slip := self._slip:
            return self._hand.after(slip.turn)
        return self._hand if self.chosen == _YOURS else self._review.coachs_hand

    @property
    def _news(self) -> str:
        hand = self._hand_on_view
        if slip := self._slip:
            return (
                f"You put the {{{faces.short_name(hand.card)}}} in box {{{slip.box + 1}}}. "
                f"The coach's box {{{slip.better + 1}}} promised {{{slip.cost:.1f}}} points "
                f"{'fewer' if hand.rules.lowball else 'more'}."
            )
        if self.chosen == _YOURS:
            return f"Your grid scored {{{hand.total}}}."
        if hand.finished:
            return f"With the same cards in the same order, the coach scores {{{hand.total}}}."
        return "The coach is playing your deal, without seeing the cards to come..."

    @property
    def _progress(self) -> int:
        """How many of the 2 x 25 positions have been judged."""
        coachs = self._review.coachs_hand
        players = sum(self._review.best_box(self._hand.boxes[:n]) is not None for n in range(DEALT))
        return len(coachs.boxes) + players

    def _move(self, by: int) -> None:
        self.chooser.choose((self.chosen + by) % len(self.chooser.choices))

    def _list_items(self, chosen: int) -> None:
        self.is_done = not self._review.unjudged(self._hand)
        self.slips = self._review.slips(self._hand) if self.is_done else []
        cards = self._hand.cards
        moves = (
            f"Card {it.turn + 1}, {name_of(cards[it.turn])}: cost {it.cost:.1f}"
            for it in self.slips
        )
        texts = zip(("Your grid", "The coach's grid", *moves), layout.REVIEW_ITEMS, strict=False)
        items = [Choice(at, text, label="Show", area=area) for at, (text, area) in enumerate(texts)]
        steps = {**STEPS, "space": 1}
        self.chooser = Chooser(items, lambda _: None, steps=steps, confirm="", hover="nothing")
        self.chooser.choose(chosen)

    def _draw_notes(self) -> None:
        screen, area, reason = self.screen, layout.NOTES, layout.REVIEW_REASON
        hand, coachs = self._hand, self._review.coachs_hand
        screen.plate(area, "THE COACH'S REVIEW")
        rows = [
            ("You", str(hand.total)),
            ("The coach", str(coachs.total) if coachs.finished else "..."),
            *(
                (f"Card {it.turn + 1}, {faces.short_name(hand.cards[it.turn])}", f"{it.cost:.1f}")
                for it in self.slips
            ),
        ]
        for (item, place), (left, right) in zip(self.chooser.visible(), rows, strict=True):
            style = styles.CHOSEN if item is self.chooser.chosen else styles.GOLD
            screen.fill(place, style)
            screen.spread(area, place.y, left, right, style)
        first = layout.REVIEW_ITEMS[_FIRST_SLIP]
        screen.middle(area, first.y - 1, "COSTLIEST MOVES", styles.HEADING)
        if not self.is_done:
            bar = "█" * (self._progress * reason.w // (2 * DEALT))
            screen.write(reason.x, first.y + 1, bar.ljust(reason.w, "░"), styles.FAINT)
        elif not self.slips:
            screen.middle(area, first.y + 1, "None. Well played!", styles.TEXT)
        if hand.rules.table != "standard":
            screen.middle(area, reason.y - 1, "in standard points", styles.FAINT)
        screen.prose(reason, self._reason.text)
        if not self._slip:
            panels.draw_row(
                screen, area, area.bottom - 2, *self.session.deal_row(hand), styles.FAINT
            )
