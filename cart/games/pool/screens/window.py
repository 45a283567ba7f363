"""The message window, and the plates on the rails."""

from collections.abc import Sequence
from typing import NamedTuple

from cart.games.pool import referee
from cart.games.pool.cue import FULL, English
from cart.games.pool.position import Position, Setup
from cart.games.pool.rack import BLACK
from cart.games.pool.screens import layout, pens
from cart.games.pool.screens.boards import Plate, bevel, button, label, plate, small_text
from cart.machine.canvas import Canvas
from cart.machine.geometry import Point, Rect
from cart.machine.palette import lit, unlit
from cart.machine.sprites import picture

# The buttons, with the key that each stands for.
BUTTONS = (
    (layout.SHOW_BALLS, ("Show", "balls"), "s"),
    (layout.REPLAY, ("I=", "replay"), "i"),
    (layout.RESPOT, ("1-9", "respot"), "b"),
    (layout.QBALL_IN_HAND, ("Qball", "in hand"), "q"),
    (layout.RESET_BALLS, ("Reset", "balls"), "r"),
)


class Readout(NamedTuple):
    """All that the window shows, but for the speed."""

    message: str
    captions: tuple[str, str]
    scores: tuple[int, int]
    shooter: int | None
    english: English
    first_hit: int | None
    ball_on: str
    plates: Sequence[Plate]


def ball_on(setup: Setup, position: Position) -> str:
    """What the referee wants hit first, in three characters."""
    numbers = referee.targets(setup, position)
    if not setup.refereed or position.ending or not numbers:
        return ""
    if setup.size != referee.EIGHT_BALL or numbers == [BLACK]:
        return str(numbers[0])
    group = referee.group_of(position, position.turn)
    return "any" if position.solids is None else f"{group[0]}-{group[-1]}"


def english_spot(english: English) -> Point:
    left, up = ((part > 0) - (part < 0) for part in english.value)
    x, y = layout.ENGLISH_BALL.centre
    return Point(x - left * layout.ENGLISH_REACH, y - up * layout.ENGLISH_REACH)


def english_at(at: Point) -> English:
    def apart(english: English) -> int:
        x, y = english_spot(english)
        return (x - at.x) ** 2 + (y - at.y) ** 2

    return min(English, key=apart)


def draw_window(canvas: Canvas, readout: Readout) -> None:
    for area, lines, _ in BUTTONS:
        button(canvas, area, lines)
    for player, area in enumerate(layout.SCORES):
        _draw_score(canvas, area, player, readout)
    small_text(canvas, *layout.MESSAGE, readout.message, pens.WHITE)
    bar = layout.SPEED_BAR
    canvas.frame(bar.grown(1), lit(pens.GREY))
    for notch in range(FULL // 8, FULL, FULL // 8):
        canvas.fill(Rect(bar.x + notch, bar.bottom - 1, 1, 1), lit(pens.GREY))

    canvas.blit(picture("pool/english"), layout.ENGLISH_BALL.x, layout.ENGLISH_BALL.y)
    for english in English:
        canvas.dot(*english_spot(english), pens.BLACK)
    canvas.disc(*english_spot(readout.english), 2, unlit(pens.RED))

    plate(canvas, layout.FIRST_HIT, "F_H", str(readout.first_hit or "-"))
    for sign in readout.plates:
        plate(canvas, *sign)
    if readout.ball_on:
        plate(canvas, layout.BALL_ON, "On", readout.ball_on)


def _draw_score(canvas: Canvas, area: Rect, player: int, readout: Readout) -> None:
    score, is_shooter = readout.scores[player], player == readout.shooter
    face, ink = (pens.YELLOW, pens.BLACK) if is_shooter else (pens.BLACK, pens.YELLOW)
    bevel(canvas, area, face, pens.LIGHT_WOOD, pens.WOOD)
    label(canvas, Rect(area.x, area.y + 2, area.w, 5), [readout.captions[player]], ink)
    if not is_shooter:
        ink = pens.RED if score < 0 else pens.WHITE
    small_text(canvas, area.x + 3, area.y + 8, f"P-{player + 1}", ink if is_shooter else pens.GREY)
    small_text(canvas, area.right - 2, area.y + 8, str(score), ink, "right")


def draw_speed(canvas: Canvas, power: int, mark: int | None) -> None:
    bar = layout.SPEED_BAR
    canvas.fill(bar._replace(w=mark or 0), pens.MAROON)
    canvas.fill(bar._replace(w=power), lit(pens.RED))
    canvas.fill(bar._replace(w=power, h=1), lit(pens.ORANGE))
    if mark:
        canvas.fill(Rect(bar.x + mark - 1, bar.y - 1, 1, bar.h + 2), pens.YELLOW)
