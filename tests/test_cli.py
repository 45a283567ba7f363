import errno
import os
import struct
import subprocess
import sys

import pytest
from PIL import Image

from cart.cli import main
from tests.rig import ROOT
from tests.samples import CURRENT as SAMPLES

BET = "key 2\nkey enter\nkey enter\n"


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs a script headless, in the temporary folder, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(text, *flags):
        (tmp_path / "script.txt").write_text(text, encoding="utf-8")
        main([*flags, "--script", "script.txt", "--headless"])
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    "words",
    [
        *("chess", "--seed x", "--seed -1", "--monitor pink", "--mut", "--headless", "--out a"),
        *("--script missing.txt", "--data-dir file", "export", "export file/site", "web now"),
        *("--script file --record file", "--record missing/folder/file"),
        *("--quick", "--picture fuzzy", "--day 20261225", "--day 2026-02-30", "--day 0001-01-01"),
        *("poker --day 2026-12-25", "--kiosk --record run.txt", "--script file --quick"),
        *("export site --quick", "export site --runtime file", "export site --data-dir saves"),
        *("--video a.mp4", "--demo --video a.avi", "--demo --video missing/a.gif"),
        "--demo --kiosk --video a.mp4",
        *("--region mars", "poker --region asia", "--questions 0", "--questions x", "pool --point"),
        *("--list missing.txt", "--list file", "--list .", "--capitals xx", "--capitals fr,de"),
        *("--region asia --capitals fr", "--day 2026-12-25 --questions 5"),
        "export site --address https://example.org/caf\udce9",
        *("--script ~bet.txt", "--script .", "--record .", "--script loop --record file"),
        *(f"--{flag} {'x' * 300}" for flag in ("data-dir", "record", "script")),
        f"--script file --out {'x' * 300}",
    ],
    ids=lambda words: ascii(words[:40]),
)
def test_a_wrong_flag_gets_one_line_and_status_2(words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").write_text("wait 1")
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    (line,) = capsys.readouterr().err.splitlines()
    assert stop.value.code == 2 and line.startswith("floppy89: ")
    assert (tmp_path / "file").read_text() == "wait 1"


def test_a_bad_script_line_is_named_before_anything_runs(play, capsys, tmp_path):
    with pytest.raises(SystemExit):
        play("shot first\nkey nonsense\n")
    assert "script.txt: line 2: there is no key called 'nonsense'" in capsys.readouterr().err
    assert not (tmp_path / "first.png").exists()


def test_shots_are_640_by_400_and_text_is_printed(play, tmp_path):
    assert "$10,000" in play("shot table\ntext\n", "roulette", "--out", "new/folder")
    with Image.open(tmp_path / "new/folder/table.png") as shot:
        assert shot.size == (640, 400)


def test_a_photo_is_the_monitors_picture_with_or_without_the_tube(play, tmp_path):
    for picture in ("tube", "sharp"):
        play(f"wait 1\nphoto {picture}", "poker", "--picture", picture, "--record", picture)
    tube, sharp = ((tmp_path / f"{it}.png").read_bytes() for it in ("tube", "sharp"))
    assert struct.unpack(">II", tube[16:24]) == (1280, 960) and tube != sharp
    play((tmp_path / "sharp").read_text(), "--out", "again")
    assert (tmp_path / "again/sharp.png").read_bytes() == sharp


def test_a_script_ends_when_the_player_quits(play):
    assert play("key space\nkey q\ntext\n") == ""


def test_a_script_saves_only_under_data_dir(play, tmp_path):
    play(BET, "roulette")
    play(BET, "roulette", "--data-dir", "protected", "--no-save")
    play(BET, "roulette", "--data-dir", "saves")
    made = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert made == {"script.txt", "saves", "saves/ROULETTE.SAV"}


def test_a_recording_replays_without_the_saves_that_it_began_from(play, tmp_path):
    (saves := tmp_path / "saves").mkdir()
    for name, data in SAMPLES.items():
        (saves / name).write_bytes(data)
    steps = f"{BET}key s\nwait 500\nkey c\nshot chart\ntext\n"
    said = play(steps, "roulette", "--data-dir", "saves", "--record", "run.txt", "--out", "a")
    after = (saves / "ROULETTE.SAV").read_bytes()
    assert play((tmp_path / "run.txt").read_text(), "--data-dir", "saves", "--out", "b") == said
    assert (tmp_path / "a/chart.png").read_bytes() == (tmp_path / "b/chart.png").read_bytes()
    assert (saves / "ROULETTE.SAV").read_bytes() == after != SAMPLES["ROULETTE.SAV"]


def test_a_crash_is_loud_and_its_recording_ends_with_the_input_that_caused_it(tmp_path):
    (tmp_path / "script.txt").write_text("wait 5\nkey f1\nwait 5\n")
    code = "from cart import cli; from cart.shell import help; del help.keys; cli.main()"
    flags = ["--script", tmp_path / "script.txt", "--headless", "--record", tmp_path / "run.txt"]
    done = subprocess.run([sys.executable, "-c", code, *flags], cwd=ROOT, capture_output=True)
    assert done.returncode == 1 and b"AttributeError" in done.stderr
    assert (tmp_path / "run.txt").read_text().endswith("wait 5\nkey f1\n")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_it_points_to_the_web_and_touches_no_file(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("mine")
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "cart", "--no-save", "--record", notes]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "no display" in line and "floppy89 web" in line
    assert list(tmp_path.iterdir()) == [notes] and notes.read_text() == "mine"


def test_a_folder_that_cannot_be_read_gets_one_line(play, tmp_path, monkeypatch, capsys):
    def refuse(_):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    # Not chmod, which root ignores.
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(os, "scandir", refuse)
        play("wait 1", "--data-dir", ".")
    assert (
        capsys.readouterr().err
        == f"floppy89: --data-dir cannot use {tmp_path}: Permission denied\n"
    )


def test_a_name_that_begins_with_a_tilde_is_a_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "~bet.txt").write_text("text")
    main(["roulette", "--script", "~bet.txt", "--headless"])
    assert "$10,000" in capsys.readouterr().out


def test_a_file_in_the_way_of_a_recording_or_a_shot_is_moved_aside(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    mine = {"notes.txt": "notes", "notes.old.txt": "older notes", "cat.png": "a cat"}
    for name, text in (mine | {"script.txt": "shot cat\nwait 9\nshot cat"}).items():
        (tmp_path / name).write_text(text)
    main(["--script", "script.txt", "--headless", "--record", "notes.txt"])
    assert capsys.readouterr().err.splitlines() == [
        f"floppy89: {tmp_path / 'notes.txt'} was in the way, and is now notes.old2.txt",
        f"floppy89: {tmp_path / 'cat.png'} was in the way, and is now cat.old.png",
    ]
    kept = [
        (tmp_path / name).read_text() for name in ("notes.old2.txt", "notes.old.txt", "cat.old.png")
    ]
    assert kept == list(mine.values())


@pytest.mark.parametrize("folder", ["a\xa0b", "a\u3000b ", "a\u200d\tb", "a\nkey q", "é\udcff"])
def test_a_recording_replays_whatever_the_saves_folder_is_called(play, tmp_path, folder):
    if sys.platform != "linux" and not folder.isprintable():
        pytest.skip("only Linux allows every name")
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "FLOPPY89.CFG").write_bytes(SAMPLES["FLOPPY89.CFG"])
    said = play("key space\nkey s\nkey e\ntext", "--data-dir", folder, "--record", "run.txt")
    assert "went to" in said and play((tmp_path / "run.txt").read_text("utf-8")) == said


def test_a_recording_knows_which_names_earlier_bad_files_have_taken(play, tmp_path):
    (saves := tmp_path / "saves").mkdir()
    for name in ("FLOPPY89.CFG", "FLOPPY89.CFG.BAD", "DIARY.TXT"):
        (saves / name).write_text("secret")
    said = play("wait 1\ntext", "--data-dir", "saves", "--record", "run.txt")
    recording = (tmp_path / "run.txt").read_text()
    assert "FLOPPY89.CFG.BAD2" in said and play(recording) == said and "DIARY" not in recording


@pytest.mark.parametrize("last", ["", "text"])
def test_a_script_need_not_wait_for_the_export_of_a_few_dozen_players(play, tmp_path, last):
    for number in range(30):
        (tmp_path / f"P{number}.WNG").write_bytes(SAMPLES["MARCO.WNG"])
    said = play(f"key space\nkey s\nkey e\n{last}", "--data-dir", ".")
    assert (tmp_path / "floppy89-saves.json").exists() and ("30 save files" in said) == bool(last)


def test_a_kiosk_writes_nothing(play, tmp_path):
    play(f"key space\nkey 2\nkey f9\n{BET}wait 130", "--kiosk", "--data-dir", "saves")
    assert [path.name for path in tmp_path.iterdir()] == ["script.txt"]


def shell(line, tmp_path, **env):
    """Run a line in which $F is the command, and a.txt a script that prints a lot."""
    (tmp_path / "a.txt").write_text("game poker\n" + "text\n" * 200 + "shot end\n")
    env = os.environ | env | {"F": f"{sys.executable} -m cart", "PYTHONPATH": str(ROOT)}
    return subprocess.run(["sh", "-c", line], cwd=tmp_path, env=env, capture_output=True)


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs sh and /dev/full")


@on_linux
def test_a_reader_may_stop_listening_and_the_script_goes_on(tmp_path):
    done = shell("$F --script a.txt --headless | head -1", tmp_path)
    assert done.stderr == b"" and (tmp_path / "end.png").exists()


@on_linux
@pytest.mark.parametrize(
    "line",
    [
        "$F --script a.txt --headless >&-",
        "$F --script a.txt --headless >/dev/full",
        "$F --help >/dev/full",
        "mkdir gone; cd gone; rmdir ../gone; $F --script a.txt",
    ],
)
def test_an_output_or_a_folder_that_is_not_there_gets_one_line(line, tmp_path):
    done = shell(line, tmp_path)
    (said,) = done.stderr.splitlines()
    assert done.returncode == 2 and said.startswith(b"floppy89: cannot ")


@on_linux
def test_a_console_that_lacks_a_folders_characters_gets_them_as_escapes(tmp_path):
    done = shell("$F export 中", tmp_path, PYTHONIOENCODING="cp1252")
    assert done.returncode == 0 and b"\\u4e2d/index.html" in done.stdout


def test_the_command_line_needs_no_pyxel_until_it_plays():
    code = "import sys; sys.modules['pyxel'] = None; from cart import cli; cli.main()"
    done = subprocess.run([sys.executable, "-c", code, "poker"], cwd=ROOT, capture_output=True)
    (line,) = done.stderr.splitlines()
    assert b"Pyxel cannot be loaded" in line and b"floppy89 web" in line
