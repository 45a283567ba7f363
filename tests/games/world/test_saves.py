import json
from datetime import date

import pytest

from cart.games.world.record import PALETTES, PlayerSettings, Record, Score, percent
from cart.games.world.saves import PLAYER, merged
from cart.storage.drives import Drive
from cart.storage.formats import BadSave, Field
from cart.storage.savefile import decode, encode
from cart.ui.skins import plain
from tests.games.world.player import answer, at_control, enter, settled, sitting
from tests.rig import Rig
from tests.samples import CURRENT, RELEASED, RELEASES, from_a_later_release

SAMPLE = CURRENT["MARCO.WNG"]


def with_file(data):
    drive = Drive()
    drive.write("MARCO.WNG", data)
    return drive


class FullDrive(Drive):
    is_full = True

    def write(self, name, data):
        if self.is_full:
            raise OSError(28, "No space left on device")
        super().write(name, data)


def table(rig, era="today"):
    return [(row["correct"], row["attempts"]) for row in rig.saved("ANN.WNG")["scores"][era]]


def test_closing_the_window_in_mid_sitting_loses_nothing():
    rig = enter(at_control(), "4", "", "E", "U", "2", "", "")
    answer(enter(rig, "1"))
    answer(enter(rig, ""), right=False)
    again = enter(Rig("world", drive=rig.drive), "ann")
    assert "1 correct out of 2 attempts on 16-09-1989" in again.text and "50 percent" in again.text
    assert "Monitor is EGA" in enter(again, "").text and "Area is set to USA" in again.text


def test_each_part_of_the_set_up_is_kept_as_soon_as_it_is_shown():
    rig = enter(at_control(), "4", "C", "E")
    assert rig.top.screen.mode.name == "CGA text"
    again = at_control(drive=rig.drive)
    assert "Monitor is EGA" in again.text and "Countries only is ON" in again.text
    enter(again, "7", "", "6").do("key right", "key down")
    text = enter(at_control(drive=rig.drive), "6").text
    assert "1989" in text and "Europe" in text and "Four choices" in text


def test_a_no_to_saving_is_remembered_and_then_nothing_else_is():
    rig = at_control()
    wanted = rig.saved("ANN.WNG")
    wanted["settings"]["saving"] = False
    sitting(enter(rig, "4", "C", "E", "", "", "", "N"), True)
    assert "Monitor is EGA" in rig.text and rig.saved("ANN.WNG") == wanted
    again = at_control(drive=rig.drive)
    assert "Save game is OFF" in again.text
    sitting(enter(again, "4", "", "V", "", "", "", "N"), True)
    assert rig.saved("ANN.WNG") == wanted
    enter(again, "4", *[""] * 6)
    assert "Save game is ON" in at_control(drive=rig.drive).text


def test_a_sitting_that_a_merge_has_renumbered_keeps_its_own_row():
    day = date(1989, 9, 1)
    ours, theirs = Score(1, 2, 3, day), Score(1, 0, 5, day)
    assert Record().with_score("today", ours).number_of("today", ours) == 1
    merged = Record().with_score("today", theirs)
    assert merged.number_of("today", ours) == 2
    merged = merged.with_score("today", Score(7, 2, 3, day))
    assert (merged.number_of("today", ours), merged.number_of("today", None)) == (7, 8)


def test_two_windows_keep_each_others_sittings():
    one = enter(at_control(), "1")
    other = enter(at_control(drive=one.drive, seed=2), "1")
    for rig in (one, other, one, other, one):
        answer(rig, right=rig is one)
        enter(rig, "")
    assert table(one) == [(3, 3), (0, 2)]
    assert one.saved("ANN.WNG")["tutor"]["today"]["turns"] == 5


def test_the_ten_best_rank_by_correct_answers_and_then_by_percentage():
    record = Record()
    for number, score in enumerate([(5, 5), (9, 30), (5, 6), (9, 10), *[(1, 1)] * 30], 1):
        record = record.with_score("today", Score(number, *score, date(1989, 9, 1)))
    best = [(score.correct, score.attempts) for score in record.best("today")]
    assert best == [(9, 10), (9, 30), (5, 5), (5, 6), *[(1, 1)] * 6]
    assert [percent(1, 3), percent(2, 3), percent(299, 300), percent(7, 7)] == [33, 67, 99, 100]


def test_the_scores_of_1989_are_kept_apart():
    rig = sitting(at_control(), True)
    assert "0 correct out of 0" in enter(rig, "7").text
    sitting(enter(rig, ""), True, True, False)
    assert (table(rig), table(rig, "1989")) == ([(1, 1)], [(2, 3)])


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_file_opens_whole(release):
    data = RELEASES[release]["MARCO.WNG"]
    record = decode(PLAYER, data)
    rig = enter(Rig("world", drive=with_file(data)), "marco")
    best = record.best("today")
    assert rig.text.count(" attempts on ") == len(best) == 10
    correct, attempts = sum(s.correct for s in best), sum(s.attempts for s in best)
    assert f"In all, {correct} correct out of {attempts} attempts" in rig.text
    assert "Mastered 0" not in settled(enter(rig, "", "6")).text


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("settings", "size"), 0),
        (("settings", "size"), True),
        (("settings", "display"), "MDA"),
        (("settings", "area"), None),
        (("settings", "era"), 1989),
        (("settings", "course", "part"), "Atlantis"),
        (("settings", "palette"), "purple"),
        (("sittings",), 1),
        (("scores", "today", 0, "attempts"), 0),
        (("scores", "today", 0, "correct"), 9999),
        (("scores", "today", 0, "day"), "31-02-1989"),
        (("scores", "1989"), {}),
        (("tutor", "today", "turns"), 0),
        (("tutor", "today", "cards", "FR"), [6, 1, "1989-09-16"]),
        (("tutor", "today", "cards", "FR"), [1, 1]),
    ],
)
def test_an_impossible_value_is_refused(path, value):
    members = part = json.loads(SAMPLE)
    for step in path[:-1]:
        part = part[step]
    part[path[-1]] = value
    with pytest.raises(BadSave):
        PLAYER.read(Field(members))


def test_a_broken_file_is_set_aside_and_a_new_one_offered():
    rig = enter(Rig("world", drive=with_file(SAMPLE[:200])), "marco")
    assert "cannot be read" in rig.text and "set up your score file" in rig.text
    assert "I couldn't read your file MARCO" in rig.text and "didn't find" not in rig.text
    assert rig.drive.read("MARCO.WNG.BAD") == SAMPLE[:200]
    assert "Save game is ON" in enter(rig, "", "").text


def test_a_newer_file_is_left_alone_and_play_goes_on():
    newer = from_a_later_release(SAMPLE)
    rig = sitting(enter(Rig("world", drive=with_file(newer)), "marco", "", ""), True)
    assert rig.drive.read("MARCO.WNG") == newer and "Save game is OFF" in rig.text


@pytest.mark.parametrize("has_file", [True, False])
def test_saving_is_on_only_while_the_drive_takes_the_file(has_file):
    drive = FullDrive({"ANN.WNG": encode(PLAYER, Record())} if has_file else {})
    rig = sitting(enter(Rig("world", drive=drive), "ann", *[""] * (2 - has_file)), True)
    rig.console.clear_notices()
    for text in (rig.do("wait 1").text, plain(rig.top.describe().text)):
        assert "Save game is OFF" in text and "cannot be written" in text
    assert "cannot be written" in rig.do("key f6").text
    enter(rig, "")
    drive.is_full = False
    rig.console.disk.retry()
    assert "Save game is ON" in rig.do("wait 1").text and table(rig) == [(1, 1)]


def test_a_write_protected_disk_does_not_claim_to_save():
    text = enter(Rig("world", no_save=True), "ann", "", "").text
    assert "Save game is OFF" in text and "write-protected" in text


def test_turning_saving_back_on_saves_what_is_on_show_beside_another_windows_scores():
    rig = enter(sitting(at_control(), True), "4", "", "E", "", "", "", "N")
    sitting(rig, True, True, False)
    sitting(enter(at_control(drive=rig.drive, seed=2), "4", *[""] * 6), False)
    enter(rig, "4", *[""] * 6)
    assert table(rig) == [(2, 3), (1, 1), (0, 1)]
    assert rig.saved("ANN.WNG")["tutor"]["today"]["turns"] == 5
    assert "Monitor is EGA" in rig.text and "Monitor is EGA" in at_control(drive=rig.drive).text
    assert "In all, 3 correct out of 5" in rig.do("key f6").text


def test_an_answer_in_one_window_leaves_the_others_set_up_and_then_follows_it():
    one = enter(at_control(), "1")
    other = enter(at_control(drive=one.drive, seed=2), "4", "", "E", "U", "", "", "", "7", "")
    answer(one.do("key f4"))
    settings = decode(PLAYER, one.drive.read("ANN.WNG")).settings
    assert settings == PlayerSettings(display="EGA", area="USA", era="1989", palette=PALETTES[1])
    assert table(other) == [(1, 1)]
    text = enter(one, "END", "").text
    assert "Monitor is EGA" in text and "Another window has changed the set-up" in text


def test_a_no_to_saving_takes_back_only_this_windows_changes():
    one = enter(at_control(), "4", "", "E")
    enter(at_control(drive=one.drive), "7")
    enter(one, "", "", "", "N")
    assert decode(PLAYER, one.drive.read("ANN.WNG")).settings == PlayerSettings(
        era="1989", saving=False
    )


def test_looking_shows_another_windows_scores_and_writes_nothing():
    one = at_control()
    sitting(at_control(drive=one.drive, seed=2), True)
    one.drive.write = None
    assert "1 correct out of 1" in one.do("key f6").text
    enter(enter(one, "").do("key f7"), "", "2", "5", "END", "6", "END", "1", "END", "4", *[""] * 6)
    assert "Save game is ON" in one.text


def test_the_palette_is_migrated_saved_and_merged_on_its_own():
    assert decode(PLAYER, RELEASED["MARCO.WNG"]).settings.palette == PALETTES[0]
    rig = enter(at_control(), "1").do("key f4")
    assert at_control(drive=rig.drive).top.session.settings.palette == "cyan-magenta-white"
    ours, theirs = Record(PlayerSettings(palette=PALETTES[2])), Record(PlayerSettings(size=1))
    assert merged(ours, theirs, Record()).settings == PlayerSettings(size=1, palette=PALETTES[2])
    assert merged(ours, theirs, None).settings == theirs.settings
