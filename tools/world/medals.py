"""How often model players earn each of the day's medals: `python -m tools.world.medals`.

A player knows each capital with a chance that depends on its level, and keeps what they know for
a year. They pick a capital that they know. Otherwise they rule out the choices that they know, and
guess among the rest. The chances are assumptions, not measurements of people.
"""

from collections import Counter
from datetime import date, timedelta

from cart.core.rng import Rng
from cart.games.world.rounds import by_fame, daily_round
from cart.games.world.screens.daily import MEDALS
from cart.ui.program import Medal

# For each level, the percentage of its capitals that the player knows.
PLAYERS = {
    "guesser": (0, 0, 0, 0, 0),
    "beginner": (70, 30, 10, 3, 1),
    "fair": (95, 65, 30, 10, 5),
    "keen": (100, 90, 70, 45, 25),
    "expert": (100, 100, 95, 85, 75),
}


def shares(people: int) -> dict[str, dict[Medal, float]]:
    """For each kind of player, the percentage of days with each medal, over 365 disks."""
    year = [daily_round(date(2027, 2, 1) + timedelta(days)) for days in range(365)]
    found = {}
    for name, knows in PLAYERS.items():
        rng, medals = Rng(1989, name), Counter[Medal]()
        for _ in range(people):
            levels = zip(by_fame(), knows, strict=True)
            known = {one.code for level, share in levels for one in level if rng.below(100) < share}
            for questions in year:
                correct = sum(
                    target.code in known
                    or rng.choice([one for one in offered if one.code not in known]) is target
                    for target, offered in questions
                )
                medals[MEDALS.get(correct, Medal.NONE)] += 1
        found[name] = {medal: 100 * medals[medal] / medals.total() for medal in Medal}
    return found


if __name__ == "__main__":
    for name, medals in shares(people=100).items():
        print(f"{name:9}", *(f"{it.name.lower()} {share:4.1f}%" for it, share in medals.items()))
