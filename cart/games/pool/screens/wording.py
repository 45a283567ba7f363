"""The words of prompts, refusals, the announcement after a shot and the final result."""

from collections.abc import Iterable
from typing import NamedTuple

from cart.games.pool.physics.shot import Shot
from cart.games.pool.rules import referee
from cart.games.pool.rules.game import Game
from cart.games.pool.rules.lag import Lag
from cart.games.pool.rules.position import Ending, Foul, InHand, Position, Setup
from cart.games.pool.rules.quick import YOU
from cart.games.pool.rules.rack import BLACK, SOLIDS
from cart.games.pool.screens.announcer import Voice
from cart.games.pool.screens.session import PoolSession


class Refusals(NamedTuple):
    """Why each kind of command is refused now. A reason is empty if that kind is allowed."""

    before_rack: str
    help: str
    spots_and_scores: str
    qball: str


def refusals(session: PoolSession) -> Refusals:
    game = session.game
    lag = "" if session.is_racked else "Lag for the break first"
    help = lag or "The day's layout is played\nwith no help" * bool(game.setup.par)
    spots = help or "The referee is in charge\nof the scores and the spots" * game.setup.refereed
    qball = help or "The referee gives ball in hand\nafter a foul" * game.setup.refereed
    is_in_hand = game.position.hand is not InHand.NOWHERE and not game.is_computers_turn
    return Refusals(lag, help, spots, lag if is_in_hand else qball)


def prompt(setup: Setup, position: Position, words: str) -> str:
    """Words for the player whose turn it is, by name if the game knows whose that is."""
    is_known = setup.refereed or position.strokes == 0
    name = setup.names[position.turn]
    return words if setup.is_solo or not is_known or name == YOU else f"{name}: {words}"


def ball_on(setup: Setup, position: Position) -> str:
    """What must be hit first, in three characters. It is empty if the players decide that."""
    numbers = referee.targets(setup, position)
    if not (setup.refereed or setup.par) or position.ending or not numbers:
        return ""
    if setup.par:
        return "any"
    if setup.size != referee.EIGHT_BALL or numbers == [BLACK]:
        return str(numbers[0])
    group = referee.group_of(position, position.turn)
    return "any" if position.solids is None else f"{group[0]}-{group[-1]}"


def announce_shot(session: PoolSession, before: Position, shot: Shot) -> None:
    setup, after, announcer = session.game.setup, session.game.position, session.announcer
    name = "" if setup.is_solo or not setup.refereed else setup.names[after.turn]
    rival = session.rival if session.game.is_computers_turn else None
    back = listed(number for number in sorted(shot.sunk) if number in after.colours)
    respots = [f"Respotted: {back}"] if back else []
    if after.foul:
        voice = Voice.SCRATCH if after.foul is Foul.SCRATCH else Voice.FOUL
        announcer.say(voice)
        announcer.sound("groan")
        sequel = _after_foul(session.game, name)
        call = f"{voice.value} {after.foul.value.capitalize()}"
        announcer.show(call, *respots, sequel, rival=rival)
    elif respots:
        announcer.show("The black went down on the break", *respots)
    elif after.solids != before.solids:
        group = "solids, 1-3" if referee.group_of(after, after.turn) == SOLIDS else "stripes, 4-6"
        announcer.show(f"{_has(name or YOU)} the {group}")
    elif after.turn != before.turn:
        announcer.show("Your shot" if name == YOU else f"{name}'s shot", rival=rival)
    elif (down := len(after.pocketed) - len(before.pocketed)) > 1:
        announcer.say(Voice.NICE)
        announcer.show(Voice.NICE.value, f"{down} balls down")


def result(session: PoolSession) -> tuple[str, str, str]:
    """The headline of the final screen, and two lines to go under it."""
    setup, position = session.game.setup, session.game.position
    ending = (position.ending or Ending.CLEARED).value
    if not setup.is_solo:
        tally = ", ".join(_tallies(session.game))
        if position.winner is None:
            how = "Tap" if session.console.touch else "Click"
            return ending, f"{how} a score to change it", tally
        winner = setup.names[position.winner]
        headline = "You win" if winner == YOU else f"{winner} wins"
        return headline, ending, tally
    strokes = counted(position.strokes, "stroke")
    if position.scores[0] != position.strokes:
        strokes = f"{strokes} played, score {position.scores[0]}"
    record = session.records.get(setup.size)
    if session.is_new_record:
        remark = f"A record for {setup.size} balls!"
    elif setup.refereed:
        remark = referee.GAMES[setup.size]
    elif session.game.helped or not record:
        remark = "With help, so no record"
    else:
        remark = f"The record is {record.strokes}, from {record.day.isoformat()}"
    return ending, strokes, remark


def captions(session: PoolSession, position: Position) -> tuple[str, str]:
    """The words over the two scores. Once a player changes the strokes, they are a score."""
    setup = session.game.setup
    if not setup.is_solo:
        return setup.names[0], setup.names[1]
    first = "Strokes" if position.scores[0] == position.strokes else "Score"
    record = None if setup.refereed else session.records.get(setup.size)
    return first, "Par" if setup.par else f"Best {record.strokes}"[:8] if record else ""


def summary(saved: Game | Lag) -> str:
    """Two short lines that tell one saved game from another."""
    if isinstance(saved, Lag):
        return f"{saved.names[0]}\nv {saved.names[1] or '?'}"
    position = saved.position
    if saved.setup.is_solo:
        return (
            f"{counted(len(position.colours), 'ball')} up,\n{counted(position.strokes, 'stroke')}"
        )
    return ",\n".join(_tallies(saved))


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def listed(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, numbers))


def capitalised(line: str) -> str:
    return line[:1].upper() + line[1:]


def sentences(*lines: str) -> str:
    """Lines of the screen as one paragraph. A line in lower case continues the one before it.

    Braces in a player's name are replaced, as they would be taken for marks.
    """
    text = ""
    for line in filter(None, lines):
        is_open = text and not text.endswith((".", "!", "?"))
        text += f"{'.' if is_open and not line[0].islower() else ''} {line}"
    text += "." * bool(text and not text.endswith((".", "!", "?")))
    return text.strip().replace("{", "(").replace("}", ")")


def _tallies(game: Game) -> list[str]:
    pairs = zip(game.setup.names, game.position.scores, strict=True)
    return [f"{name} {score}" for name, score in pairs]


def _has(name: str) -> str:
    return "You have" if name == YOU else f"{name} has"


def _after_foul(game: Game, name: str) -> str:
    sequel = f"{_has(name)} ball in hand" if name else "Qball in hand"
    culprit = 0 if game.setup.is_solo else 1 - game.position.turn
    is_warned = game.position.fouls_in_a_row[culprit] == referee.FOULS_TO_LOSE - 1
    return f"Two in a row. {sequel}" if is_warned else sequel
