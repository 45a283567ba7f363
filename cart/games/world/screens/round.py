"""A round of four-choice questions in EGA, as quick play and the disk of the day ask them."""

from collections.abc import Callable, Sequence

from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.quiz import Sitting
from cart.games.world.record import Settings
from cart.games.world.rounds import RoundQuestion
from cart.games.world.screens import layout
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.choices import draw_choice, pick
from cart.games.world.screens.map_styles import ROUND_STYLE
from cart.games.world.screens.markers import discs
from cart.games.world.screens.prompt import is_end
from cart.games.world.screens.session import WorldSession, load_tables
from cart.games.world.screens.verdict import Verdict
from cart.machine.palette import BLACK, WHITE
from cart.ui.console import Console
from cart.ui.scene import Asking

_SPAN = 30  # degrees of latitude


def guest_session(console: Console, name: str) -> WorldSession:
    """It needs no sign-in and has no file."""
    load_tables()
    session = WorldSession(console, name)
    session.set_up(Settings(display="EGA", saving=False))
    return session


class Round(CapitalMap):
    """The map screen, with a lamp for each question in place of the title."""

    def __init__(self, session: WorldSession, questions: Sequence[RoundQuestion]) -> None:
        super().__init__(session, with_choices=True, style=ROUND_STYLE)
        self.questions = questions
        self.sitting = Sitting()
        self.rights: list[bool] = []

    @property
    def question(self) -> RoundQuestion | None:
        """The next one to be answered."""
        return next(iter(self.questions[len(self.rights) :]), None)

    def count(self, picked: Capital) -> None:
        target = self.questions[len(self.rights)].target
        self.rights.append(picked == target)
        self.sitting.count(target, self.rights[-1])

    def play(self, on_answer: Callable[[Capital], None] = lambda picked: None) -> Asking[bool]:
        """Ask what is left. Returns whether every question has its answer."""
        while question := self.question:
            target, offered = question
            self.status = f"Map {len(self.rights) + 1} of {len(self.questions)}"
            self.show(target, self.view_of(target, _SPAN), secret=True, unnamed=offered)
            if (picked := (yield from pick(self, offered))) is None:
                break
            self.count(picked)
            on_answer(picked)
            if is_end((yield from RoundVerdict(self, question, picked).ask())):
                break
        return self.question is None

    def draw_title(self) -> None:
        style, (x, y), step = self.style, layout.LAMPS, layout.LAMP_STEP
        x -= step * (len(self.questions) - 1) // 2
        for at in range(len(self.questions)):
            centre = Point(x + at * step, y)
            is_right = self.rights[at] if at < len(self.rights) else None
            paper = {True: style.right, False: style.wrong, None: style.panel}[is_right]
            rim = WHITE if at == len(self.rights) else style.rule
            lamp = discs(style.mode.pixel_aspect, (layout.LAMP, rim), (layout.LAMP - 1, paper))
            self.screen.blit_centred(lamp, centre)
            if is_right is False:  # Colour alone would not tell it from a right one.
                for lean in (-3, 3):
                    self.screen.line(centre.x - lean, y - 3, centre.x + lean, y + 3, BLACK)


class RoundVerdict(Verdict):
    """The four buttons stay, with the right one lit and a wrong pick crossed."""

    map: Round

    def __init__(self, map: Round, question: RoundQuestion, picked: Capital) -> None:
        target = question.target
        today = (one for one in map.session.atlas.capitals if one.name == target.name)
        words = "Right!" if picked == target else f"No, it is {target.city.removesuffix('.')}."
        super().__init__(map, target, map.sitting, words, next(today, target).note)
        self._offered, self._picked = question.offered, picked
        self.next_step = "map" if map.question else "page"

    def draw_answer(self) -> None:
        style = self.map.style
        wrong = None if self.map.screen.mono else style.wrong
        looks = {self._picked: ("X", wrong), self.capital: ("√", style.right)}
        for capital, box in zip(self._offered, style.layout.choices, strict=True):
            sign, paper = looks.get(capital, ("", None))
            draw_choice(self.map, box, sign, capital, paper)
