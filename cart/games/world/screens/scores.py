"""The pages of results: a player's ten best sittings, and what one sitting missed."""

from datetime import date

from cart.games.world.atlas import Capital
from cart.games.world.quiz import Sitting
from cart.games.world.record import percent
from cart.games.world.screens import layout
from cart.games.world.screens.asking import is_end
from cart.games.world.screens.page import FAINT, GOOD, MARKED, STRONG, Page, cells, cut
from cart.games.world.screens.player import Player
from cart.games.world.screens.study import look_at
from cart.ui.console import Console
from cart.ui.scene import Flow

_WIDTH = 70
_BAR = 10
_NO_FILE = "You have no score file, so no record will be kept."


def _tally(correct: int, attempts: int) -> str:
    return f"{correct} correct out of {attempts} attempts"


def _dated(day: date) -> str:
    return f"on {day.day:02}-{day.month:02}-{day.year:04}"


def scores_page(console: Console, player: Player) -> Page:
    page = Page(console, player.settings, "SCORES")
    x, y = layout.SCORES
    page.put_verbatim(x, y - 3, player.name)
    page.put(x, y - 2, "*" * _WIDTH, MARKED)
    best = player.record.best(player.settings.era)

    def line(row: int, text: str, correct: int, attempts: int) -> None:
        share = percent(correct, attempts)
        page.put(x, row, text, STRONG)
        page.put(x + _WIDTH - _BAR - 12, row, f"{{{share:3}}} percent")
        page.put(x + _WIDTH - _BAR, row, "·" * _BAR, FAINT)
        page.put(x + _WIDTH - _BAR, row, "■" * (share * _BAR // 100), GOOD)

    for row, score in enumerate(best, y):
        text = f"{_tally(score.correct, score.attempts)} {_dated(score.day)}"
        line(row, text, score.correct, score.attempts)
    if best:
        correct, attempts = sum(s.correct for s in best), sum(s.attempts for s in best)
        page.put(x, y + len(best), "─" * _WIDTH, FAINT)
        line(y + len(best) + 1, f"In all, {_tally(correct, attempts)}", correct, attempts)
    else:
        page.put(x, y, f"{_tally(0, 0)} {_dated(console.today)}", STRONG)
        page.put(x, y + 2, "Your ten best sittings will be listed here.")
    if not player.has_file:
        page.put(x + _WIDTH - len(_NO_FILE), y - 3, _NO_FILE)
    page.adorn_below(y + len(best) + 2)
    return page.pause()


def review(console: Console, player: Player, sitting: Sitting) -> Flow:
    """The score, and the capitals that were missed. Choosing one shows its map again."""
    places = list(cells(layout.MISSED_LIST, layout.MISSED_COLUMNS))
    first = 0
    while sitting.attempts and first < max(len(sitting.missed), 1):
        shown = sitting.missed[first : first + len(places)]
        page = _review_page(console, player, sitting, shown)
        for number, (capital, place) in enumerate(zip(shown, places, strict=False)):
            page.offer(place, " " + cut(capital.name, place.w - 2), str(number), STRONG)
        if not (picked := (yield page.pause())):
            first += len(places)
        elif is_end((yield look_at(console, player, shown[int(picked)]))):
            return


def _review_page(console: Console, player: Player, sitting: Sitting, shown: list[Capital]) -> Page:
    page = Page(console, player.settings, "THIS SITTING")
    share = percent(sitting.correct, sitting.attempts)
    result = f"{{{_tally(sitting.correct, sitting.attempts)}}}, {share} percent"
    numbers = [score.sitting for score in player.record.best(player.settings.era)]
    if sitting.number in numbers and len(numbers) > 1:
        result += f": number {numbers.index(sitting.number) + 1} of your best"
    page.centre(2, result, STRONG)
    if shown:
        missed = f"You missed these {len(sitting.missed)}." if shown[1:] else "You missed this one."
        page.centre(4, f"{missed} Click a name, or use the arrows, to see its map.")
    else:
        page.centre(6, "*  You did not miss a single one!  *", GOOD)
    page.adorn_below(layout.MISSED_LIST.y + len(shown))
    return page
