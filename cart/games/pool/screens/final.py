"""The final screen: the result, and the choice of what to do next."""

from enum import Enum

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.drawing.overlays import draw_result
from cart.games.pool.screens.drawing.widgets import draw_buttons
from cart.games.pool.screens.questions import Scoring
from cart.games.pool.screens.replay import replay
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.games.pool.screens.voices import Voice
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.gem import confirm
from cart.ui.scene import Flow


class Next(Enum):
    """Each with the question that confirms it."""

    QUIT = "Quit to the desktop?"
    SAME_GAME = "Play the same game again?"
    NEW_GAME = "Start a new game?"


class FinalScreen(TableScene[Next | None]):
    """Closes with None after a replay, which may have reopened the game."""

    chooser: Chooser[Next | None]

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
        return [scores, *super().commands()]

    def close_up(self) -> Rect:
        return layout.FINAL_CLOSE_UP

    def on_press(self, button: Button, at: Point) -> None:
        if self._is_scored_by_hand:
            self.press_score(button, at)

    def draw(self) -> None:
        super().draw()
        size = self.session.game.setup.size
        draw_result(self.screen, wording.result(self.session), self.position.tube, size)
        draw_buttons(self.screen, self.chooser)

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
