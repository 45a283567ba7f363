"""The base of the scenes that show a hand's grid with its panels."""

from collections.abc import Sequence
from typing import TypeVar

from cart.core.geometry import Rect
from cart.games.poker.cards import DEALT
from cart.games.poker.draws import Outlook, outlooks
from cart.games.poker.hand import Hand, Made
from cart.games.poker.scoring import LINES, LINES_THROUGH, POINTS
from cart.games.poker.screens import faces, grid, layout, panels, words
from cart.games.poker.screens.page import Page
from cart.games.poker.screens.session import PokerSession, Rows

T = TypeVar("T")

_GLOW_FRAMES = 40
_SLIDE_FRAMES = 6
_CALM_FRAMES = 20  # Cards that slid in quicker succession than this would flash.
_NO_LINES = (None,) * len(LINES)
_LINE_SOUNDS = ((45, "big"), (15, "made"), (5, "pair"), (0, "bust"))


def sound_of(made: Made) -> str:
    worth = POINTS["standard"][made.category]
    return "poker/" + next(sound for least, sound in _LINE_SOUNDS if worth >= least)


class GridScene(Page[T]):
    awaits_coach = False

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        super().__init__(session)
        self.hand = hand
        self.lit_lines: Sequence[int] = ()
        self._since_move, self._slides = _SLIDE_FRAMES, False

    @property
    def face_up(self) -> int:
        """How many boxes, from the first, show their cards."""
        return 0 if self.hand.hidden and not self.hand.finished else DEALT

    @property
    def lines(self) -> grid.Lines:
        """The lines whose hands are on view."""
        return self.hand.lines if self.face_up == DEALT else _NO_LINES

    @property
    def average_rows(self) -> Rows:
        return self.session.average_rows(self.hand)

    @property
    def deal_row(self) -> tuple[str, str]:
        return self.session.deal_row(self.hand)

    @property
    def outlooks(self) -> Sequence[Outlook]:
        """What each line is drawing to, or nothing if that is not on view."""
        return outlooks(self.hand) if self.session.shows_draws and not self.hand.hidden else ()

    @property
    def remark(self) -> str:
        return self.hand.verdict.upper() if self.hand.finished else ""

    @property
    def lit_box(self) -> int | None:
        return None

    def close_up(self) -> Rect:
        return faces.footprint(self.screen, layout.GRID_AREA)

    def summary(self) -> str:
        """The panels and the lines, in words."""
        hand, is_secret = self.hand, self.face_up < DEALT
        total = "is hidden" if is_secret else f"is {{{hand.total}}}"
        score = f"Card {len(hand.boxes) + 1} of {DEALT}. The total {total}." * (not hand.finished)
        rows = [
            f"{name} {value}"
            for name, value in (*self.average_rows, self.deal_row)
            if value not in ("", "-")
        ]
        facts = "".join(f"{fact}. " for fact in (*panels.modes_of(hand), *rows)).strip()
        lines = () if is_secret else words.lines(hand, self.outlooks)
        return "\n".join(filter(None, [score, facts, *lines]))

    def draw(self) -> None:
        super().draw()
        screen, hand, lines = self.screen, self.hand, self.lines
        lit = {box for line in self.lit_lines for box in LINES[line]}
        if self.lit_box is not None and hand.grid[self.lit_box] is None:
            lit.add(self.lit_box)
        panels.draw_badge(screen)
        grid.draw_grid(screen, hand, self.face_up, lit)
        grid.draw_line_ends(screen, hand, lines, self.lit_lines, self.outlooks)
        self.draw_values()
        total = sum(made.points for made in lines if made) if self.face_up == DEALT else None
        rows = [*self.average_rows, self.deal_row]
        screen.part(layout.SCORE, panels.draw_score, hand.after(0), total, rows, self.remark)
        if not hand.finished:
            lift = self._slides and self._since_move < _SLIDE_FRAMES
            screen.part(layout.DEALING, panels.draw_in_hand, hand, lift)

    def draw_values(self) -> None:
        table = self.hand.rules.table
        self.screen.part(layout.VALUES, panels.draw_values, table, self.lines, self.lit_lines)

    def think(self) -> None:
        """Unless it is awaited, the coach skips the frames where a scene opens or a card moves."""
        if self.awaits_coach or self._since_move > _SLIDE_FRAMES + 1:
            self.session.think(self.hand, awaited=self.awaits_coach)

    def tick(self) -> None:
        self._since_move += 1
        self.think()
        if self._since_move == _GLOW_FRAMES and self.lit_lines:
            self.lit_lines = ()
            self.redraw()
        elif self._since_move == _SLIDE_FRAMES:
            self.redraw()

    def change_to(self, hand: Hand) -> None:
        self.hand = hand

    def lay(self, box: int) -> None:
        """Put the card in hand down. Raises BadMove."""
        self.change_to(self.hand.place(box))
        self._slides = self._since_move >= _CALM_FRAMES and not self.console.reduced_motion
        self._since_move = 0
        made = {line: made for line in LINES_THROUGH[box] if (made := self.lines[line])}
        self.lit_lines = [line for line in made if made[line].points]
        best = max(made.values(), key=lambda line: line.points, default=None)
        self.console.sound.play(sound_of(best) if best and best.points else "poker/place")
        self.redraw()
