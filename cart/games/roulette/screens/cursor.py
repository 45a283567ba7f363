"""The cursor on the table: the spot that it points at, and the chip that it carries.

A carried chip stays on its bet, as far as the rules know, until it is dropped somewhere else.
"""

from dataclasses import dataclass

from cart.core.geometry import Point
from cart.games.roulette.bets import Bet
from cart.games.roulette.screens.panels import pile_top
from cart.games.roulette.screens.pieces import stack_area
from cart.games.roulette.screens.spots import HOME, Spot, spot_at
from cart.games.roulette.table import Stack, Table

USUAL_CHIP = 25


@dataclass(frozen=True)
class Carried:
    chip: int
    source: Spot | None = None  # None for a new chip, from the rack

    @property
    def home(self) -> Point:
        return self.source.centre if self.source else pile_top(self.chip)


class Cursor:
    def __init__(self, table: Table, at: Point, chosen: int | None) -> None:
        self.table = table
        self.chosen = chosen  # the chip that a click on a spot lays
        self.carried: Carried | None = None
        self.aim: Spot | None = None
        self.at = at
        self.pressed_at: Point | None = None  # where the button went down, until it is a drag
        self.by_keys = False
        self._spots = dict(HOME)  # a street has two spots, and its chips stand on the last used

    def chip_to_lay(self, touch: bool) -> int | None:
        """A finger always has a chip, so that a tap on a spot always bets."""
        return self.chosen or (USUAL_CHIP if touch else None)

    def place_of(self, bet: Bet) -> Point:
        return self._spots[bet].centre

    def stacks(self, less: Carried | None = None) -> list[tuple[Spot, Stack]]:
        """The stacks as they are seen, from the back of the table to the front."""
        lifted = less.source.bet if less and less.source else None
        seen = (
            (self._spots[bet], stack[:-1] if bet is lifted else stack)
            for bet, stack in self.table.stacks.items()
        )
        return sorted(seen, key=lambda pair: pair[0].centre[::-1])

    def point_at(self, at: Point, touch: bool) -> None:
        """With no chip in hand, a stack is pointed at even where it overhangs another spot."""
        self.at, self.by_keys = at, False
        has_chip = self.carried or self.chip_to_lay(touch)
        self.aim = spot_at(at) if has_chip else self.stack_under() or spot_at(at)

    def step_to(self, spot: Spot) -> None:
        self.at, self.aim, self.by_keys, self.pressed_at = spot.centre, spot, True, None

    def stack_under(self) -> Spot | None:
        """The bet that is pointed at if it has chips, or else one whose chips stand in the way."""
        if (spot := self.stack_on_spot()) or self.by_keys:
            return spot
        stacks = reversed(self.stacks())
        return next((s for s, stack in stacks if stack_area(stack, s.centre).holds(self.at)), None)

    def stack_on_spot(self) -> Spot | None:
        """The bet that is pointed at, if it has chips."""
        spot = self.aim if self.by_keys else spot_at(self.at)
        return spot if spot and spot.bet in self.table.stacks else None

    def lift(self, spot: Spot) -> None:
        self.carried = Carried(self.table.stack(spot.bet)[-1], spot)

    def lay(self, carried: Carried, spot: Spot) -> None:
        """Raises Refused."""
        if carried.source:
            self.table.move(carried.source.bet, spot.bet)
        else:
            self.table.place(spot.bet, carried.chip)
        self._spots[spot.bet] = spot
