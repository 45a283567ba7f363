"""What is said after a shot, and at the end of a game."""

from cart.games.pool import referee
from cart.games.pool.game import Game
from cart.games.pool.position import Ending, Foul, Position
from cart.games.pool.rack import SOLIDS
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.voices import Voice
from cart.games.pool.shot import Shot


def call_shot(hall: Hall, before: Position, shot: Shot) -> None:
    setup, after = hall.game.setup, hall.game.position
    name = "" if setup.is_solo or not setup.refereed else setup.names[after.turn]
    back = ", ".join(str(number) for number in sorted(shot.sunk) if number in after.colours)
    respots = [f"Respotted: {back}"] if back else []
    if after.foul:
        voice = Voice.SCRATCH if after.foul is Foul.SCRATCH else Voice.FOUL
        hall.say(voice)
        hall.sound("groan")
        hall.announce(f"{voice.value} {after.foul.value}", *respots, _after_foul(hall.game, name))
    elif respots:
        hall.announce("The black went down on the break", *respots)
    elif after.solids != before.solids:
        group = "solids, 1-3" if referee.group_of(after, after.turn) == SOLIDS else "stripes, 4-6"
        hall.announce(f"{name} has the {group}" if name else f"You have the {group}")
    elif after.turn != before.turn:
        hall.announce(f"{name} to shoot")
    elif (down := len(after.tube) - len(before.tube)) > 1:
        hall.say(Voice.NICE)
        hall.announce(Voice.NICE.value, f"{down} balls down")


def _after_foul(game: Game, name: str) -> str:
    sequel = f"{name} has ball in hand" if name else "Qball in hand"
    culprit = 0 if game.setup.is_solo else 1 - game.position.turn
    is_warned = game.position.fouls_in_a_row[culprit] == referee.FOULS_TO_LOSE - 1
    return f"Two in a row. {sequel}" if is_warned else sequel


def result(hall: Hall) -> tuple[str, str, str]:
    """The headline of the final screen, and two lines to go under it."""
    setup, position = hall.game.setup, hall.game.position
    ending = position.ending or Ending.CLEARED
    if not setup.is_solo:
        tally = "   ".join(f"{n} {s}" for n, s in zip(setup.names, position.scores, strict=True))
        if position.winner is None:
            return ending.value, "", tally
        return f"{setup.names[position.winner]} wins", ending.value, tally
    strokes = f"{position.strokes} stroke{'s' * (position.strokes != 1)}"
    record = hall.records.get(setup.size)
    if hall.is_new_record:
        remark = f"A record for {setup.size} balls!"
    elif setup.refereed:
        remark = referee.GAMES[setup.size]
    elif hall.game.helped or not record:
        remark = "With help, so no record"
    else:
        remark = f"The record is {record.strokes}, from {record.day.isoformat()}"
    return ending.value, strokes, remark
