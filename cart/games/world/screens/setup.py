"""The manual's six set-up questions, one below the other."""

from dataclasses import replace
from typing import Any, NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.world.record import AREAS, DISPLAYS, SIZES, PlayerSettings
from cart.games.world.screens import layout
from cart.games.world.screens.prompt import word_begun
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.text_page import BUTTON, FAINT, GOOD, MARKED, STRONG, TextPage
from cart.machine.text import Ink
from cart.ui.chooser import Choice
from cart.ui.scene import Asking, Flow
from cart.ui.skins import plain

_YES_OR_NO = {"Yes": True, "No": False}
_DEFAULT = BUTTON._replace(paper=Ink.GREEN)


class Question(NamedTuple):
    setting: str  # the field of Settings
    topic: str  # shown in its place until it is asked
    lines: tuple[str, ...]  # as the manual has them
    words: str  # the question for a player who answers with buttons
    answers: dict[str, Any]  # each is known by its first letter
    default: str


def _questions(now: PlayerSettings) -> tuple[Question, ...]:
    return (
        Question(
            setting="countries_only",
            topic="Cities or countries",
            lines=(
                "The normal mode is Cities AND Countries (or States)",
                "If you just want to answer with country names, press",
                "C for {C}OUNTRIES ONLY otherwise, just Enter?",
            ),
            words="Normal answers name the city and its country. Do you want countries only?",
            answers={"Countries": True, "Normal": False},
            default="Normal",
        ),
        Question(
            setting="display",
            topic="Display",
            lines=(
                f"You have selected {now.display} as your display choice.",
                "To change  Type {C}GA {E}GA or {V}GA?",
            ),
            words=f"Your display is {now.display}. The CGA has four colours, and the others 16.",
            answers={display: display for display in DISPLAYS},
            default=now.display,
        ),
        Question(
            setting="area",
            topic="Study area",
            lines=(
                f"You have selected {now.area[0]} as your study area",
                "You can choose {U}SA only, {N}ational Capitals only, or {B}oth  (U,[N],B)?",
            ),
            words=f"Your area is {now.area}. Which capitals do you want to be asked?",
            answers={area: area for area in AREAS},
            default="Nations",
        ),
        Question(
            setting="size",
            topic="Size of the maps",
            lines=("Choose area surrounding the target (1,2,[{3}],4,5) 1=largest area shown?",),
            words=f"Your size is {now.size}. Size 1 shows the largest area, and 5 the smallest.",
            answers={str(size): size for size in SIZES},
            default="3",
        ),
        Question(
            setting="labels",
            topic="Names on the maps",
            lines=("Label surrounding Capitals [{Y}] or {N}?",),
            words="Should the maps name the surrounding capitals?",
            answers=_YES_OR_NO,
            default="Yes",
        ),
        Question(
            setting="saving",
            topic="Saving",
            lines=("Should I Save your results [{Y}] or {N}?",),
            words="Should I save your results?",
            answers=_YES_OR_NO,
            default="Yes",
        ),
    )


def set_up(session: WorldSession) -> Flow:
    """Each answer is saved as it is given. A No to saving restores the file's earlier set-up."""
    before = session.settings
    given: list[str] = []
    for question in _questions(before):
        given.append((yield from _ask(session, before, given)))
        value = question.answers[given[-1]]
        if question.setting == "saving" and not value:
            session.stop_saving(kept=before)
        elif question.setting == "saving" and not session.has_file:
            page = SetUpPage(session, before, given)
            page.complain("You chose to play without a score file, so saving stays OFF.")
            yield page.pause()
        else:
            session.set_up(replace(session.settings, **{question.setting: value}))


def _ask(session: WorldSession, before: PlayerSettings, given: list[str]) -> Asking[str]:
    question, complaint = _questions(before)[len(given)], ""
    while True:
        page = SetUpPage(session, before, given)
        page.complain(complaint)
        if chosen := word_begun((yield from page.ask()), list(question.answers), question.default):
            return chosen
        letters = [answer[0] for answer in question.answers]
        complaint = f"Please type {', '.join(letters[:-1])} or {letters[-1]}, or just hit ENTER"


class SetUpPage(TextPage[str]):
    """The questions that are answered, the next one, and the topics to come."""

    def __init__(self, session: WorldSession, before: PlayerSettings, given: list[str]) -> None:
        super().__init__(session, headline="SET UP", display=before.display)
        x, row = layout.SETUP
        questions = _questions(before)
        for at, question in enumerate(questions):
            lines = question.lines
            self.put(x - 2, row, str(at + 1), MARKED if at == len(given) else FAINT)
            if at < len(given):
                for down, line in enumerate(lines):
                    self.put(x, row + down, plain(line))
                self.put(layout.SETUP_ANSWERS - len(given[at]), row, given[at], GOOD)
            elif at == len(given):
                self.heading = f"Set up, {at + 1} of {len(questions)}"
                self._pose(question, Point(x, row))
            else:
                self.put(x, row, f"{question.topic} ".ljust(layout.SETUP_ANSWERS - x, "·"), FAINT)
            row += len(lines) + 1

    def _pose(self, question: Question, at: Point) -> None:
        lines = question.lines
        self.words.append(question.words)
        self.put(at.x - 3, at.y, "►", MARKED)
        for row, remark in enumerate(lines[:-1], at.y):
            self.put(at.x, row, remark, STRONG)
        self.prompt(Point(at.x, at.y + len(lines) - 1), lines[-1])
        self.rule(layout.PROMPT_ROW - 1)
        x = layout.MARGIN
        for answer in question.answers:
            area = Rect(x, layout.PROMPT_ROW, len(answer) + 4, 1)
            choice = Choice(answer, answer, f"ctrl+{answer[0].lower()}", answer, area)
            if answer == question.default:
                self.button(choice, f"[ {answer} ]", _DEFAULT)
            else:
                self.button(choice, answer)
            x = area.right + 1
        if not self.console.touch:
            self.put(layout.SETUP_HINT, layout.PROMPT_ROW, "{ENTER} alone takes the one in [ ]")
