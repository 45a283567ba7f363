import re

from cart.games.roulette.bets import BETS, RED, WHEEL
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.screens.wagers import Wagers
from tests.games.roulette.player import Player


def test_the_figures():
    player = Player()
    for number in "1", "1", "20", "00":
        player.table.clear_all()
        player.table.place(RED, 500)
        player.table.settle(number)
        player.table.reopen()
    text = re.sub(" +", " ", player.do("key c").text)
    for line in (
        "00 20 1 1",
        "RED/BLACK 50.0% 25.0% WON $1,000",
        "ODD/EVEN 50.0% 25.0% LOST $1,000",
        "HIGH/LOW 25.0% 50.0%",
        "DOZENS 50.0% 25.0% 0.0% NET $0",
        "COLUMNS 50.0% 25.0% 0.0% EXPECTED -$105",
        "ZEROS 25.0%",
        "WAGERED $2,000",
    ):
        assert line in text


def test_no_text_collides_however_long_and_rich_the_game():
    player = Player()
    table = player.table
    table.history.won = table.history.wagered = 987_654_321_000
    table.history.hits = dict.fromkeys(WHEEL, 30_000)
    for spin in range(300):
        table.place(BETS[spin % 161], 100)
        table.settle(WHEEL[spin % 38])
        table.reopen()
    for key in "x", "c":
        boxes = list(player.do(f"key {key}").top.screen.labels)
        assert all(box.x >= 0 and box.right <= 320 for box in boxes)
        assert not [(a, b) for a in boxes for b in boxes if a < b and a.overlaps(b.grown(-1))]


def test_help_leads_through_the_keys_to_the_wagers_and_back():
    player = Player().do("key f1")
    assert "Spin the wheel" in player.text
    assert isinstance(player.do("key enter", "key enter", "click 300 200").top, Wagers)
    assert re.findall(r"(\d+):1", player.text) == [
        "35",
        "6",
        "17",
        "5",
        "11",
        "2",
        "11",
        "2",
        "8",
        "1",
    ]
    assert isinstance(player.do("key esc").top, Betting)
    assert isinstance(player.do("key f1", "key esc").top, Betting)
