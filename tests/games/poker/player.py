from functools import cache

from cart.core.events import Key
from cart.games import poker
from cart.games.poker.screens.layout import BOX_AREAS
from cart.games.poker.screens.question import Question
from cart.storage.drives import Drive
from tests.rig import Rig

HIGH_SCORES, LONG_RUN, BOOKMARK = "1POKER.HGH", "1POKER.AVG", "1POKER.SAV"
IN_ORDER = range(1, 26)


@cache
def deal_scoring(points):
    """The first deal that scores this when its cards are laid in order."""
    return next(number for number in range(1, 9999) if poker.score(poker.deal(number)) == points)


class WatchedDrive(Drive):
    """It lists what is written to it, and refuses the names in `broken`."""

    def __init__(self, *files):
        super().__init__(*files)
        self.written, self.broken = [], set()

    def write(self, name, data):
        if name in self.broken:
            raise OSError(13, "Permission denied")
        self.written.append(name)
        super().write(name, data)


def quick(seed, **options):
    return Player(seed, start=False, quick=True, **options)


class Player(Rig):
    def __init__(self, seed=7, *, start=True, **options):
        super().__init__("poker", seed=seed, **options)
        if start:
            self.do("key space")

    @property
    def hand(self):
        return self.top.hand

    @property
    def session(self):
        return self.top.session

    @property
    def prompt(self):
        return self.text.split("\n")[23]

    @property
    def soft_keys(self):
        return [key.chord for key in self.cartridge.offer().keys]

    def filed(self, table="all_time"):
        return [entry["score"] for entry in self.saved(HIGH_SCORES)["high"][table]]

    def averaged(self):
        return [row["score"] for row in self.saved(LONG_RUN)["hands"]]

    def place(self, *boxes):
        return self.feed([[*map(Key.typed, str(box)), Key("enter")] for box in boxes])

    def tap(self, box):
        return self.click(BOX_AREAS[box - 1].centre)

    def click_on(self, words):
        """Click the lowest place where the screen says this."""
        lines = self.text.split("\n")
        row = max(row for row, line in enumerate(lines) if words in line)
        return self.click(BOX_AREAS[0].centre._replace(x=lines[row].rindex(words), y=row))

    def finish(self):
        """Fill the empty boxes in order, and skip the tally."""
        self.place(*(box for box in IN_ORDER if box - 1 not in self.hand.boxes)).do("key space")
        assert isinstance(self.top, Question)
        return self

    def next_deal(self, number, answer="n"):
        return self.do("key d", f"type {number}", "key enter", f"key {answer}")
