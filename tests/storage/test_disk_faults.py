"""A drive that fails for a while, two windows on it, and files that are more than plain."""

import errno
import os
import random
import stat
import sys
from dataclasses import replace

import pytest

from cart.core.options import Options
from cart.games.world.record import Record
from cart.games.world.saves import PLAYER
from cart.launch import Run, prepare
from cart.machine.sound import Sound
from cart.storage.disk import Disk
from cart.storage.drives import Drive, FolderDrive
from cart.storage.formats import merged_rows
from cart.storage.savefile import encode
from cart.storage.store import StaleSave
from tests.games.world.player import answer, at_control, enter
from tests.storage.test_disk import GOOD, NAME
from tests.storage.test_disk import SCORES as REPLACED

MERGED = replace(REPLACED, merge=merged_rows)
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such links or modes")


class FlakyDrive(Drive):
    """Drives that are given the same dict are one disk, as two windows see it."""

    def __init__(self, files):
        super().__init__()
        self.files, self.failing = files, set()

    def read(self, name):
        self._try("read")
        return super().read(name)

    def write(self, name, data):
        self._try("write")
        super().write(name, data)

    def _try(self, what):
        if what in self.failing:
            raise OSError(errno.EIO, os.strerror(errno.EIO))


def add(disk, score):
    disk.update(MERGED, lambda old: [*(old or []), score])


def on_file(files):
    return Disk(Drive(files)).load(MERGED)


def test_a_failed_write_does_not_wipe_out_another_windows_answers():
    files = {"ANN.WNG": encode(PLAYER, Record())}
    one = enter(at_control(drive=FlakyDrive(files)), "1")
    other = enter(at_control(drive=FlakyDrive(files), seed=2), "1")
    one.drive.failing.add("write")
    answer(one)
    enter(one, "")
    one.drive.failing.clear()
    for _ in range(20):
        answer(other)
        enter(other, "")
    answer(one)
    saved = one.saved("ANN.WNG")
    assert saved["tutor"]["today"]["turns"] == 22
    assert [row["attempts"] for row in saved["scores"]["today"]] == [20, 2]


@pytest.mark.parametrize("seed", range(20))
def test_every_score_of_three_windows_arrives_once_however_their_drives_fail(seed):
    rng, files = random.Random(seed), {}
    disks = [Disk(FlakyDrive(files)) for _ in range(3)]
    for score in range(60):
        disk = rng.choice(disks)
        disk.drive.failing = {what for what in ("read", "write") if rng.random() < 0.3}
        add(disk, score)
        assert score in disk.load(MERGED)
        rng.choice(disks).retry()
    for disk in disks:
        disk.drive.failing.clear()
        disk.retry()
    assert sorted(on_file(files)) == list(range(60))


def test_a_session_retries_by_itself_and_says_when_the_disk_works_again():
    session = prepare(Run(Options("roulette")), Sound())
    drive = session.cartridge.console.disk.drive = FlakyDrive({})
    drive.failing.add("write")
    session.cartridge.console.disk.save(REPLACED, [1, 2])
    drive.failing.clear()
    for _ in range(7 * 60 + 5):
        session.update([])
    assert drive.files == {NAME: GOOD} and "works again" in session.cartridge.text()


def test_an_unreadable_file_neither_hides_a_later_fault_nor_passes_for_a_mended_one(tmp_path):
    (tmp_path / NAME).mkdir()
    disk = Disk(FolderDrive(tmp_path))
    disk.load(REPLACED)
    disk.save(PLAYER, Record(), "ANN.WNG")
    disk.drive = FlakyDrive({})
    disk.drive.failing.add("write")
    disk.save(PLAYER, Record(), "BOB.WNG")
    assert [notice.partition(":")[0] for notice in disk.notices] == [
        f"{NAME} cannot be read",
        "Disk error",
    ]


def test_a_retry_leaves_a_game_that_another_window_has_saved_since():
    files = {}
    disk = Disk(FlakyDrive(files))
    disk.drive.failing.add("write")
    disk.save(REPLACED, [9])
    assert not disk.is_written(NAME)
    files[NAME] = GOOD
    disk.drive.failing.clear()
    disk.retry()
    assert files == {NAME: GOOD} and disk.is_written(NAME)


def test_a_game_that_began_without_its_save_does_not_write_over_it():
    disk = Disk(FlakyDrive({NAME: GOOD}))
    disk.drive.failing.add("read")
    assert disk.load(REPLACED) is None and disk.trouble(NAME) == "input/output error"
    assert disk.notices[0].startswith(f"{NAME} cannot be read")
    disk.save(REPLACED, [8])
    disk.drive.failing.clear()
    disk.retry()
    with pytest.raises(StaleSave):
        disk.save(REPLACED, [9])
    assert disk.drive.files == {NAME: GOOD} and disk.load(REPLACED) == [1, 2]


def test_a_missing_file_is_told_from_an_unreadable_one(tmp_path):
    disk = Disk(FolderDrive(tmp_path))
    assert disk.load(REPLACED) is None and disk.trouble(NAME) is None
    (tmp_path / NAME).mkdir()
    disk = Disk(FolderDrive(tmp_path))
    assert disk.load(REPLACED) is None and disk.trouble(NAME) == "it is not a file"
    assert disk.names(REPLACED) == [NAME]


@on_posix
def test_a_linked_save_stays_a_link_and_a_private_one_stays_private(tmp_path):
    (real := tmp_path / "elsewhere").write_bytes(GOOD)
    real.chmod(0o600)
    (saves := tmp_path / "saves").mkdir()
    (saves / NAME).symlink_to("../elsewhere")
    add(Disk(FolderDrive(saves)), 3)
    assert (saves / NAME).is_symlink() and real.read_bytes() == encode(MERGED, [1, 2, 3])
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@on_posix
def test_a_link_to_a_drive_that_is_not_mounted_yet_waits_for_it(tmp_path):
    (tmp_path / NAME).symlink_to("stick/scores")
    disk = Disk(FolderDrive(tmp_path))
    add(disk, 3)
    assert "link to nothing" in disk.notices[0]
    (tmp_path / "stick").mkdir()
    (tmp_path / "stick/scores").write_bytes(GOOD)
    disk.retry()
    assert (tmp_path / "stick/scores").read_bytes() == encode(MERGED, [3, 1, 2])
