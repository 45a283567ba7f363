"""The options screen, and the choice of a numbered deal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.poker.bookmark import DECKS, DISPLAYS
from cart.games.poker.cards import LAST_DEAL
from cart.games.poker.hand import Rules
from cart.games.poker.scoring import POINTS
from cart.games.poker.screens import layout, styles
from cart.games.poker.screens.commands import quit_command
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.chooser import UP_AND_DOWN, Choice, Chooser
from cart.ui.commands import Command
from cart.ui.dos import Prompt, number_in
from cart.ui.scene import Asking, Description, Flow

_STORIES = {
    "Replay": "Beat your average by more than a tenth, and you are offered the {same} cards again, "
    "in the same order. It is only for fun: no table or average counts it.",
    "Hidden mode": "Otherwise you may play the next hand from memory. Each card you place turns "
    "into a {ghost} card, and all 25 are turned over when the grid is full.",
}
_DEAL_QUESTION = [
    "The same number always deals the same cards.",
    "Type one and {Enter}, or only {Enter} for a fresh deal.",
    "{Esc} or the right button goes back.",
]
_DEAL_QUESTION_ON_TOUCH = [_DEAL_QUESTION[0], "Leave it empty for a fresh deal."]
_CHANGE = "Change the option"


class _Option(NamedTuple):
    label: str  # its initial is its key
    choices: Sequence[str]
    chosen: int
    choose: Callable[[int], Flow | None]
    note: str

    @property
    def text(self) -> str:
        return f"{self.label}: {self.choices[self.chosen]}"


def choose_deal(session: PokerSession) -> Asking[bool]:
    """Returns whether the player chose a deal. An empty line chooses a fresh one."""
    console = session.console
    question = _DEAL_QUESTION_ON_TOUCH if console.touch else _DEAL_QUESTION
    complaint: list[str] = []
    while True:
        longest = len(str(LAST_DEAL)) + 1
        prompt = Prompt(console, "Deal number", question + complaint, longest, "digits")
        typed = yield from prompt.ask()
        if typed is None:
            return False
        number = number_in(typed)
        if not typed.strip() or (number is not None and number <= LAST_DEAL):
            session.choose_deal(number)
            return True
        console.sound.play("pc/beep")
        complaint = ["", f"{{A deal is a whole number from 0 to {LAST_DEAL}.}}"]


def _place(row: int, choice: int) -> Rect:
    return layout.FIRST_CHOICE.moved(choice * layout.FIRST_CHOICE.w, row)


class OptionsPage(Page[None]):
    """`onward` names what Enter does."""

    chooser: Chooser[int]

    def __init__(self, session: PokerSession, onward: str) -> None:
        super().__init__(session)
        self.closes_on_escape = onward == "Back"
        self._onward = onward
        self.chooser = Chooser(self._choices(), self._turn, steps=UP_AND_DOWN, confirm="")

    def commands(self) -> list[Command]:
        onward = Command("enter space", self._onward, self.dismiss)
        commands = key_bar(onward, quit_command(self.session))
        for key, by in ("left", -1), ("right", 1):
            turn = partial(self._turn, self._row, by)
            commands.append(Command(key, action=turn, help=_CHANGE, gesture="Tap"))
        for row, option in enumerate(self._options()):
            for choice in range(len(option.choices)):
                take, area = partial(self._choose, row, choice), _place(row, choice)
                commands.append(Command("", action=take, help=_CHANGE, area=area))
            whole_row = layout.OPTIONS._replace(y=_place(row, 0).y, h=1)
            turn = partial(self._turn, row)
            commands.append(Command("", action=turn, help=_CHANGE, area=whole_row))
        return commands

    @property
    def _row(self) -> int:
        assert self.chooser.chosen
        return self.chooser.chosen.value

    def describe(self) -> Description:
        option = self._options()[self._row]
        stories = (f"{{{heading}.}} {story}" for heading, story in _STORIES.items())
        return Description("Options", "\n".join([f"{{{option.text}.}} {option.note}", *stories]))

    def draw(self) -> None:
        super().draw()
        screen, area, options = self.screen, layout.OPTIONS, self._options()
        for place, (heading, story) in zip(layout.OPTION_STORIES, _STORIES.items(), strict=True):
            screen.plate(place, heading.upper())
            screen.prose(place.grown(-2).moved(0, 1), story)
        screen.plate(area, "OPTIONS")
        for row, option in enumerate(options):
            label, pointer = option.label, "►" if row == self._row else " "
            at = Point(area.x + 3, _place(row, 0).y)
            screen.paragraph(at, f"{{{pointer} {label[0]}}}{label[1:]}")
            for choice, name in enumerate(option.choices):
                chosen, place = choice == option.chosen, _place(row, choice)
                text = f"{'•' if chosen else ' '}{name} "
                screen.write(place.x, place.y, text, styles.CHOSEN if chosen else styles.FAINT)
        screen.middle(area, area.bottom - 2, options[self._row].note, styles.TEXT)
        if self.console.touch:
            self.prompt(f"{{Tap}} an option to change it. Then tap {{{self._onward}}}.")
        else:
            self.prompt(
                "Change an option with its {letter}, the {arrows} or a {click}. Then press {Enter}."
            )

    def _turn(self, row: int, by: int = 1) -> Flow:
        option = self._options()[row]
        return self._choose(row, (option.chosen + by) % len(option.choices))

    def _choose(self, row: int, choice: int) -> Flow:
        self.chooser.choose(row)
        self.console.sound.play("poker/tick")
        yield from self._options()[row].choose(choice) or ()
        self.chooser.choices = self._choices()

    def _choices(self) -> list[Choice[int]]:
        return [
            Choice(row, option.text, keys=option.label[0].lower(), label=option.label)
            for row, option in enumerate(self._options())
        ]

    def _options(self) -> list[_Option]:
        session, settings, tables = self.session, self.session.settings, list(POINTS)
        options, rules, number = settings.options, settings.options.rules, session.chosen_deal

        def set_rules(rules: Rules) -> None:
            session.bookmark.set(options=replace(options, rules=rules))

        def set_deal(by_number: int) -> Flow:
            if by_number:
                yield from choose_deal(session)
            else:
                session.choose_deal(None)

        every = [
            _Option(
                label="Hidden",
                choices=("Off", "On"),
                chosen=options.hidden,
                choose=lambda on: session.bookmark.set(options=replace(options, hidden=bool(on))),
                note="Play with ghost cards, without waiting for the offer.",
            ),
            _Option(
                label="Lowball",
                choices=("Off", "On"),
                chosen=rules.lowball,
                choose=lambda on: set_rules(replace(rules, lowball=bool(on))),
                note="Score as little as you can. Lowball has tables of its own.",
            ),
            _Option(
                label="Points",
                choices=[name.title() for name in tables],
                chosen=tables.index(rules.table),
                choose=lambda choice: set_rules(replace(rules, table=tables[choice])),
                note="Only hands played for the standard points enter the tables.",
            ),
            _Option(
                label="Deal",
                choices=("Fresh", f"Number {'...' if number is None else number}"),
                chosen=number is not None,
                choose=set_deal,
                note="Give a friend your deal's number, and compare scores.",
            ),
            _Option(
                label="Cards",
                choices=[deck.capitalize() for deck in DECKS],
                chosen=DECKS.index(settings.deck),
                choose=lambda choice: session.set_looks(deck=DECKS[choice]),
                note="Four colours make a flush easier to see.",
            ),
            _Option(
                label="Video",
                choices=DISPLAYS,
                chosen=DISPLAYS.index(settings.display),
                choose=lambda choice: session.set_looks(display=DISPLAYS[choice]),
                note="The EGA loads a font of cards. The CGA uses its own characters.",
            ),
        ]
        filing = _Option(
            label="File",
            choices=("No", "Yes"),
            chosen=bool(session.scores.answer),
            choose=lambda yes: session.scores.set_answer(bool(yes)),
            note="Whether quick play adds to your high scores and long-run average.",
        )
        return [*every, filing] if session.is_quick and session.scores.answer is not None else every
