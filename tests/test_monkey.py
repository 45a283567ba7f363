import pytest

from cart.shell.catalogue import GAMES
from tests.length import TIMES
from tests.monkey import Monkey


@pytest.mark.parametrize("game", ["shell", *(game.name for game in GAMES)])
def test_the_monkey_breaks_nothing(game):
    assert len(Monkey(game, seed=1).run(2000 * TIMES).scenes_seen) >= 6
