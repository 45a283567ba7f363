"""The table: laying chips by pointer, finger or keys."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from cart.games.roulette.bets import NAMED
from cart.games.roulette.saves import GAME
from cart.games.roulette.screens import dialogs, rail, wheel
from cart.games.roulette.screens.croupier import Glide, Payout
from cart.games.roulette.screens.felt import PALETTE
from cart.games.roulette.screens.hand import Grip, Hand
from cart.games.roulette.screens.layout import MENU_KEY, RACK
from cart.games.roulette.screens.spin import Spin
from cart.games.roulette.screens.spots import HOME, Spot, neighbour
from cart.games.roulette.screens.statistics import Statistics
from cart.games.roulette.screens.view import TableView
from cart.games.roulette.table import CHIPS, Outcome, Refused, Table
from cart.machine.bitmap import Bitmap
from cart.machine.geometry import Point
from cart.machine.modes import ST_LOW
from cart.ui.console import Console
from cart.ui.events import ARROWS, Button, Key, SoftKey
from cart.ui.scene import Flow, Scene

_CHIP_KEYS = dict(zip("12345", CHIPS, strict=True))
_FIRST_SPOT, _FIRST_CHIP = HOME[NAMED["Straight 17"]], 25
_SLIP = 3  # pixels that a click may wander before it is a drag
_RETURN_FRAMES = 14
_LATE_FRAMES = 20  # a click this soon after the wheel has gone by itself was meant to skip it

_SOFT_KEYS = (
    *(SoftKey("Spin", "s"), SoftKey("Remove", "backspace"), SoftKey("Value", "v")),
    *(SoftKey("Undo", "u"), SoftKey("Again", "a"), SoftKey("Double", "d"), SoftKey("Wipe", "w")),
    *(SoftKey("Chip", "tab"), SoftKey("Chart", "c"), SoftKey("Refill", "r")),
    SoftKey("Limits", "l"),
)


class Betting(Scene):
    screen: Bitmap

    def __init__(self, console: Console, table: Table) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, PALETTE)
        self.table, self.hand = table, Hand(table, self.screen.from_canvas(console.pointer))
        self.view = TableView(self.screen, self.hand)
        self._pressed_at: Point | None = None  # until the press turns into a drag
        self._pointer = console.pointer
        self._late_until = 0
        self._loading = wheel.prepare()

    def draw(self) -> None:
        self.view.draw(self.console.touch, finger_down="left" in self.console.held)

    def tick(self) -> None:
        next(self._loading, None)
        # Catch up with a mouse that moved while another scene was on top. A finger has left.
        if self.console.pointer != self._pointer and not self.console.touch:
            self.on_move(self.screen.from_canvas(self.console.pointer))
        if self.view.is_moving:
            if sound := self.view.tick():
                self._play(sound)
            self.redraw()

    def soft_keys(self) -> Sequence[SoftKey]:
        return _SOFT_KEYS

    def show_payout(self, outcome: Outcome) -> None:
        with self._move():
            self.table.reopen()
        self.view.payout = Payout(outcome, self.hand.place_of)
        self.view.shows_aim = False

    # The pointer

    def on_move(self, at: Point) -> None:
        hand, aim = self.hand, self.hand.aim
        start, self._pointer = self._pressed_at, self.console.pointer
        if start and max(abs(at.x - start.x), abs(at.y - start.y)) > _SLIP:
            self._pressed_at = None
            hand.point_at(start)
            if hand.chosen and not rail.pile_at(start) and (stack := hand.stack_under()):
                hand.lift(stack)  # a click would have added a chip; a drag moves one
        elif start and hand.grip and hand.grip.source:
            return  # a stack overhangs its spot, so a shaky click must not drop it next door
        hand.point_at(at)
        if hand.grip or hand.aim != aim or self.console.held or not self.view.shows_aim:
            self.view.shows_aim = True
            self.redraw()

    def on_press(self, button: Button, at: Point) -> None:
        if self.console.clock < self._late_until and not RACK.holds(at):
            return
        hand, had_marker = self.hand, self.view.take_marker()
        hand.point_at(at)
        if button == "right":
            if not self._put_back() and (hand.stack_under() or not had_marker):
                self._clear_spot()
        elif hand.grip:
            pass  # it was lifted by a key, and the release will drop it
        elif chip := rail.pile_at(at):
            self._pressed_at, hand.grip = at, Grip(chip)
            self._play("pick")
        elif hand.aim and hand.chosen:
            self._pressed_at, hand.grip = at, Grip(hand.chosen)
        elif stack := hand.stack_under():
            self._pressed_at = at
            hand.lift(stack)
            self._play("pick")
        elif hand.aim:
            self.view.remark = "Take a chip from the rack first"
        elif MENU_KEY.holds(at):
            self.console.press("esc")
        else:
            self.view.pressed = self.view.key_at(at)

    def on_release(self, button: Button, at: Point) -> None:
        if button != "left":
            return
        hand, pressed = self.hand, self.view.pressed
        self._pressed_at = self.view.pressed = None
        if pressed and pressed == self.view.key_at(at):
            self.on_key(Key.pressed(pressed))
        elif hand.grip and not hand.grip.source and rail.pile_at(at) == hand.grip.chip:
            hand.chosen, hand.grip = None if hand.chosen == hand.grip.chip else hand.grip.chip, None
        elif hand.grip and hand.grip.source and RACK.holds(at):
            source, hand.grip = hand.grip.source, None
            with self._move("place"):
                self.table.take_chip(source.bet)
        elif hand.grip:
            self._drop(hand.grip)

    def on_blur(self) -> None:
        self._pressed_at = self.view.pressed = self.hand.grip = None

    def on_escape(self) -> bool:
        return self._put_back()

    # The keys

    def on_key(self, key: Key) -> None:
        hand, name, had_marker = self.hand, key.name, self.view.take_marker()
        if name in ARROWS:
            self._pressed_at = None
            hand.step_to(neighbour(hand.aim, *ARROWS[name]) if hand.aim else _FIRST_SPOT)
        elif name in ("enter", "space"):
            if not had_marker:
                self._lay_by_key()
        elif name in _CHIP_KEYS:
            self._choose(_CHIP_KEYS[name])
        elif name == "tab":
            after = CHIPS.index(hand.chosen) + (-1 if key.shift else 1) if hand.chosen else 0
            self._choose(CHIPS[after % len(CHIPS)])
        elif command := self._command(name):
            self._put_back()  # no command may change the bets under a carried chip
            command()

    def _command(self, name: str) -> Callable[[], None] | None:
        console, table = self.console, self.table
        commands: dict[str, Callable[[], None]] = {
            "s": self._spin,
            "c": lambda: console.run(self._statistics()),
            "v": lambda: console.run(dialogs.value(console, self.hand)),
            "r": lambda: console.run(dialogs.top_up(console, table)),
            "l": lambda: console.run(dialogs.limits(console, table)),
            "n": lambda: console.run(self._new_game()),
            "f1": lambda: console.press("f1"),
            "m": self._lift_by_key,
            "-": self._take_chip,
            "backspace": self._clear_spot,
            "delete": self._clear_spot,
            "u": self._undo,
            "z": self._undo,
            "a": lambda: self._change(table.repeat, "place", "Those bets are laid already"),
            "d": lambda: self._change(table.double, "place", "There are no bets to double"),
            "w": lambda: self._change(table.clear_all, "sweep", "The table is clear"),
        }
        return commands.get(name)

    def _choose(self, chip: int) -> None:
        self.hand.chosen = chip
        self._play("pick")

    def _lay_by_key(self) -> None:
        hand = self.hand
        if hand.grip:
            self._drop(hand.grip)
        elif hand.aim:
            hand.chosen = hand.chosen or _FIRST_CHIP
            self._drop(Grip(hand.chosen))
        else:
            hand.step_to(_FIRST_SPOT)

    def _lift_by_key(self) -> None:
        if stack := self._chips_pointed_at():
            self.hand.step_to(stack)
            self.hand.lift(stack)
            self._play("pick")

    # Moves

    @contextmanager
    def _move(self, sound: str | None = None) -> Iterator[None]:
        """Save what is done in the block, or tell the player why it was refused."""
        try:
            yield
        except Refused as refusal:
            self.console.run(dialogs.refuse(self.console, refusal))
        else:
            self.console.disk.save(GAME, self.table)
            if sound:
                self._play(sound)

    def _change(self, move: Callable[[], object], sound: str, if_idle: str) -> None:
        before = self.table.stacks
        with self._move():
            move()
            if self.table.stacks is before:
                self.view.remark = if_idle
            else:
                self._play(sound)

    def _undo(self) -> None:
        self._change(self.table.undo, "back", "Nothing to undo")

    def _drop(self, grip: Grip) -> None:
        hand = self.hand
        if hand.aim is None:
            self._put_back()
            return
        hand.grip = None
        with self._move("place"):
            hand.lay(grip, hand.aim)

    def _put_back(self) -> bool:
        """Send the carried chip home, if there is one."""
        grip, self.hand.grip, self._pressed_at = self.hand.grip, None, None
        if grip:
            self.view.send_back(
                grip, Glide((grip.chip,), self.hand.at, grip.home, 0, _RETURN_FRAMES)
            )
            self._play("back")
        return grip is not None

    def _chips_pointed_at(self) -> Spot | None:
        stack = self.hand.stack_under()
        if stack is None:
            self.view.remark = "Point at a bet that has chips first"
        return stack

    def _clear_spot(self) -> None:
        if stack := self._chips_pointed_at():
            with self._move("sweep"):
                self.table.clear(stack.bet)

    def _take_chip(self) -> None:
        if stack := self._chips_pointed_at():
            with self._move("pick"):
                self.table.take_chip(stack.bet)

    def _spin(self) -> None:
        with self._move():
            self.table.spin(self.console.rng)
        if self.table.unseen:
            self.console.run(self._watch(self.table.unseen))

    def _watch(self, outcome: Outcome) -> Flow:
        if (yield Spin(self.console, self.table, outcome)):
            self._late_until = self.console.clock + _LATE_FRAMES
        self.show_payout(outcome)

    def _statistics(self) -> Flow:
        if (yield Statistics(self.console, self.table)) == "new":
            yield from self._new_game()

    def _new_game(self) -> Flow:
        if (yield from dialogs.new_game(self.console)):
            with self._move("coin"):
                self.table.start_again()

    def _play(self, sound: str) -> None:
        self.console.sound.play(f"roulette/{sound}")
