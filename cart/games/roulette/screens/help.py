"""The pages of help and of About."""

from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.wagers import Wagers
from cart.ui.console import Console
from cart.ui.help import key_pages, prose_pages
from cart.ui.popups import Pages
from cart.ui.scene import Flow

_BY_MOUSE = (
    "Drag a chip from the rack to a number, a line between numbers or a box.\n"
    "Or click a pile. Then each click on a spot lays one of its chips.\n"
    "Drag a bet's top chip to move it. The right button clears a spot."
)
_BY_TOUCH = (
    "Tap a number, a line between numbers or a box to lay the chosen chip there.\n"
    "Tap a pile in the rack to choose another chip.\n"
    "Drag a bet's top chip to move it, or to put it back in the rack."
)
_ABOUT = (
    "An American wheel has 36 numbers, 0 and 00. The house keeps 5.26% of your stakes in the long "
    "run, and 7.89% of the five-number bet.\n"
    "The ring turns because eight of the ST's sixteen palette registers pass their colours along.\n"
    "This is rebuilt from the manual of Roulette!, an Atari ST program written in Laser C."
)


def show_help(console: Console) -> Flow:
    tables = (scene for scene in console.scenes if isinstance(scene, Betting))
    keys = key_pages(console, more=[each for table in tables for each in table.commands()])
    how = prose_pages(console, _BY_TOUCH if console.touch else _BY_MOUSE)
    pages = how + keys if console.touch else keys + how
    if (yield from Pages(console, "Roulette help", *pages, continues=True).ask()):
        yield Wagers(console)


def show_about(console: Console) -> Flow:
    yield Pages(console, "About Roulette", *prose_pages(console, _ABOUT))
