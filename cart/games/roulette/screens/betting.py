"""The table's scene: laying chips by pointer, finger or keys."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import NAMED
from cart.games.roulette.screens import dialogs, panels, wheel
from cart.games.roulette.screens.celebration import Celebration
from cart.games.roulette.screens.commands import cursor_commands, table_commands
from cart.games.roulette.screens.cursor import USUAL_CHIP, Carried, Cursor
from cart.games.roulette.screens.felt import PALETTE
from cart.games.roulette.screens.layout import RACK
from cart.games.roulette.screens.payout import Payout
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.screens.spin import Spin
from cart.games.roulette.screens.spots import HOME, Spot, neighbour, spot_at
from cart.games.roulette.screens.table_view import TableView
from cart.games.roulette.table import CHIPS, Refused, Table
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Flow, Scene
from cart.ui.work import Work

_FIRST_SPOT = HOME[NAMED["Straight 17"]]
_SLIP = 3  # pixels that a click may wander before it is a drag
_LATE_FRAMES = 20  # a click this soon after the wheel has gone by itself was meant to skip it


class Betting(Scene[None]):
    screen: Bitmap
    clicks_on_release = True

    def __init__(self, console: Console, session: RouletteSession, chip: int | None) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, PALETTE)
        self.session = session
        self.cursor = Cursor(session.table, self.screen.from_canvas(console.pointer), chip)
        self.view = TableView(self.screen, self.cursor)
        self._table_commands = table_commands(self)
        self._pressed_at: Point | None = None  # until the press turns into a drag
        self._pointer = console.pointer
        self._late_until = 0
        self._loading = Work(console, wheel.prepare(console.mono), effort_a_frame=2)
        if not session.table.unseen:
            self._celebrate(delay=0)

    def commands(self) -> list[Command]:
        commands = self._table_commands
        if self.cursor.carried or self._is_late:
            commands = [command._replace(area=None) for command in commands]
        return [*commands, *cursor_commands(self)]

    def obey(self, command: Command) -> None:
        if command.action != self.take_offer:
            self._end_shows()
        if any(command.keys == each.keys for each in self._table_commands):
            self._put_back()
        super().obey(command)

    def close_up(self) -> Rect:
        return self.view.close_up()

    def draw(self) -> None:
        self.view.draw(self.console)

    def tick(self) -> None:
        self._loading.advance()
        if self.console.pressed_area and self.view.payout:
            self._end_shows()
        # Catch up with a mouse that moved while another scene was on top. A finger has left.
        if self.console.pointer != self._pointer and not self.console.touch:
            self.on_move(self.screen.from_canvas(self.console.pointer))
        was_moving = self.view.is_moving
        for sound in self.view.tick():
            self._play(sound)
        if was_moving:
            self.redraw()

    def on_key(self, key: Key) -> None:
        self._end_shows()

    def on_escape(self) -> bool:
        return self._put_back()

    # The pointer

    def on_move(self, at: Point) -> None:
        cursor, aim = self.cursor, self.cursor.aim
        start, self._pointer = self._pressed_at, self.console.pointer
        if start and self._is_drag(start, at):
            self._pressed_at = None
            cursor.point_at(start)
            if cursor.chosen and (stack := cursor.stack_on_spot()):
                cursor.lift(stack)  # a click would have added a chip; a drag moves one
        elif start and cursor.carried and cursor.carried.source:
            return  # a stack overhangs its spot, so a shaky click must not drop it next door
        cursor.point_at(at)
        if cursor.carried or cursor.aim != aim or self.console.held or not self.view.shows_aim:
            self.view.shows_aim = True
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if self._is_late and not RACK.holds(at):
            return
        cursor, had_marker = self.cursor, bool(self.view.payout)
        self._end_shows()
        cursor.point_at(at)
        if button == "right":
            if not self._put_back() and (cursor.stack_under() or not had_marker):
                self.clear_spot()
        elif cursor.carried:
            pass  # it was lifted by a key, and the release will drop it
        elif chip := panels.pile_at(at):
            self._pressed_at, cursor.carried = at, Carried(chip)
            self._play("pick")
        elif cursor.aim and cursor.chosen:
            self._pressed_at, cursor.carried = at, Carried(cursor.chosen)
        elif stack := cursor.stack_under():
            self._pressed_at = at
            cursor.lift(stack)
            self._play("pick")
        elif cursor.aim:
            self.view.offer(cursor.aim)

    def on_release(self, button: Button, at: Point) -> None:
        cursor, carried = self.cursor, self.cursor.carried
        if button != "left" or not carried:
            return
        self._pressed_at = None
        if not carried.source and panels.pile_at(at) == carried.chip:
            cursor.chosen = None if cursor.chosen == carried.chip else carried.chip
            cursor.carried = None
        elif carried.source and RACK.holds(at):
            cursor.carried = None
            with self._move("place") as table:
                table.take_chip(carried.source.bet)
        else:
            self._drop(carried)

    def on_blur(self) -> None:
        self._pressed_at = self.cursor.carried = None

    # The commands

    def step(self, across: int, down: int) -> None:
        aim, self._pressed_at = self.cursor.aim, None
        self.cursor.step_to(neighbour(aim, across, down) if aim else _FIRST_SPOT)

    def choose(self, chip: int) -> None:
        self.cursor.chosen = chip
        self._play("pick")

    def choose_next(self, by: int) -> None:
        chosen = self.cursor.chosen
        self.choose(CHIPS[(CHIPS.index(chosen) + by) % len(CHIPS) if chosen else 0])

    def lay_chip(self) -> None:
        cursor = self.cursor
        if cursor.carried:
            self._drop(cursor.carried)
        elif cursor.aim:
            cursor.chosen = cursor.chosen or USUAL_CHIP
            self._drop(Carried(cursor.chosen))
        else:
            cursor.step_to(_FIRST_SPOT)

    def take_offer(self) -> None:
        if spot := self.view.offered:
            self._end_shows()
            self.cursor.chosen = USUAL_CHIP
            with self._move("place"):
                self.cursor.lay(Carried(USUAL_CHIP), spot)

    def lift_chip(self) -> None:
        if stack := self._chips_pointed_at():
            self.cursor.step_to(stack)
            self.cursor.lift(stack)
            self._play("pick")

    def take_chip(self) -> None:
        if stack := self._chips_pointed_at():
            with self._move("pick") as table:
                table.take_chip(stack.bet)

    def clear_spot(self) -> None:
        if stack := self._chips_pointed_at():
            with self._move("sweep") as table:
                table.clear(stack.bet)

    def change_bets(
        self, move: Callable[[Table], object], *, if_idle: str, sound: str = "place"
    ) -> None:
        with self._move() as table:
            before = table.stacks
            move(table)
            if table.stacks is before:
                self.view.remark = if_idle
            else:
                self._play(sound)

    def spin(self) -> Flow:
        with self._move() as table:
            table.spin(self.console.rng)
        return self.show_spin()

    def show_spin(self) -> Flow:
        """The wheel and then the payout, if a spin is settled and not yet seen."""
        if outcome := self.session.table.unseen:
            if (yield from Spin(self.console, self.session.table, outcome).ask()):
                self._late_until = self.console.clock + _LATE_FRAMES
            with self._move() as table:
                table.reopen()
            self.view.payout = Payout(outcome, self.cursor.place_of)
            self.view.shows_aim = False
            self._celebrate(delay=self.view.payout.frames)

    def _celebrate(self, delay: int) -> None:
        if (run := self.session.table.run).is_uncelebrated:
            self.view.celebration = Celebration(run, self.console.decor, delay)

    def _end_shows(self) -> None:
        if (celebration := self.view.celebration) and celebration.was_seen:
            self.view.celebration = None
            self.session.end_celebration()
        elif celebration:
            celebration.begin()
        self.view.end_shows()

    def _is_drag(self, start: Point, at: Point) -> bool:
        """A finger may roll anywhere on its spot."""
        if self.console.touch and spot_at(start) and spot_at(at) == spot_at(start):
            return False
        return max(abs(at.x - start.x), abs(at.y - start.y)) > _SLIP

    @property
    def _is_late(self) -> bool:
        return self.console.clock < self._late_until

    @contextmanager
    def _move(self, sound: str | None = None) -> Iterator[Table]:
        """Save what is done in the block, or tell the player why it was refused."""
        try:
            with self.session.changing() as table:
                yield table
        except Refused as refusal:
            self.console.run(dialogs.refuse(self.console, refusal))
        else:
            if sound:
                self._play(sound)

    def _drop(self, carried: Carried) -> None:
        if self.cursor.aim is None:
            self._put_back()
            return
        self.cursor.carried = None
        with self._move("place"):
            self.cursor.lay(carried, self.cursor.aim)

    def _put_back(self) -> bool:
        """Send the carried chip home, if there is one."""
        carried, self.cursor.carried, self._pressed_at = self.cursor.carried, None, None
        if carried:
            self.view.send_back(carried)
            self._play("back")
        return carried is not None

    def _chips_pointed_at(self) -> Spot | None:
        stack = self.cursor.stack_under()
        if stack is None:
            point = "Tap" if self.console.touch else "Point at"
            self.view.remark = f"{point} a bet that has chips first"
        return stack

    def _play(self, sound: str) -> None:
        self.console.sound.play(f"roulette/{sound}")
