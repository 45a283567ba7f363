"""The first screen of the disk of the day: its parts, the streak and the last seven days."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from cart.core.geometry import Rect
from cart.core.options import FIRST_DAY
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit
from cart.machine.sprites import picture
from cart.shell import backdrop
from cart.shell.backdrop import BLACK, BLUE, SILVER, WHITE, YELLOW
from cart.shell.catalogue import game_called
from cart.shell.daily.calendar import Calendar
from cart.shell.daily.marks import MONTHS, WEEKDAYS, draw_day, draw_marks
from cart.shell.daily.results import PARTS, Results, SavedAttempt
from cart.shell.plates import SMALL, draw_button, draw_caption, draw_plate
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import message
from cart.ui.scene import Flow, Scene

_STREAK = Rect(250, 4, 62, 38)
_ROWS = [Rect(8, 47 + 33 * row, 304, 32) for row in range(3)]
_ADVICE = Rect(0, 147, 320, 10)
_WEEK = [Rect(8 + 305 * at // 7, 159, 42, 22) for at in range(7)]
_WATCH, _SHARE, _CALENDAR, _BACK = (Rect(8 + 77 * at, 185, 73, 12) for at in range(4))


class Front(Scene[None]):
    screen: Bitmap
    chooser: Chooser[str]
    closes_on_escape = True

    def __init__(self, console: Console, day: date | None = None) -> None:
        """`day` may come from a link, and a friend's time zone may be a day ahead."""
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, "shell")
        self._parts = {name: part for name in PARTS if (part := game_called(name).program().daily)}
        self.results = Results(console.disk)
        choices = [Choice(name) for name in self._parts]
        self.chooser = Chooser(
            choices, self._play, rows=_ROWS, steps=UP_AND_DOWN, confirm="", hover="nothing"
        )
        self._today = console.today
        if day and (day - console.today).days > 1:
            console.notify(f"The disk of {day.isoformat()} is not out yet. This is today's.")
            day = None
        self._show(day or console.today)
        self._is_back = False
        console.sound.stop()

    @property
    def _chosen(self) -> str:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    @property
    def _is_done(self) -> bool:
        return self.results.finished(self.day) == len(self._parts)

    def commands(self) -> list[Command]:
        is_played = bool(self.results.first_try(self.day, self._chosen).summary)
        return [
            Command("enter space", "Again" if is_played else "Start", self.start, "Play that part"),
            Command(
                "w",
                "Watch",
                self._watch,
                help="Watch how the computer did it",
                enabled=is_played and self._parts[self._chosen].solution is not None,
                refusal="This part has nothing to watch." if is_played else "Play it first.",
                area=_WATCH,
            ),
            Command(
                "s",
                "Share",
                self._share,
                help="Share the day's result",
                enabled=self._is_done and not self.console.kiosk,
                refusal="This stand shares nothing."
                if self._is_done
                else "Finish every part first.",
                area=_SHARE,
            ),
            Command("c", "Calendar", self._calendar, "Choose another day", area=_CALENDAR),
            *(
                Command(key, sign, partial(self._step, by), "The day before, or after")
                for key, sign, by in (("left", "◄ Day", -1), ("right", "Day ►", 1))
            ),
            *(
                Command("", action=partial(self._show, day), area=area)
                for day, area in self._week()
            ),
            Command("esc", area=_BACK),
        ]

    def start(self) -> None:
        self._play(self._chosen)

    def tick(self) -> None:
        backdrop.cycle(self.screen, self.console.clock)
        if self._is_back:
            self._is_back = False
            self.results.read()
            self._choose_next_part()
            if self._is_done and not self._was_done:
                self.console.sound.play("shell/fanfare")
        if self._today != self.console.today:
            # A disk that is under way stays in the drive at midnight.
            is_under_way = bool(self.results.on(self.day).tries) and not self._is_done
            follows, self._today = self.day == self._today and not is_under_way, self.console.today
            self._show(self._today if follows else self.day)

    def draw(self) -> None:
        screen, day, touch = self.screen, self.day, self.console.touch
        screen.clear(BLACK)
        screen.blit(picture("menu/disk"), 8, 4)
        screen.blit(picture("menu/daily"), 52, 4)
        screen.labels[Rect(52, 4, 190, 16)] = "DISK OF THE DAY"
        named = f"{WEEKDAYS[day.weekday()]} {day.day} {MONTHS[day.month - 1]} {day.year}"
        screen.text(54, 31, named, WHITE)
        self._draw_streak()
        for choice, area in self.chooser.visible():
            self._draw_part(choice.value, area)
        draw_caption(screen, _ADVICE, self._advice())
        for each, area in self._week():
            draw_day(screen, area, each, self.results, each == day)
        for command in self.commands():
            if command.keys and command.area:
                key = "" if touch else f"{{{command.chord}}} "
                words = command.label or "Back"
                draw_button(screen, command.area, key + words if command.enabled else words)

    def _draw_streak(self) -> None:
        screen, area = self.screen, _STREAK
        draw_plate(screen, area)
        draw_caption(screen, area._replace(h=12), "Streak", lit(BLUE))
        streak = str(self.results.streak(self.console.today))
        screen.text(area.centre.x, area.y + 15, streak, YELLOW, align="centre")
        draw_caption(
            screen, area._replace(y=area.bottom - 13, h=12), f"Best {self.results.best_streak()}"
        )

    def _draw_part(self, name: str, area: Rect) -> None:
        screen, first, chosen = (
            self.screen,
            self.results.first_try(self.day, name),
            name == self._chosen,
        )
        draw_plate(screen, area, chosen)
        screen.blit(picture(f"menu/{name}"), area.x + 2, area.y + 2)
        left, top = area.x + 73, area.y + 6
        screen.text(left, top, self._parts[name].task, YELLOW if chosen else WHITE, shadow=BLACK)
        state = first.summary or ("Begun: go on" if first.moves else game_called(name).title)
        screen.text(left, top + 14, state, WHITE if first.summary else SILVER, font=SMALL)
        draw_marks(screen, area.right - 3, top + 13, first.marks)

    def _advice(self) -> str:
        start = "{Start} begins" if self.console.touch else "{Enter} starts"
        if self._is_done:
            return (
                "Done! A new disk comes tomorrow" if self.day >= self._today else "That day is done"
            )
        if self._is_on_time or self.results.on(self.day).on_time:
            return f"{start}. The first try counts"
        return f"{start}. This day is outside the streak"

    @property
    def _is_on_time(self) -> bool:
        return self.day >= self._today

    def _week(self) -> list[tuple[date, Rect]]:
        """Seven days that end with today, or with the day on show if that is not among them."""
        last = self._today if 0 <= (self._today - self.day).days < len(_WEEK) else self.day
        ordinals = range(last.toordinal() + 1 - len(_WEEK), last.toordinal() + 1)
        return [
            (date.fromordinal(ordinal), area)
            for ordinal, area in zip(ordinals, _WEEK, strict=True)
            if ordinal >= FIRST_DAY.toordinal()
        ]

    def _show(self, day: date) -> None:
        self.day = day
        self._choose_next_part()

    def _choose_next_part(self) -> None:
        unplayed = (
            name for name in self._parts if not self.results.first_try(self.day, name).summary
        )
        self.chooser.choose(next(unplayed, self._chosen))
        self.redraw()

    def _step(self, days: int) -> None:
        if self.day > FIRST_DAY if days < 0 else self.day < self._today:
            self._show(self.day + timedelta(days))

    def _play(self, name: str) -> None:
        self.results.read()
        if self.results.first_try(self.day, name).summary:
            self.console.notify("This is practice. Your first try stands.", seconds=3)
        attempt = SavedAttempt(self.results, self.day, name, on_time=self._is_on_time)
        self._run(name, partial(self._parts[name].play, self.console, attempt))

    def _watch(self) -> None:
        if solution := self._parts[self._chosen].solution:
            self._run(self._chosen, partial(solution, self.console, self.day))

    def _run(self, name: str, begin: Callable[[], Flow]) -> None:
        self._is_back, self._was_done = True, self._is_done
        self.console.start_game(game_called(name).program(), begin)

    def _share(self) -> Flow:
        text = self.results.share_text(self.day, self.console.today)
        said = self.console.disk.share(text, {"game": "daily", "day": self.day.isoformat()})
        yield message(self.console, "Share", said)

    def _calendar(self) -> Flow:
        if day := (yield from Calendar(self.console, self.results, self.day).ask()):
            self._show(day)
