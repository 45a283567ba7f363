"""The end of a hand: ghost cards turn over, and the twelve lines are counted one by one."""

from collections.abc import Iterator

from cart.core.events import Key
from cart.games.poker.cards import DEALT
from cart.games.poker.hand import Hand
from cart.games.poker.screens import faces, grid, layout, words
from cart.games.poker.screens.grid_scene import GridScene, sound_of
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.session import PokerSession, Rows
from cart.ui.commands import Command
from cart.ui.scene import Description

_PAUSE, _TURN_FRAMES, _BUST_FRAMES, _LINE_FRAMES = 24, 4, 14, 26


class Tally(GridScene[None]):
    """Create it before the hand is recorded, so that the averages do not give the score away."""

    average_rows: Rows = ()
    face_up = DEALT
    outlooks = ()
    remark = ""

    def __init__(self, session: PokerSession, hand: Hand) -> None:
        super().__init__(session, hand)
        self.average_rows = session.average_rows(hand)
        self.face_up = 0 if hand.hidden else DEALT
        self._counted = 0
        self._steps = self._count()
        self._wait = _PAUSE

    @property
    def lines(self) -> grid.Lines:
        return [made if at < self._counted else None for at, made in enumerate(self.hand.lines)]

    def commands(self) -> list[Command]:
        skip = Command("space", "Skip", self._end, "Skip the count")
        return [*key_bar(skip), skip._replace(area=layout.ABOVE_KEY_BAR)]

    def describe(self) -> Description:
        total = sum(made.points for made in self.lines if made)
        return Description("Counting the lines", f"{self._news}\nThe total so far is {{{total}}}.")

    def draw(self) -> None:
        super().draw()
        faces.draw_back(self.screen, layout.PACK)
        self.prompt(self._news)

    @property
    def _news(self) -> str:
        if self._counted and (made := self.hand.lines[self._counted - 1]):
            return words.line_made(self._counted - 1, made)
        return "The cards turn over..." if self.hand.hidden else "Now for the count..."

    def tick(self) -> None:
        self._wait -= 1
        if self._wait:
            self.session.think(self.hand, awaited=False)
            return
        self._wait = next(self._steps, 0)
        self.redraw()
        if not self._wait:
            self._end()

    def on_key(self, key: Key) -> None:
        self._end()

    def _count(self) -> Iterator[int]:
        """Each step gives the frames until the next."""
        while self.face_up < DEALT:
            self.face_up += 1
            self.console.sound.play("poker/tick", semitones=self.face_up)
            yield _TURN_FRAMES if self.face_up < DEALT else _PAUSE
        for line, made in enumerate(self.hand.lines):
            assert made is not None
            self._counted, self.lit_lines = line + 1, [line]
            self.console.sound.play(sound_of(made), semitones=line)
            yield _LINE_FRAMES if made.points else _BUST_FRAMES

    def _end(self) -> None:
        self.console.sound.play(f"poker/{self.hand.verdict}")
        self.dismiss()
