"""One rack being played: the present position, the shots so far, and the moves between shots."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cart.core.rng import Rng
from cart.games.pool.physics.cue import Stroke, strike
from cart.games.pool.physics.fixed import Point
from cart.games.pool.physics.shot import Shot
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules import referee
from cart.games.pool.rules.position import InHand, Position, Setup, with_entry
from cart.games.pool.rules.rack import rack

_IDLE_STROKES = 12


class Played(NamedTuple):
    """An earlier shot. The engine is exact, so this is all that a replay needs."""

    before: Position
    stroke: Stroke

    def again(self) -> Shot:
        return strike(self.before.balls, self.stroke)


@dataclass
class Game:
    setup: Setup
    position: Position
    history: list[Played] = field(default_factory=list)
    # Whether anything but the player's own strokes has moved a ball. If so, no record counts.
    helped: bool = False
    # The stroke whose balls are still rolling. It is saved, so leaving cannot take it back.
    struck: Stroke | None = None

    @classmethod
    def racked(cls, setup: Setup, rng: Rng) -> "Game":
        return cls(setup, Position(rack(setup.size, rng), turn=setup.breaker))

    def reracked(self, rng: Rng, breaker: int | None = None) -> "Game":
        """A fresh rack of the same game. Two players' tallies carry on."""
        setup = self.setup if breaker is None else replace(self.setup, breaker=breaker)
        game = Game.racked(setup, rng)
        if self.keeps_tally:
            game.position = replace(game.position, scores=self.position.scores)
        return game

    def next_rack(self, rng: Rng) -> "Game":
        """Under the referee, the winner breaks."""
        return self.reracked(rng, (self.position.winner or 0) if self.setup.refereed else None)

    @property
    def has_begun(self) -> bool:
        return bool(self.position.strokes or self.struck)

    @property
    def keeps_tally(self) -> bool:
        """Whether the scores carry over to the next rack. Strokes and rotation's points do not."""
        setup = self.setup
        return not setup.is_solo and not (setup.refereed and setup.size == referee.ROTATION)

    @property
    def is_computers_turn(self) -> bool:
        return self.setup.level is not None and self.position.turn == 1

    def is_computers_shot(self, index: int) -> bool:
        return self.setup.level is not None and self.history[index].before.turn == 1

    def is_stalemate(self, since: int) -> bool:
        """Whether the shots from stroke `since` on get nowhere.

        That is so when a stroke is repeated from the same position, or when a long run of
        strokes leaves no ball down.
        """
        idle = [
            (sorted(before.balls.items()), stroke)
            for before, stroke in self.history
            if before.strokes >= since and before.pocketed == self.position.pocketed
        ]
        return len(idle) >= _IDLE_STROKES or (bool(idle) and idle[-1] in idle[:-1])

    def set_qball(self, place: Point) -> None:
        if objection := self.position.objection(place):
            raise ValueError(objection)
        self.position = replace(self.position, balls={**self.position.balls, QBALL: place})

    def take_qball(self) -> None:
        """Pick the qball up. Unless it was already in hand, that counts as help."""
        hand = self.position.hand
        if hand is InHand.NOWHERE:
            if self.setup.refereed:
                raise ValueError("The referee gives ball in hand")
            hand, self.helped = InHand.ANYWHERE, True
        self.position = replace(self.position, balls=self.position.colours, hand=hand)

    def play(self, stroke: Stroke, shot: Shot | None = None) -> None:
        """Play a stroke. `shot` saves working it out again if it has just been shown."""
        played = Played(self.position, stroke)
        self.position = referee.judge(self.setup, self.position, (shot or played.again()).finish())
        self.history.append(played)
        self.struck = None

    def take_over(self, index: int) -> None:
        """Go back to just before a shot of the history."""
        if self.is_computers_shot(index):
            raise ValueError("The computer's shot stands")
        self.position = self.history[index].before
        self.history = self.history[:index]
        self.helped = True

    def respot(self, numbers: tuple[int, ...]) -> None:
        self.position = referee.respot(self.position, numbers)
        self.helped = True

    def set_score(self, player: int, score: int) -> None:
        scores = with_entry(self.position.scores, player, score)
        self.position = replace(self.position, scores=scores)
