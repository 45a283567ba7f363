import random
from datetime import datetime

import pytest

from cart.shell.dos.drive import CAPACITY, DosFile
from cart.shell.dos.interpreter import Interpreter
from cart.shell.dos.prompt import Dos
from cart.shell.menu import GameMenu
from cart.storage.drives import Drive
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
        ("dir readme", 1),
        ("dir w?rld.e*", 1),
        ("dir .wng", 1),
        ("dir.doc", 2),
        ("dir.exe/w", 2),
        ("dir,.\\*.doc", 2),
        ("dir a:.\\readme.*", 1),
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
        ("dir\\", "README   TXT"),
        ("dir .", "README   TXT"),
        ("dir *.", "File not found"),
        ("type .\\readme.txt", "four programs"),
        ("more<readme.txt", "four programs"),
        ("copy readme.txt con", "1 File(s) copied"),
        ("dir | sort", "Bad command or file name"),
        ("dir |", "Syntax error"),
        ("echo Hello, {you}", "\nHello, {you}\n"),
        ("echo", "ECHO is on"),
        ("vol", "Volume in drive A is FLOPPY89"),
        ("vol b:", "Invalid drive specification"),
        ("cd", "\nA:\\\n"),
        ("cd games", "Invalid directory"),
        ("del nothing.txt", "File not found"),
        ("time 25:00", "Invalid time"),
        ("date 13-13-89", "Invalid date"),
        ("verify maybe", "Must specify ON or OFF"),
        ("prompt $n$g", "\nA>"),
        ("set prompt=", "\nA>"),
        ("set blaster", "Syntax error"),
        ("path", "No Path"),
    ],
)
def test_what_it_says(line, said):
    rig = dos(line)
    assert said in rig.text and rig.drive.files == SAMPLES


@pytest.mark.parametrize(
    "line", ["rem del *.* > x", "cd\\", "cd .", "a:", "echo.", "dir>nul", "time 9:30", "break on"]
)
def test_what_it_accepts_in_silence(line):
    assert dos(line).text.split() == f"A:\\>{line} A:\\>".split()


def test_set_lists_what_path_prompt_and_set_have_set():
    rig = dos("path a:\\;c:\\dos", "set name={Ann}", "cls", "set", "path")
    said = "PROMPT=$P$G PATH=A:\\;C:\\DOS NAME={Ann} A:\\>path PATH=A:\\;C:\\DOS"
    assert said in " ".join(rig.text.split())


def test_the_time_is_counted_in_frames_and_can_be_set():
    rig = dos().do("wait 3600")
    assert "Current time is  0:01:00." in enter(rig, "time").text
    text = enter(rig, "time 23:15", "date 12/25/89", "time", "date").text
    assert "is 23:15:00." in text and "is Mon 12-25-1989" in text
    assert rig.console.today.month == 9


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ("del *.*", "Access denied"),
        ("erase readme.txt", "Access denied"),
        ("format a:", "Access denied"),
        ("ren world.doc w.doc", "Duplicate file name"),
        ("copy con notes.txt", "File creation error"),
        ("dir > list.txt", "File creation error"),
        ("echo hi>>readme.txt", "File creation error"),
        ("md games", "Unable to create directory"),
    ],
)
def test_a_command_that_would_write_finds_the_disk_protected(line, failure):
    rig = dos(line)
    assert rig.text.rstrip().endswith("Write protect error writing drive A\nAbort, Retry, Fail?")
    rig.do("key x", "key r")
    assert rig.text.count("Write protect") == 2 and rig.text.count("Abort") == 3
    assert failure in rig.do("key f").text
    text = enter(rig, "cls", line).do("key a").text
    assert failure not in text and text.rstrip().endswith("A:\\>") and rig.drive.files == SAMPLES


def test_more_shows_every_line_a_page_at_a_time_and_ctrl_c_stops_it():
    players = {f"P{number:02}.WNG": SAMPLES["MARCO.WNG"] for number in range(50)}
    rig = dos("dir|more", files=players)
    pages = [rig.text, rig.do("key space").text, rig.do("key enter").text]
    assert all(page.endswith("-- More --") for page in pages[:2]) and "File(s)" in pages[2]
    assert all(name[:3] in "".join(pages) for name in players)
    assert enter(rig, "dir | more").do("key ctrl+c").text.endswith("-- More --^C\n\nA:\\>")


def test_ctrl_c_cancels_the_line():
    assert dos().do("type abc", "key ctrl+c").text.split() == ["A:\\>abc^C", "A:\\>"]


def test_the_hint_is_not_repeated():
    rig = enter(Rig("dos"), "what", "now", "then")
    assert rig.text.count("HELP") == 1
    assert "HELP" not in enter(rig, "cls", "what").text
    assert enter(rig, "now", "then", "well").text.count("HELP") == 1


def test_the_disk_that_the_bios_names_holds_what_dir_lists():
    bios = Rig().do("wait 60").text
    assert "80286" in bios and "1.44 MB" in bios and CAPACITY == (2880 - 33) * 512
    assert int(dos("dir").text.split("File(s)")[1].split()[0]) in range(1, CAPACITY)


def test_its_words_are_whole_paragraphs_the_typed_line_and_the_listed_files():
    rig = dos("dir *.doc", "type readme.txt").do("type ve")
    words = rig.top.describe()
    assert words.text.split("\n")[1].endswith("no part in it.") and "File(s)" not in words.text
    assert words.line.text == "ve"
    places = dict(words.places)
    assert list(places) == ["TYPE 1POKER.DOC", "TYPE WORLD.DOC"]
    assert "capital" in rig.click(places["TYPE WORLD.DOC"]).top.describe().text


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


def test_no_command_line_raises():
    rng = random.Random(1)
    words = (
        "dir type cd cls echo time date copy del md prompt set more con $ 1 : a: b: \\ / /w /p * ?"
    )
    pieces = f"{words} . .. [ ] {{ }} | > < 1poker exe ß İ 中 \t".split(" ")
    files = {
        "1POKER.EXE": DosFile(9, program="poker"),
        "{A}.WNG": DosFile(300, raw=rng.randbytes(300)),
    }
    answers, interpreter = set(), Interpreter()
    for _ in range(10_000):
        line = "".join(rng.choice(pieces) + rng.choice(("", " ")) for _ in range(rng.randrange(6)))
        reply = interpreter.obey(line, files, datetime(1989, 9, 16))
        answers.add(reply.lines[-1] if reply.is_error else reply.starts)
        assert len(interpreter.prompt) <= 40
    assert len(answers) > 12 and "poker" in answers
