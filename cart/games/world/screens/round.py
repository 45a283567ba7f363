"""A round of questions in EGA, as quick play and the disk of the day ask them."""

from collections.abc import Callable, Sequence

from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.quiz import Sitting
from cart.games.world.record import PlayerSettings
from cart.games.world.rounds import RoundQuestion
from cart.games.world.screens import layout
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.choices import FourChoices, Names, draw_choice
from cart.games.world.screens.map_screen import MapScreen
from cart.games.world.screens.map_styles import ROUND_STYLE, MapStyle
from cart.games.world.screens.markers import discs
from cart.games.world.screens.prompt import is_end
from cart.games.world.screens.session import WorldSession, load_tables
from cart.games.world.screens.verdict import Verdict
from cart.machine.palette import BLACK, WHITE
from cart.ui.commands import Command
from cart.ui.console import Console
from cart.ui.scene import Asking

_SPAN = 30  # degrees of latitude
_MOST_LAMPS = 15  # A longer round shows those around its present question.


def guest_session(console: Console, name: str) -> WorldSession:
    """A session with no sign-in and no player's file. The header shows `name`."""
    load_tables()
    session = WorldSession(console, name)
    session.set_up(PlayerSettings(display="EGA", saving=False))
    return session


class Round(MapScreen):
    """The map screen, with a lamp for each question in place of the title."""

    def __init__(
        self, session: WorldSession, questions: Sequence[RoundQuestion], style: MapStyle
    ) -> None:
        super().__init__(session, with_choices=True, style=style)
        self.questions = questions
        self.sitting = Sitting()
        self.rights: list[bool] = []
        self.buttons: Sequence[Command] = ()  # in the footer of a question

    @property
    def question(self) -> RoundQuestion | None:
        """The next one to be answered."""
        return next(iter(self.questions[len(self.rights) :]), None)

    def play(self, on_answer: Callable[[Capital], None]) -> Asking[bool]:
        """Ask what is left. Returns whether every question has its answer.

        `on_answer` gets the capital that was asked, before the player sees the verdict.
        """
        while question := self.question:
            self.status = f"Map {len(self.rights) + 1} of {len(self.questions)}"
            if (verdict := (yield from self.ask(question))) is None:
                break
            on_answer(question.target)
            verdict.next_step = "map" if self.question else "page"
            if is_end((yield from verdict.ask())):
                break
        return self.question is None

    def ask(self, question: RoundQuestion) -> Asking[Verdict | None]:
        """Ask one question and count its answer. Returns the verdict to show, or None for END."""
        raise NotImplementedError

    def count(self, is_right: bool) -> None:
        self.sitting.count(self.questions[len(self.rights)].target, is_right)
        self.rights.append(is_right)

    def summary(self) -> str:
        """A sentence about the answers, beside the score."""
        return ""

    def button_commands(self) -> list[Command]:
        """The buttons' commands without soft keys, so that a phone lists them under More."""
        return [button._replace(label="") for button in self.buttons]

    def draw_buttons(self) -> None:
        for button in self.buttons:
            assert button.area
            self.screen.frame(button.area, self.style.rule)
            key = "" if self.console.touch else f"{button.chord.upper()} "
            at = Point(button.area.centre.x - 4 * len(key + button.label), self.layout.hint.y)
            self.small(at, key + button.label, WHITE)
            self.small(at, key, self.style.bright)

    def draw_title(self) -> None:
        style, (x, y), step = self.style, layout.LAMPS, layout.LAMP_STEP
        shown = min(len(self.questions), _MOST_LAMPS)
        first = min(max(len(self.rights) - shown // 2, 0), len(self.questions) - shown)
        x -= step * (shown - 1) // 2 + step * first
        for at in range(first, first + shown):
            centre = Point(x + at * step, y)
            is_right = self.rights[at] if at < len(self.rights) else None
            paper = {True: style.right, False: style.wrong, None: style.panel}[is_right]
            rim = WHITE if at == len(self.rights) else style.rule
            lamp = discs(style.mode.pixel_aspect, (layout.LAMP, rim), (layout.LAMP - 1, paper))
            self.screen.blit_centred(lamp, centre)
            if is_right is False:  # Colour alone would not tell it from a right one.
                for lean in (-3, 3):
                    self.screen.line(centre.x - lean, y - 3, centre.x + lean, y + 3, BLACK)


class ChoiceRound(Round, CapitalMap):
    """The map marks a capital, and the player picks its name from four."""

    def __init__(self, session: WorldSession, questions: Sequence[RoundQuestion]) -> None:
        super().__init__(session, questions, ROUND_STYLE)
        self.picks: list[Capital] = []
        self.with_countries = len(questions)  # how many questions name their choices' countries

    def ask(self, question: RoundQuestion) -> Asking[Verdict | None]:
        target, offered = question
        self.show(target, self.view_of(target, _SPAN), secret=True, unnamed=offered)
        if isinstance(picked := (yield from RoundChoices(self, offered).ask()), str):
            return None
        self.pick(picked)
        return RoundVerdict(self, question, picked)

    def pick(self, picked: Capital) -> None:
        self.picks.append(picked)
        self.count(picked == self.questions[len(self.rights)].target)


class RoundChoices(FourChoices):
    map: ChoiceRound
    hints = "Press 1 to 4, or click.", "Tap your answer."

    def names_of(self, capital: Capital) -> Names:
        has_country = len(self.map.rights) < self.map.with_countries
        return super().names_of(capital) if has_country else (capital.city,)

    def commands(self) -> list[Command]:
        return [*self.map.button_commands(), *super().commands()]

    def draw(self) -> None:
        super().draw()
        self.map.draw_buttons()


class RoundVerdict(Verdict):
    """The four buttons stay, with the right one lit and a wrong pick crossed."""

    def __init__(self, map: ChoiceRound, question: RoundQuestion, picked: Capital) -> None:
        target = question.target
        today = (one for one in map.session.atlas.capitals if one.name == target.name)
        words = "Right!" if picked == target else f"No, it is {target.city.removesuffix('.')}."
        super().__init__(map, target, map.sitting, words, next(today, target).note)
        self._offered, self._picked = question.offered, picked

    def words(self) -> list[str]:
        verdict, _, note = super().words()
        answer = f"marked capital is {{{self.capital.name}}}."
        if self._picked == self.capital:
            return [verdict, f"The {answer}", note]
        return [f"No, the {answer}", f"You picked {self._picked.name}.", note]

    def draw_answer(self) -> None:
        style = self.map.style
        wrong = None if self.map.screen.mono else style.wrong
        looks = {self._picked: ("X", wrong), self.capital: ("√", style.right)}
        for capital, box in zip(self._offered, style.layout.choices, strict=True):
            sign, paper = looks.get(capital, ("", None))
            draw_choice(self.map, box, sign, (capital.city, capital.country), paper)
