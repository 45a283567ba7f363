"""The picture of the table, with whatever is moving on it."""

from itertools import product

from cart.core.geometry import Point, Rect
from cart.games.roulette.screens import felt, layout, panels, words
from cart.games.roulette.screens.celebration import Celebration
from cart.games.roulette.screens.cursor import USUAL_CHIP, Carried, Cursor
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.payout import Glide, Payout
from cart.games.roulette.screens.pieces import draw_stack
from cart.games.roulette.screens.spots import NUMBER_CELLS, Spot
from cart.games.roulette.table import Stack, dollars
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.palette import BLACK, CLEAR, WHITE
from cart.ui.console import Console
from cart.ui.scene import Description

KEY_BAR = panels.KeyBar(
    "{U}NDO", "{W}IPE", "{A}GAIN", "{D}OUBLE", "{C}HART", "{R}EFILL", "{L}IMITS", "{N}EW"
)
_RETURN_FRAMES, _SHOWING_FRAMES, _OFFER_FRAMES = 14, 40, 360


class TableView:
    def __init__(self, screen: Bitmap, cursor: Cursor) -> None:
        self.payout: Payout | None = None
        self.celebration: Celebration | None = None
        self.offered: Spot | None = None  # a spot that was clicked with no chip in hand
        self.shows_aim = True
        self._screen, self.cursor, self._table = screen, cursor, cursor.table
        self._remark: tuple[str, object] = "", None
        self._gliding: tuple[Carried, Glide] | None = None
        self._age = 0
        self._side, self._followed = layout.LEFT_SIDE, cursor.at
        self._chips = Layer(Canvas(screen.width, screen.height))
        self._backdrop = Layer(Canvas(screen.width, screen.height))

    @property
    def remark(self) -> str:
        """A message that stays until the aim changes or a key is pressed."""
        text, aim = self._remark
        return text if aim == self.cursor.aim else ""

    @remark.setter
    def remark(self, text: str) -> None:
        self._remark = text, self.cursor.aim

    @property
    def _aim(self) -> Spot | None:
        """The spot that is lit and named. There is none while a new result is on show."""
        if self.celebration or (self.payout and self.payout.is_moving) or not self.shows_aim:
            return None
        return self.offered or self.cursor.aim

    def close_up(self, keep_still: bool) -> Rect | None:
        """One side of the layout. It changes sides when the cursor or the marker goes beyond it."""
        at = NUMBER_CELLS[self.payout.outcome.number].centre if self.payout else self.cursor.at
        if at != self._followed and not keep_still:
            self._followed = at
            if layout.FELT.holds(at) and not self._side.x <= at.x < self._side.right:
                self._side = layout.side_with(at)
        return None if self.celebration else self._side

    def change_sides(self) -> None:
        self._followed = self.cursor.at
        self._side = layout.RIGHT_SIDE if self._side == layout.LEFT_SIDE else layout.LEFT_SIDE

    def describe(self, touch: bool) -> Description:
        table, places = self._table, words.PLACES
        lines = [f"{self._message(touch)[0]}."]
        if self.offered:
            offer = f"Bet {dollars(USUAL_CHIP)} on {self.offered.bet.name}"
            places = ((offer, layout.MESSAGE.centre), *places)
            lines = ["Choose a chip first, and then a bet."]
        if self.celebration:
            lines.append(self.celebration.news + " Tap the table to play on." * touch)
        lines += words.money(table, self.cursor.chip_to_lay(touch)), words.bets_laid(table)
        return Description("Roulette", "\n".join(lines), places=places)

    def settle(self) -> None:
        """A key or a button went down: take away the marker, the offer and any gliding chip."""
        self.payout = self.offered = self._gliding = None
        self.remark, self.shows_aim = "", True

    def send_back(self, carried: Carried) -> None:
        glide = Glide((carried.chip,), self.cursor.at, carried.home, 0, frames=_RETURN_FRAMES)
        self._gliding, self._age = (carried, glide), 0

    def offer(self, spot: Spot) -> None:
        """Slide a chip from the rack to the spot, to show how to bet, and offer to lay it."""
        chip, self.offered = Carried(USUAL_CHIP), spot
        glide = Glide((chip.chip,), chip.home, spot.centre, 0, frames=_SHOWING_FRAMES)
        self._gliding, self._age = (chip, glide), 0

    def tick(self, console: Console) -> None:
        parts = [part for part in (self.payout, self.celebration) if part]
        if self._gliding or any(part.is_moving for part in parts):
            console.animate()
        if self.payout and self.payout.frame == self.payout.frames - 1:
            console.redraw()  # the message may change as the payout ends
        self._age += 1
        if self._gliding and not self._gliding[1].place(self._age):
            self._gliding = None
        if self.offered and self._age == _OFFER_FRAMES:
            self.offered = None
            console.redraw()
        for sound in filter(None, [part.tick() for part in parts]):
            console.sound.play(f"roulette/{sound}")

    def draw(self, console: Console) -> None:
        screen, cursor, aim, touch = self._screen, self.cursor, self._aim, console.touch
        chip = cursor.chip_to_lay(touch)
        backdrop = self._backdrop.showing(
            _draw_backdrop, self._purse(), chip, touch, cursor.by_keys
        )
        screen.blit(backdrop, opaque=True)
        if aim:
            felt.light(screen, aim.bet)
        elif self.payout:
            felt.light_cells(screen, [NUMBER_CELLS[self.payout.outcome.number]])
        if self.offered:
            wager = f"{dollars(USUAL_CHIP)} on {self.offered.bet.name}"
            panels.draw_offer(screen, f"Click here to bet {wager}")
        else:
            message, ink = self._message(touch)
            panels.draw_message(screen, message, ink)
        if pressed := console.pressed_area:
            is_box = pressed == layout.SPIN_BOX
            screen.frame(pressed.grown(-2 if is_box else 0), WHITE if is_box else TableInk.WHITE)
        carried = cursor.carried or (self._gliding[0] if self._gliding else None)
        if not (self.celebration and self.celebration.covers_layout):
            if self._table.stacks:
                screen.blit(self._chips.showing(_draw_stacks, cursor.stacks(less=carried)))
            if self.payout:
                self.payout.draw(screen)
        if self.celebration:
            self.celebration.draw(screen)
        if self._gliding:
            self._gliding[1].draw(screen, self._age)
        if cursor.carried:
            draw_stack(screen, (cursor.carried.chip,), cursor.at)
        if aim and (cursor.by_keys or touch):
            _draw_corners(screen, aim.centre)
        is_over_felt = aim or (cursor.carried and layout.FELT.holds(cursor.at))
        if touch and "left" in console.held and is_over_felt:
            tag = (aim.bet.name, words.odds(aim.bet)) if aim else ("No bet",)
            panels.draw_tag(screen, cursor.at, tag)

    def _purse(self) -> panels.Purse:
        """While a spin is being paid, the figures wait for the chips."""
        table = self._table
        owed, unswept = self.payout.unsettled if self.payout else (0, 0)
        bankroll = table.bankroll - owed
        return panels.Purse(
            bankroll, table.stake + unswept, table.run.bank(bankroll), table.history.recent
        )

    def _message(self, touch: bool) -> tuple[str, int]:
        if self.remark:
            return self.remark, TableInk.BRASS
        if self._aim:
            return words.spot(self._table, self._aim.bet), TableInk.WHITE
        if self.payout:
            return words.result(self.payout.outcome), TableInk.BRASS
        return words.prompt(
            self.cursor, touch
        ), TableInk.MAPLE if self._table.bankroll else TableInk.BRASS


def _draw_corners(canvas: Bitmap, at: Point) -> None:
    """The cursor: four corners round a spot."""
    box = Rect(at.x - 8, at.y - 7, w=17, h=15)
    for x, y in product((box.x, box.right - 4), (box.y, box.bottom - 4)):
        with canvas.clipped(Rect(x - 1, y - 1, w=6, h=6)):
            for grown, pen in (1, BLACK), (0, WHITE), (-1, BLACK):
                canvas.frame(box.grown(grown), pen, thickness=1 + (canvas.mono and grown >= 0))


def _draw_backdrop(
    canvas: Canvas, purse: panels.Purse, chosen: int | None, touch: bool, by_keys: bool
) -> None:
    """The felt and its panels, which stay as they are while a chip or the pointer moves."""
    canvas.blit(felt.table_picture(lit=False), opaque=True)
    panels.draw_purse(canvas, purse)
    panels.draw_rack(canvas, chosen)
    panels.draw_spin_box(canvas, touch, by_keys)
    panels.draw_corner_keys(canvas, touch)
    KEY_BAR.draw(canvas, touch)


def _draw_stacks(canvas: Canvas, stacks: list[tuple[Spot, Stack]]) -> None:
    """All the laid chips in one picture, since there may be 161 stacks under a moving one."""
    canvas.clear(CLEAR)
    for spot, stack in stacks:
        draw_stack(canvas, stack, spot.centre)
