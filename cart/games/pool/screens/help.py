"""The pages of help, and the page about the program."""

from cart.games.pool.physics.table import LEFT_SPOT, QBALL
from cart.games.pool.rules.lag import Lag
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.help import key_pages, prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_FINGER = (
    "{Tap} the table to set the qball, and then to put the white circle where it should go. "
    "{Drag} anywhere to nudge either one. Turn the {dial} for fine aim.\n"
    "To shoot, pull the {slider} down and let go. Push it back up to cancel.\n"
    "{Tap} a score to change it. {More} has the other commands."
)
_MOUSE = (
    "Click to set the qball. Put the white circle where it should go. {Hold} the left button "
    "while the red bar grows, and {let go} to shoot.\n"
    "The {right button} cancels the bar, or draws an aiming line. The {wheel} aims finely, and a "
    "{click} hurries a shot.\n"
    "With no referee, the {left} button adds one to a score, the {right} takes one off, and {both} "
    "make it 0."
)
_TABLE = (
    "{English}: top follows, bottom draws back, and centre stops on a firm hit. Left and right "
    "bend a rebound.\n"
    "{F_H}, on the rail, is the ball that the qball hit first.\n"
    "The {guide} shows where the qball meets a ball, and both paths. A {replay} lets you take the "
    "shot over.\n"
    "A rack {counts} for a record or for the ladder only without a hint, autoplay, a shot taken "
    "over, a respot or a free qball.\n"
    "Quick play is a {ladder} of twelve rivals. A win moves you up one, and a loss down one."
)
_GAMEPAD = (
    "On a {gamepad}, {X} aims at the next ball, the {shoulders} turn the aim, and the {D-pad} sets "
    "English. {A} starts the bar and then shoots, {B} cancels it, and {Y} shows the other keys.\n"
    "The {stick} points as a mouse does. {A} is then its left button and {X} its right."
)
_REFEREE = (
    "The {referee} gives ball in hand after a foul: the qball down, no hit, the wrong ball first, "
    "or no rail or pocket after the hit. The ball that is on has marks at its corners.\n"
    "{Rotation}: hit the lowest ball first. Balls score their number, and 11 wins.\n"
    "{Eight-ball}: pocket 1-3 or 4-6, then the black. An early black loses.\n"
    "{Nine-ball}: hit the lowest ball first. The nine wins, and three fouls in a row lose."
)
_ABOUT = (
    "Stuart Milliman wrote this game for the Atari ST in GFA BASIC, with pictures from NEOchrome "
    "and sounds digitised with Replay 4.\n"
    "This is an independent rebuild from its manual. The balls slide, roll, spin and throw by the "
    "equations of Leckie and Greenspan, Alciatore, Han and Stronge, in whole numbers alone, "
    "checked against Evan Kiefl's simulator, pooltool."
)


def show_help(console: Console) -> Flow:
    controls = _FINGER if console.touch else f"{_MOUSE}\n{_GAMEPAD}"
    yield Pages(
        console,
        "Stu's Pool Table",
        *prose_pages(console, controls),
        *key_pages(console, more=_commands_in_play(console)),
        *prose_pages(console, f"{_TABLE}\n{_REFEREE}"),
    )


def show_about(console: Console) -> Flow:
    yield Pages(console, "About Stu's Pool Table", *prose_pages(console, _ABOUT))


def _commands_in_play(console: Console) -> list[Command]:
    """The manual's Help key lists all the options at any pause, not only while aiming."""
    scene = console.in_view[0]
    if isinstance(scene, Aiming) or not isinstance(scene, TableScene):
        return []
    spare = PoolSession(console)
    spare.show_lag(Lag(balls={QBALL: LEFT_SPOT}))
    return Aiming(spare, aloud=False).commands()
