"""The screen of the daily and all-time high scores."""

from cart.core.geometry import Rect
from cart.games.poker.records import PLACES, Table
from cart.games.poker.saves import HIGH_SCORES
from cart.games.poker.screens import layout, styles
from cart.games.poker.screens.long_run import LongRunPage
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.commands import Command
from cart.ui.scene import Description

_DEAL_WIDTH = 9
_NOTES = (
    "{*} marks a hand played in hidden mode.",
    "Replays, hints, undos and other point tables keep a hand out.",
)


class HighScores(Page[None]):
    closes_on_escape = True

    def __init__(self, session: PokerSession, lowball: bool) -> None:
        super().__init__(session)
        self._lowball = lowball
        session.scores.read()

    def commands(self) -> list[Command]:
        other = "High" if self._lowball else "Lowball"
        back = Command("enter", "Back", self.dismiss, "Go back")
        bar = key_bar(
            back,
            Command(
                "a",
                "Average",
                lambda: LongRunPage(self.session).ask(),
                "Your long-run average, with a chart",
            ),
            Command("l", other, self._switch, f"The {other.lower()} tables"),
        )
        return [*bar, back._replace(area=layout.ABOVE_KEY_BAR)]

    def describe(self) -> Description:
        text = [self._filing_note]
        for heading, table in self._tables:
            text.append(f"{{{heading}}}" + ": no scores yet." * (not table))
            text += [
                f"{place}. {{{it.score}}}{', hidden' * it.hidden}, {it.day}, deal {it.deal}"
                for place, it in enumerate(table, 1)
            ]
        heading = "Lowball scores" if self._lowball else "High scores"
        return Description(heading, "\n".join([*text, _NOTES[1]]).strip())

    def draw(self) -> None:
        super().draw()
        title = "L O W B A L L" if self._lowball else "H I G H   S C O R E S"
        self.screen.centre(1, f"♠ ♥   {title}   ♦ ♣", styles.FELT_GOLD)
        for area, (heading, table) in zip(layout.SCORE_TABLES, self._tables, strict=True):
            self._draw_table(area, heading.upper(), table)
        for row, note in enumerate(_NOTES, layout.SCORE_TABLES[0].bottom + 1):
            self.screen.caption(layout.FELT, row, note)
        self.prompt(self._filing_note or self.way_back)

    @property
    def _tables(self) -> list[tuple[str, Table]]:
        tables = self.session.scores.records.tables(self._lowball)
        return [("Today", tables.on(self.console.today)), ("All time", tables.all_time)]

    @property
    def _filing_note(self) -> str:
        scores, name = self.session.scores, HIGH_SCORES.name
        if scores.answer is False:
            way_out = " Options can change that." * self.session.is_quick
            return f"These scores are not being added to {name}.{way_out}"
        if scores.unwritten:
            return f"The latest score is not in {name} yet, because of a disk error."
        return f"You will be asked whether to add the latest to {name}." * bool(scores.unanswered)

    def _switch(self) -> None:
        self._lowball = not self._lowball

    def _draw_table(self, area: Rect, heading: str, table: Table) -> None:
        screen, latest = self.screen, self.session.scores.latest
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
