"""Drawing the boards that lie over the table: banners, the name entry and the final result."""

from collections.abc import Sequence

from cart.core.geometry import Point, Rect
from cart.games.pool.rules.position import LONGEST_NAME
from cart.games.pool.rules.referee import NINE_BALL
from cart.games.pool.rules.rivals import Rival
from cart.games.pool.screens import layout
from cart.games.pool.screens.drawing import pens
from cart.games.pool.screens.drawing.balls import large
from cart.games.pool.screens.drawing.rivals import draw_portrait
from cart.games.pool.screens.drawing.widgets import SMALL, board, label, small_text
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, lit


def draw_banner(
    canvas: Canvas, area: Rect, lines: Sequence[str], rival: Rival | None = None
) -> None:
    middle, top = area.centre.x + 1, area.centre.y + 2 - 4 * len(lines)
    if rival:
        board(canvas, area)
        draw_portrait(canvas, Point(area.x + 5, area.y + 5), rival)
        middle += layout.PORTRAIT // 2 + 1
    else:
        with canvas.narrowed(area.centre.x, SMALL):
            board(canvas, area)
    for row, line in enumerate(lines):
        small_text(
            canvas, middle, top + 8 * row, line, pens.WHITE if row else pens.YELLOW, "centre"
        )


def draw_name_entry(canvas: Canvas, player: int, name: str, *, cursor: int, advice: str) -> None:
    """The player's number, 1 or 2, is on the balls beside the field."""
    area = layout.NAMES_BOARD
    board(canvas, area)
    x = area.centre.x
    canvas.text(x, area.y + 11, f"Name of player {player}?", pens.YELLOW, align="centre")
    field = Rect(x - 4 * LONGEST_NAME - 8, area.y + 30, 8 * LONGEST_NAME + 16, 16)
    canvas.fill(Rect(area.x + 4, field.y - 5, area.w - 8, field.h + 10), pens.CLOTH_SHADE)
    for aside in -70, 70:
        canvas.blit_centred(large(player, NINE_BALL), Point(x + aside, field.centre.y))
    with canvas.narrowed(x):
        canvas.fill(field, lit(pens.WHITE))
        canvas.frame(field, pens.WHITE)
        box = canvas.text(field.x + 5, field.y + 4, name, BLACK)
        caret = box.right + 1 if cursor == len(name) else box.x + 8 * cursor - 1
        canvas.line(caret, field.y + 2, caret, field.bottom - 3, BLACK)
    label(canvas, area._replace(y=area.bottom - 24, h=16), [advice], pens.WHITE)


def draw_result(screen: Bitmap, lines: Sequence[str], balls: Sequence[int], rack_size: int) -> None:
    """The first line is the headline."""
    area = layout.FINAL_BOARD
    board(screen, area)
    screen.text(area.centre.x, area.y + 10, lines[0].upper(), pens.YELLOW, align="centre")
    screen.fill(layout.FINAL_BALLS, pens.CLOTH_SHADE)
    x, y = layout.FINAL_BALLS.centre
    for at, number in enumerate(balls):
        screen.blit_centred(large(number, rack_size), Point(x + 9 * (2 * at + 1 - len(balls)), y))
    label(screen, Rect(area.x, area.y + 46, area.w, 20), lines[1:], pens.WHITE)
