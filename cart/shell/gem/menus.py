"""The lines of the desktop's four menus. Those that would write to the disk are greyed out."""

from functools import partial

from cart.shell import help
from cart.shell.documents import show_placard
from cart.shell.escape_menus import settings_menu
from cart.shell.gem.files import ORDERS
from cart.shell.gem.menu_bar import RULE, Item, Menus
from cart.shell.gem.window import DiskWindow
from cart.ui.commands import Action
from cart.ui.console import Console


def menus(
    console: Console,
    window: DiskWindow,
    *,
    open_icon: Action,
    show_info: Action,
    close: Action | None,
    leave: Action,
) -> Menus:
    games = (file.game for file in window.files if file.game)
    photo = next(command.action for command in console.global_commands if command.chord == "f8")
    return {
        "Desk": (
            Item("Desktop Info...", partial(help.about, console)),
            RULE,
            *(Item(game.title, partial(show_placard, console, game)) for game in games),
        ),
        "File": (
            Item("Open", open_icon),
            Item("Show Info...", show_info),
            RULE,
            Item("New Folder..."),
            Item("Close Window", close),
            RULE,
            Item("Format..."),
            RULE,
            Item("Quit", leave),
        ),
        "View": (
            Item("Show as Icons", partial(window.show, as_text=False), not window.as_text),
            Item("Show as Text", partial(window.show, as_text=True), window.as_text),
            RULE,
            *(Item(f"Sort by {by}", partial(window.sort, by), by == window.order) for by in ORDERS),
        ),
        "Options": (
            Item("Install Disk Drive..."),
            Item("Install Application..."),
            RULE,
            Item("Set Preferences...", partial(settings_menu, console)),
            Item("Save Desktop"),
            Item("Print Screen", None if console.kiosk else photo),
        ),
    }
