"""The picture of the table, with whatever is moving on it."""

from cart.games.roulette.bets import Bet
from cart.games.roulette.inks import Felt as Ink
from cart.games.roulette.screens import felt, layout, rail
from cart.games.roulette.screens.croupier import Glide, Payout
from cart.games.roulette.screens.hand import Grip, Hand
from cart.games.roulette.screens.pieces import draw_stack
from cart.games.roulette.screens.spots import NUMBER_CELLS, Spot
from cart.games.roulette.table import dollars
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.geometry import Point, Rect
from cart.machine.palette import BLACK, CLEAR, WHITE

KEYS = {
    "{U}NDO": "u",
    "{W}IPE": "w",
    "{A}GAIN": "a",
    "{D}OUBLE": "d",
    "{C}HART": "c",
    "{R}EFILL": "r",
    "{L}IMITS": "l",
    "{N}EW": "n",
}


def odds(bet: Bet) -> str:
    return f"pays {bet.pays}:1"


class TableView:
    def __init__(self, screen: Bitmap, hand: Hand) -> None:
        self.payout: Payout | None = None
        self.pressed: str | None = None  # the key whose box the button went down on
        self.shows_aim = True
        self._screen, self._hand, self._table = screen, hand, hand.table
        self._bar = rail.KeyBar(KEYS)
        self._boxes = {"s": layout.SPIN_BOX, "f1": layout.HELP_KEY, **self._bar.areas}
        self._remark: tuple[str, object] = "", None
        self._returning: tuple[Grip, Glide] | None = None
        self._age = 0
        self._chips = Canvas(screen.width, screen.height)
        self._backdrop = Canvas(screen.width, screen.height)
        self._chips_drawn: object = None
        self._backdrop_drawn: object = None

    @property
    def remark(self) -> str:
        """A word to the player, which stands until the aim changes or a key is pressed."""
        text, aim = self._remark
        return text if aim == self._hand.aim else ""

    @remark.setter
    def remark(self, text: str) -> None:
        self._remark = text, self._hand.aim

    @property
    def is_moving(self) -> bool:
        return bool(self._returning or (self.payout and self.payout.is_moving))

    @property
    def _aim(self) -> Spot | None:
        """The spot that is lit and named. A fresh result comes first."""
        is_paying = self.payout and self.payout.is_moving
        return self._hand.aim if self.shows_aim and not is_paying else None

    def key_at(self, at: Point) -> str | None:
        return next((key for key, box in self._boxes.items() if box.holds(at)), None)

    def take_marker(self) -> bool:
        """A key or a button went down: end whatever was on show. Tells if a marker stood."""
        payout, self.payout, self._returning = self.payout, None, None
        self.remark, self.shows_aim = "", True
        return payout is not None

    def send_back(self, grip: Grip, glide: Glide) -> None:
        self._returning, self._age = (grip, glide), 0

    def tick(self) -> str | None:
        """Move on a frame, and name its sound if it has one."""
        self._age += 1
        if self._returning and not self._returning[1].place(self._age):
            self._returning = None
        return self.payout.tick() if self.payout else None

    def draw(self, touch: bool, finger_down: bool) -> None:
        screen, hand, mono = self._screen, self._hand, self._screen.mono
        aim = self._aim
        screen.blit(self._furnished(touch, mono), opaque=True)
        if aim:
            felt.light(screen, aim.bet, mono)
        elif self.payout:
            felt.light_cells(screen, [NUMBER_CELLS[self.payout.outcome.number]], mono)
        rail.draw_message(screen, *self._message(touch))
        if self.pressed:
            screen.frame(self._boxes[self.pressed].grown(-2 if self.pressed == "s" else 0), WHITE)
        carried = hand.grip or (self._returning[0] if self._returning else None)
        screen.blit(self._stacks(carried, mono))
        if self.payout:
            self.payout.draw(screen, mono)
        if self._returning:
            self._returning[1].draw(screen, self._age, mono)
        if hand.grip:
            draw_stack(screen, (hand.grip.chip,), hand.at, mono)
        if aim and (hand.by_keys or touch):
            self._draw_cursor(aim.centre)
        if touch and finger_down and (aim or (hand.grip and layout.FELT.holds(hand.at))):
            rail.draw_tag(screen, hand.at, (aim.bet.name, odds(aim.bet)) if aim else ("No bet",))

    def _stacks(self, carried: Grip | None, mono: bool) -> Canvas:
        """All the laid chips in one picture, since there may be 161 stacks under a moving one."""
        wanted = self._table.stacks, self._hand.drops, carried, mono
        if wanted != self._chips_drawn:
            self._chips_drawn = wanted
            self._chips.clear(CLEAR)
            for spot, stack in self._hand.stacks(less=carried):
                draw_stack(self._chips, stack, spot.centre, mono)
        return self._chips

    def _furnished(self, touch: bool, mono: bool) -> Canvas:
        """The felt and its rails, which stay as they are while a chip or the pointer moves."""
        canvas, table, chosen = self._backdrop, self._table, self._hand.chosen
        owed, unswept = self.payout.unsettled if self.payout else (0, 0)
        purse = table.bankroll - owed, table.stake + unswept, tuple(table.history.recent)
        if (wanted := (purse, chosen, touch, mono)) != self._backdrop_drawn:
            self._backdrop_drawn = wanted
            felt.draw_felt(canvas, mono)
            rail.draw_purse(canvas, *purse, mono)
            rail.draw_rack(canvas, chosen, mono)
            rail.draw_spin_box(canvas, "TAP TO SPIN" if touch else "CTRL-S SPINS")
            rail.draw_ways_out(canvas)
            self._bar.draw(canvas)
        return canvas

    def _message(self, touch: bool) -> tuple[str, int]:
        hand, table, click = self._hand, self._table, "Tap" if touch else "Click"
        if self.remark:
            return self.remark, Ink.BRASS
        if self._aim:
            bet = self._aim.bet
            staked = f"{dollars(sum(table.stack(bet)))} on " if table.stack(bet) else ""
            return f"{staked}{bet.name} {odds(bet)}", WHITE
        if self.payout:
            return self.payout.message, Ink.BRASS
        if hand.grip and hand.grip.source:
            return "Drop it on a bet, or in the rack", Ink.MAPLE
        if hand.grip:
            return f"Drop the {dollars(hand.grip.chip)} chip on a bet", Ink.MAPLE
        if not table.bankroll:
            return "You are broke. Use Refill (Ctrl-R)", Ink.BRASS
        if table.stacks:
            return f"{click} the Roulette box to spin", Ink.MAPLE
        if hand.chosen:
            return f"{click} a spot to bet {dollars(hand.chosen)}", Ink.MAPLE
        return "Drag a chip from the rack to bet", Ink.MAPLE

    def _draw_cursor(self, at: Point) -> None:
        """Four corners round the spot."""
        box = Rect(at.x - 8, at.y - 7, 17, 15)
        corners = [(x, y) for x in (box.x, box.right - 4) for y in (box.y, box.bottom - 4)]
        for x, y in corners:
            with self._screen.clipped(Rect(x - 1, y - 1, 6, 6)):
                for grown, pen in (1, BLACK), (0, WHITE), (-1, BLACK):
                    self._screen.frame(box.grown(grown), pen)
