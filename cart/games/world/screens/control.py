"""The control screen, where every activity starts and ends."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cart.core.geometry import Point, Rect
from cart.games.world.atlas import TODAY
from cart.games.world.screens import block_art, layout
from cart.games.world.screens.review import show_missed
from cart.games.world.screens.scores import show_scores
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.text_page import (
    ALARM,
    BUTTON,
    FRAME,
    MARKED,
    STRONG,
    TEXT,
    TextPage,
    cells,
)
from cart.machine.text import Ink, Mda, Style
from cart.ui.chooser import Choice
from cart.ui.commands import Command
from cart.ui.dos import write_marked
from cart.ui.scene import Description, Flow

Activity = Callable[[WorldSession], Flow]

EXIT = 99
TITLE, SERIAL = "THE WORLD NAME GAME", "SERIAL #091989"

_TITLE = Style(Ink.WHITE, Ink.BLACK, Mda.BRIGHT)
_SERIAL = Style(Ink.CYAN)
_MANUALS_LINES = 5


class Line(NamedTuple):
    text: str
    label: str  # of its soft key
    flow: Activity


class ControlScreen(TextPage[Activity]):
    """Closes with a typed or chosen number, or with the activity of a side button."""

    def __init__(self, session: WorldSession, lines: Sequence[Line], complaint: str) -> None:
        session.take_up_settings()
        super().__init__(session)
        self.window = layout.CONTROL_WINDOW
        self.headline(layout.CONTROL_HEADLINE_ROW, "WORLD")
        for name, at in layout.HEMISPHERES.items():
            self.add_art(at, block_art.art(name))
        self.centre(layout.CONTROL_TITLE_ROW, TITLE, _TITLE)
        self.centre(layout.CONTROL_TITLE_ROW + 1, SERIAL, _SERIAL)
        self.heading, self.words = "The WORLD Name Game", []
        other_year = "1989" if session.settings.era == TODAY else "today"
        for number, (line, place) in enumerate(zip(lines, cells(layout.MENU, 1), strict=True), 1):
            key = "[{1}]" if number == 1 else f" {{{number}}} "
            text = line.text.format(year=other_year)
            style = STRONG if number <= _MANUALS_LINES else FRAME
            self.put(place.x, place.y, f"{key} - {text}", style)
            self.choices.append(Choice(str(number), text, f"ctrl+{number}", line.label, place))
        self.rule(layout.SETTINGS_ROW - 1)
        self.rule(layout.PROMPT_ROW - 1)
        self.prompt(Point(layout.EXIT.x, layout.EXIT.y), "{99} - EXIT to DOS  ?")
        self.choices.append(Choice(str(EXIT), "Exit to DOS", "ctrl+x", "Exit", layout.EXIT))
        self.complain(complaint, layout.EXIT.x)
        self._has_complaint = bool(complaint)
        self._add_button("f6", "Scores", show_scores, "Your best sittings", layout.SCORES_BUTTON)
        self._add_button("f7", "Missed", show_missed, "What you missed", layout.MISSED_BUTTON)

    def describe(self) -> Description:
        settings = " ".join(f"{' '.join(text.split())}." for text in self._settings())
        words = [*self.words, self.session.saving_fault, settings]
        return self.description(super().describe().heading, words)

    def draw(self) -> None:
        """The settings are read afresh, since a failed write may succeed later."""
        super().draw()
        for at, text in enumerate(self._settings()):
            column, row = layout.SETTINGS_COLUMNS[at % 2], layout.SETTINGS_ROW + at // 2
            write_marked(self.screen, column, row, text, TEXT, MARKED)
        if (fault := self.session.saving_fault) and not self._has_complaint:
            self.screen.centre(layout.COMPLAINT_ROW, f" {fault} ", ALARM)

    def close(self, answer: Activity | str) -> None:
        self.session.reload()
        super().close(answer)

    def _add_button(self, key: str, label: str, flow: Activity, help: str, area: Rect) -> None:
        text = label if self.console.touch else f"{key.upper()} {label}"
        self.put(area.x, area.y, text.center(area.w), BUTTON)
        self.more_commands.append(Command(key, label, partial(self.close, flow), help, area=area))

    def _settings(self) -> list[str]:
        settings, on = self.session.settings, {True: "{ON}", False: "{OFF}"}
        return [
            f"Monitor is {{{settings.display}}}",
            f"Countries only is {on[settings.countries_only]}",
            f"Save game is {on[self.session.is_saving]}",
            f"Area is set to {{{settings.area}}}",
            f"Maps are set to  {{{settings.size}}}",
            f"Names are set to {on[settings.labels]}",
        ]
