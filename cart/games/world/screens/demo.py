"""The demo's turn: a typist names capitals in two of the CGA's palettes, and then in EGA."""

from cart.core.events import FPS
from cart.games.world.screens.play import Question
from cart.games.world.spelling import plain
from cart.ui.demo_player import DemoPlayer, Inputs

_TYPISTS = ("ADA", "MARCO", "NELLIE", "AMELIA", "VASCO", "ROALD", "ZHENG", "IBN")
# No new question is begun after these times.
_GREEN_UNTIL, _CYAN_UNTIL, _EGA_UNTIL = 8 * FPS, 20 * FPS, 42 * FPS


def demo(player: DemoPlayer) -> Inputs:
    start = player.console.clock
    yield from player.wait(2 * FPS)
    yield from _enter(player, player.rng.choice(_TYPISTS), 40)
    yield from _enter(player, "", 30)
    yield from _enter(player, "", 60)
    yield from _tour(player, start + _GREEN_UNTIL)
    yield from player.key("f4", 40)
    yield from _tour(player, start + _CYAN_UNTIL)
    yield from _enter(player, "END", 50)
    yield from _enter(player, "", 30)
    yield from _enter(player, "4", 20)
    for answer in ("", "E", player.rng.choice("NNB"), player.rng.choice("233"), "", ""):
        yield from _enter(player, answer, 16)
    yield from _tour(player, start + _EGA_UNTIL)


def _enter(player: DemoPlayer, text: str, then_wait: int) -> Inputs:
    yield from player.type(text)
    yield from player.key("enter", then_wait)


def _tour(player: DemoPlayer, until: int) -> Inputs:
    """Answer one question, and more while there is time."""
    yield from _answer(player)
    while player.console.clock < until:
        yield from _answer(player)


def _answer(player: DemoPlayer) -> Inputs:
    """Go to the next map and name it. Now and then the typist slips, and corrects the slip."""
    yield from player.key("enter", 80)
    question = player.console.top
    if not isinstance(question, Question):
        return
    name = plain(question.capital.name)
    if len(name) < 20 and player.rng.below(4) == 0:
        yield from _enter(player, name + name[-1], 50)
        if not isinstance(player.console.top, Question):
            return
        yield from player.key("backspace", 20)
        name = ""
    yield from _enter(player, name, 80)
