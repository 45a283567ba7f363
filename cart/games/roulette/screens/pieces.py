"""The small things that several screens draw: numerals, number tiles and chips."""

from collections import Counter
from functools import cache, lru_cache

from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import colour
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.table import Stack
from cart.machine.canvas import Canvas
from cart.machine.fonts import font
from cart.machine.palette import BLACK, WHITE, lit
from cart.machine.sprites import sheet

SMALL, TINY = font("small-6x6"), font("tiny-4x6")
TALLEST = 7  # chips drawn in one stack
_THICKNESS = 2
# Face, shade and shine.
_CHIP_INKS = {
    1: (TableInk.WHITE, TableInk.SILVER, TableInk.WHITE),
    5: (TableInk.RED, TableInk.MAROON, TableInk.ROSE),
    25: (TableInk.LIME, TableInk.GREEN, TableInk.LIME),
    100: (TableInk.SLATE, TableInk.BLACK, TableInk.SLATE),
    500: (TableInk.MAGENTA, TableInk.PLUM, TableInk.MAGENTA),
}
NUMBER_INKS = {"red": TableInk.RED, "black": BLACK, "green": TableInk.GREEN}


def piece(name: str) -> Canvas:
    return sheet("roulette/pieces")[name]


@cache
def numeral(number: str, digits: str, ink: int, outline: int | None = None) -> Canvas:
    """A number in the "layout" or the "wheel" digits, with a margin of one pixel."""
    strip = piece(f"{digits} digits")
    pitch = strip.width // 10
    canvas = Canvas(len(number) * pitch + 1, strip.height + 2)
    around = [] if outline is None else [(x, y, outline) for x in range(3) for y in range(3)]
    for x, y, pen in (*around, (1, 1, ink)):
        for at, digit in enumerate(number):
            part = Rect(int(digit) * pitch, 0, pitch, strip.height)
            canvas.blit(strip, x + at * pitch, y, part, swap={WHITE: pen})
    return canvas


def draw_tile(canvas: Canvas, area: Rect, number: str | None) -> None:
    """A result on its own colour, or an empty place for one."""
    if number is None:
        canvas.frame(area.grown(-1), TableInk.SLATE)
        return
    ground = NUMBER_INKS[colour(number)]
    canvas.fill(area, ground)
    canvas.frame(area, TableInk.SLATE)
    # In monochrome a black number is white, and the others are black with a white edge.
    ink, edge = (WHITE, None) if ground == BLACK else (TableInk.WHITE, lit(ground))
    canvas.blit_centred(numeral(number, "wheel", ink, edge), area.centre)
    canvas.labels[area.grown(-1)] = number


def abridged(stack: Stack) -> Stack:
    """As much of a stack as is drawn: its top chip, and at least one of each of its colours."""
    if len(stack) <= TALLEST:
        return stack
    spare = TALLEST - len(set(stack))
    shown, seen = [], Counter[int]()
    for chip in stack[: -TALLEST - 1 : -1]:
        if not seen[chip] or spare:
            spare -= bool(seen[chip])
            seen[chip] += 1
            shown.append(chip)
    return (*sorted(set(stack) - set(shown), reverse=True), *reversed(shown))


@cache
def chip_sprite(value: int) -> Canvas:
    pens: dict[int, int] = dict(zip(_CHIP_INKS[5], _CHIP_INKS[value], strict=True))
    if value == 1:
        pens[WHITE] = TableInk.SLATE
    chip = piece("chip").copy(pens)
    return chip.in_high_res(lambda: sheet("roulette/pieces.mono")[f"chip {value}"])


@lru_cache(maxsize=256)
def _stack_sprite(stack: Stack) -> Canvas:
    canvas = Canvas(piece("chip").width, piece("chip").height + _THICKNESS * (len(stack) - 1))
    for level, chip in enumerate(stack, 1):
        canvas.blit(chip_sprite(chip), 0, _THICKNESS * (len(stack) - level))
    return canvas


def stack_area(stack: Stack, at: Point) -> Rect:
    """What a stack covers when the middle of its bottom chip is `at`."""
    chip, rise = piece("chip"), _THICKNESS * (min(len(stack), TALLEST) - 1)
    return Rect(
        at.x - chip.width // 2, at.y - chip.height // 2 - rise, chip.width, chip.height + rise
    )


def draw_stack(canvas: Canvas, stack: Stack, at: Point) -> None:
    if stack:
        area = stack_area(stack, at)
        canvas.blit(_stack_sprite(abridged(stack)), area.x, area.y)
