"""Dropped files: which flow gets them, and what a recording keeps of them."""

import base64
import io
import json

import pytest

from cart.core.events import Drop, Key
from cart.replay import script
from cart.replay.recorder import Recorder
from cart.replay.runner import Runner
from tests.rig import SAMPLES, Rig, bundle_of

SECRET = "hunter2"
SAVES = bundle_of({"ROULETTE.SAV": SAMPLES["ROULETTE.SAV"]})


def with_member(data, name, value):
    return json.dumps(json.loads(data) | {name: value}).encode()


def test_a_dropped_list_starts_its_round_and_asks_first_in_another_game():
    assert "Map 1 of 2" in Rig().feed([[Drop(b"Peru\nChile")]]).text
    rig = Rig("roulette").feed([[Drop(b"Peru\nChile")]])
    assert "Play the list?" in rig.text and "$10,000" in rig.do("key enter").text
    assert "Map 1 of 1" in rig.feed([[Drop(b"Peru")]]).do("key y").text


def test_a_corrected_list_takes_the_place_of_the_message_about_the_last():
    rig = Rig("world", quick=True).feed([[Drop(b"Peru\nChilly")]])
    assert 'line 2: "Chilly" is not a known' in " ".join(rig.text.split())
    assert "Map 1 of 2" in rig.feed([[Drop(b"Peru\nChile")]]).text
    assert len(rig.do("key end").console.scenes) == 1


@pytest.mark.parametrize(
    ("data", "options", "shown", "kept"),
    [
        (f"my password\nis {SECRET}".encode(), {}, "refused: line 1 is not a known", None),
        (f"PK\3\4{SECRET}".encode(), {}, "not plain text", None),
        (f'{{"{SECRET}": 1}}'.encode(), {}, "cannot be read as saves", None),
        (with_member(SAVES, "files", {SECRET: {}}), {}, "cannot be read as saves", None),
        (SAVES, {"no_save": True}, "write-protected", None),
        (SAVES, {"kiosk": True}, "", b""),
        (b"Peru", {"kiosk": True}, "", b""),
        (with_member(SAVES, "note", SECRET), {}, "Import", b"ROULETTE.SAV"),
        (f"{SECRET}\nPeru,{SECRET}".encode(), {}, "read as a title", b"Lima, Peru"),
    ],
    ids=range(9),
)
def test_a_recording_keeps_only_what_was_accepted_and_replays_the_same(
    data, options, shown, kept, tmp_path
):
    live, file = Rig("world", **options), io.StringIO()
    runner = Runner(live.cartridge, None, tmp_path, Recorder(file, script.Script()))
    screens = []
    for event in Drop(data), Key.pressed("y"):
        runner.update([event])
        screens.append(live.text)
    assert shown in " ".join(screens[0].split())
    lines = file.getvalue().splitlines()
    drops = [base64.b64decode(line[5:]) for line in lines if line.startswith("drop")]
    assert SECRET not in file.getvalue() + repr(drops)
    assert len(drops) == (kept is not None) and all(kept in it if kept else not it for it in drops)
    replay = Rig("world", **options)
    frames = script.parse(file.getvalue()).play()
    assert [replay.feed([events]).text for events in frames] == screens
    assert replay.drive.files == live.drive.files
