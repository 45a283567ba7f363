"""Scenes that borrow the message window: a question with buttons, and the ball tube."""

from collections.abc import Sequence

from cart.games.pool.screens import layout, pens
from cart.games.pool.screens.balls import draw_large
from cart.games.pool.screens.boards import bevel, button, label, small_text
from cart.games.pool.screens.hall import Hall
from cart.games.pool.screens.table_scene import TableScene
from cart.games.pool.screens.voices import Voice
from cart.machine.geometry import Point, Rect
from cart.machine.palette import lit, unlit
from cart.ui.events import Button, Key, SoftKey
from cart.ui.scene import Asking


def _key_of(answer: str) -> str:
    return answer[0].lower()


class Question(TableScene):
    """Closes with the answer's key, which is its first character, or with None on Esc."""

    closes_on_escape = True

    def __init__(
        self, hall: Hall, lines: Sequence[str], answers: Sequence[str], chosen: int = 0
    ) -> None:
        super().__init__(hall)
        self.chosen = chosen
        self._lines, self._answers = lines, answers
        self.areas: list[Rect] = []
        right = layout.ANSWERS.right
        for answer in reversed(answers):
            width = 6 * len(answer) + (11 if len(answers) > 2 else 23)
            self.areas.insert(0, layout.ANSWERS._replace(x=right - width, w=width))
            right -= width + 2

    def draw(self) -> None:
        super().draw()
        screen = self.screen
        screen.cover(layout.WINDOW, pens.BLACK)
        screen.fill(layout.WINDOW, unlit(pens.MAROON))
        screen.frame(layout.WINDOW, lit(pens.RED))
        x, y = layout.QUESTION
        for row, line in enumerate(self._lines):
            ink = pens.WHITE if row else pens.YELLOW
            small_text(screen, x, y + 8 * row + 4 * (len(self._lines) == 1), line, ink)
        for at, (answer, area) in enumerate(zip(self._answers, self.areas, strict=True)):
            button(screen, area, [answer], chosen=at == self.chosen)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey(answer, _key_of(answer)) for answer in self._answers]

    def press(self, key: Key) -> None:
        typed = "+" if key.text == "=" else key.text.lower()
        if typed in map(_key_of, self._answers):
            self.close(typed)
        elif key.name in ("left", "right", "tab"):
            self.chosen = (self.chosen + (-1 if key.name == "left" else 1)) % len(self._answers)
        elif key.name in ("enter", "space"):
            self.close(_key_of(self._answers[self.chosen]))

    def on_move(self, at: Point) -> None:
        if (under := self._answer_at(at)) is not None and under != self.chosen:
            self.chosen = under
            self.redraw()

    def click(self, button: Button, at: Point) -> None:
        if button == "right":
            self.close()
        elif (under := self._answer_at(at)) is not None:
            self.chosen = under
            self.close(_key_of(self._answers[under]))

    def _answer_at(self, at: Point) -> int | None:
        return next((n for n, area in enumerate(self.areas) if area.grown(1).holds(at)), None)


def yes_or_no(hall: Hall, what: str) -> Asking[bool]:
    hall.say(Voice.SURE)
    return bool((yield Question(hall, (what, Voice.SURE.value), ("Yes", "No"))) == "y")


class Tube(TableScene):
    """The balls that are legally down, the first on the left. Any key or button closes it."""

    closes_on_escape = True

    def draw(self) -> None:
        super().draw()
        screen, tube, balls = self.screen, layout.TUBE, self.position.tube
        screen.cover(layout.WINDOW, pens.BLACK)
        label(screen, layout.WINDOW._replace(w=tube.x - 4), ("The", "ball tube"), pens.YELLOW)
        beyond = layout.WINDOW._replace(x=tube.right + 4, w=layout.WINDOW.w - tube.right - 4)
        label(screen, beyond, ("Any key", "or click"), pens.WHITE)
        screen.fill(tube, unlit(pens.CLOTH_SHADE))
        for y, pen in ((-1, pens.WHITE), (0, pens.GREY), (tube.h - 1, pens.GREY)):
            screen.fill(Rect(tube.x, tube.y + y, tube.w, 1), pen)
        for x in (tube.x - 4, tube.right):
            bevel(screen, Rect(x, tube.y - 2, 5, tube.h + 3), pens.YELLOW, pens.WHITE, pens.ORANGE)
        for at, number in enumerate(balls):
            centre = Point(tube.x + 10 + 17 * at, tube.bottom - 9)
            draw_large(screen, centre, number, self.hall.game.setup.size, screen.mono)
        if not balls:
            label(screen, tube, ["No ball is down yet"], pens.WHITE)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [SoftKey("OK", "enter")]

    def press(self, key: Key) -> None:
        self.close()

    def click(self, button: Button, at: Point) -> None:
        self.close()
