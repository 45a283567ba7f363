"""What every save format must do, shown on its samples, and how upgrades and merges work."""

import hashlib
import json
from dataclasses import replace
from datetime import date

import pytest

from cart.shell.catalogue import save_formats
from cart.storage.disk import Disk
from cart.storage.drives import Drive
from cart.storage.formats import Format, merged_rows
from cart.storage.savefile import decode, encode, is_named_for, merge
from tests.samples import CURRENT, RELEASED, RELEASES, as_today, format_of


@pytest.mark.parametrize(
    ("release", "digest"), [("8467a47", "ea8a6ae73df0d310"), ("d79c8f6", "fec32bc5461f1ac8")]
)
def test_a_releases_samples_are_never_edited(release, digest):
    members = b"".join(json.dumps(json.loads(data)).encode() for data in RELEASES[release].values())
    assert hashlib.sha256(members).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("release", "name"), [(it, name) for it in RELEASES for name in RELEASES[it]]
)
def test_a_released_file_opens_whole_and_is_not_rewritten_for_it(release, name):
    files = RELEASES[release]
    form, disk = format_of(name), Disk(Drive(files))
    value = disk.load(form, name)
    assert json.loads(encode(form, value)) == as_today(name, json.loads(files[name]))
    disk.save(form, value, name)
    assert disk.drive.files == files and not disk.notices


@pytest.mark.parametrize("form", save_formats(), ids=lambda form: form.name)
def test_every_format_has_a_current_sample(form):
    assert any(is_named_for(form, name) for name in CURRENT)


@pytest.mark.parametrize("name", CURRENT)
def test_a_current_sample_is_written_as_it_was_read_and_merging_it_with_itself_adds_nothing(name):
    form, data = format_of(name), CURRENT[name]
    written = encode(form, decode(form, data))
    assert json.loads(written) == json.loads(data)
    assert merge(form, data, data) == merge(form, data, data, data) == written


THIRD = Format(
    "BEST.HGH",
    "best",
    3,
    lambda file: (file["best"].number(0, 999), file["by"].text(8)),
    lambda value: {"best": value[0], "by": value[1]},
    upgrades=(lambda file: {"best": max(file["scores"])}, lambda file: file | {"by": "ANON"}),
)


def disk_with(**members):
    return Disk(Drive({THIRD.name: json.dumps({"format": "best", **members}).encode()}))


def test_the_disk_applies_each_upgrade_from_the_files_version_on():
    assert disk_with(version=1, scores=[3, 9]).load(THIRD) == (9, "ANON")
    assert disk_with(version=2, best=4).load(THIRD) == (4, "ANON")
    assert disk_with(version=3, best=4, by="BO").load(THIRD) == (4, "BO")


@pytest.mark.parametrize("members", [{}, {"scores": []}, {"scores": 3}, {"scores": ["a"]}])
def test_a_damaged_old_file_is_set_aside_whatever_its_upgrade_trips_over(members):
    disk = disk_with(version=1, **members)
    assert disk.load(THIRD) is None and list(disk.drive.files) == ["BEST.HGH.BAD"]


def test_a_new_version_needs_its_upgrade():
    with pytest.raises(ValueError, match="one upgrade for each version"):
        replace(THIRD, version=4)


def test_rows_that_both_copies_have_count_once_unless_the_base_shows_that_both_added_them():
    assert merged_rows("aab", "abc", None) == list("aabc")
    assert merged_rows("ab", "ab", "a") == list("abb")
    assert merged_rows("xb", "ac", "a") == list("xbc")


def merged(name, ours, theirs):
    """Two edits of the released sample, each a function of its members, merged as by an import."""
    copies = [json.loads(RELEASED[name]) for _ in range(2)]
    ours(copies[0]), theirs(copies[1])
    mine, other = (json.dumps(members).encode() for members in copies)
    form = format_of(name)
    once = merge(form, mine, other)
    assert merge(form, once, other) == once, "a second import adds nothing"
    return json.loads(once)


def test_pokers_tables_keep_the_best_of_both():
    def scoring(day, *scores):
        rows = [{"score": n, "date": day, "deal": n, "hidden": False} for n in scores]
        return lambda file: file.update(high={"daily": rows, "all_time": rows})

    ours, theirs = scoring("1989-09-17", 50, 20), scoring("1989-09-16", *range(100, 200, 10))
    high = merged("1POKER.HGH", ours, theirs)["high"]
    assert [row["score"] for row in high["all_time"]] == [*range(190, 90, -10)]
    assert [row["score"] for row in high["daily"]] == [*range(190, 110, -10), 50, 20]


def test_pools_records_keep_the_fewest_strokes_for_each_rack():
    def taking(fewest):
        rows = {size: {"strokes": n, "day": "1989-09-16"} for size, n in fewest.items()}
        return lambda file: file.update(fewest=rows)

    fewest = merged("POOL.HGH", taking({"6": 5, "7": 20}), taking({"6": 8, "7": 9, "9": 30}))
    assert {size: row["strokes"] for size, row in fewest["fewest"].items()} == {
        "6": 5,
        "7": 9,
        "9": 30,
    }


@pytest.mark.parametrize(("name", "member"), [("POOL.SAV", "game"), ("1POKER.SAV", "hand")])
def test_a_copy_with_nothing_unfinished_leaves_our_unfinished_game(name, member):
    assert merged(name, lambda file: None, lambda file: file.update({member: None}))[member]


def test_a_world_player_keeps_the_sittings_of_both_and_the_later_answer_for_each_capital():
    def having(correct, **cards):
        def edit(file):
            row = {"sitting": 1, "correct": correct, "attempts": 9, "day": "1989-09-16"}
            file["scores"]["today"] = [row]
            dated = {code: [box, 1, str(date(1989, 9, day))] for code, (box, day) in cards.items()}
            file["tutor"]["today"]["cards"] = dated

        return edit

    ours, theirs = having(4, FR=(3, 1), DE=(4, 9), IT=(1, 1)), having(7, FR=(0, 2), DE=(1, 8))
    file = merged("MARCO.WNG", ours, theirs)
    rows = file["scores"]["today"]
    assert [row["correct"] for row in rows] == [7, 4] and rows[0]["sitting"] != rows[1]["sitting"]
    boxes = {code: card[0] for code, card in file["tutor"]["today"]["cards"].items()}
    assert boxes == {"FR": 0, "DE": 4, "IT": 1}
