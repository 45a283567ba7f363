"""The final screen: the result, and the choice of what to do next."""

from enum import Enum
from typing import TypeVar

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.drawing.overlays import draw_result
from cart.games.pool.screens.drawing.widgets import draw_buttons
from cart.games.pool.screens.questions import Scoring
from cart.games.pool.screens.replay import replay
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.gem import confirm
from cart.ui.scene import Flow

T = TypeVar("T")


class Next(Enum):
    """Each with the question that confirms it."""

    QUIT = "Quit to the desktop?"
    SAME_GAME = "Play the same game again?"
    NEW_GAME = "Start a new game?"


class ResultBoard(TableScene[T]):
    """A headline, the pocketed balls and two more `lines`, over the buttons of its chooser."""

    chooser: Chooser[T]
    lines: tuple[str, str, str]

    def close_up(self) -> Rect:
        return layout.FINAL_CLOSE_UP

    def draw(self) -> None:
        super().draw()
        draw_result(self.screen, self.lines, self.position.pocketed, self.session.game.setup.size)
        draw_buttons(self.screen, self.chooser)


class FinalScreen(ResultBoard[Next | None]):
    """Closes with None after a replay, which may have reopened the game."""

    def __init__(self, session: PoolSession) -> None:
        super().__init__(session, Voice.OVER.value)
        left, middle, right = layout.FINAL_BUTTONS
        choices: list[Choice[Next | None]] = [
            Choice(Next.QUIT, "Q = quit\nto desktop", "q", "Quit", left),
            Choice(Next.SAME_GAME, "S = same\ngame again", "s", "Same game", middle),
            Choice(Next.NEW_GAME, "N = new\ngame", "n", "New game", right),
            Choice(None, "I=\nreplay", "i", "Replay", layout.REPLAY),
        ]
        self.chooser = Chooser(choices, self._pick, margin=2, hotkeys_choose=False)
        self.chooser.choose(Next.SAME_GAME)

    def commands(self) -> list[Command]:
        scores = Command("p", "Scores", self._change_scores, enabled=self._is_scored_by_hand)
        taps = [scores._replace(keys="", area=at) for at in layout.SCORES if self.console.touch]
        return [scores, *taps, *super().commands()]

    def on_press(self, button: Button, at: Point) -> None:
        if self._is_scored_by_hand:
            self.click_score(button, at)

    def draw(self) -> None:
        self.lines = wording.result(self.session)
        super().draw()

    @property
    def _is_scored_by_hand(self) -> bool:
        """Two players with no referee have yet to score the last ball."""
        setup = self.session.game.setup
        return not (setup.is_solo or setup.refereed)

    def _change_scores(self) -> Flow:
        yield Scoring(self.session)
        self.position = self.session.game.position

    def _pick(self, choice: Next | None) -> Flow:
        if choice is None:
            yield from replay(self.session)
            self.dismiss()
        elif (yield from confirm(self.console, choice.value)):
            self.close(choice)
