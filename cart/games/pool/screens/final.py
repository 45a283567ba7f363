"""The final screen: the result, and the choice of what to do next."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from cart.core.events import Button
from cart.core.geometry import Point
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
from cart.ui.scene import Description, Flow

T = TypeVar("T")


class Next(Enum):
    QUIT = auto()
    SAME_GAME = auto()
    NEW_GAME = auto()


class Words(NamedTuple):
    """What a choice is called on the page's button, its soft key and the screen's button.

    The caption begins with the choice's key.
    """

    text: str
    label: str
    caption: str
    question: str = ""  # without one, the choice needs no confirmation


_REPLAY = Words("Replay the last shot", "Replay", "I=\nreplay")


class ResultBoard(TableScene[T]):
    """A result, over the buttons of its chooser. `captions` are the words on those buttons."""

    chooser: Chooser[T]
    captions: Sequence[str]

    def lines(self) -> tuple[str, str, str]:
        """The headline, and two lines to go under it."""
        return wording.result(self.session)

    def describe(self) -> Description:
        headline, *rest = map(wording.capitalised, self.lines())
        return Description(headline.replace("{", "("), wording.sentences(*rest))

    def draw(self) -> None:
        super().draw()
        self.draw_board()
        draw_buttons(self.screen, self.chooser, self.captions)

    def draw_board(self) -> None:
        draw_result(self.screen, self.lines(), self.position.pocketed, self.session.game.setup.size)


class FinalScreen(ResultBoard[Next | None]):
    """Closes with None after a replay, which may have reopened the game."""

    buttons = layout.FINAL_BUTTONS
    leave = Words("Quit to the desktop", "Quit", "Q = quit\nto desktop", "Quit to the desktop?")
    again = Words(
        "Same game again", "Same game", "S = same\ngame again", "Play the same game again?"
    )
    new = Words("New game", "New game", "N = new\ngame", "Start a new game?")

    def __init__(self, session: PoolSession) -> None:
        super().__init__(session, Voice.OVER.value)
        self._words = {
            Next.QUIT: self.leave,
            Next.SAME_GAME: self.again,
            Next.NEW_GAME: self.new,
            None: _REPLAY,
        }
        areas = *self.buttons, layout.REPLAY
        choices = [
            Choice(value, words.text, words.caption[0].lower(), words.label, area)
            for (value, words), area in zip(self._words.items(), areas, strict=True)
        ]
        self.captions = [
            words.caption.split(" = ")[-1] if self.console.touch else words.caption
            for words in self._words.values()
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

    @property
    def _is_scored_by_hand(self) -> bool:
        """Two players with no referee have yet to score the last ball."""
        setup = self.session.game.setup
        return not (setup.is_solo or setup.refereed)

    def _change_scores(self) -> Flow:
        yield Scoring(self.session)
        self.position = self.session.game.position

    def _pick(self, choice: Next | None) -> Flow:
        question = self._words[choice].question
        if choice is None:
            yield from replay(self.session)
            self.dismiss()
        elif not question or (yield from confirm(self.console, question)):
            self.close(choice)
