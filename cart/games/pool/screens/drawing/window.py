"""Drawing the empty table and the message window."""

from collections.abc import Sequence
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.pool.physics.cue import FULL, English
from cart.games.pool.screens import layout
from cart.games.pool.screens.drawing import pens
from cart.games.pool.screens.drawing.balls import large
from cart.games.pool.screens.drawing.widgets import (
    Plate,
    bevel,
    button,
    dimmed_button,
    draw_plates,
    label,
    plate,
    small_text,
)
from cart.machine.bitmap import Bitmap
from cart.machine.canvas import Canvas
from cart.machine.layer import Layer
from cart.machine.palette import lit, unlit
from cart.machine.sprites import picture, sheet

_BUTTONS = {
    layout.SHOW_BALLS: ("Show", "balls"),
    layout.REPLAY: ("I=", "replay"),
    layout.RESPOT: ("1-9", "respot"),
    layout.QBALL_IN_HAND: ("Qball", "in hand"),
    layout.RESET_BALLS: ("Reset", "balls"),
}


class Readout(NamedTuple):
    """What the window and the rails show, apart from the status."""

    captions: tuple[str, str]
    scores: tuple[int, int]
    names_players: bool  # as P-1 and P-2. On the day's layout the second score is the par
    shooter: int | None
    english: English
    first_hit: int | None
    ball_on: str
    plates: Sequence[Plate]
    refused: Sequence[Rect]  # the buttons that can only refuse
    touch: bool
    mono: bool


class Status(NamedTuple):
    """The window's second line: the message, the speed bar and the speed that is marked on it."""

    message: str
    power: int = 0
    mark: int | None = None


class Backdrop:
    """Everything but the balls. It has two layers, as the status changes most often."""

    def __init__(self, width: int, height: int) -> None:
        self._table, self._whole = Layer(Canvas(width, height)), Layer(Canvas(width, height))

    def showing(self, readout: Readout, status: Status) -> Canvas:
        return self._whole.showing(self._draw, readout, status)

    def _draw(self, canvas: Canvas, readout: Readout, status: Status) -> None:
        canvas.blit(self._table.showing(_draw_table, readout), opaque=True)
        small_text(canvas, layout.MESSAGE.x, layout.MESSAGE.y, status.message, pens.WHITE)
        _draw_speed(canvas, status.power, status.mark)


def preload_art(screen: Bitmap) -> None:
    """Drawing art loads it, which is too slow for a frame of play. Call this as the game starts."""
    for art in picture("pool/table"), picture("pool/english"), *sheet("pool/rivals").values():
        screen.blit(art)


def _draw_table(canvas: Canvas, readout: Readout) -> None:
    canvas.blit(picture("pool/table"), opaque=True)
    for area, lines in _BUTTONS.items():
        if area in readout.refused:
            dimmed_button(canvas, area, lines, readout.mono)
        else:
            button(canvas, area, lines)
    for player, area in enumerate(layout.SCORES):
        _draw_score(canvas, area, player, readout)
    bar = layout.SPEED_BAR
    canvas.frame(bar.grown(1), pens.GREY)
    for notch in range(FULL // 8, FULL, FULL // 8):
        canvas.fill(Rect(bar.x + notch, bar.bottom - 1, 1, 1), pens.GREY)

    canvas.blit(picture("pool/english"), layout.ENGLISH_BALL.x, layout.ENGLISH_BALL.y)
    for english in English:
        x, y = layout.english_spot(english)
        canvas.dot(x, y, unlit(pens.BLACK))
    x, y = layout.english_spot(readout.english)
    canvas.disc(x, y, 2, pens.RED)

    plate(canvas, layout.FIRST_HIT, "F_H", str(readout.first_hit or "-"))
    draw_plates(canvas, readout.plates, readout.touch)
    if readout.ball_on:
        plate(canvas, layout.BALL_ON, "On", readout.ball_on)


def _draw_score(canvas: Canvas, area: Rect, player: int, readout: Readout) -> None:
    score, is_shooter = readout.scores[player], player == readout.shooter
    face, ink = (pens.YELLOW, pens.BLACK) if is_shooter else (pens.BLACK, pens.YELLOW)
    bevel(canvas, area, face, light=unlit(pens.LIGHT_WOOD), dark=unlit(pens.WOOD))
    label(canvas, Rect(area.x, area.y + 2, area.w, 5), [readout.captions[player]], ink)
    if not is_shooter:
        ink = pens.RED if score < 0 else pens.WHITE
    if readout.names_players:
        name = f"P-{player + 1}"
        small_text(canvas, area.x + 3, area.y + 8, name, ink if is_shooter else pens.GREY)
    small_text(canvas, area.right - 2, area.y + 8, str(score), ink, "right")


def _draw_speed(canvas: Canvas, power: int, mark: int | None) -> None:
    bar = layout.SPEED_BAR
    canvas.fill(bar._replace(w=mark or 0), pens.MAROON)
    canvas.fill(bar._replace(w=power), pens.RED)
    canvas.fill(bar._replace(w=power, h=1), pens.ORANGE)
    if mark:
        canvas.fill(Rect(bar.x + mark - 1, bar.y - 1, 1, bar.h + 2), pens.YELLOW)


def draw_notice(canvas: Canvas, lines: Sequence[str]) -> None:
    """Up to three lines, which leave the English ball in view."""
    area = layout.WINDOW._replace(w=layout.ENGLISH_TO_CLICK.x)
    canvas.cover(area, pens.BLACK)
    for row, line in enumerate(lines):
        y = area.centre.y + 7 * row - 7 * len(lines) // 2 + 1
        small_text(canvas, area.centre.x, y, line, pens.YELLOW, "centre")


def draw_question(canvas: Canvas, lines: Sequence[str]) -> None:
    canvas.cover(layout.WINDOW, pens.BLACK)
    canvas.fill(layout.WINDOW, lit(pens.MAROON))
    canvas.frame(layout.WINDOW, pens.RED)
    x, y = layout.QUESTION
    for row, line in enumerate(lines):
        ink = pens.WHITE if row else pens.YELLOW
        small_text(canvas, x, y + 8 * row + 4 * (len(lines) == 1), line, ink)


def draw_ball_return(screen: Bitmap, balls: Sequence[int], size: int, how: Sequence[str]) -> None:
    """`how` says how to close it."""
    tray = layout.BALL_RETURN
    screen.cover(layout.WINDOW, pens.BLACK)
    label(screen, layout.WINDOW._replace(w=tray.x - 4), ("The ball", "return"), pens.YELLOW)
    beyond = layout.WINDOW._replace(x=tray.right + 4, w=layout.WINDOW.w - tray.right - 4)
    label(screen, beyond, how, pens.WHITE)
    screen.fill(tray, pens.CLOTH_SHADE if balls else lit(pens.CLOTH_SHADE))
    for y, pen in ((-1, pens.WHITE), (0, pens.GREY), (tray.h - 1, pens.GREY)):
        screen.fill(Rect(tray.x, tray.y + y, tray.w, 1), pen)
    for x in (tray.x - 4, tray.right):
        bevel(screen, Rect(x, tray.y - 2, 5, tray.h + 3), pens.YELLOW, pens.WHITE, pens.ORANGE)
    for at, number in enumerate(balls):
        centre = Point(tray.x + 10 + 17 * at, tray.bottom - 9)
        screen.blit_centred(large(number, size), centre)
    if not balls:
        label(screen, tray, ["No ball is down yet"], pens.WHITE)
