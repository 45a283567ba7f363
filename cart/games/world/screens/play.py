"""The game itself: the question screen, and a sitting of typed answers."""

from typing import NamedTuple

from cart.core.events import Key
from cart.core.geometry import Point
from cart.games.world.atlas import Capital
from cart.games.world.marking import Mark, Marking, judge
from cart.games.world.printout import land_of
from cart.games.world.projection import SPANS
from cart.games.world.quiz import Sitting
from cart.games.world.screens.capital_map import CapitalMap
from cart.games.world.screens.commands import shell_commands, shell_words
from cart.games.world.screens.map_screen import MapPrompt
from cart.games.world.screens.prompt import is_end
from cart.games.world.screens.review import review
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.verdict import Verdict, words_for
from cart.games.world.spelling import letters
from cart.machine.palette import WHITE
from cart.ui.commands import Command
from cart.ui.scene import Asking, Flow

LONGEST_ANSWER = 72
_LONGEST_ECHO = 46  # as many of the widest letters as the CGA's line holds
_LONGEST_WORD = 16  # of a misspelt word that is quoted


class Answer(NamedTuple):
    mark: Mark
    given: str
    note: str

    @property
    def is_right(self) -> bool:
        return self.mark is Mark.RIGHT


def play(session: WorldSession) -> Flow:
    map, sitting, deck = CapitalMap(session), Sitting(), session.deck
    while True:
        capital = deck.deal()
        pose(map, capital, sitting)
        if (answer := (yield from typed_answer(map, capital))) is None:
            deck.put_back(capital)
            break
        sitting.count(capital, answer.is_right)
        session.answered(capital, answer.is_right, session.settings.countries_only, sitting)
        if is_end((yield from verdict(map, capital, answer, sitting))):
            break
    yield from review(session, sitting)


def pose(
    map: CapitalMap, capital: Capital, sitting: Sitting, offered: tuple[Capital, ...] = ()
) -> None:
    map.status = _score(map, sitting)
    view = map.view_of(capital, SPANS[map.session.settings.size])
    map.show(capital, view, secret=True, unnamed=offered)


def typed_answer(map: CapitalMap, capital: Capital) -> Asking[Answer | None]:
    """The answer, after one retry for each kind of near miss, or None for END."""
    retried: set[Mark] = set()
    retry = left = ""
    while True:
        typed = yield from Question(map, capital, retry, left).ask()
        # At a retry the last answer is still in the line, so END is typed after it.
        if is_end(typed) or is_end(_added(left, typed)):
            return None
        has_city = Mark.NO_COUNTRY in retried and letters(typed) != letters(left)
        marking = judge(capital, typed, map.session.settings.countries_only or has_city)
        if marking.mark in retried or not marking.mark.earns_retry:
            return Answer(marking.mark, typed.strip(", "), marking.note)
        retried.add(marking.mark)
        map.console.sound.play("world/retry")
        retry = _retry_words(marking, capital)
        left = typed
        if marking.mark is Mark.NO_COUNTRY:
            left = f"{typed.rstrip(', ')}, "[:LONGEST_ANSWER]


def verdict(map: CapitalMap, capital: Capital, answer: Answer, sitting: Sitting) -> Asking[str]:
    map.status, note = _score(map, sitting), answer.note
    if answer.given and not (answer.is_right or note):
        note = f"You said: {answer.given[:_LONGEST_ECHO]}"
    words = words_for(answer.mark, capital, countries_only=map.session.settings.countries_only)
    return Verdict(map, capital, sitting, words, note).ask()


def _added(before: str, after: str) -> str:
    """The part of `after` that follows the start that it shares with `before`."""
    differences = (
        at for at, (old, new) in enumerate(zip(before, after, strict=False)) if old != new
    )
    return after[next(differences, len(before)) :].lstrip(",")


def _retry_words(marking: Marking, capital: Capital) -> str:
    if marking.mark is Mark.NO_COUNTRY:
        return f"Yes! And its {land_of(capital)}?"
    if marking.mark is Mark.BACKWARDS:
        return "The city comes first. Try again."
    words = [f'"{word}"' for word in marking.misspelt if len(word) <= _LONGEST_WORD]
    return f"Nearly! Check {' and '.join(words) or 'your spelling'}."


def _score(map: CapitalMap, sitting: Sitting) -> str:
    if map.style.is_narrow:
        return f"Score {sitting.correct} out of {sitting.attempts}"
    return f"{sitting.correct} correct out of {sitting.attempts}"


class Question(MapPrompt[str]):
    map: CapitalMap
    keyboard = "letters"

    def __init__(self, map: CapitalMap, capital: Capital, retry: str = "", typed: str = "") -> None:
        super().__init__(map, LONGEST_ANSWER)
        self.capital = capital
        self.line.text = typed
        self._retry, land = retry, land_of(capital)
        self._question = f"Name this capital: city, {land}"
        if self.session.settings.countries_only:
            self._question = f"Which {land} has this capital?"

    def commands(self) -> list[Command]:
        answer = self.enter_command(help="Give the answer, or with none give up")
        end = self.end_command("ctrl+end end")  # The soft key must work on any line.
        return [answer, end, *self.map.commands(), *shell_commands(self.map.layout.keys)]

    def is_typing(self, key: Key) -> bool:
        return key.name == "end" and not key.ctrl and bool(self.line.text)

    def words(self) -> list[str]:
        return [self._retry or self._question, self.map.twins_note(), self.map.clues()]

    def enter(self) -> None:
        # An Enter too many after the last verdict must not give up on a map that was never seen.
        if self.line.text or self.map.is_settled:
            super().enter()

    def draw(self) -> None:
        map = self.map
        map.draw()
        map.say(0, self._retry or self._question, map.style.wrong if self._retry else WHITE)
        map.field("? ", self.line)
        map.note(map.twins_note())
        self.footer("ENTER alone gives up.   END stops.", "An empty answer gives up.")
        for words, area in zip(shell_words(self.console.touch), map.layout.keys, strict=True):
            map.small(Point(area.x + 1, area.y + 1), words, map.style.hint)
