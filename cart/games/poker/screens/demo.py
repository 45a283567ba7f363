"""Poker's turn in the demo: the coach plays a hand at the keyboard, sometimes in hidden mode."""

from cart.games.poker.screens.play import Play
from cart.games.poker.screens.question import Question
from cart.ui.demo_player import DemoPlayer, Inputs

_LOOK_FRAMES = 40


def demo(player: DemoPlayer) -> Inputs:
    console, rng = player.console, player.rng
    yield from player.wait(150)
    if rng.below(3) == 0:
        for wait in 30, 30, 40:
            yield from player.key("enter", then_wait=wait)
        yield from player.key("h", then_wait=60)
    yield from player.key("space")
    while isinstance(play := console.top, Play):
        yield from player.wait(_LOOK_FRAMES)
        while (box := play.session.review_of(play.hand).best_box(play.hand.boxes)) is None:
            yield []
        yield from player.type(str(box + 1))
        yield from player.wait(10)
        yield from player.key("enter")
    yield from player.until(lambda: isinstance(console.top, Question))
    yield from player.wait(120)
    yield from player.key("y", then_wait=120)
