"""The calendar of past days' disks."""

from datetime import date, timedelta
from functools import partial

from cart.core.geometry import Rect
from cart.core.options import FIRST_DAY
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit, unlit
from cart.shell import backdrop
from cart.shell.backdrop import BLACK, BLUE, NIGHT, RED, SILVER, WHITE
from cart.shell.daily.marks import MONTHS, WEEKDAYS, draw_day, name_of, result_in_words
from cart.shell.daily.results import PARTS, Results
from cart.shell.daily.saves import Try
from cart.shell.plates import SMALL, draw_button, draw_caption
from cart.ui.chooser import Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Description, Scene

_EARLIER, _LATER = Rect(10, 4, 66, 13), Rect(244, 4, 66, 13)
_FIRST_CELL = Rect(10, 32, 42, 22)
_SHEET, _MONTH = Rect(7, 2, 306, 169), Rect(120, 7, 80, 12)
_LEGEND, _BACK = Rect(0, 174, 320, 8), Rect(124, 184, 72, 13)
_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7, "tab": 1}
_SUNDAY = 6
_PAST_DAYS = "Past days can be played, outside the streak"


class Calendar(Scene[date | None]):
    """Closes with the chosen day, or None."""

    screen: Bitmap
    chooser: Chooser[date]
    closes_on_escape = True

    def __init__(self, console: Console, results: Results, day: date, last: date) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "shell")
        self._results, self._last = results, last
        self._show(day)

    def commands(self) -> list[Command]:
        days = self._month
        can_go_back, can_go_on = days[0] > FIRST_DAY, days[-1] < self._last
        earlier, later = partial(self._turn, days[0], -1), partial(self._turn, days[-1], 1)
        return [
            Command("pageup -", "Earlier", earlier, "The month before", can_go_back, area=_EARLIER),
            Command("pagedown +", "Later", later, "The month after", can_go_on, area=_LATER),
            Command("esc", area=_BACK),
        ]

    def describe(self) -> Description:
        assert self.chooser.chosen
        day = self.chooser.chosen.value
        played = "; ".join(map(result_in_words, self._tries(day))) or "not played"
        text = f"{name_of(day)}: {played}.\n{_PAST_DAYS}."
        return Description(f"{MONTHS[day.month - 1]} {day.year}", text)

    def tick(self) -> None:
        backdrop.cycle(self.screen, self.console.backdrop_clock)

    def draw(self) -> None:
        screen, first, touch = self.screen, self._month[0], self.console.touch
        screen.clear(BLACK)
        _draw_sheet(screen, f"{MONTHS[first.month - 1]} {first.year}")
        for command, key in zip(self.commands(), ("{-} ", "{+} ", "{Esc} "), strict=True):
            if command.enabled and command.area:
                draw_button(screen, command.area, key * (not touch) + (command.label or "Back"))
        for at, day in enumerate(self._month, first.weekday()):
            self._draw_day(_cell(at), day)
        draw_caption(screen, _LEGEND, self._legend())

    def _draw_day(self, area: Rect, day: date) -> None:
        """A day that has been played, or is chosen, looks as it does in the week on the front."""
        is_chosen = self.chooser.chosen is not None and self.chooser.chosen.value == day
        if is_chosen or self._results.finished(day):
            draw_day(self.screen, area, day, self._results, is_chosen)
            if is_chosen and self.screen.mono:  # its light frame is lost on the paper
                self.screen.frame(area.grown(2), BLACK, thickness=6)
        elif day > self._last:
            draw_caption(self.screen, area._replace(h=16), str(day.day), lit(SILVER))
        else:
            ink = unlit(RED) if day.weekday() == _SUNDAY else BLACK
            self.screen.text(area.centre.x, area.y + 4, str(day.day), ink, align="centre")

    def _legend(self) -> str:
        assert self.chooser.chosen
        tries = (self._results.first_try(self.chooser.chosen.value, part) for part in PARTS)
        played = " / ".join(first.summary for first in tries if first.summary)
        return played[: _LEGEND.w // SMALL.width] or _PAST_DAYS

    def _tries(self, day: date) -> list[Try]:
        return [first for first in self._results.on(day).values() if first.summary]

    def _in_words(self, day: date) -> str:
        """Its number and its best medal, short enough for a phone to show a week in a row."""
        best = max((first.medal for first in self._tries(day)), default=None)
        return (
            str(day.day)
            if best is None
            else f"{day.day}, {best.name.lower() if best else 'played'}"
        )

    def _turn(self, end: date, days: int) -> None:
        self._show(end + timedelta(days))

    def _show(self, chosen: date) -> None:
        first = chosen.replace(day=1)
        days = (first + timedelta(at) for at in range(min(31, (date.max - first).days + 1)))
        self._month = [day for day in days if day.month == first.month]
        choices = [
            Choice(day, self._in_words(day), area=_cell(at))
            for at, day in enumerate(self._month, first.weekday())
            if day <= self._last
        ]
        self.chooser = Chooser(choices, self.close, steps=_STEPS)
        self.chooser.choose(chosen)


def _draw_sheet(screen: Bitmap, month: str) -> None:
    """A page of a wall calendar, on its wire."""
    screen.fill(_SHEET.moved(2, 2), NIGHT)
    screen.fill(_SHEET, lit(WHITE))
    screen.fill(_SHEET._replace(h=18), RED)
    screen.fill(_MONTH, unlit(RED))
    screen.text(_MONTH.centre.x, _MONTH.y + 2, month, WHITE, align="centre")
    for x in range(_EARLIER.right + 9, _LATER.x - 4, 15):
        screen.fill(Rect(x - 1, 3, 4, 3), BLACK)
        screen.fill(Rect(x, 0, 2, 5), lit(SILVER))
    for at, name in enumerate(WEEKDAYS):
        ink = unlit(RED if at == _SUNDAY else BLUE)
        draw_caption(screen, _cell(at)._replace(y=22, h=8), name, ink)
    for at in range(6 * len(WEEKDAYS)):
        screen.frame(_cell(at).grown(1), unlit(SILVER))


def _cell(at: int) -> Rect:
    return _FIRST_CELL.moved((_FIRST_CELL.w + 1) * (at % 7), (_FIRST_CELL.h + 1) * (at // 7))
