"""Printing: the text goes to a file, while a printer chatters on the screen."""

from collections.abc import Sequence

from cart.games.world import printout
from cart.games.world.rounds import RoundQuestion
from cart.games.world.screens import layout
from cart.games.world.screens.prompt import verbatim
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.text_page import MARKED, TextPage
from cart.machine.text import Ink, Mda, Style
from cart.ui.scene import Flow
from cart.ui.skins import wrap

_FRAMES_A_LINE = 8
_BARS = (Style(Ink.BLACK, Ink.GREY, Mda.REVERSE), Style(Ink.BLACK, Ink.GREEN, Mda.REVERSE))
_MARGINS = Style(Ink.BLUE, Ink.GREY, Mda.REVERSE)
_PLATEN = Style(Ink.DARK_GREY, Ink.BLACK)


def print_capitals(session: WorldSession) -> Flow:
    atlas = session.atlas
    lines, what = printout.lines(atlas), f"All {len(atlas.capitals)} capitals"
    where = session.console.disk.export_file(printout.file_name(atlas), "\n".join([*lines, ""]))
    yield Printer(session, "PRINT THE CAPITALS", lines, what, where)


def print_worksheet(session: WorldSession, title: str, questions: Sequence[RoundQuestion]) -> Flow:
    """The answers stay off the screen, as the round may still be in play."""
    sheet, answers = printout.worksheet(title, questions)
    where = session.console.disk.export_file(printout.WORKSHEET, "\n".join([*sheet, *answers, ""]))
    shown = [line.removeprefix(printout.NEW_PAGE) for line in sheet]
    yield Printer(session, "PRINT A WORKSHEET", shown, "The worksheet and its answers", where)


class Printer(TextPage[str]):
    """It says that `what` went to `where`, or that nothing did."""

    enter_label = "OK"

    def __init__(
        self, session: WorldSession, title: str, lines: list[str], what: str, where: str | None
    ) -> None:
        super().__init__(session, title)
        self._lines = lines if where else []
        self._frames = 0
        news = f"{what} went to {where}" if where else "Nothing could be printed."
        self._news = wrap(news, layout.PAPER.w)
        self.words.append(verbatim(news))
        self.pause()

    @property
    def _printed(self) -> int:
        return min(self._frames // _FRAMES_A_LINE, len(self._lines))

    def tick(self) -> None:
        before = self._printed
        self._frames += 1
        if self._printed != before:
            self.console.sound.play("world/printer")
            self.console.animate()

    def draw(self) -> None:
        super().draw()
        screen, paper = self.screen, layout.PAPER
        # A message of more than two lines shortens the paper.
        platen = max(paper.y, paper.bottom - max(0, len(self._news) - 2))
        for row, number in zip(range(platen - 1, 0, -1), range(self._printed)[::-1], strict=False):
            screen.write(paper.x, row, "•│".ljust(paper.w - 2) + "│•", _MARGINS)
            text = f"  {self._lines[number]}".ljust(paper.w - 4)
            screen.write(paper.x + 2, row, text, _BARS[number // 2 % 2])
        screen.write(paper.x - 1, platen, "▓" * (paper.w + 2), _PLATEN)
        head = paper.x + 4 + self._printed * 23 % (paper.w - 12)
        screen.write(head, platen, "▐██▌", _PLATEN._replace(ink=Ink.WHITE, mono=Mda.BRIGHT))
        for row, line in zip(range(platen + 1, layout.PROMPT_ROW - 1), self._news, strict=False):
            screen.write(paper.x, row, line, MARKED)
