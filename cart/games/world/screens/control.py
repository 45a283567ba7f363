"""The control screen, where every activity starts and ends."""

from dataclasses import replace

from cart.games.world.atlas import TODAY, YEAR_1989
from cart.games.world.screens import layout, mosaic
from cart.games.world.screens.asking import REDO, Shortcut
from cart.games.world.screens.lessons import tutor
from cart.games.world.screens.page import FRAME, STRONG, Choice, Page, cells
from cart.games.world.screens.play import play
from cart.games.world.screens.player import Player
from cart.games.world.screens.printer import print_capitals
from cart.games.world.screens.scores import scores_page
from cart.games.world.screens.setup import set_up
from cart.games.world.screens.study import study_nations, study_states
from cart.games.world.screens.title import sign_in
from cart.machine.geometry import Rect
from cart.machine.text import Ink, Mda, Style
from cart.ui.console import Console
from cart.ui.dos import number_in
from cart.ui.scene import Flow

EXIT = 99

_TITLE = Style(Ink.WHITE, Ink.BLACK, Mda.BRIGHT)
_SERIAL = Style(Ink.CYAN)
_MANUALS_LINES = 5


def run(console: Console) -> Flow:
    player = yield from sign_in(console)
    yield scores_page(console, player)
    complaint = ""
    while True:
        typed = yield ControlScreen(console, player, complaint)
        number = number_in(typed.strip() or "1")
        if number == EXIT:
            return
        if number is not None and 1 <= number <= len(_LINES):
            complaint = ""
            yield from _LINES[number - 1][2](console, player)
        else:
            complaint = REDO if number is None else f"Type 1 to {len(_LINES)}, or {EXIT}"


def _change_atlas(console: Console, player: Player) -> Flow:
    era = YEAR_1989 if player.settings.era == TODAY else TODAY
    player.set_up(replace(player.settings, era=era))
    yield scores_page(console, player)


_LINES = (
    ("Play The WORLD Name Game", "Play", play),
    ("Study Capitals of the USA", "USA", study_states),
    ("Study National Capitals", "Nations", study_nations),
    ("Set Up the game", "Set up", set_up),
    ("Print the Capitals", "Print", print_capitals),
    ("Learn with the Tutor", "Tutor", tutor),
    ("Turn to the Atlas of {year}", "Atlas", _change_atlas),
)


class ControlScreen(Page):
    def __init__(self, console: Console, player: Player, complaint: str) -> None:
        super().__init__(console, player)
        self.window = layout.CONTROL_WINDOW
        self.headline(layout.CONTROL_HEADLINE_ROW, "WORLD")
        for name, at in layout.HEMISPHERES.items():
            self.adorn(at, mosaic.art(name))
        self.centre(layout.CONTROL_TITLE_ROW, "THE WORLD NAME GAME", _TITLE)
        self.centre(layout.CONTROL_TITLE_ROW + 1, "SERIAL #091989", _SERIAL)
        other_year = "1989" if player.settings.era == TODAY else "today"
        for number, place in enumerate(cells(layout.MENU, 1), 1):
            key = "[{1}]" if number == 1 else f" {{{number}}} "
            line = f"{key} - {_LINES[number - 1][0].format(year=other_year)}"
            self.offer(place, line, str(number), STRONG if number <= _MANUALS_LINES else FRAME)
        self._list_settings(player)
        shortcuts = [Shortcut.to(str(at), line[1]) for at, line in enumerate(_LINES, 1)]
        shortcuts.append(Shortcut("Exit", "ctrl+x", str(EXIT)))
        self.ask(layout.CONTROL_PROMPT, "{99} - EXIT to DOS  ?", shortcuts)
        self.choices.append(Choice(Rect(*layout.CONTROL_PROMPT, 16, 1), str(EXIT)))
        self.complain(complaint, layout.CONTROL_PROMPT.x)

    def _list_settings(self, player: Player) -> None:
        settings = player.settings
        on = {True: "{ON}", False: "{OFF}"}
        rows = (
            (
                f"Monitor is {{{settings.display}}}",
                f"Countries only is {on[settings.countries_only]}",
            ),
            (f"Save game is {on[settings.saving]}", f"Area is set to {{{settings.area}}}"),
            (f"Maps are set to  {{{settings.size}}}", f"Names are set to {on[settings.labels]}"),
        )
        self.rule(layout.SETTINGS_ROW - 1)
        for row, pair in enumerate(rows, layout.SETTINGS_ROW):
            for column, text in zip(layout.SETTINGS_COLUMNS, pair, strict=True):
                self.put(column, row, text)
        self.rule(layout.PROMPT_ROW - 1)
