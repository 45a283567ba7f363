import random
from datetime import date

import pytest

from cart.shell.dos.interpreter import File, obey
from cart.shell.dos.prompt import Dos
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
from cart.ui.skins import plain
from tests.rig import SAMPLES, Rig


def enter(rig, *lines):
    for line in lines:
        rig.do(f"type {line}", "key enter")
    return rig


def dos(*lines, files=SAMPLES):
    return enter(Rig("dos", drive=Drive(files)), "cls", *lines)


def test_dir_lists_programs_manuals_and_saves_and_nothing_else():
    text = dos("dir", files=SAMPLES | {"TAXES.TXT": b"mine"}).text
    assert all(name in text for name in ("1POKER   EXE", "WORLD    DOC", "MARCO    WNG"))
    assert f"MARCO    WNG{len(SAMPLES['MARCO.WNG']):9}" in text and "TAXES" not in text


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("dir *.exe", 2),
        ("DIR/W A:\\*.DOC", 2),
        ("dir world", 2),
        ("dir w?rld.e*", 1),
        ("dir .wng", 1),
    ],
)
def test_wildcards(line, count):
    assert f" {count} File(s)" in dos(line).text


def test_dir_p_waits_when_the_screen_is_full():
    players = {f"P{number:02}.WNG": SAMPLES["MARCO.WNG"] for number in range(40)}
    rig = dos("dir /p", files=players)
    assert "Strike a key" in rig.text and "P00 " in rig.text and "P39" not in rig.text
    assert "P39" in rig.do("key x", "key x").text and rig.text.rstrip().endswith("A:\\>")


def test_type_shows_a_manual_and_a_save_with_its_braces():
    assert "twelve poker hands" in dos("type 1poker.doc").text
    assert dos("type floppy89.cfg").text.split("\n")[1:3] == [
        "{",
        ' "format": "floppy89-settings",',
    ]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ver", "DOS Version"),
        ("date", "Current date is Sat  9-16-1989"),
        ("help", "TYPE README.TXT"),
        ("dri", "Bad command or file name"),
        ("readme.txt", "Bad command or file name"),
        ("c:", "Invalid drive specification"),
        ("dir /z", "Invalid parameter"),
        ("dir ..", "Invalid directory"),
        ("cd..", "Invalid directory"),
        ("type ..\\..\\etc\\passwd", "File not found"),
        ("type", "Invalid number of parameters"),
        ("del *.*", "Access denied"),
    ],
)
def test_what_it_says(line, said):
    rig = dos(line)
    assert said in rig.text and rig.drive.files == SAMPLES


def test_a_hint_comes_after_the_second_mistake():
    rig = dos("what")
    assert "HELP" not in rig.text and "HELP" in enter(rig, "now").text


@pytest.mark.parametrize("line", ["1poker", "A:1POKER", "a:\\1poker.exe"])
def test_a_game_starts_by_its_name_and_returns_to_the_prompt(line):
    rig = dos(line)
    assert "Gellman" in rig.text
    assert isinstance(rig.do("key q", "key y").top, Dos)
    assert isinstance(enter(rig, line).do("key esc", "key l").top, Dos)
    assert isinstance(enter(rig, "exit").top, GameMenu)


def test_world_prints_to_the_disk_and_leaves_its_serial_number():
    rig = dos("world", "marco").do("key enter")
    enter(rig, "5").until(lambda: "CAPITALS.TXT" in rig.text)
    while "EXIT to DOS" not in rig.text:
        rig.do("key enter")
    enter(rig, "99")
    assert isinstance(rig.top, Dos) and "SERIAL #" in rig.text
    assert "CAPITALS TXT" in enter(rig, "dir *.txt").text


def test_a_tap_on_a_listed_program_starts_it():
    rig = dos("dir *.exe")
    row = next(at for at, line in enumerate(rig.text.split("\n")) if line.startswith("1POKER"))
    assert "Gellman" in rig.click(rig.top.screen.area._replace(y=row, w=4, h=1).centre).text


def test_no_command_line_raises_or_gives_a_line_too_long():
    rng = random.Random(1)
    words = "dir type cd cls a: b: \\ / /w /p * ? . .. [ ] { } | > < 1poker exe ß İ 中 \t"
    pieces = words.split(" ")
    files = {"1POKER.EXE": File(9, program="poker"), "{A}.WNG": File(300, raw=rng.randbytes(300))}
    answers = set()
    for _ in range(20_000):
        line = "".join(rng.choice(pieces) + rng.choice(("", " ")) for _ in range(rng.randrange(6)))
        reply = obey(line, files, date(1989, 9, 16))
        answers.add(reply.lines[0] if reply.is_error else reply.starts)
        assert all(len(plain(row)) <= 80 for row in reply.lines)
    assert len(answers) > 7 and "poker" in answers
