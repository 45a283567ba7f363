"""The spin: the ball runs to a number that is already drawn, paid and saved."""

from cart.core.events import Button, Key
from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import colour
from cart.games.roulette.screens import ring, wheel, words
from cart.games.roulette.screens.flight import FRAMES, ROTOR_SPEEDS, fly
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.layout import PLAQUE, RING, SCREEN
from cart.games.roulette.screens.pieces import SMALL
from cart.games.roulette.table import Outcome, Table, dollars, total
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Align, Canvas
from cart.machine.modes import ST_LOW
from cart.machine.palette import BLACK, lit, unlit
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Scene

ANNOUNCED = FRAMES - 12
LAST = FRAMES + 50
_GLANCE = 28  # frames for which a skipped spin shows its number
_LAST_HOPS = 235  # the frame at which a spin begins under reduced motion


def _label(upper: str, lower: str, align: Align) -> Canvas:
    label = Canvas(SMALL.width * max(len(upper), len(lower)) + 2, 2 * SMALL.height + 3)
    x = 1 if align == "left" else label.width - 1
    for y, line, ink in (1, upper, TableInk.BRASS), (2 + SMALL.height, lower, TableInk.WHITE):
        label.text(x, y, line, unlit(ink), font=SMALL, align=align, outline=lit(TableInk.BLACK))
    return label


class Spin(Scene[bool]):
    """Closes with True if it ends by itself."""

    screen: Bitmap
    shows_arrow = False

    def __init__(self, console: Console, table: Table, outcome: Outcome) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, ring.PALETTE)
        self.table, self.outcome = table, outcome
        self.flight = fly(outcome.number, console.decor)
        self.frame = _LAST_HOPS if console.reduced_motion else 0
        # The figures are those from before the spin, so as not to give the result away.
        bankroll = _label("BANKROLL", dollars(table.bankroll - outcome.won + outcome.lost), "left")
        stake = _label("BET", dollars(total(outcome.stacks)), "right")
        self._purse = (bankroll, 1), (stake, SCREEN.right - stake.width - 1)
        self._hints = [_label(what, "SKIPS", "left") for what in ("ANY KEY", "A TAP")]

    def describe(self) -> Description:
        if self.frame < ANNOUNCED:
            return Description("Roulette", "No more bets. The wheel is spinning.")
        number = words.called(self.outcome.number)
        return Description("Roulette", f"The ball stops on {{{number}}}.")

    def close_up(self) -> Rect:
        return RING

    def tick(self) -> None:
        if self.frame < FRAMES:
            now, before = self.flight[self.frame], self.flight[self.frame - 1]
            if now.sound:
                pitch = self.console.decor.between(-2, 2) if now.sound in ("fret", "tick") else 0
                self.console.sound.play(f"roulette/{now.sound}", semitones=pitch)
            if now != before:  # a wheel that creeps does not move in every frame
                self.console.animate()
        self.frame += 1
        if self.frame == ANNOUNCED:
            self.redraw()
        elif self.frame >= LAST:
            self.close(True)

    def draw(self) -> None:
        screen, frame = self.screen, min(max(self.frame - 1, 0), FRAMES - 1)
        now, speed = self.flight[frame], ROTOR_SPEEDS[frame]
        screen.registers.load(ring.palette(now.rotor, speed))
        wheel.draw_rotor(screen, now.rotor, speed, screen.mono)
        wheel.draw_ball(screen, now, self.flight[max(frame - 1, 0)])
        for label, x in self._purse:
            screen.blit(label, x, 1)
        if self.frame >= ANNOUNCED:
            wheel.draw_arrow(screen, now.angle)
            self._announce()
        else:
            hint = self._hints[self.console.touch]
            screen.blit(hint, 1, SCREEN.bottom - hint.height - 1)

    def _announce(self) -> None:
        screen, number = self.screen, self.outcome.number
        reddest = max(ring.RING, key=lambda register: screen.registers[register].rgb)
        paper = {"red": reddest, "black": TableInk.BLACK, "green": TableInk.GREEN}[colour(number)]
        screen.fill(PLAQUE.grown(1), BLACK)
        screen.fill(PLAQUE, lit(TableInk.BLACK))
        screen.frame(PLAQUE, TableInk.BRASS)
        tile = Rect(PLAQUE.x + 2, PLAQUE.y + 2, 23, PLAQUE.h - 4)
        screen.fill(tile, paper)
        screen.frame(tile, unlit(paper))
        screen.blit_centred(wheel.numeral_of(number, "layout", screen.mono), tile.centre)
        screen.labels[tile] = number
        kind = colour(number).upper()
        if colour(number) != "green":
            kind += " ODD" if int(number) % 2 else " EVEN"
        middle = (tile.right + PLAQUE.right) // 2
        screen.text(middle, PLAQUE.y + 6, kind, unlit(TableInk.WHITE), align="centre")

    def commands(self) -> list[Command]:
        return [Command("enter", "Skip", self._skip, help="Skip the spin")]

    def on_key(self, key: Key) -> None:
        self._skip()

    def on_press(self, button: Button, at: Point) -> None:
        self._skip()

    def _skip(self) -> None:
        """Jump to the ball at rest, or from there to the table."""
        if self.frame >= FRAMES:
            self.close(False)
        else:
            self.frame = LAST - _GLANCE
            self.console.sound.stop()
            self.console.sound.play("roulette/settle")
