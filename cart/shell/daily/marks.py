"""What the day's front and the calendar both show: marks, medals, and a day's box and name."""

from datetime import date

from cart.core.geometry import Rect
from cart.machine.canvas import Canvas
from cart.machine.palette import lit, unlit
from cart.machine.sprites import sheet
from cart.shell.backdrop import BLACK, GREEN, SILVER, SLATE, WHITE, YELLOW
from cart.shell.daily.results import PARTS, Results
from cart.shell.daily.saves import Try
from cart.shell.plates import draw_plate
from cart.ui.program import Medal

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


def draw_medal(canvas: Canvas, x: int, y: int, medal: Medal) -> None:
    canvas.blit(sheet("shell")[medal.name.lower()], x, y)


def draw_day(canvas: Canvas, area: Rect, day: date, results: Results, chosen: bool) -> None:
    """Its number, and a medal or a dot for each finished part. A day of the streak has a bar."""
    draw_plate(canvas, area, chosen)
    counts, tries = results.counts(day), [results.first_try(day, part) for part in PARTS]
    if counts:
        canvas.fill(area.grown(-1)._replace(h=10), lit(GREEN))
    ink = unlit(WHITE) if counts else WHITE if chosen or results.finished(day) else SILVER
    canvas.text(area.centre.x, area.y + 3, str(day.day), ink, align="centre")
    for at, first in enumerate(tries):
        if first.summary:
            draw_medal(canvas, area.centre.x - 15 + 11 * at, area.y + 12, first.medal)


def name_of(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]} {day.year}"


def result_in_words(first: Try) -> str:
    return first.summary + f", {first.medal.name.lower()} medal" * (first.medal > Medal.NONE)
