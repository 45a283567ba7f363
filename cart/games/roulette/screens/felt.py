"""The layout, ruled and lettered on the felt."""

from collections.abc import Iterable
from functools import cache, partial

from cart.core.geometry import Point, Rect
from cart.games.roulette import bets
from cart.games.roulette.bets import Bet, colour
from cart.games.roulette.screens import layout
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.pieces import NUMBER_INKS, SMALL, numeral
from cart.games.roulette.screens.spots import CELLS, NUMBER_CELLS
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE
from cart.machine.sprites import load_picture, picture

PALETTE = "roulette"

_WORDS = {
    **dict(zip(bets.DOZENS, ("1st 12", "2nd 12", "3rd 12"), strict=True)),
    bets.LOW: "1-18",
    bets.EVEN: "EVEN",
    bets.ODD: "ODD",
    bets.HIGH: "19-36",
}


def light(canvas: Canvas, bet: Bet) -> None:
    """Light the numbers that a bet covers, and its own box if it has one."""
    own = [CELLS[bet]] if bet.is_outside else []
    light_cells(canvas, [*own, *(NUMBER_CELLS[number] for number in bet.numbers)])


def light_cells(canvas: Canvas, cells: Iterable[Rect]) -> None:
    for cell in cells:
        canvas.blit(table_picture(lit=True), cell.x, cell.y, cell, opaque=True)


@cache
def table_picture(lit: bool) -> Canvas:
    canvas = picture("roulette/table").copy()
    for bet, cell in CELLS.items():
        if lit:
            canvas.fill(cell, TableInk.BRASS)
        if bet.is_outside:
            inside = Rect(cell.x + 1, cell.y + 1, cell.w - 1, cell.h - 1)
            _letter(canvas, bet, inside, TableInk.BLACK if lit else TableInk.WHITE)
    for cell in CELLS.values():
        rule = WHITE if lit else TableInk.BRASS
        for x in cell.x, cell.right:
            canvas.line(x, cell.y, x, cell.bottom - 0.5, rule)
        for y in cell.y, cell.bottom:
            canvas.line(cell.x, y, cell.right - 0.5, y, rule)
    canvas.blit(_ovals())
    if lit:
        canvas.labels.clear()  # the unlit table under it has them already
    return canvas


def oval_of(number: str) -> Rect:
    cell, height = NUMBER_CELLS[number], 29 if number in bets.ZEROS else 21
    return Rect(cell.x + 2, cell.y + 1 + (cell.h - 1) // 2 - height // 2, cell.w - 3, height)


@cache
def _ovals() -> Canvas:
    """The numbers, and the diamonds of red and black."""
    canvas = Canvas(layout.SCREEN.w, layout.SCREEN.h)
    for number in NUMBER_CELLS:
        oval = oval_of(number)
        if number in bets.ZEROS:
            canvas.ellipse(oval, WHITE)
            canvas.ellipse(oval.grown(-1), TableInk.SHADE)
        else:
            canvas.ellipse(oval, NUMBER_INKS[colour(number)])
        canvas.blit_centred(numeral(number, "layout", WHITE), oval.centre)
        canvas.labels[oval._replace(y=oval.centre.y - 5, h=10)] = number
    for bet, ink in (bets.RED, TableInk.RED), (bets.BLACK, BLACK):
        x, y = CELLS[bet].centre.x, CELLS[bet].centre.y + 1
        for wide, high, pen in (18, 7, WHITE), (15, 6, ink):
            for tip in y - high, y + high:
                canvas.triangle(Point(x - wide, y), Point(x + wide, y), Point(x, tip), pen)
    return canvas.in_high_res(partial(load_picture, "roulette/ovals.mono"))


def _letter(canvas: Canvas, bet: Bet, cell: Rect, ink: int) -> None:
    x, y = cell.centre
    if bet in _WORDS:
        canvas.text(x + 1, y - 4, _WORDS[bet], ink, align="centre")
    elif bet in bets.COLUMNS:
        for dy, word in (-10, "2"), (-3, "TO"), (4, "1"):
            canvas.text(x + 1, y + dy + 1, word, ink, font=SMALL, align="centre")
