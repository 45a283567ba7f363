"""The day's layout. `python -m tools.pool.layouts` checks the whole book."""

import hashlib
from dataclasses import replace
from datetime import date, timedelta

import pytest

from cart.core import assets
from cart.games.pool.physics.cue import FULL
from cart.games.pool.physics.fixed import swing
from cart.games.pool.rules import daily
from cart.games.pool.rules.position import Ending
from cart.games.pool.screens import PROGRAM, layout
from cart.games.pool.screens.aiming import Aiming
from cart.games.pool.screens.daily import DayResult, medal_for
from cart.games.pool.screens.placing import Placing
from cart.games.pool.screens.rolling import Rolling
from cart.ui.program import Medal
from tests.games.pool.player import Player
from tools.pool import layouts, medals

DAY = date(2027, 1, 2)
TEN_YEARS = [date(2026, 12, 25) + timedelta(days) for days in range(3653)]
SAMPLES = {
    "1989-09-16": (
        "-3 27 -127 -56 -44 -24 28 53 111 3 "
        "| 8527 72 top | 3457 36 top | 821 60 top | 12744 36 centre"
    ),
    "2026-12-25": (
        "20 26 -77 58 -117 -37 94 45 -34 45 "
        "| 8120 60 top | 5720 48 centre | 872 48 top | 1207 36 centre"
    ),
    "2026-12-26": ("86 -11 -20 16 -29 -39 38 -19 | 6660 48 centre | 12690 60 top | 4920 36 centre"),
    "2028-02-29": ("-71 -32 44 -36 -20 -50 38 48 | 13834 72 bottom | 338 60 top | 9019 36 centre"),
    "2036-12-31": ("78 -14 9 1 -41 32 -128 48 | 6351 60 centre | 10324 72 top | 819 48 centre"),
}


class Attempt:
    def __init__(self, day, moves=()):
        self.day, self.moves, self.result = day, tuple(moves), None

    def add(self, move):
        self.moves += (move,)

    def finish(self, result):
        self.result = result


def playing(attempt):
    player = Player()
    player.console.leave_game()
    player.console.start_game(PROGRAM, lambda: PROGRAM.daily.play(player.console, attempt))
    return player


def enter(player, stroke):
    """With the keys that turn the aim, an arrow for English, and the slider."""
    arrow = {"CENTRE": "home", "TOP": "up", "BOTTOM": "down"}[stroke.english.name]
    turn = swing(player.top.cue.aim.heading, stroke.heading)
    for keys, steps in ("[]", 80), (",.", 4), ("<>", 1):
        presses = abs(turn) // steps
        player.keys(f"{keys[turn < 0]} " * presses)
        turn -= presses * steps * (-1 if turn < 0 else 1)
    return player.keys(arrow).do(f"slider {stroke.power * 100 // FULL} release").settle()


def test_the_book_and_the_days_are_frozen():
    book = "\n".join(assets.lines(daily.BOOK)).encode()
    assert hashlib.sha256(book).hexdigest()[:16] == "0e4369a20b978075"
    assert {
        day: layouts.line_of(daily.layout_of(date.fromisoformat(day))) for day in SAMPLES
    } == SAMPLES


def test_ten_years_have_no_layout_twice_and_each_has_three_or_four_balls():
    days = list(map(daily.layout_of, TEN_YEARS))
    assert len({each.places for each in days}) == len(days)
    assert {(len(each.places) - 1, len(each.solution)) for each in days} == {(3, 3), (4, 4)}
    assert all(stroke.power % 6 == 0 for each in days for stroke in each.solution)


def test_the_solutions_of_a_sample_of_days_reach_par_and_forgive_a_slip():
    for day in (date.min, date.max, *TEN_YEARS[::61]):
        assert layouts.is_sound(daily.layout_of(day)), day


def test_the_tool_still_makes_the_books_lines():
    assert [layouts.line_of(layouts.make(n)) for n in range(2)] == assets.lines(daily.BOOK)[:2]


@pytest.mark.parametrize("day", TEN_YEARS[:2])
def test_a_player_enters_the_solution_and_makes_par(day):
    attempt, solution = Attempt(day), daily.layout_of(day).solution
    player = playing(attempt)
    par = len(solution)
    assert player.sees(f"Clear the table in {par} strokes")
    for stroke in solution:
        enter(player, stroke)
    assert attempt.result == (f"{par} strokes, par {par}", "+" * par, Medal.GOLD)
    assert player.sees("Level par: gold medal")
    assert not player.keys("enter").console.program and not player.drive.files


@pytest.mark.parametrize(
    ("over", "medal"), [(-1, "GOLD"), (1, "SILVER"), (2, "BRONZE"), (6, "BRONZE")]
)
def test_a_cleared_table_earns_a_medal_by_its_strokes_over_par(over, medal):
    game = daily.layout_of(DAY).game()
    game.position = replace(game.position, balls={}, strokes=game.setup.par + over)
    assert medal_for(game) is Medal[medal]


def test_a_fair_player_earns_a_medal_on_most_days_and_seldom_gold():
    assert medals.is_calibrated(medals.medals(medals.PLAYERS["fair"], days=30))


def test_a_stroke_counts_from_the_strike_and_a_restart_goes_on_from_it():
    attempt = Attempt(DAY)
    player = playing(attempt).keys("g + enter").wait_for(Rolling)
    assert len(attempt.moves) == 1
    assert playing(Attempt(DAY, attempt.moves)).position == player.settle().position
    assert not player.drive.files


def test_a_scratch_costs_a_stroke_and_the_qball_is_saved_where_it_was_set():
    attempt = Attempt(DAY)
    player = playing(attempt)
    for corner in (
        (layout.CLOTH.x + 3, layout.CLOTH.y + 3),
        (layout.CLOTH.x + 3, layout.CLOTH.bottom - 4),
    ):
        if isinstance(player.top, Aiming):
            player.point(corner).do("slider 45 release").settle()
    assert isinstance(player.top, Placing)
    player.keys("up right enter").shoot(3)
    game = daily.replayed(DAY, attempt.moves)
    assert game.position == player.position and daily.marks(game).endswith("--")


def test_there_is_no_hint_undo_restart_or_favour():
    attempt = Attempt(DAY)
    player = playing(attempt).shoot(3)
    position = player.position
    for key in ("h", "a", "shift+q", "1", "b", "q", "r", "p"):
        assert player.keys(key).sees("with no help"), key
    player.click(layout.SCORES[0].centre, "right")
    assert not player.keys("m").sees("Hint")
    assert player.keys("esc i y t").sees("every stroke stands")
    assert player.keys("k").position == position


def test_it_ends_after_ten_strokes_even_if_the_last_was_never_seen():
    attempt = Attempt(DAY, [f"{7200 * (n % 2)} 1 centre" for n in range(12)])
    player = playing(attempt)
    par = player.session.game.setup.par
    assert isinstance(player.top, DayResult) and player.position.ending is Ending.OUT_OF_STROKES
    assert attempt.result == (f"{par} balls left, par {par}", "-" * 10, Medal.NONE)
    assert player.sees(f"0 balls down, {par} left") and not player.sees("P-2")


@pytest.mark.parametrize("move", ["", "x", "1 2", "0 0 top", "-1 5 top", "0 5 masse", "½ 5 top"])
def test_a_damaged_move_is_passed_over(move):
    assert daily.replayed(DAY, [move, "0 1 top"]).position.strokes == 1


def test_the_hustlers_solution_plays_to_the_end():
    player = Player()
    player.console.leave_game()
    player.console.start_game(PROGRAM, lambda: PROGRAM.daily.solution(player.console, DAY))
    for _ in daily.layout_of(DAY).solution:
        player.settle()
    assert player.sees("The Hustler's way") and player.sees("Level par")
    assert not player.drive.files
