"""The end of a hand: ghost cards turn over, and the twelve lines are counted one by one."""

from collections.abc import Iterator

from cart.core.events import Key
from cart.core.geometry import Rect
from cart.games.poker.cards import DEALT
from cart.games.poker.hand import Hand
from cart.games.poker.scoring import SIDE
from cart.games.poker.screens import faces, grid, layout
from cart.games.poker.screens.grid_scene import GridScene, sound_of
from cart.games.poker.screens.page import key_bar
from cart.games.poker.screens.session import PokerSession, Rows
from cart.ui.commands import Command

_PAUSE, _TURN_FRAMES, _BUST_FRAMES, _LINE_FRAMES = 24, 4, 14, 26
_LINE_NAMES = (
    *(f"{kind} {number + 1}" for kind in ("Row", "Column") for number in range(SIDE)),
    *("Diagonal from 1 to 25", "Diagonal from 5 to 21"),
)


class Tally(GridScene[None]):
    """Make it before the hand is recorded, so that the average does not tell the score first."""

    average_rows: Rows = ()
    face_up = DEALT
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

    def close_up(self) -> Rect:
        return layout.SCORE

    def draw(self) -> None:
        super().draw()
        faces.draw_back(self.screen, layout.PACK)
        if self._counted and (made := self.hand.lines[self._counted - 1]):
            name = _LINE_NAMES[self._counted - 1]
            self.prompt(f"{name}: {{{made.category.value}}}, {made.points} points")
        else:
            self.prompt("The cards turn over..." if self.hand.hidden else "Now for the count...")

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
