"""Fouls, turns, scores and endings: by the manual's house rules, or under the referee.

The referee knows rotation (six balls), eight-ball (seven) and nine-ball (nine).
"""

from dataclasses import replace

from cart.games.pool.physics.shot import Kind, Shot
from cart.games.pool.physics.table import QBALL
from cart.games.pool.rules.position import Ending, Foul, InHand, Position, Setup, with_entry
from cart.games.pool.rules.rack import BLACK, NINE, NUMBERS, SOLIDS, STRIPES, free_spot

ROTATION, EIGHT_BALL, NINE_BALL = 6, 7, 9
GAMES = {ROTATION: "Rotation", EIGHT_BALL: "Eight-ball", NINE_BALL: "Nine-ball"}
POINTS_TO_WIN = sum(NUMBERS[ROTATION]) // 2 + 1
FOULS_TO_LOSE = 3
# A layout with a par ends after this many, cleared or not.
MOST_STROKES = 10
# A break that pockets nothing must drive this many balls to a cushion.
_TO_CUSHION_ON_BREAK = {ROTATION: 2, EIGHT_BALL: 3, NINE_BALL: 4}


def group_of(position: Position, player: int) -> tuple[int, ...]:
    """A player's balls in eight-ball: all but the black while the table is open."""
    if position.solids is None:
        return SOLIDS + STRIPES
    return SOLIDS if position.solids == player else STRIPES


def targets(setup: Setup, position: Position) -> list[int]:
    """The balls that the player to shoot may hit first."""
    up = sorted(position.colours)
    if not setup.refereed:
        return up
    if setup.size != EIGHT_BALL:
        return up[:1]
    groups = (SOLIDS, STRIPES) if position.solids is None else (group_of(position, position.turn),)
    own = [n for n in up if any(n in group for group in groups)]
    is_on_black = any(all(n not in up for n in group) for group in groups)
    return [*own, BLACK] if is_on_black else own


def judge(setup: Setup, before: Position, shot: Shot) -> Position:
    """The position after a finished shot."""
    sunk = tuple(n for n in shot.sunk if n != QBALL)
    foul = _foul(setup, before, shot)
    after = replace(
        before,
        balls=shot.final,
        pocketed=before.pocketed + sunk,
        hand=InHand.NOWHERE,
        strokes=before.strokes + 1,
        first_hit=shot.first_hit,
        foul=foul,
    )
    if foul:
        after = replace(after, balls=after.colours, hand=InHand.ANYWHERE)
    if not setup.refereed:
        after = _house_rules(setup, after, sunk)
    elif setup.size == ROTATION:
        after = _rotation(setup, after, sunk)
    elif setup.size == EIGHT_BALL:
        after = _eight_ball(setup, before, after, sunk)
    else:
        after = _nine_ball(setup, after, sunk)
    if setup.is_solo:
        after = replace(after, scores=with_entry(before.scores, 0, before.scores[0] + 1))
    if setup.par and after.strokes >= MOST_STROKES and not after.ending:
        after = replace(after, ending=Ending.OUT_OF_STROKES)
    return after


def respot(position: Position, numbers: tuple[int, ...]) -> Position:
    """Line these balls up to the right of the right spot, the lowest first."""
    balls = {n: place for n, place in position.balls.items() if n not in numbers}
    for number in sorted(numbers):
        balls[number] = free_spot(balls)
    pocketed = tuple(n for n in position.pocketed if n not in numbers)
    return replace(position, balls=balls, pocketed=pocketed)


def _foul(setup: Setup, before: Position, shot: Shot) -> Foul | None:
    if QBALL in shot.sunk:
        return Foul.SCRATCH
    if not setup.refereed:
        return None
    if shot.first_hit is None:
        return Foul.NO_HIT
    if shot.first_hit not in targets(setup, before):
        return Foul.WRONG_BALL
    if shot.sunk:
        return None
    contact = next(at for at, impact in enumerate(shot.impacts) if impact.kind is Kind.BALL)
    railed = {impact.ball for impact in shot.impacts[contact:] if impact.kind is Kind.CUSHION}
    if before.strokes == 0 and len(railed - {QBALL}) < _TO_CUSHION_ON_BREAK[setup.size]:
        return Foul.SOFT_BREAK
    return None if railed else Foul.NO_RAIL


def _house_rules(setup: Setup, after: Position, sunk: tuple[int, ...]) -> Position:
    # Two players settle a foul between them, but a game never ends on one.
    if after.foul and (setup.is_solo or not after.colours):
        return respot(after, sunk)
    return after if after.colours else replace(after, ending=Ending.CLEARED)


def _rotation(setup: Setup, after: Position, sunk: tuple[int, ...]) -> Position:
    if after.foul:
        return _pass_turn(setup, respot(after, sunk))
    points = after.scores[after.turn] + sum(sunk)
    after = replace(after, scores=with_entry(after.scores, after.turn, points))
    if not setup.is_solo and points >= POINTS_TO_WIN:
        return replace(after, ending=Ending.POINTS, winner=after.turn)
    if not after.colours:
        return replace(after, ending=Ending.CLEARED, winner=after.turn)
    return after if sunk else _pass_turn(setup, after)


def _eight_ball(setup: Setup, before: Position, after: Position, sunk: tuple[int, ...]) -> Position:
    is_break = before.strokes == 0
    if BLACK in sunk:
        if is_break:
            after = respot(after, (BLACK,))
        elif BLACK not in targets(setup, before):
            return _award(setup, after, Ending.EARLY_BLACK, won=False)
        elif after.foul:
            return _award(setup, after, Ending.FOUL_ON_BLACK, won=False)
        else:
            return _award(setup, after, Ending.BLACK, won=True)
    if after.foul or not sunk:
        return _pass_turn(setup, after)
    if is_break:
        return after
    if after.solids is None:
        return replace(after, solids=after.turn if sunk[0] in SOLIDS else 1 - after.turn)
    own = group_of(after, after.turn)
    return after if any(n in own for n in sunk) else _pass_turn(setup, after)


def _nine_ball(setup: Setup, after: Position, sunk: tuple[int, ...]) -> Position:
    fouls = after.fouls_in_a_row[after.turn] + 1 if after.foul else 0
    after = replace(after, fouls_in_a_row=with_entry(after.fouls_in_a_row, after.turn, fouls))
    if after.foul:
        if NINE in sunk:
            after = respot(after, (NINE,))
        if fouls >= FOULS_TO_LOSE:
            return _award(setup, after, Ending.THREE_FOULS, won=False)
        return _pass_turn(setup, after)
    if NINE in sunk:
        ending = Ending.NINE_ON_BREAK if after.strokes == 1 else Ending.NINE
        return _award(setup, after, ending, won=True)
    return after if sunk else _pass_turn(setup, after)


def _pass_turn(setup: Setup, after: Position) -> Position:
    return after if setup.is_solo else replace(after, turn=1 - after.turn)


def _award(setup: Setup, after: Position, ending: Ending, won: bool) -> Position:
    """End a game whose score is racks won. A lone player who loses leaves no winner."""
    if setup.is_solo:
        return replace(after, ending=ending, winner=0 if won else None)
    winner = after.turn if won else 1 - after.turn
    scores = with_entry(after.scores, winner, after.scores[winner] + 1)
    return replace(after, ending=ending, winner=winner, scores=scores)
