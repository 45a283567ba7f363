"""The screen of the long-run average, with a chart beside the range of the manual's author."""

from cart.games.poker.long_run import AUTHORS_RANGE, RECENT, average
from cart.games.poker.saves import HIGH_SCORES
from cart.games.poker.screens import layout, styles
from cart.games.poker.screens.card_screen import CardScreen
from cart.games.poker.screens.page import Page, key_bar
from cart.games.poker.screens.session import PokerSession
from cart.ui.commands import Command
from cart.ui.scene import Description

_LOW, _HIGH = AUTHORS_RANGE
_ROW_POINTS = 15  # so the author's range is two rows
_TOP = _HIGH + 4 * _ROW_POINTS
_WIDEST_BAR = 4

_AUTHOR = f"Robert Gellman, who wrote the game, averaged {{{_LOW} to {_HIGH}}}."
_EMPTY = f"The average counts every standard hand that you add to {HIGH_SCORES.name}."


class LongRunPage(Page[None]):
    closes_on_escape = True

    def __init__(self, session: PokerSession) -> None:
        super().__init__(session)
        run = session.scores.long_run
        points, self._trend = run.points, run.trend(layout.CHART.w)
        hands = f"{len(points)} hand{'s' * (len(points) > 1)}"
        self._figures = f"You average {{{average(points)}}} over {hands}." if points else ""
        if len(points) > RECENT:
            first, last = average(points[:RECENT]), average(points[-RECENT:])
            self._figures += f" First ten: {{{first}}}. Last ten: {{{last}}}."

    def commands(self) -> list[Command]:
        back = Command("enter", "Back", self.dismiss, "Go back")
        return [*key_bar(back), back._replace(area=layout.ABOVE_KEY_BAR)]

    def describe(self) -> Description:
        return Description("Your long-run average", f"{self._figures or _EMPTY}\n{_AUTHOR}")

    def draw(self) -> None:
        super().draw()
        self.screen.centre(1, "♠ ♥   T H E   L O N G   R U N   ♦ ♣", styles.FELT_GOLD)
        self.screen.part(layout.LONG_RUN, _draw_chart, self._figures or _EMPTY, self._trend)
        self.prompt(f"{_AUTHOR} {self.way_back}")


def _draw_chart(screen: CardScreen, figures: str, trend: list[float]) -> None:
    """Bars of half rows. The author's range is a shaded band behind them."""
    area, chart = layout.LONG_RUN, layout.CHART
    screen.plate(area)
    screen.prose(area._replace(x=area.x + 2, y=area.y + 2), figures)
    columns = range(min(chart.w, len(trend) * _WIDEST_BAR))
    heights = [trend[column * len(trend) // len(columns)] for column in columns]
    for row in range(chart.y, chart.bottom):
        top = _TOP - (row - chart.y) * _ROW_POINTS
        foot = top - _ROW_POINTS
        is_band = _LOW <= foot < _HIGH
        label = f"{foot}_│" if (foot - _LOW) % (_HIGH - _LOW) == 0 else "│"
        screen.write(chart.x - len(label), row, label, styles.FAINT)
        screen.write(chart.x, row, "░" * chart.w * is_band, styles.BAND)
        if is_band:
            screen.write(
                chart.right + 1, row, "Gellman" if top == _HIGH else f"{_LOW}-{_HIGH}", styles.FAINT
            )
        for at, score in enumerate(heights, chart.x):
            halves = round(2 * (score - foot) / _ROW_POINTS)
            if halves > 0 or row == chart.bottom - 1:
                screen.write(at, row, "█" if halves > 1 else "▄", styles.GOLD)
    caption = " Your recent average, from your first hand to your last " * bool(trend)
    screen.write(chart.x - 1, chart.bottom, "└" + caption.center(chart.w, "─"), styles.FAINT)
