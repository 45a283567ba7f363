"""The options screen, and the choice of a numbered deal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cart.games.poker.cards import LAST_DEAL
from cart.games.poker.saves import DISPLAYS
from cart.games.poker.scoring import POINTS
from cart.games.poker.screens import layout, styles
from cart.games.poker.screens.page import Command, Page
from cart.games.poker.screens.visit import Visit
from cart.machine.geometry import Point, Rect
from cart.ui.dos import Prompt, number_in
from cart.ui.events import Key, SoftKey
from cart.ui.scene import Asking, Flow

_STORIES = {
    "REPLAY": """
Beat your average by more than
a tenth, and you are offered
the {same cards} again, in the
same order. It is only for fun:
no table or average counts it.
""",
    "HIDDEN MODE": """
Otherwise you may play the next
hand from memory. Each card you
place turns into a {ghost card},
and all 25 are turned over when
the grid is full.
""",
}
_DEAL_QUESTION = [
    "The same number always deals the same cards.",
    "Type one and {Enter}, or only {Enter} for a fresh deal.",
    "{Esc} or the right button goes back.",
]
_LABEL_WIDTH, _CHOICE_WIDTH = 14, 12


class _Option(NamedTuple):
    label: str  # its initial is its key
    choices: Sequence[str]
    chosen: int
    choose: Callable[[int], Flow | None]
    note: str


def choose_deal(visit: Visit) -> Asking[bool]:
    """Whether the player chose one: a number, or with an empty line a fresh one."""
    console = visit.console
    complaint: list[str] = []
    while True:
        longest = len(str(LAST_DEAL)) + 1
        typed = yield Prompt(console, "Deal number", _DEAL_QUESTION + complaint, longest, "digits")
        if typed is None:
            return False
        number = number_in(typed)
        if not typed.strip() or (number is not None and number <= LAST_DEAL):
            visit.sitting.chosen_deal = number
            return True
        console.sound.play("pc/beep")
        complaint = ["", f"{{A deal is a whole number from 0 to {LAST_DEAL}.}}"]


class Options(Page):
    """`onward` names what Enter does."""

    def __init__(self, visit: Visit, onward: str) -> None:
        super().__init__(visit)
        self.closes_on_escape = onward == "Back"
        self._onward = onward
        self._row = 0

    def commands(self) -> list[Command]:
        return [Command("enter", self._onward, self.close), self.quit]

    def soft_keys(self) -> Sequence[SoftKey]:
        keys = [SoftKey(option.label, option.label[0].lower()) for option in self._options()]
        return [*keys, *super().soft_keys()]

    def draw(self) -> None:
        super().draw()
        screen, area, options = self.screen, layout.OPTIONS, self._options()
        for place, (heading, story) in zip(layout.OPTION_STORIES, _STORIES.items(), strict=True):
            screen.plate(place, heading)
            screen.paragraph(Point(place.x + 2, place.y + 3), story)
        screen.plate(area, "OPTIONS")
        for row, option in enumerate(options):
            label, pointer = option.label, "►" if row == self._row else " "
            at = Point(area.x + 3, self._place(row, 0).y)
            screen.paragraph(at, f"{{{pointer} {label[0]}}}{label[1:]}")
            for choice, name in enumerate(option.choices):
                chosen, place = choice == option.chosen, self._place(row, choice)
                text = f"{'•' if chosen else ' '}{name} "
                screen.write(place.x, place.y, text, styles.CHOSEN if chosen else styles.FAINT)
        screen.middle(area, area.bottom - 2, options[self._row].note, styles.TEXT)
        self.prompt(
            "Change an option with its {letter}, the {arrows} or a {click}. Then press {Enter}."
        )

    def on_other_key(self, key: Key) -> None:
        options = self._options()
        initials = [option.label[0].lower() for option in options]
        if key.name == "space":
            self.close()
        elif key.name in ("up", "down", "tab"):
            self._row = (self._row + (-1 if key.name == "up" else 1)) % len(options)
        elif key.name in ("left", "right", *initials):
            row = initials.index(key.name) if key.name in initials else self._row
            self._choose(row, options[row].chosen + (-1 if key.name == "left" else 1))

    def on_click(self, at: Point) -> None:
        for row, option in enumerate(self._options()):
            if at.y == self._place(row, 0).y and layout.OPTIONS.holds(at):
                choices = range(len(option.choices))
                hit = (choice for choice in choices if self._place(row, choice).holds(at))
                self._choose(row, next(hit, option.chosen + 1))

    def _place(self, row: int, choice: int) -> Rect:
        column = layout.OPTIONS.x + 5 + _LABEL_WIDTH + choice * _CHOICE_WIDTH
        return Rect(column, layout.OPTIONS.y + 3 + row, _CHOICE_WIDTH, 1)

    def _choose(self, row: int, choice: int) -> None:
        self._row, option = row, self._options()[row]
        self.console.sound.play("poker/tick")
        if flow := option.choose(choice % len(option.choices)):
            self.console.run(flow)

    def _options(self) -> list[_Option]:
        visit, sitting, tables = self.visit, self.visit.sitting, list(POINTS)
        rules, number = sitting.rules, sitting.chosen_deal

        def hide(choice: int) -> None:
            sitting.hidden = bool(choice)

        def aim(choice: int) -> None:
            sitting.rules = replace(rules, lowball=bool(choice))

        def count(choice: int) -> None:
            sitting.rules = replace(rules, table=tables[choice])

        def deal(choice: int) -> Flow:
            if choice:
                yield from choose_deal(visit)
            else:
                sitting.chosen_deal = None

        return [
            _Option(
                *("Hidden", ("Off", "On"), sitting.hidden, hide),
                "Play with ghost cards, without waiting for the offer.",
            ),
            _Option(
                *("Lowball", ("Off", "On"), rules.lowball, aim),
                "Score as little as you can. Lowball has tables of its own.",
            ),
            _Option(
                *("Points", [name.title() for name in tables], tables.index(rules.table), count),
                "Only hands played for the standard points enter the tables.",
            ),
            _Option(
                *("Deal", ("Fresh", f"Number {'...' if number is None else number}")),
                *(number is not None, deal),
                "Give a friend your deal's number, and compare scores.",
            ),
            _Option(
                *("Video", DISPLAYS, DISPLAYS.index(visit.bookmark.display)),
                lambda choice: visit.set_display(DISPLAYS[choice]),
                "The EGA loads a font of cards. F9 changes to a monochrome monitor.",
            ),
        ]
