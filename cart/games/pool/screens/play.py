"""A visit from start to finish, in the manual's order."""

from cart.games.pool import saves
from cart.games.pool.cue import Stroke
from cart.games.pool.game import Game, Played
from cart.games.pool.lag import Attempt, Lag, LagFoul
from cart.games.pool.opponent import lag_plan
from cart.games.pool.position import Level, Position, Setup
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.calls import call_shot
from cart.games.pool.screens.commands import obey, replay
from cart.games.pool.screens.computer import Performing, Thinking
from cart.games.pool.screens.final import FinalScreen
from cart.games.pool.screens.hall import Address, Hall
from cart.games.pool.screens.names import Naming
from cart.games.pool.screens.options import BallsScreen, LevelScreen, PlayersScreen, SoundScreen
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.questions import Question
from cart.games.pool.screens.rolling import Rolling
from cart.games.pool.screens.voices import Voice
from cart.games.pool.search import Plan
from cart.games.pool.shot import Shot
from cart.games.pool.table import QBALL
from cart.ui.console import Console
from cart.ui.scene import Asking, Flow

_HOW_TO_LAG = ("Hit the right bumper and", "stop near the left one")


def run(console: Console) -> Flow:
    hall = Hall(console)
    yield SoundScreen(hall)
    choice = "n"
    while choice != "q":
        if choice == "n":
            hall.start((yield from _new_game(hall)))
        else:
            hall.start(hall.game.next_rack(console.rng))
        choice = yield from _play_rack(hall)


def _new_game(hall: Hall) -> Asking[Game]:
    unfinished = hall.console.disk.load(saves.GAME)
    level = None
    while (players := (yield PlayersScreen(hall, unfinished))) == "3":
        if key := (yield LevelScreen(hall)):
            level = list(Level)[int(key) - 1]
            break
    if unfinished and players == "r":
        return unfinished
    names: tuple[str, ...] = ("",)
    breaker = 0
    if players != "1":
        names = yield from _ask_names(hall, level)
        breaker = yield from _lag(hall, Setup(0, names, level=level))
    screen = BallsScreen(hall, against_computer=level is not None)
    size = int((yield screen))
    return Game.racked(Setup(size, names, screen.refereed, level, breaker), hall.console.rng)


def _ask_names(hall: Hall, level: Level | None) -> Asking[tuple[str, ...]]:
    names = ["", level.name if level else ""]
    for player in range(1 if level else 2):
        hall.start(Game(Setup(0, tuple(names)), Position({})), racked=False)
        names[player] = yield Naming(hall, player, taken=names[1 - player])
    return tuple(names)


def _lag(hall: Hall, setup: Setup) -> Asking[int]:
    """Who breaks."""
    while True:
        lag = Lag()
        for player, name in enumerate(setup.names):
            hall.start(Game(setup, Position(lag.balls, turn=player)), racked=False)
            if player == 0:
                hall.say(Voice.LAG)
                hall.announce(Voice.LAG.value, *_HOW_TO_LAG, stays=True)
            hall.announce(_described(name, lag.record((yield from _lag_shot(hall)))), stays=True)
        hall.start(Game(setup, Position(lag.balls)), racked=False)
        hall.announce(*map(_described, setup.names, lag.attempts), stays=True)
        if lag.winner is not None:
            yield Question(hall, (f"{setup.names[lag.winner]} wins the lag", "and breaks"), ["OK"])
            hall.call = None
            return lag.winner
        reason = "Both fouled" if isinstance(lag.attempts[0], LagFoul) else "A tie"
        yield Question(hall, (reason, "Lag again"), ["OK"])


def _described(name: str, attempt: Attempt) -> str:
    if isinstance(attempt, LagFoul):
        return f"{name}: foul, {attempt.value}"
    return f"{name}: {attempt // 10}.{attempt % 10} cm from the bumper"


def _lag_shot(hall: Hall) -> Asking[Shot]:
    game = hall.game
    stroke = None
    while stroke is None:
        if game.setup.level and game.is_computers_turn:
            hall.console.thinking = True
            plan = lag_plan(game.position.balls, game.setup.level, hall.console.rng)
            stroke = yield from _perform(hall, plan)
        else:
            stroke = yield from _players_move(hall, aloud=QBALL not in game.position.balls)
    return (yield from _roll(hall, stroke))


def _play_rack(hall: Hall) -> Asking[str]:
    """Play until the final screen's choice."""
    prompted = None
    while True:
        game, before = hall.game, hall.game.position
        if before.ending:
            if (choice := (yield FinalScreen(hall))) != "i":
                return str(choice)
            yield from replay(hall)
            hall.is_new_record &= hall.game.position.ending is not None
            hall.save()
            continue
        stroke: Stroke | None
        if game.struck:
            stroke = game.struck
        elif game.is_computers_turn or hall.autoplay:
            level = game.setup.level if game.is_computers_turn else None
            plan = yield Thinking(hall, level or Level.HUSTLER)
            stroke = plan and (yield from _perform(hall, plan))
        else:
            # A prompt is spoken once, however many commands come between.
            prompt = (before.colours, QBALL in before.balls)
            stroke = yield from _players_move(hall, aloud=prompt != prompted)
            prompted = prompt
        if stroke:
            yield from _shoot(hall, stroke)


def _players_move(hall: Hall, *, aloud: bool) -> Asking[Stroke | None]:
    """One thing that the player does: set the qball, give a command, or make a stroke."""
    position = hall.game.position
    if QBALL in position.balls:
        answer = yield Aiming(hall, aloud=aloud and position.strokes == 0)
    else:
        answer = yield Placing(hall, aloud=aloud)
    if isinstance(answer, Stroke):
        return answer
    if isinstance(answer, str):
        yield from obey(hall, answer)
    else:
        hall.game.set_qball(answer)
        hall.call = None
        hall.sound("place")
        hall.save()
    return None


def _perform(hall: Hall, plan: Plan) -> Asking[Stroke | None]:
    if not (yield Performing(hall, plan)):
        return None
    if plan.place:
        hall.game.set_qball(plan.place)
    return plan.stroke


def _roll(hall: Hall, stroke: Stroke) -> Asking[Shot]:
    rolling = Rolling(hall, Played(hall.game.position, stroke))
    yield rolling
    hall.address = Address()
    return rolling.shot


def _shoot(hall: Hall, stroke: Stroke) -> Flow:
    game, before = hall.game, hall.game.position
    game.struck = stroke
    hall.save()
    game.play(stroke, shot := (yield from _roll(hall, stroke)))
    if game.counts_for_record:
        hall.enter_record()
    hall.save()
    if not game.position.ending:
        call_shot(hall, before, shot)
        return
    hall.autoplay = False
    can_lose = game.setup.refereed and (game.setup.is_solo or game.setup.level is not None)
    hall.say(Voice.OVER)
    hall.sound("lose" if can_lose and game.position.winner != 0 else "win")
