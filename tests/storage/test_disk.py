import errno
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from cart.storage.disk import Disk
from cart.storage.drives import LARGEST_FILE, Drive, FolderDrive
from cart.storage.formats import Format
from cart.storage.savefile import encode, is_dos_name
from tests.length import TIMES

NAME = "SCORES.HGH"
SCORES = Format(
    NAME,
    "scores",
    1,
    lambda file: [score.number(0, 999) for score in file["scores"].items(9999)],
    lambda scores: {"scores": scores},
)
GOOD = encode(SCORES, [1, 2])


class FullDrive(Drive):
    def write(self, name, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_save_from_notepad_in_any_letter_case_reads_like_a_clean_one(tmp_path, encoding):
    (tmp_path / "Scores.hgh").write_bytes(GOOD.decode().replace("\n", "\r\n").encode(encoding))
    disk = Disk(FolderDrive(tmp_path))
    assert disk.update(SCORES, lambda old: [*old, 3]) == [1, 2, 3]
    assert [path.name for path in tmp_path.iterdir()] == ["Scores.hgh"]
    assert not disk.notices


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "empty"),
        (GOOD[:-9], "cut short"),
        (b"\x89PNG\xff\xfe", "not text"),
        (b'{"format": "letter"}', "another kind"),
        (b"[]", "another kind"),
        (GOOD.replace(b"2]", b"true]"), "scores[1] is not a whole number"),
        (GOOD.replace(b"2]", b"9" * 9000 + b"]"), "not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (GOOD + b" " * LARGEST_FILE, "larger than 256 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_set_aside_whole_with_a_message(tmp_path, data, reason):
    (tmp_path / NAME).write_bytes(data)
    (tmp_path / f"{NAME}.BAD").write_bytes(b"an earlier one")
    disk = Disk(FolderDrive(tmp_path))
    assert disk.load(SCORES) is None
    disk.save(SCORES, [1, 2])
    (notice,) = disk.notices
    assert reason in notice and f"{NAME}.BAD2" in notice
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert files == {NAME: GOOD, f"{NAME}.BAD": b"an earlier one", f"{NAME}.BAD2": data}


def test_a_newer_file_is_left_alone_and_play_goes_on():
    newer = GOOD.replace(b'"version": 1', b'"version": 2')
    disk = Disk(Drive({NAME: newer}))
    disk.save(SCORES, [5])
    assert disk.load(SCORES) == [5]
    assert disk.drive.files == {NAME: newer}
    assert len(disk.notices) == 1 and "newer" in disk.notices[0]


def test_a_full_disk_gets_one_message_and_play_goes_on():
    disk = Disk(FullDrive({NAME: GOOD}))
    for score in (3, 4):
        disk.update(SCORES, lambda old, score=score: [*old, score])
    assert disk.load(SCORES) == [1, 2, 3, 4]
    assert disk.drive.files == {NAME: GOOD}
    assert len(disk.notices) == 1 and "no space left" in disk.notices[0]


def test_a_folder_that_cannot_be_made_gets_one_message(tmp_path):
    (tmp_path / "file").touch()
    disk = Disk(FolderDrive(tmp_path / "file" / "saves"))
    disk.save(SCORES, [7])
    assert disk.load(SCORES) == [7]
    assert len(disk.notices) == 1


def test_a_read_only_folder_keeps_even_a_bad_file(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    # Not chmod, which root ignores.
    monkeypatch.setattr(FolderDrive, "write", refuse)
    monkeypatch.setattr(FolderDrive, "rename", refuse)
    (tmp_path / NAME).write_bytes(b"{")
    disk = Disk(FolderDrive(tmp_path))
    disk.save(SCORES, [7])
    assert disk.load(SCORES) == [7]
    assert (tmp_path / NAME).read_bytes() == b"{"
    assert len(disk.notices) == 1 and "left alone" in disk.notices[0]


def test_the_write_protect_tab_changes_nothing():
    disk = Disk(Drive({NAME: b"junk"}), protected=True)
    disk.save(SCORES, [7])
    assert disk.export_file("LIST.TXT", "text") is None
    assert (disk.drive.files, disk.drive.handed_out) == ({NAME: b"junk"}, {})


def test_a_file_is_written_only_when_it_changes():
    disk = Disk(FullDrive({NAME: GOOD}))
    disk.save(SCORES, [1, 2])
    assert not disk.notices


@pytest.mark.parametrize(
    "name", ["../A.WNG", "A/B.WNG", "CON.WNG", "LPT1.WNG", "A*.WNG", "NINECHARS.WNG", ".WNG", "A"]
)
def test_unsafe_names_are_no_dos_names(name):
    assert not is_dos_name(name)


def _adding(folder, score, times):
    code = (
        "import sys; from pathlib import Path; from tests.storage.test_disk import *\n"
        "disk = Disk(FolderDrive(Path(sys.argv[1])))\n"
        f"for _ in range({times}): disk.update(SCORES, lambda old: [*(old or []), {score}])"
    )
    return subprocess.Popen([sys.executable, "-c", code, folder])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no lock on a folder")
def test_two_windows_saving_at_once_keep_each_others_scores(tmp_path):
    for window in [_adding(tmp_path, score, 150) for score in (1, 2)]:
        assert window.wait() == 0
    assert sorted(Disk(FolderDrive(tmp_path)).load(SCORES)) == [1] * 150 + [2] * 150


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_during_a_save_leaves_the_old_file_or_the_new_one(tmp_path):
    versions = [encode(SCORES, [score] * 5000) for score in (111, 222)]
    drive, rng, seen = FolderDrive(tmp_path), random.Random(1), set()
    drive.write(NAME, versions[0])
    for _ in range(70 * TIMES):
        started, starting = os.pipe()
        if (child := os.fork()) == 0:
            with suppress(BaseException):
                os.write(starting, b"!")
                while True:
                    drive.write(NAME, versions[drive.read(NAME) == versions[0]])
            os._exit(1)
        os.read(started, 1)
        time.sleep(rng.uniform(0, 0.008))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
        os.close(started)
        os.close(starting)
        seen.add(drive.read(NAME))
    assert seen == set(versions)
    assert Disk(drive).names(SCORES) == [NAME]
    FolderDrive(tmp_path).write(NAME, GOOD)
    assert [path.name for path in tmp_path.iterdir()] == [NAME]


def test_a_file_that_goes_bad_between_two_saves_is_still_kept():
    disk = Disk(Drive())
    disk.save(SCORES, [1])
    disk.drive.write(NAME, b"a slip of the hand")
    disk.save(SCORES, [1, 2])
    assert disk.drive.files == {NAME: GOOD, f"{NAME}.BAD": b"a slip of the hand"}
