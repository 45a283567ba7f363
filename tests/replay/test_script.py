import io
import tracemalloc
from dataclasses import replace
from datetime import date

import pytest

from cart.core import events as ev
from cart.core.options import Options
from cart.replay import script
from cart.replay.recorder import Recorder

SAMPLE = "# A comment\ngame poker\nseed 7\n\nkey ctrl+s\ntype São, x\nwait 2\nshot a\ntext\n"


def frames(text):
    return list(script.parse(text).play())


def test_each_input_command_takes_one_frame():
    assert frames("key a\ntype Hi\nmove 3 4\ndown left\nup right\nclick 5 6 right\nwait 2") == [
        [ev.Key("a", "a")],
        [ev.Key("h", "H"), ev.Key("i", "i")],
        [ev.Move(3, 4)],
        [ev.Press("left")],
        [ev.Release("right")],
        [ev.Move(5, 6), ev.Press("right"), ev.Release("right")],
        [],
        [],
    ]


def test_a_printable_key_types_unless_ctrl_is_held():
    texts = [key.text for (key,) in frames("key shift+q\nkey space\nkey ctrl+s\nkey f12")]
    assert texts == ["Q", " ", "", ""]


@pytest.mark.parametrize(
    "line",
    [
        *("jump", "key", "key f13", "key a b", "key alt+a", "type", "type a\x07", "move 1"),
        *("move a b", "down middle", "click 1 2 3", "wait", "wait -1", "wait 1.5", "text now"),
        *("wait 999999999999", "shot", "shot ../a", "shot a/b", "shot a\\b", "shot .", "seed 1"),
        *("date soon", "drop ???", "wheel 1000", "& wait 1", "dial", "dial x", "slider 101"),
        *("slider -1", "slider 5 up", "choose 0", "motion slow", "refuse", "refuse a\x07"),
    ],
)
def test_a_bad_line_is_reported_with_its_number(line):
    with pytest.raises(script.ScriptError, match=r"^line 4: \S"):
        script.parse(f"# comment\n\nkey a\n{line}\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_script_from_notepad_reads_like_a_clean_one(encoding):
    read = script.read(SAMPLE.replace("\n", "\r\n").encode(encoding))
    assert list(read.play()) == frames(SAMPLE) and read.options == Options("poker", 7)


def test_an_accent_that_is_stored_apart_is_typed_with_its_letter():
    assert frames("type Sa\u0303o") == frames("type São")


def test_other_encodings_and_huge_files_are_refused():
    with pytest.raises(script.ScriptError, match=r"line 6: this is not UTF-8.*save the file as"):
        script.read(SAMPLE.encode("cp1252"))
    with pytest.raises(script.ScriptError, match="larger than 32 MB"):
        script.read(bytes(script.LARGEST_SCRIPT + 1))


def test_a_recording_reads_back_as_the_same_start_and_events():
    options = Options("daily", 3, "amber", mute=True, demo=True, picture="sharp", quick=True)
    options = replace(options, day=date(2026, 12, 25), capitals="fr.us-tx", questions=2, point=True)
    start = script.Script(options=options, entropy=9, today=date(1989, 9, 16))
    start.protected, start.files = True, {"BOB.WNG": b"\xff{", "A.WNG": b""}
    played = [
        [*map(ev.Key.typed, "Aa #&éİß"), ev.Key.pressed("shift+q"), ev.Key.pressed("ctrl+space")],
        *[[]] * 130,
        [ev.Move(1, 2), ev.Press("left"), ev.Release("right"), ev.Wheel(-3), ev.Blur()],
        [ev.Dial(-7), ev.Slider(40), ev.Slider(100, released=True)],
        [ev.Touch(True), ev.Today(date(2001, 2, 3)), ev.Drop(b"\0\1"), ev.Drop(b"")],
        [ev.Choose(0), ev.Motion(True), ev.Motion(False), ev.Refusal("line 2 is no place")],
    ]
    file = io.StringIO()
    recorder = Recorder(file, start)
    for events in played:
        recorder.frame(events)
    read = script.parse(file.getvalue())
    assert list(read.play()) == played
    read.steps.clear()
    assert read == start


@pytest.mark.parametrize(
    "line", ["type " + "a" * 4_000_000, "key a\n& type " + "a" * 100_000], ids=len
)
def test_a_frame_has_a_stated_limit(line):
    with pytest.raises(script.ScriptError, match="at most 100,000 characters"):
        script.read(line.encode())


def test_a_long_script_takes_little_more_memory_than_its_text():
    data = b"".join(b"move %d %d\n" % divmod(number, 100) for number in range(5000))
    tracemalloc.start()
    played = sum(1 for _ in script.read(data).play())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert played == 5000 and peak < 3 * len(data)


def test_a_recording_stops_before_it_is_too_large_to_play(monkeypatch):
    monkeypatch.setattr("cart.replay.recorder.LARGEST_SCRIPT", 1 << 20)
    file = io.StringIO()
    file.close = lambda: None
    recorder = Recorder(file, script.Script())
    for events in ([ev.Blur()], [ev.Drop(bytes(1 << 20))]):
        recorder.frame(events)
    assert recorder.failure == "a script has at most 1 MB"
    assert frames(file.getvalue()) == [[ev.Blur()]]


@pytest.mark.parametrize("line", ["game chess", "game", "picture fuzzy", "day 20261225", "quick 1"])
def test_a_bad_first_line_is_reported(line):
    with pytest.raises(script.ScriptError, match=r"^line 1: (expected|'20261225' is not a day)"):
        script.parse(line, games=["poker"])
