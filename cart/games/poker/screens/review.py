"""The screen of the coach's review: its grid for the deal, and the three costliest placings."""

from cart.core.events import STEPS
from cart.core.geometry import Rect
from cart.games.poker.cards import DEALT
from cart.games.poker.coach.review import Slip
from cart.games.poker.hand import Hand
from cart.games.poker.screens import faces, grid, layout, panels, styles
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command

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
            Command("down", "Next", lambda: self._move(1), "Choose"),
            Command("up", "Previous", lambda: self._move(-1), "Choose"),
            Command("enter", "Back", self.dismiss, "Go back"),
        )

    @property
    def chosen(self) -> int:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    def close_up(self) -> Rect:
        return layout.CARD_AND_GRID if self.chosen >= _FIRST_SLIP else layout.REVIEW_SUMMARY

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
        review = self._review
        panels.draw_badge(self.screen)
        self._draw_notes()
        if self.chosen >= _FIRST_SLIP:
            self._draw_slip(self.slips[self.chosen - _FIRST_SLIP])
        elif self.chosen == _YOURS:
            self._draw_hand(self._hand)
            self.prompt(f"Your grid scored {{{self._hand.total}}}.")
        else:
            self._draw_hand(review.coachs_hand)
            self.prompt(
                f"With the same cards in the same order, the coach scores "
                f"{{{review.coachs_hand.total}}}."
                if review.coachs_hand.finished
                else "The coach is playing your deal, without seeing the cards to come..."
            )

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
        areas = layout.REVIEW_ITEMS[: _FIRST_SLIP + len(self.slips)]
        items = [Choice(item, label="Show", area=area) for item, area in enumerate(areas)]
        steps = {**STEPS, "space": 1}
        self.chooser = Chooser(items, lambda _: None, steps=steps, confirm="", hover="nothing")
        self.chooser.choose(chosen)

    def _draw_hand(self, hand: Hand, lit: tuple[int, ...] = ()) -> None:
        grid.draw_grid(self.screen, hand, DEALT, lit)
        grid.draw_line_ends(self.screen, hand, hand.lines)
        if hand.finished:
            faces.draw_back(self.screen, layout.PACK)
        else:
            panels.draw_in_hand(self.screen, hand)

    def _draw_slip(self, slip: Slip) -> None:
        hand = self._hand.after(slip.turn)
        self._draw_hand(hand, lit=(slip.box, slip.better))
        grid.label_box(self.screen, slip.box, "You")
        grid.label_box(self.screen, slip.better, "Best")
        grid.point_at(self.screen, slip.better)
        self.prompt(
            f"You put the {{{faces.short_name(hand.card)}}} in box {{{slip.box + 1}}}. "
            f"The coach's box {{{slip.better + 1}}} promised {{{slip.cost:.1f}}} points "
            f"{'fewer' if hand.rules.lowball else 'more'}."
        )

    def _draw_notes(self) -> None:
        screen, area, review = self.screen, layout.NOTES, self._review
        hand, coachs, done = self._hand, review.coachs_hand, self.is_done
        screen.plate(area, "THE COACH'S REVIEW")
        texts = [
            [("You", str(hand.total))],
            [("The coach", str(coachs.total) if coachs.finished else "...")],
            *(
                [
                    (f"Card {slip.turn + 1}, {faces.short_name(hand.cards[slip.turn])}", ""),
                    (f"Box {slip.better + 1} beats {slip.box + 1}", ""),
                    ("Cost", f"{slip.cost:.1f}"),
                ]
                for slip in self.slips
            ),
        ]
        for (item, place), rows in zip(self.chooser.visible(), texts, strict=True):
            chosen = item is self.chooser.chosen
            screen.fill(place, styles.CHOSEN if chosen else styles.TEXT)
            for down, (left, right) in enumerate(rows):
                style = styles.CHOSEN if chosen else styles.TEXT if down else styles.GOLD
                screen.spread(area, place.y + down, left, right, style)
        first = layout.REVIEW_ITEMS[_FIRST_SLIP]
        screen.middle(area, first.y - 2, "COSTLIEST PLACINGS", styles.HEADING)
        if not done:
            bar = "█" * (self._progress * (area.w - 4) // (2 * DEALT))
            screen.write(area.x + 2, first.y, bar.ljust(area.w - 4, "░"), styles.FAINT)
        elif not self.slips:
            screen.middle(area, first.y, "None. Well played!", styles.TEXT)
        if hand.rules.table != "standard":
            screen.middle(area, first.y - 1, "in standard points", styles.FAINT)
        name, deal = self.session.deal_row(hand)
        panels.draw_row(screen, area, area.bottom - 2, name, deal, styles.FAINT)
