"""F1 and F2."""

from cart.ui.console import Console
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_FINGER = """
With a finger

{Tap} to set the qball, and then to
put the white circle where it
should go. {Drag} anywhere to nudge
either one.

Press {Speed}, and {Shoot} when the red
bar is long enough. Or {slide} along
the bar, and then press {Shoot}.

{Tap} a score to change it. {More} has
the other commands.
"""

_SHOOTING = """
Click to set the qball. Put the
white circle where it should go.
{Hold} the left button while the red
bar grows, and {let go} to shoot.

{Right button}, {Esc}  cancel the bar
{Right button}, {L}    aiming line
{Arrows}, {Home}, {E}    English
{Wheel}              fine aim
{F} or a click       fast forward
{Esc}                menu, or leave

English: top follows, bottom draws
back, centre stops on a firm hit.
Left and right bend a rebound.
"""

_WINDOW = """
{S}    show the balls in the tube
{I}    replay, or take a shot over
{1}-{9}  respot that ball ({B} to pick)
{Q}    take the qball in hand
{R}    reset all sunk balls
{P}    change the scores

Click a score: {left} adds one,
{right} takes one, {both} make it 0.
F_H, on the rail, is the ball that
the qball hit first.

{Shift+Q}        re-rack
{F12}, {Shift+F6}  leave for the menu
{F2} about   {F9} monitor   {F10} mute
"""

_KEYBOARD = """
Without a mouse

{Arrows}, {Enter}   set the qball
{Shift+arrows}    move the circle
{Ctrl+arrows}     by one pixel
{Tab}             aim at next ball
{[} {]}             turn 2 degrees
{,} {.}             turn a tenth
{<} {>}             turn a fortieth
{Space}, {Space}    start bar, shoot
{-} {+}, {Enter}      mark speed, shoot
{Backspace}       cancel, or clear
                mark and line
"""

_EXTRAS = """
{G}  guide: ghost ball, both paths
{H}  hint: the computer's own shot
{A}  autoplay the rack; again stops
{M}  a menu of the commands

With a gamepad

{Stick}, hold {A}   aim and shoot
{Pad}             English
{Shoulders}       fine aim
{Y}               all other keys

A record counts only without hint,
take-over, respot or free qball.
"""

_REFEREE = """
The referee ({R} on the balls screen)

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
    pages = [_FINGER, _SHOOTING] if console.touch else [_SHOOTING]
    yield Pages(console, "Stu's Pool Table", *pages, _WINDOW, _KEYBOARD, _EXTRAS, _REFEREE)


def show_about(console: Console) -> Flow:
    yield Pages(console, "About Stu's Pool Table", _ABOUT)
