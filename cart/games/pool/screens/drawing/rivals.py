"""Drawing the rivals: one portrait, and the ladder of all twelve."""

from collections.abc import Collection, Sequence

from cart.core.geometry import Point, Rect
from cart.games.pool.rules.rivals import RIVALS, Rival
from cart.games.pool.screens import layout
from cart.games.pool.screens.drawing import pens
from cart.games.pool.screens.drawing.widgets import TINY, board, label
from cart.machine.canvas import Canvas
from cart.machine.palette import unlit
from cart.machine.sprites import sheet


def draw_portrait(canvas: Canvas, at: Point, rival: Rival) -> None:
    """`at` is its top left corner."""
    canvas.blit(sheet("pool/rivals")[rival.name.lower()], at.x, at.y)
    canvas.frame(Rect(*at, layout.PORTRAIT, layout.PORTRAIT).grown(1), unlit(pens.LIGHT_WOOD))


def draw_ladder(
    canvas: Canvas, lines: Sequence[str], beaten: Collection[int], level: int, way_out: str = ""
) -> None:
    """The first line is the headline. `level` is that of the rival to play."""
    area = layout.LADDER
    board(canvas, area)
    canvas.text(area.centre.x, area.y + 6, lines[0].upper(), pens.YELLOW, align="centre")
    for rung, rival in RIVALS.items():
        _draw_rung(canvas, rung, rival, is_beaten=rung in beaten, is_next=rung == level)
    label(canvas, layout.LADDER_LINES, lines[1:], pens.WHITE)
    label(canvas, layout.LADDER_BUTTONS[1], [way_out], pens.GREY)


def _draw_rung(canvas: Canvas, level: int, rival: Rival, *, is_beaten: bool, is_next: bool) -> None:
    area = layout.rung(level)
    if is_next:
        canvas.fill(area._replace(w=area.w + 1), pens.YELLOW)
    face = Rect(area.right - layout.PORTRAIT - 5, area.y + 2, layout.PORTRAIT, layout.PORTRAIT)
    draw_portrait(canvas, Point(face.x, face.y), rival)
    ink = pens.BLACK if is_next else pens.WHITE
    canvas.text(face.x - 2, face.y, str(level), ink, font=TINY, align="right")
    label(canvas, face._replace(y=face.bottom + 2, h=7), [rival.name], ink)
    if is_beaten:
        stamp = face._replace(y=face.bottom - 7, h=7)
        canvas.fill(stamp, pens.WHITE)
        canvas.text(stamp.centre.x + 1, stamp.y + 1, "BEATEN", pens.NAVY, font=TINY, align="centre")
