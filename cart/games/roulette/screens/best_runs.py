"""The screen of the best runs."""

from cart.core.geometry import Point, Rect
from cart.games.roulette.history import OPENING_BANKROLL
from cart.games.roulette.runs import BANK, KEPT, RunRecord, banks_broken
from cart.games.roulette.screens import layout, panels
from cart.games.roulette.screens.felt import PALETTE
from cart.games.roulette.screens.inks import TableInk
from cart.games.roulette.screens.pieces import SMALL, draw_stack
from cart.games.roulette.screens.session import RouletteSession
from cart.games.roulette.table import dollars
from cart.machine.bitmap import Bitmap
from cart.machine.modes import ST_LOW
from cart.machine.palette import lit, unlit
from cart.ui.console import Console
from cart.ui.scene import Description, Skippable

# Each column's right edge.
_PLACE, _PEAK, _SPINS, _DAY, _CHIPS = 24, 104, 146, 216, 228
_ROW, _METER = 13, 76
_MOST_CHIPS = 5
_NOTES = (
    f"The bank holds {dollars(BANK)}. Win it all to break it.",
    "A run lasts until a refill or a new game.",
)
_BAR = panels.KeyBar("{ANY KEY} BACK TO THE TABLE", on_touch=["TAP TO GO BACK TO THE TABLE"])


class BestRuns(Skippable):
    screen: Bitmap
    skip_label = "Back"

    def __init__(self, console: Console, session: RouletteSession) -> None:
        super().__init__(console)
        self.screen = Bitmap(ST_LOW, PALETTE)
        self.records, self._table = session.best_runs(), session.table

    def describe(self) -> Description:
        bank = dollars(self._table.run.bank(self._table.bankroll))
        lines = [self._told(place, record) for place, record in enumerate(self.records, 1)]
        runs = "\n".join(lines) or "No run has made a profit yet."
        goal = f"Win {bank} more to break the bank."
        return Description("Best runs", "\n".join((runs, goal, " ".join(_NOTES))))

    def _told(self, place: int, record: RunRecord) -> str:
        when = "in this run" if record.key == self._table.run.key else f"on {record.day}"
        broken = f" Banks broken: {count}." if (count := banks_broken(record.peak)) else ""
        return f"{place}. {{{dollars(record.peak)}}} at spin {record.spins:,}, {when}.{broken}"

    def draw(self) -> None:
        screen, table, area = self.screen, self._table, layout.RUNS
        bank = dollars(table.run.bank(table.bankroll))
        panels.draw_page(screen, "Best runs", f"{bank} TO BREAK THE BANK", [area])
        for right, heading in (_PEAK, "BANKROLL"), (_SPINS, "SPINS"), (_DAY, "DAY"):
            screen.text(right, area.y + 4, heading, TableInk.MAPLE, font=SMALL, align="right")
        screen.text(_CHIPS, area.y + 4, "BANKS BROKEN", TableInk.MAPLE, font=SMALL)
        screen.line(area.x + 1, area.y + 12, area.right - 2, area.y + 12, TableInk.SLATE)
        for place in range(KEPT):
            row = Rect(area.x + 2, area.y + 15 + place * _ROW, area.w - 4, _ROW)
            self._draw_row(row, place, self.records[place] if place < len(self.records) else None)
        for line, note in enumerate(_NOTES):
            y = area.bottom + 5 + 9 * line
            screen.text(area.centre.x, y, note.upper(), TableInk.WHITE, font=SMALL, align="centre")
        _BAR.draw(screen, self.console.touch)

    def _draw_row(self, row: Rect, place: int, record: RunRecord | None) -> None:
        screen, y = self.screen, row.y + 3
        is_now = record is not None and record.key == self._table.run.key
        ink = TableInk.BLACK if is_now else TableInk.WHITE if record else TableInk.SILVER
        if is_now:
            screen.fill(row, TableInk.BRASS)
        elif place % 2 == 0:
            screen.fill(row, lit(TableInk.SHADE))
        screen.text(_PLACE, y, str(place + 1), ink, align="right")
        if record is None:
            screen.text(_PEAK, y, "-", ink, align="right")
            return
        panels.draw_figure(screen, Point(_PEAK, y), dollars(record.peak), ink, left=_PLACE + 4)
        panels.draw_figure(screen, Point(_SPINS, y), f"{record.spins:,}", ink, left=_PEAK + 4)
        day = "THIS RUN" if is_now else record.day.isoformat()
        screen.text(_DAY, y + 1, day, ink, font=SMALL, align="right")
        broken = banks_broken(record.peak)
        if not broken:
            self._draw_meter(Rect(_CHIPS, row.y + 3, _METER, 7), record.peak, ink)
        for at in range(broken if broken <= _MOST_CHIPS else 1):
            draw_stack(screen, (500,), Point(_CHIPS + 7 + 16 * at, row.centre.y))
        if broken > _MOST_CHIPS:
            screen.text(_CHIPS + 18, y + 1, f"{broken:,}", ink, font=SMALL)

    def _draw_meter(self, area: Rect, peak: int, ink: int) -> None:
        """How near the run came to breaking the bank."""
        won = (area.w - 2) * (peak - OPENING_BANKROLL) // BANK
        self.screen.fill(area, TableInk.BLACK)
        self.screen.frame(area, ink)
        self.screen.fill(area.grown(-1)._replace(w=max(won, 1)), unlit(TableInk.LIME))
