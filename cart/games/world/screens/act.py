"""The demo's turn: a typist names capitals in CGA, sets up the EGA, and goes on touring."""

from cart.games.world.screens.play import Question
from cart.games.world.spelling import plain
from cart.ui.events import FPS
from cart.ui.hands import Acting, Hands

_TYPISTS = ("ADA", "MARCO", "NELLIE", "AMELIA", "VASCO", "ROALD", "ZHENG", "IBN")
_CGA_UNTIL, _EGA_UNTIL = 15 * FPS, 42 * FPS  # No new question is begun after these.


def act(hands: Hands) -> Acting:
    start = hands.console.clock
    yield from hands.wait(2 * FPS)
    yield from _enter(hands, hands.rng.choice(_TYPISTS), 40)
    yield from _enter(hands, "", 30)
    yield from _enter(hands, "", 60)
    yield from _tour(hands, start + _CGA_UNTIL)
    yield from _enter(hands, "4", 20)
    for answer in ("", "E", hands.rng.choice("NNB"), hands.rng.choice("233"), "", ""):
        yield from _enter(hands, answer, 16)
    yield from _tour(hands, start + _EGA_UNTIL, leave=False)


def _enter(hands: Hands, text: str, then_wait: int) -> Acting:
    yield from hands.type(text)
    yield from hands.key("enter", then_wait)


def _tour(hands: Hands, until: int, leave: bool = True) -> Acting:
    while hands.console.clock < until:
        yield from hands.key("enter", 80)
        question = hands.console.top
        if not isinstance(question, Question):
            return
        name = plain(question.capital.name)
        if len(name) < 20 and hands.rng.below(4) == 0:
            yield from _enter(hands, name + name[-1], 50)
            if not isinstance(hands.console.top, Question):
                continue
            yield from hands.key("backspace", 20)
            name = ""
        yield from _enter(hands, name, 80)
    if leave:
        yield from _enter(hands, "END", 50)
        yield from _enter(hands, "", 30)
