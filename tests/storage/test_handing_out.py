"""Shared results, printouts and photos, the list of the disk's files, and forgetting."""

import shutil
import sys

import pytest

from cart.platform.desktop import clipboard
from cart.storage.disk import Disk
from cart.storage.drives import Drive, FolderDrive
from tests.storage.test_disk import GOOD, NAME, SCORES

DEAL = {"game": "poker", "seed": "12", "quick": "1"}
WHOLE = "I scored 90 ♠\nfloppy89 poker --seed 12 --quick\n"


def test_a_result_goes_to_the_clipboard_with_its_command():
    disk, copied = Disk(Drive(), protected=True), []
    disk.drive.clipboard = lambda text: copied.append(text) or True
    assert disk.share("I scored 90 ♠\n", DEAL) == "Copied to the clipboard."
    assert copied == disk.drive.shared == [WHOLE] and not disk.drive.handed_out


def test_without_a_clipboard_a_result_goes_to_a_file(tmp_path):
    disk = Disk(FolderDrive(tmp_path))
    disk.drive.clipboard = lambda text: False
    disk.share("An earlier one", {"game": "daily", "day": "2026-12-25"})
    assert disk.drive.shared == ["An earlier one\nfloppy89 daily --day 2026-12-25\n"]
    assert disk.share("I scored 90 ♠", DEAL).endswith(f"went to {tmp_path / 'SHARE.TXT'}")
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == [WHOLE]


def test_a_result_that_went_nowhere_is_not_said_to_be_shared():
    disk = Disk(Drive(), protected=True)
    assert disk.share("90", DEAL) == "The disk is write-protected, so SHARE.TXT was not written."
    kiosk = Disk(Drive(), kiosk=True)
    assert "switched off" in kiosk.share("90", DEAL) and kiosk.export_photo(b"png") is None
    assert not kiosk.drive.shared and not kiosk.drive.handed_out and not disk.notices


def test_each_photo_takes_the_next_free_name(tmp_path):
    (tmp_path / "photo001.png").write_bytes(b"mine")
    disk = Disk(FolderDrive(tmp_path))
    assert [disk.export_photo(b"\x89\xff")[-12:] for _ in "ab"] == ["PHOTO002.PNG", "PHOTO003.PNG"]
    assert (tmp_path / "PHOTO003.PNG").read_bytes() == b"\x89\xff"


def test_a_different_file_of_an_exports_name_is_moved_aside(tmp_path):
    (tmp_path / "saves.json").write_text("from the other machine")
    disk = Disk(FolderDrive(tmp_path))
    for _ in range(2):
        disk.export_file("saves.json", "ours")
    files = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert files == {"saves.json": "ours", "saves.old.json": "from the other machine"}


def test_the_disk_lists_its_saves_and_printouts_and_nothing_else_in_the_folder(tmp_path):
    for name in ("scores.hgh", "LIST.TXT", "DIARY.TXT", ".profile"):
        (tmp_path / name).write_bytes(GOOD)
    assert Disk(FolderDrive(tmp_path)).files([SCORES], ["LIST.TXT"]) == {
        "LIST.TXT": GOOD,
        NAME: GOOD,
    }


def test_a_printout_that_went_to_the_downloads_is_still_listed():
    disk = Disk(Drive())
    disk.export_file("LIST.TXT", "Paris")
    assert disk.files([SCORES], ["LIST.TXT"]) == {"LIST.TXT": b"Paris"}


def test_a_protected_disk_forgets_a_visitor():
    disk = Disk(Drive({NAME: GOOD}), protected=True)
    disk.save(SCORES, [7])
    disk.export_file("LIST.TXT", "Paris")
    disk.forget()
    assert disk.files([SCORES], ["LIST.TXT"]) == {NAME: GOOD} and not disk.notices
    assert disk.load(SCORES) == [1, 2]


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for Linux's programs")
@pytest.mark.parametrize("status", [0, 1])
def test_the_clipboard_is_believed_only_if_its_program_succeeds(tmp_path, monkeypatch, status):
    program = tmp_path / "xsel"
    program.write_text(f"#!/bin/sh\n{shutil.which('cat')} >{tmp_path}/got\nexit {status}\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert clipboard.copy(WHOLE) == (status == 0)
    assert (tmp_path / "got").read_text("utf-8") == WHOLE


def test_a_failed_export_leaves_the_earlier_one_under_its_name(tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    disk = Disk(FolderDrive(tmp_path))
    disk.export_file("floppy89-saves.json", "good")
    monkeypatch.setattr("os.fsync", refuse)
    assert disk.export_file("floppy89-saves.json", "newer") is None
    assert {it.name: it.read_text() for it in tmp_path.iterdir()} == {"floppy89-saves.json": "good"}
