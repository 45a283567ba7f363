"""The game itself: a map, a question, a verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from cart.games.world.atlas import Capital
from cart.games.world.marking import Mark, mark
from cart.games.world.quiz import Sitting
from cart.games.world.screens.asking import END, EVERYWHERE, is_end
from cart.games.world.screens.board import MapBoard, OnBoard
from cart.games.world.screens.player import Player
from cart.games.world.screens.scores import review
from cart.machine.geometry import Point
from cart.ui.console import Console
from cart.ui.events import Button, Key, SoftKey
from cart.ui.scene import Asking, Flow

LONGEST_ANSWER = 72
_LONGEST_ECHO = 46  # as many of the widest letters as the CGA's line holds
_STREAK = 5

_RETRIES = {
    Mark.SLIP: "Nearly! Check your spelling.",
    Mark.BACKWARDS: "The city comes first. Try again.",
    Mark.NAMESAKE: "Yes, but I need both: city, country",
}
_VERDICTS = {
    Mark.RIGHT: "Right!",
    Mark.SLIP: "Not quite. It is spelled:",
    Mark.BACKWARDS: "The city comes first:",
    Mark.NAMESAKE: "Half right. I wanted:",
    Mark.CITY_ONLY: "Right city, but I wanted:",
    Mark.COUNTRY_ONLY: "Half right. I wanted:",
}


class Answer(NamedTuple):
    mark: Mark
    given: str

    @property
    def is_right(self) -> bool:
        return self.mark is Mark.RIGHT


def play(console: Console, player: Player) -> Flow:
    board, sitting, deck = MapBoard(console, player), Sitting(), player.deck
    while True:
        capital = deck.deal()
        pose(board, capital, sitting)
        if (answer := (yield from typed_answer(board, capital))) is None:
            deck.put_back(capital)
            break
        sitting.count(capital, answer.is_right)
        player.answered(capital, answer.is_right, player.settings.countries_only, sitting)
        if is_end((yield Verdict(board, capital, answer, sitting))):
            break
    yield from review(console, player, sitting)


def pose(
    board: MapBoard, capital: Capital, sitting: Sitting, offered: tuple[Capital, ...] = ()
) -> None:
    board.status = _score(board, sitting)
    view = board.view_of(capital, board.player.settings.size)
    board.show(capital, view, secret=True, unnamed=offered)


def typed_answer(board: MapBoard, capital: Capital) -> Asking[Answer | None]:
    """The answer, after one retry if it was earned, or None for END."""
    retry = typed = ""
    while not is_end(typed := (yield Question(board, capital, retry, typed))):
        result = mark(capital, typed, board.player.settings.countries_only)
        if retry or not result.earns_retry:
            return Answer(result, typed.strip())
        board.console.sound.play("world/retry")
        retry = _RETRIES[result]
    return None


def _score(board: MapBoard, sitting: Sitting) -> str:
    if board.look.is_narrow:
        return f"Score {sitting.correct} out of {sitting.attempts}"
    return f"{sitting.correct} correct out of {sitting.attempts}"


class Question(OnBoard):
    board: MapBoard
    keyboard = "letters"

    def __init__(self, board: MapBoard, capital: Capital, retry: str = "", typed: str = "") -> None:
        super().__init__(board, LONGEST_ANSWER)
        self.capital = capital
        self.line.text = typed
        self._retry = retry

    def draw(self) -> None:
        board, land = self.board, "state" if self.capital.is_us_state else "country"
        board.draw()
        if self._retry:
            board.say(0, self._retry, board.look.wrong)
        elif board.player.settings.countries_only:
            board.say(0, f"Which {land} has this capital?")
        else:
            board.say(0, f"Name this capital: city, {land}")
        board.field(1, "? ", self.line.text)
        box = board.small("hint", "ENTER alone gives up.   END stops.")
        for words, chord in EVERYWHERE.items():
            box = board.small("hint", words, after=box)
            self.key_words[box.grown(1)] = chord
        board.end_button()

    def on_key(self, key: Key) -> None:
        # An Enter too many after the last verdict must not give up on a map that was never seen.
        if key.name != "enter" or self.line.text or self.board.is_settled:
            super().on_key(key)


class Verdict(OnBoard):
    def __init__(self, board: MapBoard, capital: Capital, answer: Answer, sitting: Sitting) -> None:
        super().__init__(board, len(END.answer))
        self._capital, self._right = capital, answer.is_right
        self._note = capital.note
        if answer.given and not (answer.is_right or capital.note):
            self._note = f"You said: {answer.given[:_LONGEST_ECHO]}"
        self._verdict = _VERDICTS.get(answer.mark, "Sorry, no. It is:")
        board.status = _score(board, sitting)
        if sitting.streak > 2:
            self._verdict += f" That is {sitting.streak} in a row."
        cheer = "streak" if sitting.streak % _STREAK == 0 else "right"
        self.console.sound.play(f"world/{cheer if self._right else 'wrong'}")

    def draw(self) -> None:
        board, look = self.board, self.board.look
        board.draw()
        board.say(0, self._verdict, look.right if self._right else look.wrong)
        board.say(1, self._capital.name, look.bright)
        board.small("note", self._note)
        board.small("hint", "ENTER or a click for the next map.   END stops.")
        board.end_button(self.line.text)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("END", END.chord), SoftKey("Next map", "enter")]

    def on_click(self, button: Button, at: Point) -> None:
        self.close("")
