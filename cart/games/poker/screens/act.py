"""Poker's turn in the demo: the coach plays a hand at the keyboard, now and then from memory."""

from cart.games.poker.coach.search import choose
from cart.games.poker.screens.mind import Mind
from cart.games.poker.screens.play import Play
from cart.games.poker.screens.question import Question
from cart.ui.hands import Acting, Hands

_LOOK_FRAMES = 40


def act(hands: Hands) -> Acting:
    console, rng = hands.console, hands.rng
    yield from hands.wait(150)
    if rng.below(3) == 0:
        for wait in 30, 30, 40:
            yield from hands.key("enter", then_wait=wait)
        yield from hands.key("h", then_wait=60)
    yield from hands.key("space")
    while isinstance(table := console.top, Play):
        # The coach is told what a player has seen, and no more.
        mind = Mind(console, choose(table.hand.grid, table.hand.card, lowball=False))
        frames = 0
        while not mind.think() or frames < _LOOK_FRAMES:
            frames += 1
            yield []
        yield from hands.type(str(mind.answer + 1))
        yield from hands.wait(10)
        yield from hands.key("enter")
    yield from hands.until(lambda: isinstance(console.top, Question))
    yield from hands.wait(120)
    yield from hands.key("y", then_wait=120)
