"""The demo's turn: a typist names capitals in CGA, sets up the EGA, and goes on touring."""

from cart.core.events import FPS
from cart.games.world.screens.play import Question
from cart.games.world.spelling import plain
from cart.ui.demo_player import DemoPlayer, Inputs

_TYPISTS = ("ADA", "MARCO", "NELLIE", "AMELIA", "VASCO", "ROALD", "ZHENG", "IBN")
_CGA_UNTIL, _EGA_UNTIL = 15 * FPS, 42 * FPS  # No new question is begun after these.


def demo(player: DemoPlayer) -> Inputs:
    start = player.console.clock
    yield from player.wait(2 * FPS)
    yield from _enter(player, player.rng.choice(_TYPISTS), 40)
    yield from _enter(player, "", 30)
    yield from _enter(player, "", 60)
    yield from _tour(player, start + _CGA_UNTIL)
    yield from _enter(player, "4", 20)
    for answer in ("", "E", player.rng.choice("NNB"), player.rng.choice("233"), "", ""):
        yield from _enter(player, answer, 16)
    yield from _tour(player, start + _EGA_UNTIL, leave=False)


def _enter(player: DemoPlayer, text: str, then_wait: int) -> Inputs:
    yield from player.type(text)
    yield from player.key("enter", then_wait)


def _tour(player: DemoPlayer, until: int, leave: bool = True) -> Inputs:
    while player.console.clock < until:
        yield from player.key("enter", 80)
        question = player.console.top
        if not isinstance(question, Question):
            return
        name = plain(question.capital.name)
        if len(name) < 20 and player.rng.below(4) == 0:
            yield from _enter(player, name + name[-1], 50)
            if not isinstance(player.console.top, Question):
                continue
            yield from player.key("backspace", 20)
            name = ""
        yield from _enter(player, name, 80)
    if leave:
        yield from _enter(player, "END", 50)
        yield from _enter(player, "", 30)
