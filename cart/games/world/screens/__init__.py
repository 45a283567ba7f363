"""The WORLD Name Game on the PC's screens."""

from cart.games.world.screens.control import SERIAL, TITLE
from cart.games.world.screens.daily import DAILY
from cart.games.world.screens.demo import demo
from cart.games.world.screens.flow import run
from cart.games.world.screens.help import show_about, show_help
from cart.games.world.screens.quick import quick
from cart.ui.program import Program

PROGRAM = Program(
    run=run,
    help=show_help,
    about=show_about,
    demo=demo,
    quick=quick,
    daily=DAILY,
    exit_lines=(TITLE, SERIAL),
)
