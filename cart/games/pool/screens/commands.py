"""The commands of a player's turn, and the flows that carry them out."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

from cart.core.geometry import Point, Rect
from cart.games.pool.opponent.hint import hint
from cart.games.pool.physics.cue import English, Stroke
from cart.games.pool.physics.fixed import DEGREE
from cart.games.pool.physics.guide import guide
from cart.games.pool.physics.table import QBALL, Balls
from cart.games.pool.rules.rack import NUMBERS
from cart.games.pool.screens import layout, wording
from cart.games.pool.screens.aiming_line import choose_line
from cart.games.pool.screens.computer import Thinking
from cart.games.pool.screens.cue import Cue
from cart.games.pool.screens.ladder import Ladder
from cart.games.pool.screens.questions import BallReturn, Question, Scoring, are_you_sure
from cart.games.pool.screens.quick import QuickSession
from cart.games.pool.screens.replay import replay
from cart.games.pool.screens.scenes import TableScene, shell_commands
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command, arrows
from cart.ui.popups import more_menu
from cart.ui.scene import Flow
from cart.ui.skins import plain

STEP = 4  # pixels, for an arrow key

_ENGLISH_KEYS = {
    "up": English.TOP,
    "down": English.BOTTOM,
    "left": English.LEFT,
    "right": English.RIGHT,
    "home": English.CENTRE,
}


def turn_commands(
    scene: TableScene[Any], nudge: Callable[..., None], cue: Cue | None = None
) -> list[Command]:
    """`nudge` moves the cursor. There is no `cue` while the qball is in hand."""
    session, touch = scene.session, scene.console.touch
    lag, no_help, referee, no_qball = wording.refusals(session)
    row, shell = partial(_row, scene), shell_commands(scene.console, scene.plates)
    scores = row("p", _change_scores, referee, "{P}layers' scores")
    hint_line = "{H}int" + " (the rack will not count)" * session.rack_counts
    more = Command("m", "More", partial(more_menu, scene, "Options"), "A menu of the commands")
    commands = [
        row("e", _english, label="English", area=layout.ENGLISH_TO_CLICK if touch else None),
        *(
            Command(key, "", partial(session.set_english, english), "English", gesture="English")
            for key, english in _ENGLISH_KEYS.items()
        ),
        row("g", _guide, menu="{G}uide on or off"),
        row("h", _hint, no_help, hint_line, label="Hint"),
        aiming_line(scene),
        *([row("v", _show_ladder, menu="Ri{v}als")] if isinstance(session, QuickSession) else ()),
        row("s", _show_balls, lag, "{S}how balls", layout.SHOW_BALLS),
        row("i", replay, lag, "{I}nstant replay", layout.REPLAY),
        row("b", _pick_and_respot, referee, "Respot a {b}all", layout.RESPOT),
        *(
            row(str(n), partial(_respot, n), referee, help="Respot that ball", gesture="Tap")
            for n in range(1, 10)
        ),
        row("q", _take_qball, no_qball, "{Q}ball in hand", layout.QBALL_IN_HAND),
        row("r", _reset_balls, referee, "{R}eset balls", layout.RESET_BALLS),
        scores,
        # A mouse changes a score directly, where that is allowed.
        *(scores._replace(keys="", menu="", area=at) for at in layout.SCORES if touch or referee),
        row("a", _autoplay, no_help, "{A}utoplay"),
        row("shift+q", _rerack, no_help, "Re-rac{k}"),
        more._replace(area=None if lag else layout.MORE_TO_CLICK),
        *arrows(partial(nudge, pixels=STEP), "Move circle or qball", held="shift+", gesture="Drag"),
        *(
            each._replace(keys=f"ctrl+{each.keys} ctrl+shift+{each.keys}")
            for each in arrows(nudge, "Move it one pixel", gesture="Drag")
        ),
        *shell,
    ]
    if cue is None:
        return commands
    shoot, label = "Start the bar; shoot", "Shoot" if cue.bar or session.next_shot.mark else "Speed"
    speed = [
        Command("enter", label, cue.shoot_at_mark, shoot),
        Command("space", "", partial(cue.work_bar, "Space shoots"), shoot),
        Command("- _", "Softer", partial(cue.move_mark, -2), "Mark a speed", repeats=True),
        Command("+ =", "Harder", partial(cue.move_mark, 2), "Mark a speed", repeats=True),
    ]
    # A finger shoots with the slider alone, so that no run of taps on a key can fire a shot.
    speed = [] if touch else speed
    label = "Cancel" if cue.is_shooting or session.next_shot.mark or session.next_shot.line else ""
    cancel = Command("backspace", label, cue.clear, "Cancel speed, line or hint", bool(label))
    if cue.is_released:
        return [*speed[:2], cancel, *shell]
    turn = partial(Command, gesture="Dial", repeats=True)
    return [
        *speed,
        Command("tab", "Next ball", cue.aim_at_next_ball, "Aim at the next ball"),
        # While the bar grows a click is for the bar, wherever it is.
        *(each._replace(area=None) if cue.bar else each for each in commands),
        cancel,
        turn("[", "", partial(cue.turn, 2 * DEGREE), "Turn 2 degrees"),
        turn("]", "", partial(cue.turn, -2 * DEGREE), "Turn 2 degrees"),
        turn(",", "", partial(cue.turn, DEGREE // 10), "Turn a tenth"),
        turn(".", "", partial(cue.turn, -DEGREE // 10), "Turn a tenth"),
        turn("< shift+,", "", partial(cue.turn, 1), "Turn a fortieth"),
        turn("> shift+.", "", partial(cue.turn, -1), "Turn a fortieth"),
    ]


def aiming_line(scene: TableScene[Any]) -> Command:
    """The command for the aiming line, which the right button also runs."""
    lag = wording.refusals(scene.session).before_rack
    return _row(scene, "l", choose_line, lag, "Aiming {l}ine")


def _row(
    scene: TableScene[Any],
    keys: str,
    flow: Callable[[PoolSession], Flow],
    refusal: str = "",
    menu: str = "",
    area: Rect | None = None,
    *,
    label: str = "",
    help: str = "",
    gesture: str = "",
) -> Command:
    """A command that closes the scene with a flow. The scene is opened afresh after that."""
    help, run = help or plain(menu), lambda: scene.close(flow(scene.session))
    menu = "" if refusal else menu
    return Command(keys, label, run, help, not refusal, refusal, area, menu, gesture)


def _change_scores(session: PoolSession) -> Flow:
    yield Scoring(session)


def _english(session: PoolSession) -> Flow:
    question = Question(session, ["English"], {each.name.title(): each for each in English})
    question.chooser.choose(session.next_shot.english)
    if english := (yield from question.ask()):
        session.next_shot.english = english


def _guide(session: PoolSession) -> Flow:
    session.switch_guide()
    session.announcer.show("Guide on" if session.guide else "Guide off")
    yield from ()


def _hint(session: PoolSession) -> Flow:
    game = session.game
    # In a one-player game H acts at once: there, the warning is in its menu line and in help.
    must_ask = session.rack_counts and (game.setup.refereed or session.console.touch)
    if must_ask and not (yield from are_you_sure(session, "With a hint the rack will not count")):
        return
    thought = hint(game.setup, game.position, session.console.rng)
    if not (plan := (yield from Thinking(session, thought).ask())):
        return
    if plan.fouls:
        session.announcer.refuse("No hint", "The Hustler sees no fair shot")
        return
    session.take_hint(plan)
    if plan.sinks:
        idea = f"pocket the {plan.sinks[0]}"
    else:
        idea = "play safe" if game.position.strokes else "break"
    session.announcer.show(
        f"Hint: {idea}, {plan.stroke.english.name.lower()} English",
        f"{'Pull the slider' if session.console.touch else 'Press Enter'} to play it",
        about=plan.stroke,
        marks=_along_guide(game.position.balls, plan.stroke),
    )


def _along_guide(balls: Balls, stroke: Stroke) -> list[Point]:
    """Points on the lines that show the stroke, for a banner to keep clear of."""
    shown = guide(balls, stroke)
    corners = map(layout.on_screen, (balls[QBALL], shown.ghost, *shown.ball_path[-1:]))
    return [
        Point(a.x + (b.x - a.x) * part // 8, a.y + (b.y - a.y) * part // 8)
        for a, b in pairwise(corners)
        for part in range(9)
    ]


def _show_ladder(session: PoolSession) -> Flow:
    yield Ladder(session)


def _show_balls(session: PoolSession) -> Flow:
    yield BallReturn(session)


def _pick_and_respot(session: PoolSession) -> Flow:
    balls: dict[str, int | None] = {str(n): n for n in NUMBERS[session.game.setup.size]}
    question = Question(session, ("Respot", "which ball?"), balls | {"None": None})
    if number := (yield from question.ask()):
        yield from _respot(number, session)


def _respot(number: int, session: PoolSession) -> Flow:
    if number not in NUMBERS[session.game.setup.size]:
        session.announcer.refuse(f"This rack has no {number} ball")
    elif (yield from are_you_sure(session, f"Respot the {number} ball")):
        session.respot((number,))


def _take_qball(session: PoolSession) -> Flow:
    if (yield from are_you_sure(session, "Take the qball in hand")):
        session.take_qball()


def _reset_balls(session: PoolSession) -> Flow:
    if not (pocketed := session.game.position.pocketed):
        session.announcer.refuse("No ball is down yet")
    elif (yield from are_you_sure(session, "Reset all sunk balls")):
        session.respot(pocketed)


def _autoplay(session: PoolSession) -> Flow:
    if (yield from are_you_sure(session, "Let the computer finish the rack")):
        session.start_autoplay()
        how = "Stop ends it" if session.console.touch else "A or the right button stops it"
        session.announcer.show("Autoplay", how)


def _rerack(session: PoolSession) -> Flow:
    has_tally = session.game.keeps_tally and any(session.game.position.scores)
    what = "Re-rack, and keep the scores" if has_tally else "Re-rack and start again"
    if (yield from are_you_sure(session, what)):
        session.announcer.clear()
        session.rerack()
