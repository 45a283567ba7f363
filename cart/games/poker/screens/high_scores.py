"""The screen of the daily and all-time high scores."""

from cart.core.geometry import Rect
from cart.games.poker.records import PLACES, Table
from cart.games.poker.saves import HIGH_SCORES
from cart.games.poker.screens import layout, styles
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.commands import Command

_DEAL_WIDTH = 9


class HighScores(Page[None]):
    closes_on_escape = True

    def __init__(self, session: PokerSession, lowball: bool) -> None:
        super().__init__(session)
        self._lowball = lowball
        session.read_records()

    def commands(self) -> list[Command]:
        other = "High" if self._lowball else "Lowball"
        back = Command("enter", "Back", self.dismiss, "Go back")
        bar = key_bar(Command("l", other, self._switch, f"The {other.lower()} tables"), back)
        return [*bar, back._replace(area=layout.ABOVE_KEY_BAR)]

    def close_up(self) -> Rect:
        return layout.SCORE_TABLES[1]

    def draw(self) -> None:
        super().draw()
        screen, today = self.screen, self.console.today
        tables = self.session.records.tables(self._lowball)
        title = "L O W B A L L" if self._lowball else "H I G H   S C O R E S"
        screen.centre(1, f"♠ ♥   {title}   ♦ ♣", styles.FELT_GOLD)
        self._draw_table(layout.SCORE_TABLES[0], "TODAY", tables.on(today))
        self._draw_table(layout.SCORE_TABLES[1], "ALL TIME", tables.all_time)
        notes = (
            "{*} marks a hand played in hidden mode.",
            "Replays, hints, undos and other point tables keep a hand out.",
        )
        for row, note in enumerate(notes, layout.SCORE_TABLES[0].bottom + 1):
            screen.caption(layout.FELT, row, note)
        if self.session.keeps_scores is False:
            self.prompt(f"This sitting's scores are not being added to {HIGH_SCORES.name}.")
        elif self.session.unfiled:
            self.prompt(f"You will be asked whether to add the latest to {HIGH_SCORES.name}.")
        else:
            self.prompt("{Tap} to go back." if self.console.touch else "{Enter} goes back.")

    def _switch(self) -> None:
        self._lowball = not self._lowball

    def _draw_table(self, area: Rect, heading: str, table: Table) -> None:
        screen, latest = self.screen, self.session.latest
        screen.plate(area, heading)
        screen.spread(area, area.y + 3, "    Score   Date", "Deal ", styles.FAINT)
        for place in range(PLACES):
            left, right, style = f"{place + 1:2}.     -", "", styles.FAINT
            if place < len(table):
                entry = table[place]
                mark, day = "*" if entry.hidden else " ", entry.day.isoformat()
                left, right = f"{place + 1:2}. {entry.score:5}{mark}  {day}", str(entry.deal)
                if len(right) > _DEAL_WIDTH:
                    right = right[: _DEAL_WIDTH - 3] + "..."
                style = styles.CHOSEN if entry == latest else styles.TEXT if place else styles.GOLD
            screen.spread(area, area.y + 4 + place, left, right + " ", style)
