"""What the keys and buttons of the message window do."""

from dataclasses import replace

from cart.games.pool.cue import English, Stroke
from cart.games.pool.fixed import distance
from cart.games.pool.game import Game
from cart.games.pool.guide import guide
from cart.games.pool.position import Hand, Level
from cart.games.pool.rack import NUMBERS
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.computer import Thinking
from cart.games.pool.screens.hall import Address, Hall
from cart.games.pool.screens.line import choose_line
from cart.games.pool.screens.questions import Question, Tube, yes_or_no
from cart.games.pool.screens.rolling import Rolling
from cart.games.pool.search import Plan
from cart.games.pool.table import DIAMETER, QBALL
from cart.ui.scene import Flow

_REPLAY_ANSWERS = ("Keep", "Take over", "Earlier", "Later", "Again")
_SCORE_ANSWERS = ("+", "-", "0", "Other", "Done")


def obey(hall: Hall, key: str) -> Flow:
    game = hall.game
    if game.setup.refereed and (key.isdigit() or key in ("b", "r", "p")):
        hall.refuse("The referee is in charge", "of the scores and the spots")
    elif key.isdigit():
        yield from _respot(hall, int(key))
    elif key == "b":
        numbers = [str(number) for number in NUMBERS[game.setup.size]]
        answer = yield Question(hall, ("Respot", "which ball?"), [*numbers, "None"])
        if answer in numbers:
            yield from _respot(hall, int(answer))
    elif key == "s":
        yield Tube(hall)
    elif key == "g":
        hall.switch("guide")
        hall.announce("Guide on" if hall.options.guide else "Guide off")
    else:
        yield from _FLOWS[key](hall)
    hall.save()


def _respot(hall: Hall, number: int) -> Flow:
    if number not in NUMBERS[hall.game.setup.size]:
        hall.refuse(f"This rack has no {number} ball")
    elif (yield from yes_or_no(hall, f"Respot the {number} ball")):
        _put_back(hall, (number,))


def _reset_balls(hall: Hall) -> Flow:
    if not hall.game.position.tube:
        hall.refuse("No ball is down yet")
    elif (yield from yes_or_no(hall, "Reset all sunk balls")):
        _put_back(hall, hall.game.position.tube)


def _put_back(hall: Hall, numbers: tuple[int, ...]) -> None:
    hall.game.respot(numbers)
    hall.address.hint = None
    hall.sound("place")


def _qball_in_hand(hall: Hall) -> Flow:
    game = hall.game
    if game.setup.refereed and game.position.hand is Hand.NOWHERE:
        hall.refuse("The referee gives ball in hand", "after a foul")
    elif (yield from yes_or_no(hall, "Take the qball in hand")):
        game.take_qball()
        hall.address = Address(hall.address.english)


def _rerack(hall: Hall) -> Flow:
    if (yield from yes_or_no(hall, "Re-rack and start again")):
        hall.call = None
        hall.start(Game.racked(hall.game.setup, hall.console.rng))


def _english(hall: Hall) -> Flow:
    choices = list(English)
    names = [english.name.title() for english in choices]
    key = yield Question(hall, ("English",), names, choices.index(hall.address.english))
    if key:
        hall.address.english = next(one for one in choices if one.name[0].lower() == key)


def _scores(hall: Hall) -> Flow:
    game, player, chosen = hall.game, 0, 0
    while True:
        score = game.position.scores[player]
        lines = (f"P-{player + 1} {(*game.setup.names, '')[player]}", f"Score {score}")
        question = Question(hall, lines, _SCORE_ANSWERS, chosen)
        key = yield question
        chosen = question.chosen
        if key == "o":
            player = 1 - player
        elif key in ("+", "-", "0"):
            game.set_score(player, {"+": score + 1, "-": score - 1, "0": 0}[key])
            hall.sound("press")
            hall.save()
        else:
            return


def _line_up(hall: Hall, stroke: Stroke) -> None:
    """Leave everything ready for the player to play this stroke with one key."""
    balls = hall.game.position.balls
    reach = max(distance(balls[QBALL], guide(balls, stroke).ghost), DIAMETER)
    hall.address = Address(stroke.english, Aim(balls[QBALL], stroke.heading, reach), stroke.power)


def _hint(hall: Hall) -> Flow:
    game = hall.game
    plan: Plan = yield Thinking(hall, Level.HUSTLER)
    game.helped = True
    if plan.place:
        game.set_qball(plan.place)
    _line_up(hall, plan.stroke)
    hall.address.hint = hall.address.aim
    if plan.sinks:
        idea = f"pocket the {plan.sinks[0]}"
    else:
        idea = "play safe" if game.position.strokes else "break"
    english = plan.stroke.english.name.lower()
    key = "Shoot" if hall.console.touch else "Enter"
    hall.announce(f"Hint: {idea}, {english} English", f"Press {key} to play it")


def _autoplay(hall: Hall) -> Flow:
    if (yield from yes_or_no(hall, "Let the computer finish the rack")):
        hall.autoplay = hall.game.helped = True
        how = "Stop ends it" if hall.console.touch else "A or the right button stops it"
        hall.announce("Autoplay", how)


def replay(hall: Hall) -> Flow:
    game = hall.game
    if not game.history:
        hall.refuse("There is no shot to replay yet")
        return
    if not (yield from yes_or_no(hall, "Replay the last shot")):
        return
    index = last = len(game.history) - 1
    while True:
        played = game.history[index]
        title = f"Replay {played.before.strokes + 1}"
        rolling = Rolling(hall, played, f"{title}  ", exits="ktel")
        if not (key := (yield rolling)):
            question = Question(hall, (title, f"of {game.position.strokes}"), _REPLAY_ANSWERS)
            question.position = replace(rolling.position, balls=rolling.shot.final)
            key = yield question
        if key == "t":
            game.take_over(index)
            _line_up(hall, played.stroke)
        if key in ("t", "k", None):
            return
        index = min(max(index + {"e": -1, "l": 1, "a": 0}[key], 0), last)


_FLOWS = {
    "a": _autoplay,
    "e": _english,
    "h": _hint,
    "i": replay,
    "l": choose_line,
    "p": _scores,
    "q": _qball_in_hand,
    "r": _reset_balls,
    "shift+q": _rerack,
}
