"""Roulette's turn in the demo: a pointer lays chips and spins the wheel, twice."""

from cart.games.roulette.bets import BETS, Bet
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.layout import GRAPH, SPIN_BOX
from cart.games.roulette.screens.rail import pile_top
from cart.games.roulette.screens.spots import HOME
from cart.games.roulette.table import CHIPS
from cart.ui.hands import Acting, Hands


def act(hands: Hands) -> Acting:
    rng = hands.rng

    def any_bet(*odds: int) -> Bet:
        return rng.choice([bet for bet in BETS if bet.pays in odds])

    yield from hands.wait(50)
    for bet, chips in (any_bet(1), CHIPS[3:]), (any_bet(35), CHIPS[1:3]), (any_bet(2), CHIPS[2:4]):
        yield from _drag(hands, rng.choice(chips), bet)
    yield from hands.click(pile_top(rng.choice(CHIPS[1:4])))
    for odds in 8, 17, rng.choice((5, 11)):
        yield from hands.click(HOME[any_bet(odds)].centre)
        yield from hands.wait(15)
    yield from _spin(hands)

    yield from hands.key("a", then_wait=35)
    yield from hands.key("d", then_wait=35)
    for odds in 5, 1:
        yield from _drag(hands, rng.choice(CHIPS[2:]), any_bet(odds))
    yield from _spin(hands)
    yield from hands.glide(GRAPH.centre)  # where the arrow hides no figure
    yield from hands.key("ctrl+c", then_wait=200)


def _drag(hands: Hands, chip: int, bet: Bet) -> Acting:
    yield from hands.glide(pile_top(chip), 28)
    yield from hands.press()
    yield from hands.glide(HOME[bet].centre, 42)
    yield from hands.wait(22)
    yield from hands.release()
    yield from hands.wait(10)


def _spin(hands: Hands) -> Acting:
    yield from hands.click(SPIN_BOX.centre)
    yield from hands.until(lambda: isinstance(hands.console.top, Betting))
    yield from hands.wait(200)
