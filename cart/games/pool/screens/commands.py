"""The commands that a player has while the table waits. A new one is a row here and its flow."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from cart.core.geometry import Point, Rect
from cart.games.pool.opponent.hint import hint
from cart.games.pool.physics.cue import English, Stroke
from cart.games.pool.physics.guide import guide
from cart.games.pool.physics.table import QBALL, Balls
from cart.games.pool.rules.position import Hand
from cart.games.pool.rules.rack import NUMBERS
from cart.games.pool.screens import layout
from cart.games.pool.screens.aiming_line import choose_line
from cart.games.pool.screens.computer import Thinking
from cart.games.pool.screens.questions import Question, Scoring, Tube, are_you_sure
from cart.games.pool.screens.replay import replay
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command
from cart.ui.scene import Flow
from cart.ui.skins import plain

LAG_FIRST = "Lag for the break first"
_NO_HELP = "The day's layout is played\nwith no help"
_REFEREES_JOB = "The referee is in charge\nof the scores and the spots"
_NO_FOUL = "The referee gives ball in hand\nafter a foul"


def table_commands(session: PoolSession, run: Callable[[Flow], None]) -> list[Command]:
    """`run` gets the flow of the command that is given."""
    game = session.game
    # Each is the reason why some commands are refused now, or else empty.
    lag = "" if session.is_racked else LAG_FIRST
    no_help = lag or (_NO_HELP if game.setup.par else "")
    referee = no_help or (_REFEREES_JOB if game.setup.refereed else "")
    no_foul = lag
    if game.position.hand is Hand.NOWHERE:
        no_foul = no_help or (_NO_FOUL if game.setup.refereed else "")
    line_label = "Line" if QBALL in game.position.balls else ""

    def command(
        keys: str,
        flow: Callable[[PoolSession], Flow],
        menu: str = "",
        *,
        label: str = "",
        help: str = "",
        area: Rect | None = None,
        refusal: str = lag,
    ) -> Command:
        return Command(
            keys,
            label,
            lambda: run(flow(session)),
            help=help or plain(menu),
            enabled=not refusal,
            refusal=refusal,
            area=area,
            menu="" if refusal and game.setup.par else menu,
        )

    def respot(number: int) -> Command:
        flow = partial(_respot, number=number)
        digit = command(str(number), flow, help="Respot that ball", refusal=referee)
        return digit._replace(gesture="Tap")  # on the window's button, which asks for the ball

    return [
        command("e", _english, label="English", refusal=""),
        command("g", _guide, "{G}uide on or off", label="Guide", refusal=""),
        command("h", _hint, "{H}int", label="Hint", refusal=no_help),
        command("l", choose_line, "Aiming {l}ine", label=line_label),
        command("s", _show_balls, "{S}how balls", area=layout.SHOW_BALLS),
        command("i", replay, "{I}nstant replay", area=layout.REPLAY),
        command("b", _pick_and_respot, "Respot a {b}all", area=layout.RESPOT, refusal=referee),
        *map(respot, range(1, 10)),
        command("q", _take_qball, "{Q}ball in hand", area=layout.QBALL_IN_HAND, refusal=no_foul),
        command("r", _reset_balls, "{R}eset balls", area=layout.RESET_BALLS, refusal=referee),
        command("p", _change_scores, "{P}layers' scores", refusal=referee),
        command("a", _autoplay, "{A}utoplay", refusal=no_help),
        command("shift+q", _rerack, "Re-rac{k}", refusal=no_help),
    ]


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
        f"Press {'Shoot' if session.console.touch else 'Enter'} to play it",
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


def _show_balls(session: PoolSession) -> Flow:
    yield Tube(session)


def _pick_and_respot(session: PoolSession) -> Flow:
    balls: dict[str, int | None] = {str(n): n for n in NUMBERS[session.game.setup.size]}
    question = Question(session, ("Respot", "which ball?"), balls | {"None": None})
    if number := (yield from question.ask()):
        yield from _respot(session, number)


def _respot(session: PoolSession, number: int) -> Flow:
    if number not in NUMBERS[session.game.setup.size]:
        session.announcer.refuse(f"This rack has no {number} ball")
    elif (yield from are_you_sure(session, f"Respot the {number} ball")):
        session.respot((number,))
        session.announcer.sound("place")


def _take_qball(session: PoolSession) -> Flow:
    if (yield from are_you_sure(session, "Take the qball in hand")):
        session.take_qball()


def _reset_balls(session: PoolSession) -> Flow:
    if not (tube := session.game.position.tube):
        session.announcer.refuse("No ball is down yet")
    elif (yield from are_you_sure(session, "Reset all sunk balls")):
        session.respot(tube)
        session.announcer.sound("place")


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
