"""The last page of help: the layout, with one lettered chip for each kind of bet."""

from functools import partial

from cart.core.events import Button
from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import NAMED
from cart.games.roulette.screens import felt, panels
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.layout import LEGEND, side_with
from cart.games.roulette.screens.pieces import SMALL
from cart.games.roulette.screens.spots import HOME
from cart.games.roulette.screens.words import odds
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.machine.palette import BLACK, WHITE
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Skippable

# Each kind of wager, an example of it, and where its chip goes.
WAGERS = (
    ("Straight", "Straight 8", "On one number, 0 and 00 too"),
    ("Split", "Split 11-14", "On the line between two numbers"),
    ("Street", "Street 16-17-18", "On the top or bottom edge of three"),
    ("Trio", "Trio 0-1-2", "Where three meet beside the zeros"),
    ("Corner", "Corner 19-20-22-23", "Where four numbers meet"),
    ("Five", "Five 0-00-1-2-3", "On the edge by the zeros: the worst bet"),
    ("Six line", "Six line 28-33", "On the edge, between two streets"),
    ("Dozen", "Dozen 13-24", "Twelve in order. 0 and 00 lose"),
    ("Column", "Column 1", "Twelve in a row. 0 and 00 lose"),
    ("Even money", "Red", "Eighteen numbers. 0 and 00 lose"),
)
_ROWS = len(WAGERS) // 2
_BAR = panels.KeyBar(
    "WAGERS", "{ARROWS} SHOW EACH", "{ENTER} CLOSES", on_touch=("WAGERS", "NEXT BET", "CLOSE")
)


class Wagers(Skippable):
    screen: Bitmap
    chooser: Chooser[int]
    command_buttons = ("left", "right")

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, felt.PALETTE)
        choices = [Choice(at, _named(at), area=_legend_row(at)) for at in range(len(WAGERS))]
        self.chooser = Chooser(choices, lambda _: None, confirm="")

    def commands(self) -> list[Command]:
        _, each, closes = _BAR.areas.values()
        step = partial(self.chooser.choose, (self.shown + 1) % len(WAGERS))
        return [Command("enter", "OK", self.dismiss, area=closes), Command("", "", step, area=each)]

    @property
    def shown(self) -> int:
        return self.chooser.chosen.value if self.chooser.chosen else 0

    def describe(self) -> Description:
        kind, example, place = WAGERS[self.shown]
        text = f"{{{kind}}} {odds(NAMED[example])}. {place}."
        return Description("Wagers", text)

    def close_up(self) -> Rect:
        return side_with(_chip_place(self.shown))

    def draw(self) -> None:
        screen, shown = self.screen, self.shown
        screen.blit(felt.table_picture(lit=False), opaque=True)
        felt.light(screen, NAMED[WAGERS[shown][1]])
        screen.cover(LEGEND.grown(1), TableInk.MAPLE)
        screen.fill(LEGEND, TableInk.BLACK)
        for at, (_, example, _) in enumerate(WAGERS):
            name, row, bet = _named(at), _legend_row(at), NAMED[example]
            if at == shown:
                screen.fill(row, TableInk.BRASS)
            ink = TableInk.BLACK if at == shown else TableInk.WHITE
            screen.text(row.x + 4, row.y + 1, name, ink)
            screen.text(row.right - 9, row.y + 1, f"{bet.pays}:1", ink, align="right")
            x, y = _chip_place(at)
            screen.disc(x, y, 7, BLACK)
            screen.disc(x, y, 6, WHITE)
            screen.text(x + 1, y - 2, name[0], BLACK, font=SMALL, align="centre")
        panels.draw_message(screen, WAGERS[shown][2])
        _BAR.draw(screen, self.console.touch)

    def on_move(self, at: Point) -> None:
        if (wager := _chip_at(at)) is not None:
            at = _legend_row(wager).centre
        super().on_move(at)

    def on_press(self, button: Button, at: Point) -> None:
        if _chip_at(at) is None:
            self.dismiss()


def _named(at: int) -> str:
    return f"{chr(ord('A') + at)} {WAGERS[at][0]}"


def _legend_row(at: int) -> Rect:
    width, height = LEGEND.w // 2, LEGEND.h // _ROWS
    return Rect(LEGEND.x + at // _ROWS * width, LEGEND.y + at % _ROWS * height, width, height)


def _chip_place(at: int) -> Point:
    spot = HOME[NAMED[WAGERS[at][1]]]
    # In a wide box, keep clear of the words.
    return spot.centre._replace(x=spot.target.right - 9) if spot.target.w > 40 else spot.centre


def _chip_at(point: Point) -> int | None:
    chips = (Rect(x, y, w=1, h=1).grown(7) for x, y in map(_chip_place, range(len(WAGERS))))
    return next((at for at, chip in enumerate(chips) if chip.holds(point)), None)
