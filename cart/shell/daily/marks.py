"""The drawing of a result's marks, and of a day's box in the week and the calendar."""

from datetime import date

from cart.core.geometry import Rect
from cart.machine.canvas import Canvas
from cart.machine.palette import lit, unlit
from cart.shell.backdrop import BLACK, GREEN, SILVER, SLATE, WHITE, YELLOW
from cart.shell.daily.results import PARTS, Results
from cart.shell.plates import draw_plate

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def draw_marks(canvas: Canvas, right: int, y: int, marks: str) -> None:
    """Full, half and empty squares, so that they read without colour."""
    for at, mark in enumerate(marks, -len(marks)):
        square = Rect(right + 8 * at, y, 7, 7)
        canvas.fill(square, BLACK)
        canvas.frame(square, lit({"+": GREEN, "=": YELLOW, "-": SLATE}[mark]))
        if mark == "+":
            canvas.fill(square, lit(GREEN))
        elif mark == "=":
            canvas.fill(square._replace(y=y + 3, h=4), YELLOW)


def draw_day(canvas: Canvas, area: Rect, day: date, results: Results, chosen: bool) -> None:
    """Its number, and a pip for each finished part. A day of the streak is filled."""
    draw_plate(canvas, area, chosen)
    counts, finished = results.counts(day), results.finished(day)
    if counts:
        canvas.fill(area.grown(-2), lit(GREEN))
    ink = WHITE if chosen or finished else SILVER
    canvas.text(
        area.centre.x, area.y + 4, str(day.day), unlit(WHITE) if counts else ink, align="centre"
    )
    left = area.centre.x - 3 * len(PARTS) + 1
    for at in range(finished):
        pen = unlit(YELLOW) if counts else YELLOW
        canvas.fill(Rect(left + 6 * at, area.bottom - 7, 4, 3), pen)
