"""The coach's thinking, spread over frames."""

from typing import Generic, TypeVar

from cart.games.poker.coach.search import Thinking
from cart.ui.console import Console

T = TypeVar("T")

EFFORT_A_FRAME = 24


class Mind(Generic[T]):
    def __init__(self, console: Console, thinking: Thinking[T]) -> None:
        self._console, self._thinking = console, thinking
        self.done = False
        self.answer: T

    def think(self) -> bool:
        """Do one frame's work. Returns whether there is an answer."""
        effort = 0
        while not self.done and effort < EFFORT_A_FRAME:
            self._console.thinking = True
            try:
                effort += next(self._thinking)
            except StopIteration as end:
                self.answer, self.done = end.value, True
        return self.done
