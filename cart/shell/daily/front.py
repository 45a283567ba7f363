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
from cart.shell.backdrop import BLACK, BLUE, SILVER, SLATE, WHITE, YELLOW
from cart.shell.catalogue import game_called
from cart.shell.daily.calendar import Calendar
from cart.shell.daily.marks import draw_day, draw_marks, draw_medal, name_of, result_in_words
from cart.shell.daily.results import PARTS, Results, SavedAttempt
from cart.shell.plates import SMALL, draw_button, draw_caption, draw_plate
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.popups import message
from cart.ui.scene import Description, Flow, Scene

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
        self.chooser = Chooser(
            [Choice(name, part.task) for name, part in self._parts.items()],
            self._play,
            rows=_ROWS,
            steps=UP_AND_DOWN,
            confirm="",
            hover="nothing",
        )
        self._today = console.today
        if day and (day - console.today).days > 1:
            console.notify(f"The disk of {day.isoformat()} is not out yet. This is today's.")
            day = None
        self._linked = day or console.today
        self._show(self._linked)
        self._is_back = False
        console.sound.stop()

    @property
    def _chosen(self) -> str:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    @property
    def _is_done(self) -> bool:
        return self.results.finished(self.day) == len(self._parts)

    @property
    def _newest(self) -> date:
        """Today, or tomorrow once a link has opened its disk."""
        tomorrow = date.fromordinal(min(self._today.toordinal() + 1, date.max.toordinal()))
        return tomorrow if self._linked == tomorrow or self.results.on(tomorrow) else self._today

    @property
    def _has_newer(self) -> bool:
        """Whether the player is still on a disk that was begun on its day, and today's is out."""
        is_kept = self.day < self._today and self.results.is_begun_on_time(self.day)
        return is_kept and not self.results.on(self._today)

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
                refusal="This kiosk shares nothing."
                if self._is_done
                else "Finish every part first.",
                area=_SHARE,
            ),
            Command(
                "t",
                "Today",
                partial(self._show, self._today),
                help="Go to today's disk",
                enabled=self.day != self._today,
                area=_ADVICE,
            ),
            Command("c", "Calendar", self._calendar, "Choose another day", area=_CALENDAR),
            Command("left", "", partial(self._step, -1), "The day before", self.day > FIRST_DAY),
            Command("right", "", partial(self._step, 1), "The day after", self.day < self._newest),
            *(
                Command("", action=partial(self._show, day), area=area)
                for day, area in self._week()
            ),
            Command("esc", area=_BACK),
        ]

    def describe(self) -> Description:
        lines = [f"{self._advice()}."]
        for name, part in self._parts.items():
            first = self.results.first_try(self.day, name)
            state = result_in_words(first) or ("begun" if first.moves else part.medals)
            lines.append(f"{{{name.title()}:}} {state or 'not played'}.")
        streak = self.results.streak(self.console.today)
        lines.append(f"Your streak is {streak}, and your best is {self.results.best_streak()}.")
        return Description(f"Disk of the day: {name_of(self.day)}", "\n".join(lines))

    def start(self) -> None:
        self._play(self._chosen)

    def tick(self) -> None:
        backdrop.cycle(self.screen, self.console.backdrop_clock)
        if self._is_back:
            # The disk that was just played stays in view, even if midnight has passed.
            self._is_back, self._today = False, self.console.today
            self.results.read()
            self._choose_next_part()
            if self._is_done and not self._was_done:
                self.console.sound.play("shell/fanfare")
        elif self._today != self.console.today:
            self._change_date(self.console.today)

    def draw(self) -> None:
        screen, day, touch = self.screen, self.day, self.console.touch
        screen.clear(BLACK)
        screen.blit(picture("menu/disk"), 8, 4)
        screen.blit(picture("menu/daily"), 52, 4)
        screen.labels[Rect(52, 4, 190, 16)] = "DISK OF THE DAY"
        screen.text(54, 31, name_of(day), WHITE)
        self._draw_streak()
        for choice, area in self.chooser.visible():
            self._draw_part(choice.value, area)
        draw_caption(screen, _ADVICE, self._advice())
        for each, area in self._week():
            draw_day(screen, area, each, self.results, each == day)
        for command in self.commands():
            if command.area in (_WATCH, _SHARE, _CALENDAR, _BACK) and command.area:
                key, words = "" if touch else f"{{{command.chord}}} ", command.label or "Back"
                if command.enabled:
                    draw_button(screen, command.area, key + words)
                else:  # Without a frame, so that it looks unavailable in monochrome too.
                    draw_caption(screen, command.area, words, lit(SLATE))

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
        to_win = self._parts[name].medals or game_called(name).title
        state = first.summary or ("Begun: go on" if first.moves else to_win)
        screen.text(left, top + 14, state, WHITE if first.summary else SILVER, font=SMALL)
        draw_marks(screen, area.right - 3, top + 13, first.marks)
        if first.medal:
            draw_medal(screen, area.right - 13, top - 1, first.medal)

    def _advice(self) -> str:
        touch = self.console.touch
        if self._has_newer:
            return f"A newer disk is out. {'{Today}' if touch else '{T}'} opens it"
        if self._is_done:
            return (
                "That day is done" if self.day < self._today else "Done! A new disk comes tomorrow"
            )
        start = "Tap {Start}" if touch else "{Enter} starts"
        if self.day >= self._today or self.results.is_begun_on_time(self.day):
            return f"{start}. The first try counts"
        return f"{start}. This day is outside the streak"

    def _change_date(self, today: date) -> None:
        """The view moves on to the new disk, unless yesterday's is half played."""
        is_under_way = bool(self.results.on(self.day)) and not self._is_done
        stays = self.day != self._today or (is_under_way and (today - self.day).days == 1)
        self._today = today
        self._show(self.day if stays else today)

    def _week(self) -> list[tuple[date, Rect]]:
        """Seven days that end with the newest, or else with the day in view."""
        last = self._newest if 0 <= (self._newest - self.day).days < len(_WEEK) else self.day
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
        self._show(self.day + timedelta(days))

    def _play(self, name: str) -> None:
        day, results = self.day, self.results
        is_practice = bool(results.first_try(day, name).summary)

        def playing() -> Flow:
            """It starts again if another window has played, and that one may have finished."""
            results.read()
            if is_practice:
                self.console.notify("This is practice. Your first try stands.", seconds=3)
            elif results.first_try(day, name).summary:
                self.console.notify("That part was finished in another window.")
                return
            attempt = SavedAttempt(results, day, name, self._today)
            yield from self._parts[name].play(self.console, attempt)

        self._run(name, playing)

    def _watch(self) -> None:
        if solution := self._parts[self._chosen].solution:
            self._run(self._chosen, partial(solution, self.console, self.day))

    def _run(self, name: str, begin: Callable[[], Flow]) -> None:
        self._is_back, self._was_done = True, self._is_done
        game_called(name).run(self.console, begin)

    def _share(self) -> Flow:
        link = {"game": "daily", "day": self.day.isoformat()}
        if news := self.console.disk.share(self.results.share_text(self.day), link):
            yield message(self.console, "Share", news)

    def _calendar(self) -> Flow:
        if day := (yield from Calendar(self.console, self.results, self.day, self._newest).ask()):
            self._show(day)
