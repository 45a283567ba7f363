"""The table's scene: laying chips by pointer, finger or keys."""

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.games.roulette.screens import panels, wheel
from cart.games.roulette.screens.celebration import Celebration
from cart.games.roulette.screens.commands import Bettor
from cart.games.roulette.screens.cursor import Carried, Cursor
from cart.games.roulette.screens.felt import PALETTE
from cart.games.roulette.screens.layout import RACK
from cart.games.roulette.screens.payout import Payout
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.screens.spin import Spin
from cart.games.roulette.screens.table_view import TableView
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Flow, Scene
from cart.ui.work import Work

_SLIP, _ROLL = 3, 8  # pixels that a click, and a finger, may wander before it is a drag
_LATE_FRAMES = 20  # a click this soon after the spin has ended was meant to skip the spin


class Betting(Scene[None]):
    screen: Bitmap
    clicks_on_release = True

    def __init__(self, console: Console, session: RouletteSession, chip: int | None) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, PALETTE)
        self.session = session
        self.cursor = Cursor(session.table, self.screen.from_canvas(console.pointer), chip)
        self.view = TableView(self.screen, self.cursor)
        self._bettor = Bettor(console, session, self.view)
        self._table_commands = self._bettor.table_commands(self._spin)
        self._pointer = console.pointer
        self._late_until = 0
        self._music_is_on = False
        self._loading = Work(console, wheel.prepare(console.mono), wheel.LOADING_A_FRAME)
        if not session.table.unseen:
            self._celebrate(delay=0)

    def commands(self) -> list[Command]:
        commands = self._table_commands
        if self.cursor.carried or self._is_late:
            commands = [command._replace(area=None) for command in commands]
        return [*commands, *self._bettor.cursor_commands()]

    def describe(self) -> Description:
        return self.view.describe(self.console.touch)

    def obey(self, command: Command) -> None:
        if self._is_late and self.console.touch:
            return  # Spin has just taken the place of Skip, under the finger
        if command.action != self._bettor.take_offer:
            self._settle()
        if any(command.keys == each.keys for each in self._table_commands):
            self._bettor.put_back()
        super().obey(command)

    def close_up(self) -> Rect | None:
        return self.view.close_up(keep_still=bool(self.console.held))

    def draw(self) -> None:
        self.view.draw(self.console)

    def tick(self) -> None:
        self._loading.advance()
        if self.console.pressed_area and self.view.payout:
            self._settle()
            self.redraw()
        # The mouse may have moved while another scene was on top.
        if self.console.pointer != self._pointer and not self.console.touch:
            self.on_move(self.screen.from_canvas(self.console.pointer))
        self.view.tick(self.console)

    def on_key(self, key: Key) -> None:
        self._settle()

    def on_escape(self) -> bool:
        self._end_music()
        return self._bettor.put_back()

    def on_move(self, at: Point) -> None:
        cursor, aim, was_by_keys = self.cursor, self.cursor.aim, self.cursor.by_keys
        start, self._pointer = cursor.pressed_at, self.console.pointer
        if start:
            if not self._is_drag(start, at):
                return  # a shaky click or a rolling finger stays on the spot that it pressed
            cursor.pressed_at = None
            if cursor.chip_to_lay(self.console.touch) and (stack := cursor.stack_on_spot()):
                cursor.lift(stack)  # a click would have added a chip; a drag moves one
        cursor.point_at(at, self.console.touch)
        has_changed = cursor.aim != aim or was_by_keys or not self.view.shows_aim
        if has_changed or cursor.carried or self.console.held:
            self.view.shows_aim = True
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if self._is_late and not RACK.holds(at):
            return
        cursor, had_marker = self.cursor, bool(self.view.payout)
        self._settle()
        chosen = cursor.chip_to_lay(self.console.touch)
        cursor.point_at(at, self.console.touch)
        if button == "right":
            if not self._bettor.put_back() and (cursor.stack_under() or not had_marker):
                self._bettor.clear_spot()
        elif cursor.carried:
            pass  # it was lifted by a key, and the release will drop it
        elif chip := panels.pile_at(at):
            cursor.pressed_at, cursor.carried = at, Carried(chip)
            self._bettor.play("pick")
        elif cursor.aim and chosen:
            cursor.pressed_at, cursor.carried = at, Carried(chosen)
        elif stack := cursor.stack_under():
            cursor.pressed_at = at
            cursor.lift(stack)
            self._bettor.play("pick")
        elif cursor.aim:
            self.view.offer(cursor.aim)

    def on_release(self, button: Button, at: Point) -> None:
        cursor, carried = self.cursor, self.cursor.carried
        if button != "left" or not carried:
            return
        cursor.pressed_at = None
        if not carried.source and panels.pile_at(cursor.at) == carried.chip:
            puts_down = cursor.chosen == carried.chip and not self.console.touch
            cursor.chosen = None if puts_down else carried.chip
            cursor.carried = None
        elif carried.source and RACK.holds(cursor.at):
            cursor.carried = None
            with self._bettor.move("place") as table:
                table.take_chip(carried.source.bet)
        else:
            self._bettor.drop(carried)

    def on_blur(self) -> None:
        self._end_music()
        self.cursor.pressed_at = self.cursor.carried = None

    def start_music(self) -> None:
        """The title tune, which plays until the first key or button."""
        self._music_is_on = True
        self.console.sound.loop("roulette/title")

    def _end_music(self) -> None:
        if self._music_is_on:
            self._music_is_on = False
            self.console.sound.stop()

    def _spin(self) -> Flow:
        with self._bettor.move() as table:
            table.spin(self.console.rng)
        return self.show_spin()

    def show_spin(self) -> Flow:
        """Show the wheel and then the payout, if a spin is paid but not yet seen."""
        if outcome := self.session.table.unseen:
            if (yield from Spin(self.console, self.session.table, outcome).ask()):
                self._late_until = self.console.clock + _LATE_FRAMES
            with self._bettor.move() as table:
                table.reopen()
            self.view.payout = Payout(outcome, self.cursor.place_of)
            self.view.shows_aim = False
            self._celebrate(delay=self.view.payout.frames)

    def _celebrate(self, delay: int) -> None:
        if (run := self.session.table.run).is_uncelebrated:
            self.view.celebration = Celebration(self.console, run, delay)

    def _settle(self) -> None:
        """Any key or button ends the music, the marker and a celebration that was seen."""
        self._end_music()
        if (celebration := self.view.celebration) and celebration.was_seen:
            self.view.celebration = None
            self.session.end_celebration()
        elif celebration:
            celebration.begin()
        self.view.settle()

    def _is_drag(self, start: Point, at: Point) -> bool:
        distance = max(abs(at.x - start.x), abs(at.y - start.y))
        if self.console.touch:  # a finger may also roll anywhere on its spot
            return distance > _ROLL and not (self.cursor.aim and self.cursor.aim.target.holds(at))
        return distance > _SLIP

    @property
    def _is_late(self) -> bool:
        return self.console.clock < self._late_until
