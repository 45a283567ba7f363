"""How well the coach plays numbered deals: python -m tools.poker.measure [high|low]

The deals are played by a compiled twin of `poker.advise`, which is some fifty times faster. The
first `--check` of them are also played by `poker.advise` itself, and every box must agree.
`--sample` keeps a few of the twin's games, against which the tests check `poker.advise`.
To compare two coaches deal by deal, measure one with `--keep FILE` and the other with `--against`.

Two coaches soon build different grids, so the same deal is lucky for one and not the other. Luck
is what each card did to the expected score, less the mean for all the cards that could have come.
Whatever the coach expects, its mean is zero, so taking it off leaves a fair and steadier figure.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from cart.games import poker
from cart.games.poker.cards import PACK
from cart.games.poker.coach import features as f
from cart.games.poker.coach.network import POINT, Coach
from cart.games.poker.coach.search import LOWBALL_MARGIN, MARGIN, OPENING, SHORTLIST
from tools.poker import weights as shipped
from tools.poker.lanes import compiled
from tools.poker.network import Array, Desk, best_box, new_desk, read, toggle

SAMPLE = 3
_UNKNOWN = -(1 << 62)


@compiled
def _look_ahead(weights: Array, desk: Desk, lines: Array, empty: int, live: int, sign: int) -> int:
    total = 0
    for bit in range(52):
        if live >> bit & 1:
            read(weights, desk, lines, 1 << bit, live ^ 1 << bit)
            total += int(sign * best_box(weights, desk, empty, sign)[1] * POINT)
    return total // live.bit_count()


@compiled
def play(weights: Array, desk: Desk, cards: Array, sign: int) -> tuple[Array, float]:
    """The box for each card, and the luck of the deal."""
    lines, boxes = np.zeros(12, np.int64), np.zeros(25, np.int64)
    live, empty = f.EVERY_CARD, (1 << 25) - 1
    margin = MARGIN if sign > 0 else LOWBALL_MARGIN
    luck, expected = 0.0, _look_ahead(weights, desk, lines, empty, live, sign)
    for turn, card in enumerate(cards):
        live ^= card
        read(weights, desk, lines, card, live)
        desk.worth[:] = -1e9
        chosen, hope = best_box(weights, desk, empty, sign)
        luck += hope - sign * expected / POINT
        glance = desk.worth.copy()
        best = np.unique(glance[glance >= glance.max() - margin])[::-1][:SHORTLIST]
        most = _UNKNOWN
        for worth in best if len(best) > 1 and turn >= OPENING else best[:0]:
            box = int(np.argmax(glance == worth))
            toggle(lines, card, box)
            appeal = _look_ahead(weights, desk, lines, empty ^ 1 << box, live, sign)
            toggle(lines, card, box)
            if appeal > most:
                chosen, most = box, appeal
        boxes[turn] = chosen
        empty ^= 1 << chosen
        toggle(lines, card, chosen)
        is_known = most != _UNKNOWN or not empty
        expected = most if is_known else _look_ahead(weights, desk, lines, empty, live, sign)
    return boxes, luck


def _mean(name: str, values: Array) -> str:
    error = values.std(ddof=1) / len(values) ** 0.5
    return f"{name} {values.mean():.2f}, standard error {error:.2f}"


def _advised(cards: list[str], coach: Coach) -> list[int]:
    grid: list[str | None] = [None] * len(cards)
    for card in cards:
        grid[poker.advise(grid, card, lowball=coach is Coach.LOW)] = card
    return [grid.index(card) for card in cards]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("coach", nargs="?", type=Coach, default=Coach.HIGH)
    parser.add_argument("--first", type=int, default=1, help="the first deal's number")
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--check", type=int, default=100)
    parser.add_argument("--sample", type=Path, help="write the first few games to this file")
    parser.add_argument("--keep", type=Path, help="write each deal's result to this file")
    parser.add_argument("--against", type=Path, help="a file from --keep, of the same deals")
    args = parser.parse_args()
    weights, desk, sign = shipped.load(args.coach), new_desk(), args.coach.sign
    numbers = range(args.first, args.first + args.deals)
    others = np.loadtxt(args.against, ndmin=2) if args.against else None
    if others is not None and others[:, 0].tolist() != list(numbers):
        parser.error(f"{args.against} is not of deals {numbers[0]} to {numbers[-1]}")
    points, lucks, seconds, games = [], [], [], []
    for number in numbers:
        cards = poker.deal(number)
        bits = np.array([1 << PACK.index(card) for card in cards])
        placed, luck = play(weights, desk, bits, sign)
        boxes = placed.tolist()
        lucks.append(luck)
        games.append(" ".join(map(str, (number, *boxes))) + "\n")
        if number in numbers[: args.check]:
            started = time.process_time()
            if boxes != _advised(cards, args.coach):
                raise SystemExit(f"On deal {number} the twin differs from poker.advise.")
            seconds.append((time.process_time() - started) / len(cards))
        points.append(poker.score(card for _, card in sorted(zip(boxes, cards, strict=True))))
    if args.sample:
        args.sample.write_text("".join(games[:SAMPLE]))
    scores, less_luck = np.array(points), np.subtract(points, lucks)
    if args.keep:
        np.savetxt(args.keep, np.c_[numbers, scores, less_luck], fmt="%d %d %.3f")
    print(f"deals {numbers[0]} to {numbers[-1]}")
    print(_mean("mean", scores), _mean("less luck", less_luck), sep="\n")
    if others is not None:
        print(_mean("paired difference", scores - others[:, 1]))
        print(_mean("the same, less luck,", less_luck - others[:, 2]))
    print(f"least {scores.min()}, median {np.median(scores):.0f}, most {scores.max()}")
    print(f"zero in {(scores == 0).mean():.1%}, over 400 in {(scores > 400).mean():.1%}")
    if seconds:
        pace = f"{np.mean(seconds) * 1000:.0f} ms a move"
        print(f"poker.advise agreed on {len(seconds)} deals, at {pace}")


if __name__ == "__main__":
    main()
