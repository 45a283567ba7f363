"""The drawing of the wheel and its ball.

The ring is never redrawn: its pixels stay put, and ring.py turns it by its registers. The zeros,
frets and numerals are drawn over it, each only once the wheel is slow enough for them not to flash.
"""

from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise

from cart.core.geometry import Point, Rect
from cart.games.roulette.bets import WHEEL, ZEROS, colour
from cart.games.roulette.screens import ring
from cart.games.roulette.screens import wheel_shape as shape
from cart.games.roulette.screens.flight import Moment
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.pieces import numeral, piece
from cart.games.roulette.screens.wheel_shape import POCKET, TURN, project
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas, Line
from cart.machine.modes import ST_LOW
from cart.machine.palette import BLACK, CLEAR, WHITE
from cart.machine.sprites import load_picture, picture
from cart.machine.surface import Corner
from cart.ui.work import Steps

LOADING_A_FRAME = 2  # steps of `prepare` in one frame. Loading a picture takes a whole frame

Edge = tuple[float, float]  # a radius and a height

# Each part is drawn only below its speed, in ticks a frame. Monochrome has no dim numerals.
_ZEROS, _DIM_NUMERALS, _FRETS, _NUMERALS = 3.6, 1.1, 0.85, 0.75
_TAIL_ABOVE = 10  # a ball as fast as this would flicker from place to place without a streak
_INLAY = TURN // 8  # from one line on the cone to the next
_RIM_CREST = (0.953, 0.112)


def prepare(mono: bool) -> Steps[None]:
    """Load what a spin needs, a piece at each step, so that its first frames need not."""
    scrap = Bitmap(ST_LOW, ring.PALETTE)
    scrap.mono = mono
    loads: list[Callable[[], Canvas]] = [
        partial(picture, f"roulette/{name}") for name in ("wheel", "crown-1", "crown-2")
    ]
    loads += _blurred, _near_rim
    for load in loads:
        art = load()
        yield LOADING_A_FRAME
        scrap.blit(art)  # in monochrome, this loads its art for high resolution
        yield LOADING_A_FRAME
    _number_places()
    for number in WHEEL:
        yield None
        for ink in WHITE, TableInk.MAPLE:
            scrap.blit(numeral_of(number, "wheel", mono, ink))
    for phase in None, *range(POCKET):
        yield None
        scrap.blit(_stencil(phase))
    for angle in range(TURN):
        _zero_shape(angle)
        _inlays(angle % _INLAY)
        if angle % POCKET == 0:
            yield None


def draw_rotor(canvas: Canvas, rotor: int, speed: float, mono: bool) -> None:
    """The whole wheel but for the ball."""
    phase = rotor % POCKET if speed < _FRETS else None
    canvas.blit(_blurred() if speed > ring.BLURRED else _fretted(phase), opaque=True)
    if speed < _ZEROS:
        for zero in ZEROS:
            triangles, box = _zero_shape((rotor + WHEEL.index(zero) * POCKET) % TURN)
            canvas.triangles(triangles, TableInk.GREEN)
            canvas.blit(_stencil(phase), box.x, box.y, box)
    if speed < (_NUMERALS if mono else _DIM_NUMERALS):
        _draw_numerals(canvas, rotor, WHITE if speed < _NUMERALS else TableInk.MAPLE, mono)
    if speed <= ring.BLURRED:
        canvas.lines(_inlays(rotor % _INLAY), TableInk.MAPLE)
    draw_crown(canvas, rotor)


def draw_crown(canvas: Canvas, rotor: int) -> None:
    left, top, width, height = shape.CROWN_BOX
    image = (rotor * 4 * shape.CROWN_IMAGES + TURN // 2) // TURN % shape.CROWN_IMAGES
    sheet, row = divmod(image, shape.CROWN_SHEET)
    part = Rect(0, row * height, width, height)
    canvas.blit(picture(f"roulette/crown-{sheet + 1}"), left, top, part)


def ball_place(moment: Moment, behind: int = 0, aside: float = 0) -> Point:
    height = shape.floor(moment.radius) + moment.lift + shape.BALL
    return Point(*project(moment.angle + behind, moment.radius + aside, height))


def draw_ball(canvas: Canvas, now: Moment, before: Moment) -> None:
    ground = Point(*project(now.angle, now.radius, shape.floor(now.radius)))
    canvas.blit_centred(piece("ball shadow"), Point(ground.x + 2, ground.y + 2))
    at, speed = ball_place(now), before.angle - now.angle
    if speed > _TAIL_ABOVE:
        sides = (ball_place(now, aside=aside) for aside in (-0.02, 0.02))
        canvas.triangle(next(sides), next(sides), ball_place(now, 2 * speed - _TAIL_ABOVE), WHITE)
    canvas.blit_centred(piece("ball near" if ground.y > shape.CENTRE[1] else "ball far"), at)
    around = Rect(at.x - 48, at.y - 24, w=96, h=48)
    if now.radius > shape.ON_DIAMOND and around.bottom > shape.CENTRE[1]:
        canvas.blit(_near_rim(), around.x, around.y, around)


def draw_arrow(canvas: Canvas, angle: int) -> None:
    """Point from the apron at a number: the crown's knobs look much like the ball."""
    for pen, tip, base, wide in (BLACK, 0.735, 0.905, 7), (WHITE, 0.765, 0.880, 4):
        corners = (0, tip), (-wide, base), (wide, base)
        a, b, c = (Point(*project(angle + side, at, shape.floor(at))) for side, at in corners)
        canvas.triangle(a, b, c, pen)


def _draw_numerals(canvas: Canvas, rotor: int, ink: int, mono: bool) -> None:
    first, phase = divmod(rotor % TURN, POCKET)
    places = _number_places()[phase::POCKET]
    numerals = zip(_numerals(ink, mono), places[first:] + places[:first], strict=True)
    canvas.sprites([(sprite, x - half, y) for (sprite, half), (x, y) in numerals])


@cache
def _inlays(phase: int) -> list[Line]:
    return _spokes(range(phase, TURN, _INLAY), shape.CONE_TOP, shape.CONE_FOOT)


def _spokes(angles: range, outer: Edge, inner: Edge) -> list[Line]:
    return [(*shape.locate(angle, *outer), *shape.locate(angle, *inner)) for angle in angles]


@cache
def _blurred() -> Canvas:
    canvas = picture("roulette/wheel").copy()
    canvas.blit(load_picture("roulette/wheel-blur"))
    return canvas


@cache
def _fretted(phase: int | None) -> Canvas:
    """The wheel with its frets turned by `phase` ticks of a pocket, or with None, without them."""
    if phase is None:
        return picture("roulette/wheel")
    canvas = picture("roulette/wheel").copy()
    (outer, outer_floor), (inner, inner_floor) = shape.POCKETS_TOP, shape.POCKETS_FOOT
    angles = range(phase, TURN, POCKET)
    for rise, ink in (
        (0.003, TableInk.OAK),
        (0.011, TableInk.MAPLE),
        (0.015, TableInk.BRASS),
        (0.019, TableInk.BRASS),
    ):
        canvas.lines(_spokes(angles, (outer, outer_floor + rise), (inner, inner_floor + rise)), ink)
    canvas.lines(_spokes(angles, shape.NUMBERS_TOP, shape.NUMBERS_FOOT), TableInk.MAPLE)
    return canvas


@cache
def _stencil(phase: int | None) -> Canvas:
    """The wheel and its frets, with holes where the ring is."""
    return _fretted(phase).copy(dict.fromkeys(ring.RING, CLEAR))


@cache
def _zero_shape(angle: int) -> tuple[list[tuple[Corner, Corner, Corner]], Rect]:
    """Triangles that more than cover a number and its pocket, and the box round it."""
    edges = (
        (shape.NUMBERS_TOP[0] + 0.02, shape.NUMBERS_TOP[1]),
        shape.NUMBERS_FOOT,
        shape.POCKETS_TOP,
        (shape.POCKETS_FOOT[0] - 0.02, shape.POCKETS_FOOT[1]),
    )
    strip = [shape.locate(angle + side, *edge) for edge in edges for side in (0, POCKET)]
    xs, ys = [round(x) for x, _ in strip], [round(y) for _, y in strip]
    # The two in the middle of the strip would be the wall.
    triangles = [(strip[at], strip[at + 1], strip[at + 2]) for at in (0, 1, 4, 5)]
    return triangles, Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(2)


@cache
def _number_places() -> list[tuple[int, int]]:
    """For a pocket that starts at each tick, the middle of the top of its numeral."""
    height = shape.floor(shape.ON_NUMBER)
    middles = (project(tick + POCKET // 2, shape.ON_NUMBER, height) for tick in range(TURN))
    return [(x, y - 4) for x, y in middles]


def numeral_of(number: str, digits: str, mono: bool, ink: int = WHITE) -> Canvas:
    """In monochrome only a black number is white. The others are black, with a white edge."""
    if mono:
        dark = colour(number) == "black"
        return numeral(number, digits, WHITE if dark else BLACK, BLACK if dark else WHITE)
    return numeral(number, digits, ink)


@cache
def _numerals(ink: int, mono: bool) -> list[tuple[Canvas, int]]:
    sprites = (numeral_of(number, "wheel", mono, ink) for number in WHEEL)
    return [(sprite, sprite.width // 2) for sprite in sprites]


@cache
def _near_rim() -> Canvas:
    """The part of the bowl that stands in front of a ball on the track."""
    rim = picture("roulette/wheel").copy()
    crest = [project(tick, *_RIM_CREST) for tick in range(TURN // 4, 3 * TURN // 4 + 1)]
    rim.fill(Rect(0, 0, rim.width, crest[0][1]), CLEAR)
    for (right, y), (left, _) in pairwise(crest):
        rim.fill(Rect(left, 0, right - left + 1, y), CLEAR)
    return rim
