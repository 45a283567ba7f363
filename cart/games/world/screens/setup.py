"""The manual's six set-up questions, one below the other."""

from dataclasses import replace
from typing import NamedTuple

from cart.games.world.record import DISPLAYS, SIZES, Settings
from cart.games.world.screens import layout
from cart.games.world.screens.asking import Shortcut, letter_in
from cart.games.world.screens.page import BUTTON, FAINT, GOOD, MARKED, STRONG, Page
from cart.games.world.screens.player import Player
from cart.machine.geometry import Point, Rect
from cart.machine.text import Ink
from cart.ui.console import Console
from cart.ui.scene import Asking, Flow
from cart.ui.skins import plain

_NORMAL, _COUNTRIES = "Normal", "Countries"
_YES_OR_NO = ("Yes", "No")
_DEFAULT = BUTTON._replace(paper=Ink.GREEN)


class Question(NamedTuple):
    topic: str  # what stands in its place until it is asked
    lines: tuple[str, ...]
    answers: tuple[str, ...]  # each is known by its first letter
    default: str


def _questions(now: Settings) -> tuple[Question, ...]:
    return (
        Question(
            "Cities or countries",
            (
                "The normal mode is Cities AND Countries (or States)",
                "If you just want to answer with country names, press",
                "C for {C}OUNTRIES ONLY otherwise, just Enter?",
            ),
            (_COUNTRIES, _NORMAL),
            _NORMAL,
        ),
        Question(
            "Display",
            (
                f"You have selected {now.display} as your display choice.",
                "To change  Type {C}GA {E}GA or {V}GA?",
            ),
            DISPLAYS,
            now.display,
        ),
        Question(
            "Study area",
            (
                f"You have selected {now.area[0]} as your study area",
                "You can choose {U}SA only, {N}ational Capitals only, or {B}oth  (U,[N],B)?",
            ),
            ("USA", "Nations", "Both"),
            "Nations",
        ),
        Question(
            "Size of the maps",
            ("Choose area surrounding the target (1,2,[{3}],4,5) 1=largest area shown?",),
            tuple(map(str, SIZES)),
            "3",
        ),
        Question(
            "Names on the maps", ("Label surrounding Capitals [{Y}] or {N}?",), _YES_OR_NO, "Yes"
        ),
        Question("Saving", ("Should I Save your results [{Y}] or {N}?",), _YES_OR_NO, "Yes"),
    )


def set_up(console: Console, player: Player) -> Flow:
    done: list[tuple[Question, str]] = []
    for question in _questions(player.settings):
        done.append((question, (yield from _ask(console, player, done, question))))
    mode, display, area, size, labels, saving = (answer for _, answer in done)
    if saving == "Yes" and not player.has_file:
        page, _ = _page_so_far(console, player, done)
        page.complain("You chose to play without a score file, so saving stays OFF.")
        yield page.pause()
    player.set_up(
        replace(
            player.settings,
            countries_only=mode == _COUNTRIES,
            display=display,
            area=area,
            size=int(size),
            labels=labels == "Yes",
            saving=saving == "Yes" and player.has_file,
        )
    )


def _ask(
    console: Console, player: Player, done: list[tuple[Question, str]], question: Question
) -> Asking[str]:
    complaint = ""
    while True:
        page, row = _page_so_far(console, player, done)
        *remarks, prompt = question.lines
        for down, remark in enumerate(remarks):
            page.put(layout.SETUP.x, row + down, remark, STRONG)
        shortcuts = [Shortcut.to(answer) for answer in question.answers]
        page.ask(Point(layout.SETUP.x, row + len(remarks)), prompt, shortcuts)
        page.rule(layout.PROMPT_ROW - 1)
        x = layout.MARGIN
        for answer in question.answers:
            is_default = answer == question.default
            area = Rect(x, layout.PROMPT_ROW, len(answer) + 4, 1)
            text, style = (f"[ {answer} ]", _DEFAULT) if is_default else (answer, BUTTON)
            page.button(area, text, answer, style)
            x = area.right + 1
        page.put(layout.SETUP_HINT, layout.PROMPT_ROW, "{ENTER} alone takes the one in [ ]")
        page.complain(complaint)
        if chosen := letter_in((yield page), question.answers, question.default):
            return chosen
        letters = [answer[0] for answer in question.answers]
        complaint = f"Please type {', '.join(letters[:-1])} or {letters[-1]}, or just hit ENTER"


def _page_so_far(
    console: Console, player: Player, done: list[tuple[Question, str]]
) -> tuple[Page, int]:
    """The questions already answered, the topics to come, and the row for the next."""
    page = Page(console, player, headline="SET UP")
    x, row = layout.SETUP
    next_row = row
    for at, question in enumerate(_questions(player.settings)):
        page.put(x - 2, row, str(at + 1), MARKED if at == len(done) else FAINT)
        if at < len(done):
            for down, line in enumerate(question.lines):
                page.put(x, row + down, plain(line))
            answer = done[at][1]
            page.put(layout.SETUP_ANSWERS - len(answer), row, answer, GOOD)
        elif at == len(done):
            next_row = row
            page.put(x - 3, row, "►", MARKED)
        else:
            page.put(x, row, f"{question.topic} ".ljust(layout.SETUP_ANSWERS - x, "·"), FAINT)
        row += len(question.lines) + 1
    return page, next_row
