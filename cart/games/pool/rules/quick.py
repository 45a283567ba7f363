"""Quick play's racks, and how the player moves on the ladder of rivals."""

from cart.core.rng import Rng
from cart.games.pool.physics.table import grid_point
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.position import LEVELS, Level, Position, Setup
from cart.games.pool.rules.rack import rack
from cart.games.pool.rules.referee import NINE_BALL
from cart.games.pool.rules.rivals import RIVALS

YOU = "YOU"

_BREAK_FROM = grid_point(-80, 14)


def next_level(last: Game | None) -> int:
    """One up after a win and one down after a loss. A rack with help in it changes nothing."""
    if last is None or last.setup.level is None:
        return Level.NOVICE
    step = 0 if last.helped else {0: 1, 1: -1, None: 0}[last.position.winner]
    return min(max(last.setup.level + step, LEVELS[0]), LEVELS[-1])


def beaten_in(game: Game) -> frozenset[int]:
    """The rival's level, if the player has won this rack without help."""
    level = game.setup.level
    return frozenset([level] if level and game.position.winner == 0 and not game.helped else [])


def next_rack(last: Game | None, rng: Rng) -> Game:
    """Nine-ball with the qball set for the player's break. The racks won carry on."""
    level = next_level(last)
    setup = Setup(size=NINE_BALL, names=(YOU, RIVALS[level].name), refereed=True, level=level)
    game = Game(
        setup, Position(rack(NINE_BALL, rng), scores=last.position.scores if last else (0, 0))
    )
    game.set_qball(_BREAK_FROM)
    return game
