import errno
import json
import os

import pytest

from cart.core.events import Drop
from cart.games.world.record import Record
from cart.games.world.saves import PLAYER
from cart.shell.import_question import ImportQuestion
from cart.shell.menu import GameMenu
from cart.storage import bundle
from cart.storage.drives import LARGEST_DROP, Drive
from cart.storage.savefile import encode
from tests.reach import check_commands
from tests.rig import ROOT, Rig, bundle_of
from tests.samples import CURRENT as SAMPLES
from tests.samples import RELEASED, as_today, format_of, from_a_later_release

CFG = SAMPLES["FLOPPY89.CFG"]


def dropped(data, game=None, **options):
    return Rig(game, **options).do("key f3").feed([[Drop(data)]])


def said(rig):
    """The words of the top window and of any notice, as one line."""
    return " ".join(f"{rig.top.describe().text} {rig.console.notice}".split())


def edited(name, **members):
    return json.dumps(json.loads(SAMPLES[name]) | members).encode()


class SmallDrive(Drive):
    room = 0

    def write(self, name, data):
        if len(data) > self.room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        super().write(name, data)


def contents(files):
    return {name: json.loads(data) for name, data in files.items()}


def test_exported_saves_arrive_whole_on_another_disk():
    rig = Rig(drive=Drive(SAMPLES)).do("key space", "key s", "key e")
    assert "floppy89-saves.json" in rig.text
    other = dropped(rig.drive.handed_out["floppy89-saves.json"]).do("key y")
    assert contents(other.drive.files) == contents(SAMPLES)
    assert other.console.monitor == "amber"


def test_the_sample_export_opens():
    data = (ROOT / "tests/fixtures/saves/floppy89-saves-v1.json").read_bytes()
    assert contents(dropped(data).do("key y").drive.files) == {
        name: as_today(name, members) for name, members in json.loads(data)["files"].items()
    }


@pytest.mark.parametrize("answer", ["key enter", "key n", "key esc"])
def test_an_import_waits_for_a_yes(answer):
    assert dropped(bundle_of(SAMPLES)).do(answer).drive.files == {}


@pytest.mark.parametrize("game", ["poker", "roulette", "pool", "world"])
def test_a_running_game_does_not_undo_an_import(game):
    rig = dropped(bundle_of(SAMPLES), game).do("key y", "wait 60")
    assert contents(rig.drive.files) == contents(SAMPLES)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (bundle_of(SAMPLES | {"../EVIL.WNG": CFG}), "not the name of a save"),
        (bundle_of(SAMPLES | {"CRASH.TXT": CFG}), "not the name of a save"),
        (bundle_of(SAMPLES | {"ZED.WNG": CFG}), "in ZED.WNG"),
        (bundle_of({"FLOPPY89.CFG": from_a_later_release(CFG)}), "newer"),
        (bundle_of(SAMPLES)[:-9], "cut short"),
        (bundle_of({"ZED.WNG": b"7"}), "in ZED.WNG"),
        (bundle_of({"ZED.WNG": b"[" * 20 + b"]" * 20}), "in ZED.WNG"),
        (b"[" * 100_000, "nested too deeply"),
        (CFG, "another kind"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_fault_refuses_the_whole_import(data, reason):
    rig = dropped(data)
    assert reason in " ".join(rig.text.split())
    assert rig.do("key y").drive.files == {}


def test_a_file_over_the_limit_is_refused():
    assert "larger than 64 MB" in said(dropped(bytes(LARGEST_DROP + 1)))


def test_a_full_disk_is_reported_file_by_file_and_a_second_try_works():
    files = {name: SAMPLES[name] for name in ("FLOPPY89.CFG", "MARCO.WNG", "POOL.SAV")}
    drive = SmallDrive()
    drive.room = 1000
    rig = dropped(bundle_of(files), drive=drive).do("key y")
    assert "Imported 1 of 3 save files." in said(rig) and "Imported: FLOPPY89.CFG." in said(rig)
    assert "space left on device): MARCO.WNG, POOL.SAV." in said(rig)
    assert list(drive.files) == ["FLOPPY89.CFG"]
    drive.room = 100_000
    rig.do("key enter").feed([[Drop(bundle_of(files))]]).do("key y")
    assert "Imported 3 save files." in said(rig) and contents(drive.files) == contents(files)


def test_a_newer_file_of_ours_is_named_and_not_imported_over():
    newer = {"POOL.HGH": from_a_later_release(SAMPLES["POOL.HGH"])}
    rig = dropped(bundle_of({"POOL.HGH": SAMPLES["POOL.HGH"]}), drive=Drive(newer))
    rig.do("key y", "wait 430")
    assert "Imported 0 of 1" in said(rig) and "newer Floppy '89): POOL.HGH." in said(rig)
    assert rig.drive.files == newer


def test_an_import_keeps_our_records_and_names_only_what_it_replaces():
    best = {"6": {"strokes": 1, "day": "1989-09-01"}}
    ours = {
        "POOL.HGH": edited("POOL.HGH", fewest=best),
        "POOL.CFG": edited("POOL.CFG", voices=not json.loads(SAMPLES["POOL.CFG"])["voices"]),
        "1POKER.SAV": edited("1POKER.SAV", hand=None),
        "MARCO.WNG": SAMPLES["MARCO.WNG"],
    }
    rig = dropped(bundle_of(SAMPLES), drive=Drive(ours))
    assert "2 to merge, 1 unchanged." in said(rig)
    assert "This replaces: POOL options." in said(rig)
    fewest = json.loads(SAMPLES["POOL.HGH"])["fewest"] | best
    assert rig.do("key y").saved("POOL.HGH")["fewest"] == fewest


@pytest.mark.parametrize("game", [None, "poker", "roulette", "pool", "world"])
def test_the_longest_question_fits(game):
    rig = dropped(bundle_of({}), game)
    for files in (SAMPLES, RELEASED):
        saves = [bundle.Save(format_of(name), name, data) for name, data in files.items()]
        lost = [save for save in saves if save.form.replaces or not save.form.merge]
        rig.do("key n").console.open(ImportQuestion(rig.console, dict.fromkeys(lost, "replaced")))
        cells, skin = rig.top.cells, rig.top.skin
        assert min(cells.x, cells.y, skin.columns - cells.right, skin.rows - cells.bottom) >= 0
        assert all(word in said(rig) for save in lost for word in save.form.replaces.split())


def test_an_export_names_the_saves_that_it_cannot_read():
    files = {
        "FLOPPY89.CFG": CFG,
        "ANN.WNG": b"{",
        "BOB.WNG": from_a_later_release(SAMPLES["MARCO.WNG"]),
    }
    rig = Rig(drive=Drive(files)).do("key space", "key s", "key e", "wait 900")
    assert "1 save file went to" in said(rig)
    assert "is not JSON): ANN.WNG." in said(rig) and "newer Floppy '89): BOB.WNG." in said(rig)


def test_a_file_picker_needs_no_box_and_a_window_is_told_where_to_drop_the_file():
    drive = Drive()
    assert "Drop floppy89-saves.json" in said(Rig(drive=drive).do("key space", "key s", "key i"))
    drive.has_file_picker = True
    assert isinstance(Rig(drive=drive).do("key space", "key s", "key i").top, GameMenu)


def players(count):
    return {f"P{number}.WNG": SAMPLES["MARCO.WNG"] for number in range(count)}


class CountingDrive(Drive):
    listings = 0

    def names(self):
        self.listings += 1
        return super().names()


def test_a_thousand_players_travel_a_few_a_frame_and_the_disk_is_not_listed_for_each():
    newcomers = dict.fromkeys(players(1000), encode(PLAYER, Record()))
    rig = Rig(drive=CountingDrive(newcomers)).do("key space", "key s", "key e")
    assert "stops" in rig.text
    check_commands(rig.console)
    data = rig.until(lambda: rig.drive.handed_out).drive.handed_out[bundle.FILE]
    other = dropped(data, drive=CountingDrive())
    other.until(lambda: other.top.chooser).do("key y")
    assert len(other.drive.files) < 100
    other.until(lambda: isinstance(other.top, GameMenu))
    assert other.drive.files == rig.drive.files and "Imported 1000 save files." in said(other)
    assert rig.drive.listings + other.drive.listings < 20


def test_a_thousand_players_who_have_met_every_capital_fit_one_file():
    assert len(list(bundle.pack(dict.fromkeys(players(1000), bytes(32_000))))) == 1


def test_a_script_that_answers_at_once_imports_forty_players():
    rig = dropped(bundle_of(players(40)))
    assert len(rig.do("key y", "key esc").drive.files) == 40 and "Export all saves" in rig.text


def test_a_long_import_that_is_stopped_says_how_far_it_came(monkeypatch):
    monkeypatch.setattr("cart.shell.progress._AT_ONCE", 0)
    rig = dropped(bundle_of(players(40)))
    rig.until(lambda: rig.top.chooser).do("key y", "key esc")
    assert 0 < len(rig.drive.files) < 40
    assert f"Imported {len(rig.drive.files)} of 40" in said(rig)
    assert "you stopped" in said(rig)


def test_more_saves_than_one_import_takes_are_exported_in_parts(monkeypatch):
    monkeypatch.setattr(bundle, "LARGEST_DROP", 3 * len(SAMPLES["MARCO.WNG"]))
    parts = dict(bundle.pack(players(5)))
    assert list(parts) == ["floppy89-saves.json", "floppy89-saves-2.json", "floppy89-saves-3.json"]
    drive = Drive()
    for data in parts.values():
        dropped(data, drive=drive).do("key y")
    assert drive.files == players(5)
