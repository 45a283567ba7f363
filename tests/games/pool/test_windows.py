"""Two windows on one disk, imports and failed writes: nothing that was earned is lost."""

import errno

import pytest

from cart.core.events import Drop
from cart.games.pool import saves
from cart.games.pool.screens.rolling import Rolling
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.storage.savefile import encode
from tests.games.pool.player import TWO_LEFT, Player
from tests.games.pool.test_quick import on_the_nine, win
from tests.rig import ROOT, bundle_of
from tests.samples import FOLDER

NEWER = "Another window"


def quick_save(drive):
    return Disk(drive).load(saves.QUICK)


def imported(player, bundle):
    """Returns the question that was answered with Yes."""
    player.feed([[Drop(bundle)]]).until(lambda: player.sees("Yes, import"))
    question = " ".join(player.text.split())
    player.keys("y").do("wait 5")
    return question


@pytest.mark.parametrize("files", ["none", "d79c8f6", "current"])
@pytest.mark.parametrize(
    "look",
    ["", "c 3 esc", "f3 v enter s enter m esc h n f1 esc tab", "c r f1 esc"],
)
def test_opening_and_looking_write_nothing(files, look):
    before = {path.name: path.read_bytes() for path in (FOLDER / files).glob("POOL.*")}
    assert Player(drive=Drive(dict(before))).keys(look).drive.files == before


def test_resuming_a_game_and_watching_its_replay_write_nothing():
    drive = Player(drive=Player.facing(TWO_LEFT).shoot(5).drive).keys("c 2 enter").drive
    before = dict(drive.files)
    assert Player(drive=drive).keys("c o i y").settle().keys("k").drive.files == before


@pytest.mark.parametrize("move", ["key g", "slider 50 release", "key shift+q\nkey y"])
def test_a_stale_quick_play_takes_up_the_newer_one(move):
    first = on_the_nine(11, scores=(6, 2))
    stale = Player(drive=first.drive, quick=True)
    newer = dict(win(first).drive.files)
    assert stale.do(move, "wait 10").sees(NEWER) and stale.drive.files == newer
    assert (stale.session.game.setup.level, stale.position.scores) == (12, (7, 2))


def test_a_quick_play_that_began_on_an_empty_disk_does_not_wipe_a_later_career():
    stale = Player(quick=True)
    stale.drive.files.update(on_the_nine(12, scores=(7, 2)).drive.files)
    assert stale.keys("g").position.scores == quick_save(stale.drive).game.position.scores == (7, 2)


@pytest.mark.parametrize("move", ["+ enter", "p +", "3 y", "shift+q y"])
def test_a_stale_game_does_not_roll_the_saved_one_back(move):
    first = Player.facing(TWO_LEFT)
    stale = Player(drive=first.drive).keys("r")
    newer = dict(first.shoot(5).drive.files)
    assert stale.keys(move).do("wait 10").sees(NEWER) and stale.drive.files == newer
    assert stale.keys("r").position == first.position


def test_a_stale_lag_does_not_undo_the_other_windows_attempt():
    first = Player().keys("c 2 enter enter")
    stale = Player(drive=first.drive).keys("r")
    newer = dict(first.keys("enter + enter").wait_for(Rolling).drive.files)
    assert stale.keys("enter - enter").do("wait 10").sees(NEWER) and stale.drive.files == newer


def test_a_first_stroke_leaves_the_lag_that_another_window_has_begun():
    first = Player(drive=Player.facing(TWO_LEFT).drive).keys("c 1 9 enter")
    Player(drive=first.drive).keys("c 2").do("type Ann", "key enter")
    assert not first.shoot(100).sees(NEWER)
    assert first.saved("POOL.NEW")["lag"]["names"][0] == "ANN"
    assert first.saved("POOL.SAV")["game"]["position"]["strokes"] == 1


def test_each_window_changes_only_the_option_that_it_switched():
    first = Player.facing(TWO_LEFT)
    second = Player(drive=first.drive).keys("v")
    assert not first.keys("g").sees(NEWER) and not second.keys("s").sees(NEWER)
    assert Disk(first.drive).load(saves.OPTIONS) == saves.PoolOptions(False, False, True)


def test_a_new_game_stays_in_its_file_until_the_saved_games_file_is_written(monkeypatch):
    player = Player(drive=Player.facing(TWO_LEFT).drive).keys("c 1 9 enter")
    before, write = dict(player.drive.files), player.drive.write

    def full(name, data):
        if name == "POOL.SAV":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(name, data)

    monkeypatch.setattr(player.drive, "write", full)
    assert player.shoot(100).drive.files["POOL.SAV"] == before["POOL.SAV"]
    assert Player(drive=Drive(dict(player.drive.files))).keys("r").position == player.position
    monkeypatch.undo()
    player.console.disk.retry()
    assert not Player(drive=player.drive).keys("c").sees("Other game")
    player.keys("p + d")
    assert player.saved("POOL.SAV")["game"]["position"]["strokes"] == 1
    assert player.saved("POOL.NEW")["game"] is None


def test_an_import_with_fewer_wins_leaves_the_rack_and_the_tally():
    player = on_the_nine(5, scores=(3, 0))
    before = quick_save(player.drive)
    question = imported(player, (ROOT / "tests/fixtures/import-quick.json").read_bytes())
    assert "Nothing of yours is replaced" in question and quick_save(player.drive) == before


def test_an_import_with_more_wins_says_what_it_replaces_and_keeps_every_beaten_rival():
    player, theirs = win(on_the_nine(1)), quick_save(win(on_the_nine(7, scores=(5, 0))).drive)
    question = imported(player, bundle_of({"POOL.QCK": encode(saves.QUICK, theirs)}))
    assert "quick-play rack and tally" in question
    assert quick_save(player.drive) == theirs._replace(beaten={1, 7})
