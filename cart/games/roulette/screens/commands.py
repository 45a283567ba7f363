"""Key, click and soft-key commands of the table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cart.games.roulette.screens import dialogs, layout
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.screens.table_view import KEY_BAR
from cart.games.roulette.table import CHIPS, Table
from cart.ui.commands import Action, Command, arrows
from cart.ui.console import Console
from cart.ui.scene import Flow

if TYPE_CHECKING:
    from cart.games.roulette.screens.betting import Betting

_REFILL = "Refill to $10,000"
# F3 is quick play, which here is a chip in hand.
_CHIP_KEYS = dict(zip(("1", "2", "3 f3", "4", "5"), CHIPS, strict=True))


def table_commands(scene: "Betting") -> list[Command]:
    """A carried chip goes back before any of these, so that the bets never change under it."""

    def opens(dialog: Callable[[Console, RouletteSession], Flow]) -> Action:
        return partial(dialog, scene.console, scene.session)

    change, areas = scene.change_bets, KEY_BAR.areas
    undo = partial(change, Table.undo, sound="back", if_idle="Nothing to undo")
    wipe = partial(change, Table.clear_all, sound="sweep", if_idle="The table is clear")
    again = partial(change, Table.repeat, if_idle="Those bets are laid already")
    double = partial(change, Table.double, if_idle="There are no bets to double")
    value = partial(dialogs.value, scene.console, scene.cursor)
    return [
        Command("ctrl+s s", "Spin", scene.spin, help="Spin the wheel", area=layout.SPIN_BOX),
        Command("u z", "Undo", undo, area=areas["UNDO"]),
        Command("a", "Again", again, help="The last spin's bets", area=areas["AGAIN"]),
        Command("d", "Double", double, help="Double every bet", area=areas["DOUBLE"]),
        Command("backspace delete", "Remove", scene.clear_spot, help="Clear the spot"),
        Command("w", "Wipe", wipe, help="Wipe all bets off", area=areas["WIPE"]),
        Command("ctrl+v v", "Value", value, help="What is on the spot"),
        Command("ctrl+c c", "Chart", opens(dialogs.chart), help="Statistics", area=areas["CHART"]),
        Command("b", "Best runs", opens(dialogs.best_runs), area=layout.BEST_KEY),
        Command("ctrl+r r", "Refill", opens(dialogs.top_up), _REFILL, area=areas["REFILL"]),
        Command("l", "Limits", opens(dialogs.limits), help="Table limits", area=areas["LIMITS"]),
        Command("n", "New game", opens(dialogs.new_game), area=areas["NEW"]),
        Command("m", action=scene.lift_chip, help="Move a chip", gesture="Drag"),
        Command("-", action=scene.take_chip, help="A chip to the rack", gesture="Drag"),
        Command("f1", area=layout.HELP_KEY),
        Command("esc", area=layout.MENU_KEY, help="Back, or the menu", gesture="Esc"),
    ]


def cursor_commands(scene: "Betting") -> list[Command]:
    """These work while a chip is carried. While the marker stands, Enter only takes it away."""
    view, smaller = scene.view, partial(scene.choose_next, -1)
    lay = Command("enter space", action=scene.lay_chip, help="Lay the chip", gesture="Tap")
    return [
        *arrows(scene.step, "Choose a spot", gesture="Tap"),
        lay._replace(enabled=not view.payout),
        *(
            Command(
                key, action=partial(scene.choose, chip), help="Choose a chip", gesture="Tap pile"
            )
            for key, chip in _CHIP_KEYS.items()
        ),
        Command("tab", "Chip", partial(scene.choose_next, 1), help="Larger chip"),
        Command(
            "shift+tab ctrl+shift+tab", action=smaller, help="Smaller chip", gesture="Tap pile"
        ),
        Command("", action=scene.take_offer, enabled=bool(view.offered), area=layout.MESSAGE),
    ]
