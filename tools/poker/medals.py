"""How often model players win the day's medals: python -m tools.poker.medals [--days N]

The simple player puts each card where it adds most to the outlooks of the lines through the box,
and ignores how lines compete for cards. The others use the coach's network with no look ahead,
and misjudge every box by a random amount.
"""

import argparse
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

import numpy as np

from cart.games.poker.cards import DEALT, PACK, deal_of
from cart.games.poker.coach.features import EVERY_CARD
from cart.games.poker.coach.network import Coach
from cart.games.poker.draws import Stock
from cart.games.poker.hand import Hand
from cart.games.poker.medals import RULE, medal_rank
from cart.games.poker.scoring import BOXES, LINES, LINES_THROUGH, SIDE
from tools.poker import weights as shipped
from tools.poker.measure import play
from tools.poker.network import Array, best_box, new_desk, read, toggle

FIRST_DAY = date(2027, 1, 1)
ERRORS = {"Beginner": 14, "Fair": 7, "Good": 3.5, "Expert": 1}  # standard deviations, in points

_rng = np.random.default_rng(1989)
_desk = new_desk()


def _bits(hand: Hand) -> Array:
    return np.array([1 << PACK.index(card) for card in hand.cards])


def at_random(hand: Hand) -> Hand:
    return Hand(hand.number, boxes=tuple(_rng.permutation(DEALT).tolist()))


def simply(hand: Hand) -> Hand:
    while not hand.finished:
        stock = Stock(hand.unseen, DEALT - len(hand.boxes) - 1)
        held = map(hand.held, range(len(LINES)))
        gains = [
            stock.outlook([*it, hand.card][:SIDE]).worth - stock.outlook(it).worth for it in held
        ]
        empty = [box for box in BOXES if box not in hand.boxes]
        hand = hand.place(max(empty, key=lambda box: sum(gains[at] for at in LINES_THROUGH[box])))
    return hand


def with_errors(weights: Array, error: float, hand: Hand) -> Hand:
    lines, live, empty = np.zeros(len(LINES), np.int64), EVERY_CARD, (1 << DEALT) - 1
    for card in _bits(hand):
        live ^= card
        read(weights, _desk, lines, card, live)
        _desk.worth[:] = -np.inf
        best_box(weights, _desk, empty, 1)
        box = int(np.argmax(_desk.worth + _rng.normal(0, error, DEALT)))
        toggle(lines, card, box)
        hand, empty = hand.place(box), empty ^ 1 << box
    return hand


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=1000)
    days = range(parser.parse_args().days)
    weights = shipped.load(Coach.HIGH)
    hands = [Hand(deal_of(FIRST_DAY + timedelta(day))) for day in days]
    games = (tuple(play(weights, _desk, _bits(hand), 1)[0].tolist()) for hand in hands)
    coachs = [Hand(it.number, boxes=boxes).total for it, boxes in zip(hands, games, strict=True)]
    players: dict[str, Callable[[Hand], Hand]] = {"Random": at_random, "Simple": simply}
    players |= {name: partial(with_errors, weights, error) for name, error in ERRORS.items()}
    print(f"{RULE}. The coach averages {np.mean(coachs):.0f}.\n")
    print("| Player | Average | Beats the coach | Any medal | Bronze | Silver | Gold |")
    print("| --- " * 7 + "|")
    for name, player in players.items():
        scores = np.array([player(hand).total for hand in hands])
        ranks = np.array(list(map(medal_rank, scores)))
        shares = (scores > coachs, ranks > 0, ranks == 1, ranks == 2, ranks == 3)
        figures = " | ".join(f"{share.mean():.1%}" for share in shares)
        print(f"| {name} | {scores.mean():.0f} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
