"""A game, and a lag for the break, as the JSON of Pool's saves."""

from dataclasses import replace
from enum import Enum
from typing import TypeVar

from cart.games.pool.physics.contacts import TOUCHING
from cart.games.pool.physics.cue import FULL, English, Stroke
from cart.games.pool.physics.fixed import ONE, TURN
from cart.games.pool.physics.table import DIAMETER, QBALL, Balls, can_rest, is_clear
from cart.games.pool.rules.game import Game, Played
from cart.games.pool.rules.lag import FIRST_BALL, Attempt, Lag, LagFoul
from cart.games.pool.rules.position import (
    HIGHEST_SCORE,
    LEVELS,
    LONGEST_NAME,
    LOWEST_SCORE,
    Ending,
    Foul,
    InHand,
    Level,
    Position,
    Setup,
)
from cart.games.pool.rules.rack import BLACK, NINE, NUMBERS
from cart.games.pool.rules.referee import EIGHT_BALL, FOULS_TO_LOSE, NINE_BALL
from cart.storage.formats import BadSave, Field

E = TypeVar("E", bound=Enum)

# After a restart a replay reaches back this many shots, which keeps a file under 110 KB.
SHOTS_KEPT = 200
MOST_STROKES = 1_000_000
_SLACK = 10 * TOUCHING
_LONGEST_LAG = 2000  # millimetres


def read_game(saved: Field) -> Game | None:
    if saved.is_null:
        return None
    setup = _read_setup(saved)
    history = [_read_played(shot, setup) for shot in saved["shots"].items(SHOTS_KEPT)]
    ending = None if saved["ending"].is_null else _member(saved["ending"], Ending)
    winner = None if saved["winner"].is_null else saved["winner"].number(0, len(setup.names) - 1)
    saved["winner"].require(ending is not None or winner is None, "the winner of a finished game")
    position = _read_position(saved["position"], setup, is_over=ending is not None)
    first = position.strokes - len(history)
    is_in_order = all(shot.before.strokes == n for n, shot in enumerate(history, first))
    saved["shots"].require(is_in_order, "the shots that led to the position")
    struck = None if saved["struck"].is_null else _read_stroke(saved["struck"], position)
    saved["struck"].require(not (struck and ending), "a stroke of an unfinished game")
    position = replace(position, ending=ending, winner=winner)
    return Game(setup, position, history, saved["helped"].flag(), struck)


def write_game(game: Game | None) -> dict[str, object] | None:
    if game is None:
        return None
    setup = game.setup
    return {
        "size": setup.size,
        "names": list(setup.names),
        "refereed": setup.refereed,
        "level": _write_level(setup.level),
        "breaker": setup.breaker,
        "helped": game.helped,
        "position": _write_position(game.position),
        "struck": game.struck and _write_stroke(game.struck),
        "shots": [
            {"before": _write_position(before), **_write_stroke(stroke)}
            for before, stroke in game.history[-SHOTS_KEPT:]
        ],
        "ending": _name(game.position.ending),
        "winner": game.position.winner,
    }


def read_lag(saved: Field) -> Lag | None:
    if saved.is_null:
        return None
    first, second = (name.text(LONGEST_NAME) for name in saved["names"].items(2, 2))
    attempts = [_read_attempt(each) for each in saved["attempts"].items(2)]
    balls = _read_balls(saved["balls"])
    may_be_up = (set(), {FIRST_BALL}, {FIRST_BALL, QBALL})[len(attempts)]
    saved["balls"].require(set(balls) <= may_be_up, "the balls that have been lagged")
    return Lag((first, second), _read_level(saved["level"]), balls, attempts)


def write_lag(lag: Lag | None) -> dict[str, object] | None:
    if lag is None:
        return None
    return {
        "names": list(lag.names),
        "level": _write_level(lag.level),
        "balls": _write_balls(lag.balls),
        "attempts": [each if isinstance(each, int) else _name(each) for each in lag.attempts],
    }


def _read_attempt(field: Field) -> Attempt:
    try:
        return field.number(0, _LONGEST_LAG)
    except BadSave:
        return _member(field, LagFoul)


def _read_level(field: Field) -> int | None:
    try:
        return None if field.is_null else field.number(LEVELS[0], LEVELS[-1])
    except BadSave:
        return _member(field, Level)


def _write_level(level: int | None) -> str | int | None:
    return {each.value: _name(each) for each in Level}.get(level or 0, level)


def _write_balls(balls: Balls) -> dict[str, list[int]]:
    return {str(number): list(place) for number, place in sorted(balls.items())}


def _member(field: Field, kind: type[E]) -> E:
    return kind[field.one_of([name.lower() for name in kind.__members__]).upper()]


def _name(member: Enum | None) -> str | None:
    return member.name.lower() if member else None


def _pair(field: Field, low: int, high: int) -> tuple[int, int]:
    first, second = field.items(2, 2)
    return first.number(low, high), second.number(low, high)


def _read_setup(file: Field) -> Setup:
    size = file["size"].number(min(NUMBERS), max(NUMBERS))
    file["size"].require(size in NUMBERS, "6, 7 or 9")
    names = tuple(name.text(LONGEST_NAME) for name in file["names"].items(2, 1))
    refereed = file["refereed"].flag()
    level = _read_level(file["level"])
    file["level"].require(not level or (refereed and len(names) == 2), "a refereed second player")
    return Setup(size, names, refereed, level, file["breaker"].number(0, len(names) - 1))


def _read_balls(field: Field) -> Balls:
    balls: Balls = {}
    for key, entry in field.members(NINE + 1).items():
        entry.require(len(key) == 1 and key in "0123456789", "a ball")
        place = _pair(entry, -ONE, 3 * ONE)
        entry.require(can_rest(place, _SLACK), "on the table")
        entry.require(is_clear(place, balls, DIAMETER - _SLACK), "clear of the other balls")
        balls[int(key)] = place
    return balls


def _read_position(field: Field, setup: Setup, *, is_over: bool = False) -> Position:
    position = Position(
        balls=_read_balls(field["balls"]),
        pocketed=tuple(ball.number(1, NINE) for ball in field["tube"].items(NINE)),
        hand=_member(field["hand"], InHand),
        turn=field["turn"].number(0, len(setup.names) - 1),
        strokes=field["strokes"].number(0, MOST_STROKES),
        scores=_pair(field["scores"], LOWEST_SCORE, HIGHEST_SCORE),
        first_hit=None if field["first_hit"].is_null else field["first_hit"].number(1, NINE),
        foul=None if field["foul"].is_null else _member(field["foul"], Foul),
        fouls_in_a_row=_pair(field["fouls_in_a_row"], 0, FOULS_TO_LOSE - (not is_over)),
        solids=None if field["solids"].is_null else field["solids"].number(0, 1),
    )
    every_ball = tuple(sorted([*position.colours, *position.pocketed]))
    field.require(every_ball == NUMBERS[setup.size], "one of each ball")
    field.require(position.first_hit in (None, *every_ball), "about balls of this rack")
    field.require(QBALL in position.balls or position.hand is not InHand.NOWHERE, "with a qball")
    last = {EIGHT_BALL: BLACK, NINE_BALL: NINE}.get(setup.size) if setup.refereed else None
    is_open = bool(position.colours) and last not in position.pocketed
    field.require(is_over or is_open, "unfinished")
    return position


def _write_position(position: Position) -> dict[str, object]:
    return {
        "balls": _write_balls(position.balls),
        "tube": list(position.pocketed),
        "hand": _name(position.hand),
        "turn": position.turn,
        "strokes": position.strokes,
        "scores": list(position.scores),
        "first_hit": position.first_hit,
        "foul": _name(position.foul),
        "fouls_in_a_row": list(position.fouls_in_a_row),
        "solids": position.solids,
    }


def _read_stroke(field: Field, before: Position) -> Stroke:
    field.require(QBALL in before.balls, "a shot with a qball")
    heading, power = field["heading"].number(0, TURN - 1), field["power"].number(1, FULL)
    return Stroke(heading, power, _member(field["english"], English))


def _write_stroke(stroke: Stroke) -> dict[str, object]:
    return {"heading": stroke.heading, "power": stroke.power, "english": _name(stroke.english)}


def _read_played(field: Field, setup: Setup) -> Played:
    before = _read_position(field["before"], setup)
    return Played(before, _read_stroke(field, before))
