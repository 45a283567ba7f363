"""The pages of help, and the page about the program."""

from cart.games.pool.physics.table import LEFT_SPOT, QBALL
from cart.games.pool.rules.lag import Lag
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.scenes import TableScene
from cart.games.pool.screens.session import PoolSession
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.help import key_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_FINGER = """
With a finger

{Tap} to set the qball, and then to
put the white circle where it
should go. {Drag} anywhere to nudge
either one.

Turn the {dial} for fine aim.

Pull the {slider} down and let go to
shoot. Push it back up to cancel.
Or press {Speed}, and then {Shoot}.

{Tap} a score to change it. {More} has
the other commands.
"""

_MOUSE = """
Click to set the qball. Put the
white circle where it should go.
{Hold} the left button while the red
bar grows, and {let go} to shoot.

{Right button}  cancel the bar, or
              draw an aiming line
{Wheel}         fine aim
{Click}         fast forward

Click a score: {left} adds one,
{right} takes one, {both} make it 0.
"""

_TABLE = """
English: top follows, bottom draws
back, centre stops on a firm hit.
Left and right bend a rebound.

F_H, on the rail, is the ball that
the qball hit first.

The guide shows the ghost ball and
both paths. A replay lets you take
the shot over.

A record counts only without hint,
take-over, respot or free qball.
"""

_GAMEPAD = """
With a gamepad

{X}           aim at the next ball
{Shoulders}   turn; hold for faster
{Pad}         English
{A}, {A}        start the bar, shoot
{B}           cancel the bar
{Y}           all the other keys

With the stick, point as a mouse
does. {A} is then its left button
and {X} its right.
"""

_REFEREE = """
The referee (on the balls screen)

A foul gives ball in hand: qball
down, no hit, wrong ball first, or
no rail or pocket after the hit.

{Rotation}: lowest ball first. Balls
score their number, and 11 wins.
{Eight-ball}: pocket 1-3 or 4-6, then
the black. An early black loses.
{Nine-ball}: lowest ball first, and
the nine wins. Three fouls in a
row lose.
"""

_ABOUT = """
Stuart Milliman wrote this game for
the Atari ST in GFA BASIC, with
pictures from NEOchrome and sounds
digitised with Replay 4.

This is an independent rebuild from
its manual. The balls slide, roll,
spin and throw by the equations of
Leckie and Greenspan, Alciatore, Han
and Stronge, in whole numbers alone,
checked against Evan Kiefl's
simulator, pooltool.
"""


def show_help(console: Console) -> Flow:
    keys = key_pages(console, more=_commands_in_play(console))
    if console.touch:
        pages = [_FINGER, *keys, _TABLE, _REFEREE]
    else:
        pages = [_MOUSE, *keys, _TABLE, _GAMEPAD, _REFEREE]
    yield Pages(console, "Stu's Pool Table", *pages)


def show_about(console: Console) -> Flow:
    yield Pages(console, "About Stu's Pool Table", _ABOUT)


def _commands_in_play(console: Console) -> list[Command]:
    """The manual's Help key lists all the options at any pause, not only while aiming."""
    scene = console.in_view[0]
    if isinstance(scene, Aiming) or not isinstance(scene, TableScene):
        return []
    spare = PoolSession(console)
    spare.show_lag(Lag(balls={QBALL: LEFT_SPOT}))
    return Aiming(spare, aloud=False).commands()
