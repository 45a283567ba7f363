"""Drawing on the cloth: balls, the cue, the circle, the aiming line and the guide."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from cart.core.geometry import Point
from cart.games.pool.opponent.sight import ghost_for
from cart.games.pool.physics import fixed
from cart.games.pool.physics.guide import Guide
from cart.games.pool.physics.table import CENTRE, LEFT_SPOT, LENGTH, STEPS_A_METRE, Balls, Pocket
from cart.games.pool.screens import layout
from cart.games.pool.screens.aim import Aim
from cart.games.pool.screens.drawing import balls as sprites
from cart.games.pool.screens.drawing import pens
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.palette import BLACK, WHITE, lit
from cart.machine.sprites import sheet
from cart.machine.surface import Corner

PIXEL = fixed.ONE // STEPS_A_METRE
_EXACT_PIXEL = fixed.ONE / STEPS_A_METRE
# From the tip to the butt: each part's length in pixels, its lit side and its other side.
_CUE = (
    (1, pens.BLUE, None),
    (3, pens.WHITE, None),
    (20, pens.YELLOW, None),
    (26, pens.YELLOW, pens.ORANGE),
    (2, pens.WHITE, pens.GREY),
    (26, pens.RED, pens.MAROON),
    (2, pens.WHITE, pens.GREY),
)


def stamp(canvas: Canvas, name: str, at: Point) -> None:
    canvas.blit_centred(sheet("pool/marks")[name], at)


def draw_balls(
    screen: Bitmap, balls: Balls, rack_size: int, rests: Mapping[int, Point] | None = None
) -> None:
    """With `rests`, each ball's number rolls so as to come out on top where the ball will stop.

    In monochrome it stays on top, as nothing else tells the ball from the qball.
    """
    place_of = _exactly if screen.mono else layout.on_screen
    places = [(number, place_of(place)) for number, place in balls.items()]
    shadow, half = sheet("pool/marks")["shadow"], sprites.HALF_TURN // 2
    for _, (x, y) in places:
        screen.sprite(shadow, x - 3, y - 3)
    for number, (x, y) in places:
        rest_x, rest_y = rests.get(number, (x, y)) if rests and not screen.mono else (x, y)
        roll_x = int(x - rest_x + half) % sprites.HALF_TURN - half
        roll_y = int(y - rest_y + half) % sprites.HALF_TURN - half
        screen.sprite(sprites.small(number, rack_size, roll_x, roll_y), x - 4, y - 4)


def _exactly(place: fixed.Point) -> tuple[float, float]:
    """`layout.on_screen` to a fraction of a pixel, for high resolution."""
    right, up = (place[0] - CENTRE[0]) / _EXACT_PIXEL, (place[1] - CENTRE[1]) / _EXACT_PIXEL
    return layout.MIDDLE.x + right, layout.MIDDLE.y - up


def draw_drop(screen: Bitmap, number: int, rack_size: int, at: Point, depth: int) -> None:
    """A ball that falls into a pocket. It shrinks and darkens as `depth` goes from 0 to ONE."""
    if depth < fixed.ONE // 2:
        screen.blit(sprites.small(number, rack_size), at.x - 4, at.y - 4)
    else:
        radius = 1 + 6 * (fixed.ONE - depth) // fixed.ONE
        screen.disc(at.x, at.y, radius, lit(sprites.shade_of(number)))


def draw_head_string(canvas: Canvas) -> None:
    """The line through the left spot, behind which the qball is set."""
    x = layout.on_screen(LEFT_SPOT).x
    dotted(canvas, Point(x, layout.CLOTH.y + 3), Point(x, layout.CLOTH.bottom))


def draw_ball_on(canvas: Canvas, place: fixed.Point) -> None:
    """Four corners round a ball that may be hit first."""
    stamp(canvas, "on", layout.on_screen(place))


def draw_picked(canvas: Canvas, place: fixed.Point) -> None:
    with canvas.clipped(layout.TABLE):
        _ring(canvas, layout.on_screen(place), 7, pens.WHITE)


def draw_pocket_numbers(canvas: Canvas, pockets: Mapping[int, fixed.Point]) -> None:
    for number, pocket in pockets.items():
        x, y = layout.on_screen(pocket)
        canvas.text(x + 1, y - 3, str(number), lit(pens.YELLOW), align="centre")


def draw_hint_ring(canvas: Canvas, at: Point) -> None:
    _ring(canvas, at, 4, pens.YELLOW)


def draw_cue_and_circle(screen: Bitmap, aim: Aim, drawn_back: int) -> None:
    with screen.clipped(layout.TABLE):
        draw_cue(screen, aim, drawn_back)
        stamp(screen, "circle", aim.circle)


def draw_cue(screen: Bitmap, aim: Aim, drawn_back: int) -> None:
    way = fixed.direction(aim.heading)
    reaches = accumulate((length for length, _, _ in _CUE), initial=6 + drawn_back)
    joints = [fixed.along(aim.qball, way, -reach * PIXEL) for reach in reaches]
    if screen.mono:
        _draw_cue_in_one_bit(screen, [_exactly(joint) for joint in joints], way)
        return
    dx, dy = (0, 1) if abs(way[0]) > abs(way[1]) else (1, 0)
    parts = pairwise(map(layout.on_screen, joints))
    for (start, end), (_, light, dark) in zip(parts, _CUE, strict=True):
        for side, pen in enumerate((light, *([dark] if dark else []), pens.BLACK)):
            x, y = side * dx, side * dy
            screen.line(start.x + x, start.y + y, end.x + x, end.y + y, pen)


def _draw_cue_in_one_bit(canvas: Canvas, joints: list[Corner], way: fixed.Point) -> None:
    """A black taper with a white ferrule and joint, outlined in white to show over the rail."""
    aside_x, aside_y = way[1] / fixed.ONE, way[0] / fixed.ONE

    def taper(first: int, last: int, wider: float, pen: int) -> None:
        a, b, c, d = (
            (x + 0.25 + aside_x * half_width, y + 0.25 + aside_y * half_width)
            for at, side in ((first, -1), (first, 1), (last, 1), (last, -1))
            for x, y in [joints[at]]
            for half_width in [side * (0.55 + at * at / 70 + wider)]
        )
        canvas.triangle(a, b, c, pen)
        canvas.triangle(a, c, d, pen)

    taper(0, len(_CUE), wider=0.55, pen=WHITE)
    taper(0, len(_CUE), wider=0, pen=BLACK)
    for part in 1, 4:
        taper(part, part + 1, wider=-0.4, pen=WHITE)


def _ring(canvas: Canvas, at: Point, radius: int, pen: int) -> None:
    """In monochrome it has a white lining, so that it shows in a pocket and on a black ball."""
    canvas.ring(at.x, at.y, radius - 0.5, lit(pen))
    canvas.ring(at.x, at.y, radius, pen)


def dotted(canvas: Canvas, start: Point, end: Point) -> None:
    dx, dy = end.x - start.x, end.y - start.y
    steps = max(abs(dx), abs(dy))
    for step in range(0, steps, 4):
        x, y = (2 * dx * step + steps) // (2 * steps), (2 * dy * step + steps) // (2 * steps)
        canvas.dot(start.x + x, start.y + y, pens.WHITE)


def draw_aiming_line(canvas: Canvas, pocket: Pocket, ball: fixed.Point) -> None:
    way, ghost = ghost_for(ball, pocket)
    start, end = pocket.mouth, fixed.along(ball, way, -LENGTH // 8)
    with canvas.clipped(layout.CLOTH):
        _draw_path(canvas, (start, end), pens.ORANGE)
    with canvas.clipped(layout.TABLE):
        _ring(canvas, layout.on_screen(ghost), 4, pens.ORANGE)


def draw_guide(canvas: Canvas, qball: fixed.Point, guide: Guide) -> None:
    ghost = layout.on_screen(guide.ghost)
    dotted(canvas, layout.on_screen(qball), ghost)
    _draw_path(canvas, guide.qball_path, pens.GREY)
    _draw_path(canvas, guide.ball_path, pens.YELLOW)
    _ring(canvas, ghost, 4, pens.WHITE)


def _draw_path(canvas: Canvas, path: Sequence[fixed.Point], pen: int) -> None:
    for start, end in pairwise(map(layout.on_screen, path)):
        canvas.line(start.x, start.y, end.x, end.y, pen)
