"""Every script command, flag and page option that 8467a47 or d79c8f6 documented still works.

The cases that use `play` pass on release d79c8f6 itself. They expect no position or frame count.
"""

import base64
import json
import re
import shutil
import struct
import zipfile
from datetime import date
from pathlib import Path

import pytest

from cart.cli import main
from cart.core.options import Options, from_query
from cart.shell.catalogue import start_names

SAVE = (Path(__file__).parent / "fixtures/saves/8467a47/MARCO.WNG").read_bytes()
BUNDLE = {"format": "floppy89-saves", "version": 1, "files": {"MARCO.WNG": json.loads(SAVE)}}
FILE = f"file MARCO.WNG {base64.b64encode(SAVE).decode()}"
DROP = f"drop {base64.b64encode(json.dumps(BUNDLE).encode()).decode()}"

BET = "key 2; click 320 200"
SIGN_IN = "type ann; key enter; key enter; key enter"
STUDY = f"game world; {SIGN_IN}; type 2; key enter; type 5; key enter"
WHO = "type who; key enter"
POOL = "game pool; quick; wait 90"
MENU = "Poker Solitaire.*Roulette.*Pool.*WORLD"


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Plays lines that are written with "; " between them. Returns the last screen's text."""
    monkeypatch.chdir(tmp_path)

    def run(lines, flags="", encoding="utf-8"):
        Path("script.txt").write_text(lines.replace("; ", "\n") + "\ntext\n", encoding)
        main([*flags.split(), "--script", "script.txt", "--headless"])
        return " ".join(capsys.readouterr().out.split())

    return run


def picture(play, lines, flags=""):
    play(f"{lines}; shot last", flags)
    return Path("last.png").read_bytes()


@pytest.mark.parametrize(
    ("lines", "flags", "shown"),
    [
        (f"# Five dollars.; game roulette; seed 7; {BET}; key ctrl+s; wait 600", "", "19 red"),
        (f"entropy 7; {BET}; key ctrl+s; wait 600", "roulette", r"19 red: lost \$5"),
        ("key 2; move 320 200; down left; up left", "roulette", r"\$5 BET"),
        (f"{BET}; & click 320 200", "roulette", r"\$10 BET"),
        ("game poker; seed 7; key space; type 13; key enter; wait 40", "", "Deal 7.*the 8♦"),
        ("game pool; seed 1; wait 40", "poker --seed 7 --quick", "Deal 7.*the 6♠"),
        ("type Anx; key backspace; key shift+n; key enter", "world", "your file ANN"),
        (f"{STUDY}; wheel 1", "", "Map size 4.*Austin, Texas"),
        (f"{STUDY}; click 320 200 right", "", "CAPITALS OF THE USA"),
        (f"{STUDY}; down right; up right", "", "CAPITALS OF THE USA"),
        ("game world; quick; touch on", "", "Tap your answer"),
        ("game world; quick; touch on; touch off", "", "Press 1 to 4"),
        ("game world; date 1989-09-16; type ann; key enter; key enter", "", "on 16-09-1989"),
        ("game world; type ann; date 2001-02-03; key enter; key enter", "", "on 03-02-2001"),
        (f"game world; disk; {FILE}; {WHO}", "", "MARCO"),
        (f"key space; {DROP}; wait 9; key y; wait 9; key 4; {WHO}", "", "MARCO"),
        (f"game world; folder B:\\; {SIGN_IN}; type 5; key enter", "", r"B:\\CAPITALS.TXT"),
        (f"game world; disk protected; {SIGN_IN}; type 5; key enter", "", "write-protected"),
        ("game roulette; mute; key f10", "", "Sound on"),
        ("key f10", "roulette --mute --fullscreen", "Sound on"),
        ("game roulette; picture sharp; key shift+f9", "", "Tube picture"),
        ("key shift+f9", "roulette --picture tube", "Sharp picture"),
        ("day 1989-09-16", "", "16 Sep 1989"),
        ("wait 1", "--day 1989-09-16", "16 Sep 1989"),
        ("date 2026-12-25", "daily", "25 Dec 2026"),
        ("wait 200; type dir; key enter; wait 60", "dos", "1POKER EXE"),
        ("wait 60", "gem", "(?i)Desk File.*Trash"),
        ("demo; wait 60", "", "(?i)any key"),
        ("wait 60", "--demo", "(?i)any key"),
        ("kiosk; key space; key q", "", MENU),
        ("key space; key q", "--kiosk", MENU),
        ("key space; key 1; key space", "", "Box for the"),
        ("key space; key 2", "", r"\$10,000"),
        ("key space; key 4", "", "Who is going to play"),
        ("key space; key p; wait 40", "", "Box for the"),
        ("key space; key r", "", r"\$10,000"),
        ("key space; key l; wait 90", "", "RESPOT"),
        ("key space; key w", "", "Which capital is marked"),
        ("key space; key y", "", "(?i)disk of the day"),
        ("key space; key o; wait 200", "", r"A:\\>"),
        ("key space; key g; wait 60", "", "Trash"),
        ("key space; key i", "", "Gellman"),
        ("key space; key d; wait 60", "", "(?i)any key"),
        ("key space; key t", "", "(?i)sound test"),
        ("key space; key s", "", "Export"),
        ("key f1", "world", "How to play"),
        ("key f2", "world", "Robert L. Lloyd wrote"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_script_reaches_the_screen_that_it_did(play, lines, flags, shown):
    assert re.search(shown, play(lines, flags))


def test_q_quits_and_a_script_may_be_utf_16(play):
    assert play("key space; key q") == ""
    assert "$10,000" in play("game roulette", encoding="utf-16")


def test_the_dial_aims_the_slider_shoots_and_a_blur_lets_go(play):
    still = picture(play, f"{POOL}; wait 22")
    assert picture(play, f"{POOL}; dial 400; wait 21") != still
    let_go = picture(play, f"{POOL}; slider 60; slider 0 release; wait 20")
    assert picture(play, f"{POOL}; slider 60; slider 60 release; wait 20") != let_go
    drag = f"{STUDY}; down left; {{}}; move 100 100; up left; wait 30"
    assert "30.3°N" in play(drag.format("blur")) and "30.3°N" not in play(drag.format("wait 1"))


def test_each_monitor_is_chosen_by_its_flag_its_line_or_f9(play):
    monitors = ("color", "green", "amber", "white")
    by_flag = [picture(play, "game gem", f"--monitor {it}") for it in monitors]
    assert len(set(by_flag)) == 4 and picture(play, "game gem; monitor amber") == by_flag[2]
    play("game gem; key f9", "--data-dir saves")
    assert picture(play, "game gem", "--data-dir saves") == by_flag[1]


def test_shots_photos_recordings_and_saves_go_where_they_did(play):
    bet = f"game roulette; {BET}; shot a; photo b"
    assert "$5 BET" in play(bet, "--data-dir saves --out shots --record run.txt")
    sizes = [struct.unpack(">II", Path(f"shots/{it}.png").read_bytes()[16:24]) for it in "ab"]
    assert sizes == [(640, 400), (1280, 960)]
    assert "$10 BET" in play(f"game roulette; {BET}; wait 60", "--data-dir saves --no-save")
    assert "$5 BET" in play("game roulette; wait 60", "--data-dir saves")
    assert "$0 BET" in play("game roulette; disk", "--data-dir saves")
    play(Path("run.txt").read_text("utf-8"))
    assert Path("a.png").read_bytes() == Path("shots/a.png").read_bytes()


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="it needs ffmpeg")
def test_a_script_is_filmed(play):
    play("game gem; wait 4", "--video clip.gif")
    assert Path("clip.gif").read_bytes().startswith(b"GIF8")


def test_an_export_takes_a_game_flags_and_an_address(tmp_path):
    main(["export", str(tmp_path), "pool", "--quick", "--address", "https://example.org/f"])
    assert "https://example.org/f/" in (tmp_path / "index.html").read_text("utf-8")
    with zipfile.ZipFile(tmp_path / "floppy89.pyxapp") as app:
        assert any(b"game=pool&quick=1" in app.read(name) for name in app.namelist())


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--version", r"floppy89 \d"),
        ("--help", "--script"),
        ("web --help", "browser"),
        ("export --help", "(?s)--offline.*--runtime FOLDER"),
    ],
)
def test_the_version_and_the_help_are_printed(words, said, capsys):
    with pytest.raises(SystemExit) as stop:
        main(words.split())
    assert stop.value.code == 0 and re.search(said, capsys.readouterr().out)


@pytest.mark.parametrize(
    ("query", "options"),
    [
        ("?game=poker&seed=1989", Options("poker", 1989)),
        ("?game=pool&quick=1&monitor=amber", Options("pool", monitor="amber", quick=True)),
        ("?day=1989-09-16", Options("daily", day=date(1989, 9, 16))),
        ("?demo=1&mute=1&no-save=1", Options(demo=True, mute=True, no_save=True)),
        ("?picture=sharp&fullscreen=1", Options(picture="sharp", fullscreen=True)),
        ("?kiosk=1", Options(kiosk=True, demo=True, fullscreen=True, no_save=True)),
        *((f"?game={it}", Options(it)) for it in ("roulette", "world", "daily", "dos", "gem")),
    ],
)
def test_a_link_means_the_same_as_its_flags(query, options):
    linked, ignored = from_query(query, start_names())
    assert (linked.with_implied(), ignored) == (options, [])
