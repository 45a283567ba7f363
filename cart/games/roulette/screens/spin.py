"""The spin: a show of a number that is already drawn, paid and saved."""

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import colour
from cart.games.roulette.screens import wheel
from cart.games.roulette.screens.flight import FRAMES, fly, rotor_speed
from cart.games.roulette.screens.inks import Ink
from cart.games.roulette.screens.layout import PLAQUE, SCREEN, close_up_round
from cart.games.roulette.screens.pieces import SMALL
from cart.games.roulette.table import Outcome, Table, dollars, total
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Align, Canvas
from cart.machine.modes import ST_LOW
from cart.machine.palette import BLACK, lit, unlit
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Scene

ANNOUNCED = FRAMES - 12
LAST = FRAMES + 50
_GLANCE = 28


def _label(upper: str, lower: str, align: Align) -> Canvas:
    label = Canvas(SMALL.width * max(len(upper), len(lower)) + 2, 2 * SMALL.height + 3)
    x = 1 if align == "left" else label.width - 1
    for y, line, ink in (1, upper, Ink.BRASS), (2 + SMALL.height, lower, Ink.WHITE):
        label.text(x, y, line, unlit(ink), font=SMALL, align=align, outline=lit(Ink.BLACK))
    return label


class Spin(Scene[bool]):
    """Closes with True if it ends by itself."""

    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console, table: Table, outcome: Outcome) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, wheel.PALETTE)
        self.table, self.outcome = table, outcome
        self.flight = fly(outcome.number, console.decor)
        self.frame = 0
        self._resting_place = close_up_round(wheel.ball_place(self.flight[-1]))
        # As they were before the spin, or they would give the result away.
        bankroll = _label("BANKROLL", dollars(table.bankroll - outcome.won + outcome.lost), "left")
        stake = _label("BET", dollars(total(outcome.stacks)), "right")
        self._purse = (bankroll, 1), (stake, SCREEN.right - stake.width - 1)
        self._hint = _label("A TAP" if console.touch else "ANY KEY", "SKIPS", "left")

    def close_up(self) -> Rect:
        return self._resting_place

    def tick(self) -> None:
        if self.frame < FRAMES:
            if sound := self.flight[self.frame].sound:
                pitch = self.console.decor.between(-2, 2) if sound in ("fret", "tick") else 0
                self.console.sound.play(f"roulette/{sound}", semitones=pitch)
            self.console.animate()
        self.frame += 1
        if self.frame >= LAST:
            self.close(True)

    def draw(self) -> None:
        screen, frame = self.screen, min(max(self.frame - 1, 0), FRAMES - 1)
        now, speed = self.flight[frame], rotor_speed(frame)
        screen.registers.load(wheel.palette(now.rotor, speed))
        wheel.draw_rotor(screen, now.rotor, speed, screen.mono)
        wheel.draw_ball(screen, now, self.flight[max(frame - 1, 0)])
        for label, x in self._purse:
            screen.blit(label, x, 1)
        if self.frame >= ANNOUNCED:
            wheel.draw_arrow(screen, now.angle)
            self._announce()
        else:
            screen.blit(self._hint, 1, SCREEN.bottom - self._hint.height - 1)

    def _announce(self) -> None:
        screen, number = self.screen, self.outcome.number
        reddest = max(wheel.RING, key=lambda register: screen.registers[register].rgb)
        paper = {"red": reddest, "black": Ink.BLACK, "green": Ink.GREEN}[colour(number)]
        screen.fill(PLAQUE.grown(1), BLACK)
        screen.fill(PLAQUE, lit(Ink.BLACK))
        screen.frame(PLAQUE, Ink.BRASS)
        tile = Rect(PLAQUE.x + 2, PLAQUE.y + 2, 23, PLAQUE.h - 4)
        screen.fill(tile, paper)
        screen.frame(tile, unlit(paper))
        screen.blit_centred(wheel.numeral_of(number, "layout", screen.mono), tile.centre)
        screen.labels[tile] = number
        words = colour(number).upper()
        if colour(number) != "green":
            words += " ODD" if int(number) % 2 else " EVEN"
        middle = (tile.right + PLAQUE.right) // 2
        screen.text(middle, PLAQUE.y + 6, words, unlit(Ink.WHITE), align="centre")

    def commands(self) -> list[Command]:
        return [Command("enter", "Skip", self._skip, help="Skip. Any key does")]

    def on_key(self, key: Key) -> None:
        # A held S must not flick between the wheel and the table at the keyboard's repeat rate.
        if key.name != "s" or self.frame < FRAMES:
            self._skip()

    def on_press(self, button: Button, at: Point) -> None:
        self._skip()

    def _skip(self) -> None:
        """To the ball at rest, for a glance, and from there to the table."""
        if self.frame >= FRAMES:
            self.close(False)
        else:
            self.frame = LAST - _GLANCE
            self.console.sound.stop()
            self.console.sound.play("roulette/settle")
