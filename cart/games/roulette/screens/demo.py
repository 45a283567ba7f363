"""Roulette's turn in the demo: a pointer lays chips and spins the wheel, twice."""

from cart.games.roulette.bets import BETS, Bet
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.layout import GRAPH, SPIN_BOX
from cart.games.roulette.screens.panels import pile_top
from cart.games.roulette.screens.spots import HOME
from cart.games.roulette.table import CHIPS
from cart.ui.demo_player import DemoPlayer, Inputs


def demo(player: DemoPlayer) -> Inputs:
    rng = player.rng

    def any_bet(*odds: int) -> Bet:
        return rng.choice([bet for bet in BETS if bet.pays in odds])

    yield from player.wait(50)
    for bet, chips in (any_bet(1), CHIPS[3:]), (any_bet(35), CHIPS[1:3]), (any_bet(2), CHIPS[2:4]):
        yield from _drag(player, rng.choice(chips), bet)
    yield from player.click(pile_top(rng.choice(CHIPS[1:4])))
    for odds in 8, 17, rng.choice((5, 11)):
        yield from player.click(HOME[any_bet(odds)].centre)
        yield from player.wait(15)
    yield from _spin(player)

    yield from player.key("a", then_wait=35)
    yield from player.key("d", then_wait=35)
    for odds in 5, 1:
        yield from _drag(player, rng.choice(CHIPS[2:]), any_bet(odds))
    yield from _spin(player)
    yield from player.glide(GRAPH.centre)  # where the arrow hides no figure
    yield from player.key("ctrl+c", then_wait=200)


def _drag(player: DemoPlayer, chip: int, bet: Bet) -> Inputs:
    yield from player.glide(pile_top(chip), 28)
    yield from player.press()
    yield from player.glide(HOME[bet].centre, 42)
    yield from player.wait(22)
    yield from player.release()
    yield from player.wait(10)


def _spin(player: DemoPlayer) -> Inputs:
    yield from player.click(SPIN_BOX.centre)
    yield from player.until(lambda: isinstance(player.console.top, Betting))
    yield from player.wait(200)
