"""The table of a player's ten best sittings."""

from datetime import date

from cart.games.world.record import percent
from cart.games.world.screens import layout
from cart.games.world.screens.prompt import verbatim
from cart.games.world.screens.session import WorldSession
from cart.games.world.screens.text_page import FAINT, GOOD, MARKED, STRONG, TextPage, cells
from cart.ui.scene import Flow

_BAR = 12
_NO_FILE = "You have no score file, so no record will be kept."


def tally(correct: int, attempts: int) -> str:
    return f"{correct} correct out of {attempts} attempts"


def _dated(day: date) -> str:
    return f"on {day.day:02}-{day.month:02}-{day.year:04}"


def _result(page: TextPage[str], row: int, text: str, correct: int, attempts: int) -> None:
    """The words, then the percentage in figures and as a bar."""
    share, x = percent(correct, attempts), layout.SCORES.right - _BAR
    page.put(layout.SCORES.x + 4, row, text, STRONG)
    page.put(x - 12, row, f"{{{share:3}}} percent")
    page.put(x, row, "·" * _BAR, FAINT)
    page.put(x, row, "■" * (share * _BAR // 100), GOOD)
    page.words.append(f"{text}: {{{share}}} percent")


def show_scores(session: WorldSession) -> Flow:
    page: TextPage[str] = TextPage(session, "SCORES", headline=session.name)
    page.heading = f"Scores of {verbatim(session.name)}"
    table, best = layout.SCORES, session.record.best(session.settings.era)
    stars = table.x + len(session.name) + 1
    page.put_verbatim(table.x, table.y - 2, session.name)
    page.put(stars, table.y - 2, "*" * (table.right - stars), MARKED)
    for rank, (x, row, width, _) in enumerate(cells(table, 1)):
        if rank < len(best):
            score = best[rank]
            text = f"{tally(score.correct, score.attempts)} {_dated(score.day)}"
            page.put(x, row, f"{rank + 1:2}.", FAINT)
            _result(page, row, text, score.correct, score.attempts)
        else:
            page.put(x, row, f"{rank + 1:2}. " + ("· " * width)[: width - 4], FAINT)
    page.put(table.x, table.bottom, "─" * table.w, FAINT)
    if best:
        correct, attempts = sum(s.correct for s in best), sum(s.attempts for s in best)
        _result(page, table.bottom + 1, f"In all, {tally(correct, attempts)}", correct, attempts)
    else:
        nothing = f"{tally(0, 0)} {_dated(session.console.today)}"
        page.put(table.x + 4, table.y, nothing.ljust(table.w - 4), STRONG)
        page.words.append(nothing)
        page.centre(table.bottom + 1, "Your ten best sittings will be listed here.")
    if warning := session.saving_fault if session.has_file else _NO_FILE:
        page.centre(table.bottom + 2, warning, MARKED)
    yield page.pause()
