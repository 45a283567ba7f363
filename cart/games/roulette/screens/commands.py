"""Key, click and soft-key commands of the table, and what each of them does."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from cart.core.geometry import Rect
from cart.games.roulette.bets import NAMED
from cart.games.roulette.screens import dialogs, layout
from cart.games.roulette.screens.best_runs import BestRuns
from cart.games.roulette.screens.cursor import USUAL_CHIP, Carried
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.screens.spots import HOME, Spot, neighbour
from cart.games.roulette.screens.table_view import KEY_BAR, TableView
from cart.games.roulette.table import CHIPS, Refused, Table
from cart.ui.commands import Action, Command, arrows
from cart.ui.console import Console

_FIRST_SPOT = HOME[NAMED["Straight 17"]]
# F3 means quick play in every game. Here it chooses the $25 chip.
_CHIP_KEYS = dict(zip(("1", "2", "3 f3", "4", "5"), CHIPS, strict=True))


def _rare(keys: str, text: str, action: Action, area: Rect | None = None) -> Command:
    """A command that a phone keeps under More."""
    return Command(keys, action=action, help=text, area=area, menu=text)


class Bettor:
    """Makes the player's moves, whether they come from a command or from the pointer."""

    def __init__(self, console: Console, session: RouletteSession, view: TableView) -> None:
        self.console, self.session, self.view, self.cursor = console, session, view, view.cursor

    def table_commands(self, spin: Action) -> list[Command]:
        """A carried chip goes back before any of these, so that the bets never change under it."""
        console, change, areas = self.console, self._change_bets, KEY_BAR.areas
        undo = partial(change, Table.undo, "back", if_idle="Nothing to undo")
        wipe = partial(change, Table.clear_all, "sweep", if_idle="The table is clear")
        again = partial(change, Table.repeat, "place", if_idle="Those bets are laid already")
        double = partial(change, Table.double, "place", if_idle="There are no bets to double")
        value = partial(dialogs.value, console, self.cursor)
        chart, refill, limits, new_game = (
            partial(dialog, console, self.session)
            for dialog in (dialogs.chart, dialogs.refill, dialogs.limits, dialogs.new_game)
        )
        return [
            Command("ctrl+s s", "Spin", spin, help="Spin the wheel", area=layout.SPIN_BOX),
            Command("u z", "Undo", undo, area=areas["UNDO"]),
            Command("a", "Again", again, help="The last spin's bets", area=areas["AGAIN"]),
            Command("d", "Double", double, help="Double every bet", area=areas["DOUBLE"]),
            _rare("backspace delete", "Remove the bet", self.clear_spot),
            _rare("w", "Wipe all bets off", wipe, areas["WIPE"]),
            _rare("ctrl+v v", "Value of the bet", value),
            _rare("ctrl+c c", "Chart: the statistics", chart, areas["CHART"]),
            _rare("b", "Best runs", self._show_best_runs, layout.BEST_KEY),
            _rare("ctrl+r r", "Refill to $10,000", refill, areas["REFILL"]),
            _rare("l", "Table limits", limits, areas["LIMITS"]),
            _rare("n", "New game", new_game, areas["NEW"]),
            Command("m", action=self._lift_chip, help="Move a chip", gesture="Drag"),
            Command("-", action=self._take_chip, help="A chip to the rack", gesture="Drag"),
            Command("f1", area=layout.HELP_KEY),
            Command("esc", area=layout.MENU_KEY, help="Back, or the menu", gesture="Esc"),
        ]

    def cursor_commands(self) -> list[Command]:
        """These work while a chip is carried. While the marker stands, Enter only takes it away."""
        view, pile = self.view, partial(Command, gesture="Tap pile")
        lay = Command("enter space", action=self._lay_chip, help="Lay the chip", gesture="Tap")
        other_side = Command("pagedown", "Side", view.change_sides, "See the layout's other side")
        return [
            *arrows(self._step, "Choose a spot", gesture="Tap"),
            lay._replace(enabled=not view.payout),
            *(
                pile(key, action=partial(self._choose, chip), help="Choose a chip")
                for key, chip in _CHIP_KEYS.items()
            ),
            Command("tab", "Chip", partial(self._choose_next, 1), help="Larger chip"),
            pile("shift+tab ctrl+shift+tab", "", partial(self._choose_next, -1), "Smaller chip"),
            Command("", action=self.take_offer, enabled=bool(view.offered), area=layout.MESSAGE),
            *[other_side] * self.console.touch,
        ]

    @contextmanager
    def move(self, sound: str | None = None) -> Iterator[Table]:
        """Save what is done in the block, or tell the player why it was refused."""
        try:
            with self.session.changing() as table:
                yield table
        except Refused as refusal:
            self.console.run(dialogs.refuse(self.console, refusal))
        else:
            if sound:
                self.play(sound)

    def drop(self, carried: Carried) -> None:
        if self.cursor.aim is None:
            self.put_back()
            return
        self.cursor.carried = None
        with self.move("place"):
            self.cursor.lay(carried, self.cursor.aim)

    def put_back(self) -> bool:
        """Send the carried chip home, if there is one."""
        carried, self.cursor.carried, self.cursor.pressed_at = self.cursor.carried, None, None
        if carried:
            self.view.send_back(carried)
            self.play("back")
        return carried is not None

    def take_offer(self) -> None:
        spot, self.cursor.chosen = self.view.offered, USUAL_CHIP
        assert spot
        self.view.settle()
        with self.move("place"):
            self.cursor.lay(Carried(USUAL_CHIP), spot)

    def clear_spot(self) -> None:
        if stack := self._chips_pointed_at():
            with self.move("sweep") as table:
                table.clear(stack.bet)

    def play(self, sound: str) -> None:
        self.console.sound.play(f"roulette/{sound}")

    def _step(self, across: int, down: int) -> None:
        aim = self.cursor.aim
        self.cursor.step_to(neighbour(aim, across, down) if aim else _FIRST_SPOT)

    def _choose(self, chip: int) -> None:
        self.cursor.chosen = chip
        self.play("pick")

    def _choose_next(self, by: int) -> None:
        chosen = self.cursor.chip_to_lay(self.console.touch)
        self._choose(CHIPS[(CHIPS.index(chosen) + by) % len(CHIPS) if chosen else 0])

    def _lay_chip(self) -> None:
        cursor = self.cursor
        if cursor.carried:
            self.drop(cursor.carried)
        elif cursor.aim:
            cursor.chosen = cursor.chosen or USUAL_CHIP
            self.drop(Carried(cursor.chosen))
        else:
            cursor.step_to(_FIRST_SPOT)

    def _lift_chip(self) -> None:
        if stack := self._chips_pointed_at():
            self.cursor.step_to(stack)
            self.cursor.lift(stack)
            self.play("pick")

    def _take_chip(self) -> None:
        if stack := self._chips_pointed_at():
            with self.move("pick") as table:
                table.take_chip(stack.bet)

    def _change_bets(self, change: Callable[[Table], object], sound: str, if_idle: str) -> None:
        with self.move() as table:
            before = table.stacks
            change(table)
            if table.stacks is before:
                self.view.remark = if_idle
            else:
                self.play(sound)

    def _show_best_runs(self) -> None:
        self.console.open(BestRuns(self.console, self.session))

    def _chips_pointed_at(self) -> Spot | None:
        stack = self.cursor.stack_under()
        if stack is None:
            point = "Tap" if self.console.touch else "Point at"
            self.view.remark = f"{point} a bet that has chips first"
        return stack
