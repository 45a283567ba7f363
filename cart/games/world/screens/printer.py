"""Print the Capitals: the list goes to a text file, while a printer chatters on the screen."""

from cart.core.geometry import Rect
from cart.games.world import printout
from cart.games.world.screens import layout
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
    lines = printout.lines(session.atlas)
    where = session.console.disk.export_file(
        printout.file_name(session.atlas), "\n".join(lines) + "\n"
    )
    yield Printer(session, lines if where else [], where)


class Printer(TextPage[str]):
    def __init__(self, session: WorldSession, lines: list[str], where: str | None) -> None:
        super().__init__(session, "PRINT THE CAPITALS")
        self._lines = lines
        self._frames = 0
        count = len(session.atlas.capitals)
        news = f"All {count} capitals went to {where}" if where else "Nothing could be printed."
        self._news = wrap(news, layout.PAPER.w)
        self.pause()
        self.focus = Rect(
            layout.PAPER.x, layout.PAPER.centre.y, layout.CLOSE_UP.x, layout.CLOSE_UP.y
        )

    @property
    def _printed(self) -> int:
        return min(self._frames // _FRAMES_A_LINE, len(self._lines))

    def tick(self) -> None:
        before = self._printed
        self._frames += 1
        if self._printed != before:
            self.console.sound.play("world/printer")
            self.redraw()

    def draw(self) -> None:
        super().draw()
        screen, paper = self.screen, layout.PAPER
        # A long path takes its room from the paper.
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
