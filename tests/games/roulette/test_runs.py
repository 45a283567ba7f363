from base64 import b64encode
from datetime import date

import pytest

from cart.games.roulette.bets import NAMED
from cart.games.roulette.runs import BANK, KEPT, Run, RunRecord, best
from cart.games.roulette.saves import BEST_RUNS
from cart.games.roulette.screens.betting import Betting
from cart.games.roulette.table import Table
from cart.storage.drives import Drive
from tests.games.roulette.player import Player
from tests.rig import Rig, bundle_of

BROKE = "You broke the bank!"
DAY = date(1989, 9, 16)


def about_to_win(chips=3, **options):
    """Seed 7's first number is 19, and each $500 chip on it wins $17,500."""
    player = Player(seed=7, **options).do("key 5")
    for _ in range(chips):
        player.tap("Straight 19")
    return player


def peaks(player):
    return [record.peak for record in Player(drive=player.drive).console.disk.load(BEST_RUNS)]


@pytest.mark.parametrize(("won", "is_broken"), [(BANK - 1, False), (BANK, True)])
def test_the_bank_breaks_when_all_of_it_is_won(won, is_broken):
    run = Run().after_spin(10_000 + won)
    assert (run.is_uncelebrated, run.bank(10_000 + won)) == (is_broken, BANK - won)


def test_a_run_keeps_its_peak_and_ends_with_a_refill():
    table = Table()
    for number in "1", "2", "2":
        table.clear_all()
        table.place(NAMED["Red"], 100)
        table.settle(number)
        table.reopen()
    assert (table.run, table.run.bank(table.bankroll)) == (Run(10_100, 3, 1), BANK + 100)
    table.refill()
    assert table.run == Run()


def test_the_win_is_paid_in_full_and_celebrated_once_and_the_bank_is_filled_again():
    player = about_to_win().do("key s", "wait 600")
    assert player.table.bankroll == 62_500 and "roulette/bank" in player.heard
    assert BROKE in player.text and "$62,500 after 1 spin" in player.text
    player.do("wait 60", "key enter")
    assert BROKE not in player.text and "$47,500" in player.text
    assert BROKE not in Player(drive=player.drive).do("wait 99").text


def test_the_celebration_takes_no_key_for_itself_and_no_haste_hides_it():
    player = about_to_win().skip_spin().do("key w", "key d", "key u", "wait 60")
    assert BROKE in player.text and player.bets == {"Straight 19": (500,) * 3}
    assert player.do("wait 60", "key s").table.history.spins == 2


@pytest.mark.parametrize("frames", [0, 200, 385, 560, 900])
def test_a_reload_at_any_moment_keeps_the_record_and_the_celebration(frames):
    player = about_to_win().do("key s", f"wait {frames}")
    assert peaks(player) == [62_500]
    back = Player(drive=player.drive)
    back.until(lambda: isinstance(back.top, Betting)).until(lambda: BROKE in back.text, 300)
    assert peaks(back.do("key b")) == [62_500] and "THIS RUN" in back.text


def test_a_record_that_was_never_written_is_made_up_before_its_run_ends():
    player = about_to_win(chips=1).skip_spin()
    del player.drive.files["ROULETTE.HGH"]
    assert peaks(Player(drive=player.drive).do("key n", "key y")) == [27_500]


def test_the_same_luck_twice_makes_two_records():
    drive = Drive()
    for _ in range(2):
        player = about_to_win(chips=1, drive=drive).skip_spin().do("key n", "key y")
    assert peaks(player) == [27_500, 27_500]


def test_two_tables_merge_with_each_run_once_at_its_best():
    ours = [RunRecord(key, peak=10_000 + key, spins=5, day=DAY) for key in range(1, KEPT + 1)]
    theirs = [
        RunRecord(3, peak=20_000, spins=9, day=DAY),
        RunRecord(77, peak=10_010, spins=2, day=DAY),
    ]
    merged = BEST_RUNS.merge(best(ours), best(theirs), None)
    assert [record.key for record in merged] == [3, 77, 10, 9, 8, 7, 6, 5, 4, 2]
    assert merged == BEST_RUNS.merge(best(theirs), best(ours), None)


def test_the_largest_figures_fit_the_screen_of_the_best():
    player = Player()
    records = best(RunRecord(key, 10**12 // key**9, 10**7 // key**5, DAY) for key in range(1, 7))
    player.console.disk.save(BEST_RUNS, records)
    boxes = list(player.do("key b").top.screen.labels)
    assert all(box.x >= 0 and box.right <= 320 for box in boxes)
    assert not [(a, b) for a in boxes for b in boxes if a < b and a.overlaps(b.grown(-1))]


def test_under_reduced_motion_the_celebration_is_one_picture():
    player = about_to_win().do("motion reduced").skip_spin().do("wait 160")
    assert BROKE in player.text and len({player.do("wait 7").picture() for _ in range(9)}) == 1


def test_looking_in_a_second_window_writes_nothing():
    first = about_to_win(chips=1).skip_spin()
    second = Player(drive=first.drive)
    for _ in range(5):
        first.skip_spin()
    files = dict(first.drive.files)
    assert "$27,500" in second.do("key b").text
    second.do("key enter", "key c", "key enter", "key v", "key enter", "key l", "key enter")
    assert first.drive.files == files and second.table.history.spins == 1


def test_a_run_that_has_no_record_yet_is_listed_without_being_written():
    player = about_to_win(chips=1).skip_spin()
    del player.drive.files["ROULETTE.HGH"]
    assert "THIS RUN" in Player(drive=player.drive).do("key b").text
    assert "ROULETTE.HGH" not in player.drive.files


@pytest.mark.parametrize("key", ["s", "w", "enter"])
def test_a_move_in_a_stale_window_takes_up_the_newer_table(key):
    first = about_to_win(chips=1)
    second = Player(seed=7, drive=first.drive).do("key up")
    for _ in range(5):
        first.skip_spin()
    files = dict(first.drive.files)
    assert "Another window" in second.do(f"key {key}").text
    assert first.drive.files == files and second.table == first.table
    assert second.skip_spin().saved("ROULETTE.SAV")["steps"] == 6


class NoRoomForRecords(Drive):
    is_full = True

    def write(self, name, data):
        if self.is_full and name == "ROULETTE.HGH":
            raise OSError(28, "No space left on device")
        super().write(name, data)


def test_a_run_whose_record_cannot_be_written_is_not_ended_without_a_question():
    drive = NoRoomForRecords()
    player = about_to_win(chips=1, drive=drive).skip_spin().do("key n", "key y")
    assert "record may be lost" in player.top.text
    assert player.do("key enter").table.bankroll == 27_500
    drive.is_full = False
    assert peaks(Player(drive=drive).do("key n", "key y")) == [27_500]


def test_a_disk_that_saves_nothing_asks_no_such_question():
    player = about_to_win(chips=1, no_save=True).skip_spin().do("key n", "key y")
    assert player.table.bankroll == 10_000


def test_an_import_says_that_it_replaces_the_table_and_keeps_the_best_runs_of_both():
    ours, theirs = about_to_win(chips=1).skip_spin(), Player(seed=8).drag(5, "Red").drag(5, "Even")
    theirs.console.disk.save(BEST_RUNS, (RunRecord(key=1, peak=11_000, spins=3, day=DAY),))
    files = {name: theirs.drive.read(name) for name in ("ROULETTE.SAV", "ROULETTE.HGH")}
    menu = Rig(drive=ours.drive).do("key esc", f"drop {b64encode(bundle_of(files)).decode()}")
    assert "bankroll, bets and statistics" in menu.top.describe().text
    menu.do("choose 1")
    assert Player(drive=ours.drive).table == theirs.table and peaks(ours) == [27_500, 11_000]
