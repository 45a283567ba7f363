"""Count the day's medals that model players earn: python -m tools.pool.medals [DAYS].

The status is 1 unless the fair player earns a medal on most days, and gold on few.
"""

import argparse
import sys
from collections import Counter
from datetime import date, timedelta

from cart.core.rng import Rng
from cart.games.pool.opponent.levels import think
from cart.games.pool.rules import daily
from cart.games.pool.rules.game import Game
from cart.games.pool.screens.daily import medal_for
from cart.ui.program import Medal
from tools.pool.measure import beginner, decided, play

FIRST_DAY = date(2027, 1, 1)
# The computer's level that stands in for each player. The beginner has a model of its own.
PLAYERS = {"beginner": None, "careless": 4, "fair": 5, "steady": 6, "good": 8}
LEAST_MEDALS, MOST_GOLD = 0.6, 0.15  # as shares of the fair player's days


def played(day: date, level: int | None) -> Game:
    game, rng = daily.layout_of(day).game(), Rng(day.toordinal(), "medals")
    while not (position := game.position).ending:
        if level is None:
            play(game, beginner(game.setup, position, rng))
        else:
            play(game, decided(think(game.setup, position, level, rng))[0])
    return game


def medals(level: int | None, days: int) -> Counter[Medal]:
    return Counter(medal_for(played(FIRST_DAY + timedelta(n), level)) for n in range(days))


def is_calibrated(fair: Counter[Medal]) -> bool:
    days = fair.total()
    return days - fair[Medal.NONE] >= LEAST_MEDALS * days and fair[Medal.GOLD] <= MOST_GOLD * days


def main(days: int) -> bool:
    counts = {name: medals(level, days) for name, level in PLAYERS.items()}
    for name, count in counts.items():
        shares = (f"{medal.name.lower()} {count[medal] / days:.0%}" for medal in Medal)
        print(f"{name}: {', '.join(shares)}")
    return is_calibrated(counts["fair"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", nargs="?", type=int, default=365, help="days for each player")
    if (count := parser.parse_args().days) < 1:
        parser.error("days must be 1 or more")
    sys.exit(not main(count))
