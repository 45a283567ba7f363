"""The tutor's lessons: the capitals that are due, typed or picked from four."""

from collections.abc import Sequence

from cart.games.world.atlas import Capital
from cart.games.world.marking import Mark
from cart.games.world.quiz import Sitting
from cart.games.world.screens.asking import END, is_end
from cart.games.world.screens.board import MapBoard, OnBoard
from cart.games.world.screens.mastery import MasteryMap
from cart.games.world.screens.play import Answer, Verdict, pose, typed_answer
from cart.games.world.screens.player import Player
from cart.games.world.screens.scores import review
from cart.games.world.tutor import choices
from cart.machine.geometry import Point
from cart.machine.palette import BLACK, WHITE
from cart.ui.console import Console
from cart.ui.events import STEPS, Button, Key, SoftKey
from cart.ui.scene import Asking, Flow


def tutor(console: Console, player: Player) -> Flow:
    while not is_end((yield MasteryMap(console, player))):
        yield from _lesson(console, player)


def _lesson(console: Console, player: Player) -> Flow:
    course, sitting = player.course, Sitting()
    board = MapBoard(console, player, with_choices=course.four_choices)
    capitals = course.capitals(player.atlas)
    while True:
        capital = player.memory.next(capitals, console.today, console.rng)
        offered = choices(capital, capitals, console.rng) if course.four_choices else ()
        pose(board, capital, sitting, offered)
        if offered:
            answer = yield from _picked_answer(board, capital, offered)
        else:
            answer = yield from typed_answer(board, capital)
        if answer is None:
            break
        sitting.count(capital, answer.is_right)
        helped = course.four_choices or player.settings.countries_only
        player.answered(capital, answer.is_right, helped, scored=None)
        if is_end((yield Verdict(board, capital, answer, sitting))):
            break
    yield from review(console, player, sitting)


def _picked_answer(
    board: MapBoard, capital: Capital, offered: Sequence[Capital]
) -> Asking[Answer | None]:
    while not isinstance(picked := (yield FourChoices(board, offered)), Capital):
        if is_end(picked):
            return None
    return Answer(Mark.RIGHT if picked == capital else Mark.WRONG, picked.name)


class FourChoices(OnBoard):
    """Closes with the capital that was picked, or with what was typed."""

    def __init__(self, board: MapBoard, offered: Sequence[Capital]) -> None:
        super().__init__(board, len(END.answer))
        self.offered = offered
        self._chosen: int | None = None

    def draw(self) -> None:
        board, screen = self.board, self.board.screen
        board.draw()
        for at, (capital, box) in enumerate(zip(self.offered, board.layout.choices, strict=True)):
            chosen = at == self._chosen
            if chosen:
                screen.fill(box, board.look.hint)
            elif not board.look.is_narrow:
                screen.frame(box, board.look.rule)
            y = box.y + (box.h - screen.font.height) // 2
            screen.text(box.x + 4, y, str(at + 1), BLACK if chosen else board.look.wrong)
            name = capital.country if board.player.settings.countries_only else capital.name
            board.fit(box.x + 20, y, name, BLACK if chosen else WHITE, (box.w - 22) // 8)
        board.small("hint", "Which is marked? Press 1 to 4, or click.   END stops.")
        board.end_button(self.line.text)

    def soft_keys(self) -> Sequence[SoftKey]:
        return [*map(SoftKey, "1234", "1234"), SoftKey("END", END.chord)]

    def on_key(self, key: Key) -> None:
        if key.text in list("1234"):
            self.close(self.offered[int(key.text) - 1])
        elif key.name in STEPS:
            here = self._chosen
            self._chosen = 0 if here is None else (here + STEPS[key.name]) % len(self.offered)
        elif key.name == "enter" and self._chosen is not None and not self.line.text:
            self.close(self.offered[self._chosen])
        else:
            super().on_key(key)

    def on_move(self, at: Point) -> None:
        if (choice := self._choice_at(at)) != self._chosen:
            self._chosen = choice
            self.redraw()

    def on_click(self, button: Button, at: Point) -> None:
        if (choice := self._choice_at(at)) is not None:
            self.close(self.offered[choice])

    def _choice_at(self, at: Point) -> int | None:
        return next((n for n, box in enumerate(self.board.layout.choices) if box.holds(at)), None)
