"""What the screen shows as earned or set is there after a restart at that moment."""

from dataclasses import replace

import pytest

from cart.core.events import Drop
from cart.games.poker.bookmark import BOOKMARK as FORMAT
from cart.games.poker.bookmark import Bookmark
from cart.games.poker.hand import Hand, Rules
from cart.games.poker.screens.play import Play
from cart.storage.drives import Drive
from cart.storage.savefile import decode
from tests.games.poker.player import (
    BOOKMARK,
    HIGH_SCORES,
    IN_ORDER,
    LONG_RUN,
    Player,
    WatchedDrive,
    deal_scoring,
    quick,
)
from tests.rig import bundle_of
from tests.samples import CURRENT, RELEASED


@pytest.mark.parametrize("then", [(), ("key space",), ("key space", "key esc", "key l")])
def test_a_score_left_at_the_tally_or_the_file_question_is_asked_about_again(then):
    first = Player(deal_scoring(50)).place(*IN_ORDER).do(*then)
    again = Player(8, drive=first.drive)
    assert "Create the high score file" in again.prompt
    assert (again.hand.finished, again.hand.total) == (True, 50)
    assert again.do("key y").filed() == [50]
    assert (again.hand.number, again.hand.boxes) == (8, ())
    assert isinstance(Player(drive=first.drive).top, Play)


def test_no_to_a_score_that_waited_is_final_and_leaves_the_sittings_own_question():
    again = Player(8, drive=Player().finish().drive).do("key n")
    assert isinstance(Player(drive=again.drive).top, Play)
    assert again.drive.read(HIGH_SCORES) is None
    assert again.finish().do("key y").filed() == [again.hand.total]


def test_quick_play_files_a_score_that_waited_after_a_yes_and_keeps_it_after_a_no():
    for answer, waiting in ("y", 0), ("n", 1):
        drive = Player(deal_scoring(20)).finish().do(f"key {answer}").drive
        Player(deal_scoring(50), drive=drive).finish()
        again = quick(deal_scoring(70), drive=drive).finish()
        assert len(again.saved(BOOKMARK)["unfiled"]) == waiting
        assert waiting or again.filed() == [70, 50, 20]


def test_a_score_that_two_windows_both_file_counts_once():
    one = Player(deal_scoring(50)).finish()
    Player(8, drive=one.drive).do("key y")
    assert one.do("key y").filed() == [50]


def test_the_options_and_a_chosen_deal_are_kept():
    first = Player(None).do("key o", "key h", "key l", "key p", "key d", "type 12")
    again = Player(None, drive=first.do("key enter").drive)
    assert again.hand == Hand(12, Rules(lowball=True, table="american"), hidden=True)
    assert Player(None, drive=again.finish().do("key n").drive).hand.number != 12


def test_two_windows_keep_each_others_unfinished_hands():
    other = Player(2, drive=(drive := Drive()))
    one = Player(1, drive=drive).place(5)
    other.place(6)
    one.place(7)
    again = Player(None, drive=drive)
    assert (again.hand.number, again.hand.boxes) == (1, (4, 6))
    again.do("key n")
    assert Player(None, drive=drive).hand == Hand(2, boxes=(5,))


def test_a_hand_of_the_first_release_brings_back_its_rules():
    player = Player(drive=Drive(RELEASED)).do("key y")
    assert player.hand.boxes == (12, 0, 6, 24, 3, 9, 17)
    assert player.finish().do("key n", "key n").hand.rules == Rules(True, "british")


@pytest.mark.parametrize(("no_save", "said"), [(False, "will be kept"), (True, "not be written")])
def test_quit_promises_only_what_is_on_the_disk(no_save, said):
    player = Player(no_save=no_save).place(1)
    assert "The hand" in player.do("key q").text and said in player.text
    assert "Your score" in player.do("key n").finish().do("key q").text and said in player.text
    assert said not in player.do("key n", "key y", "key q").text


def test_a_merge_keeps_both_copies_hands_with_ours_current_and_forgets_no_help():
    hinted, further = Hand(1, boxes=(0,), helped=True), Hand(1, boxes=(0, 1))
    other = Hand(2, boxes=(3,))
    ours = Bookmark(hands=(hinted,))
    merged = FORMAT.merge(ours, Bookmark(hands=(further, other)), None)
    assert merged.hands == (other, replace(further, helped=True))
    assert not FORMAT.loses(ours, merged)
    assert FORMAT.loses(Bookmark(hands=(Hand(1, boxes=(9,)),)), merged)


def importing(player, export):
    return player.feed([[Drop(export)]]).do("key y", "key enter")


@pytest.mark.parametrize("is_replay", [False, True])
def test_an_old_export_does_not_bring_back_a_hand_that_was_since_finished(is_replay):
    drive = quick(7).finish().do("key n").drive if is_replay else Drive()
    player = quick(7, drive=drive).place(1, 2)
    export = bundle_of(drive.files)
    current = player.finish().do("key n", *["key n"] * (not is_replay)).place(5).hand
    importing(player, export)
    assert decode(FORMAT, drive.read(BOOKMARK)).hands == (current,)


def test_an_export_of_an_earlier_release_does_not_bring_back_a_hand_that_is_in_the_tables():
    player = quick(7).place(1, 2)
    unfinished = player.drive.read(BOOKMARK)
    player.finish().do("key y").drive.write(BOOKMARK, unfinished)
    assert quick(None, drive=player.drive).hand.number != 7
    assert quick(7, drive=player.drive).place(9).hand == Hand(7, boxes=(8,), replay=True)


@pytest.mark.parametrize("move", [("type 9", "key enter"), ("key u",), ("key h",)])
def test_a_window_that_is_behind_takes_up_the_newer_hand(move):
    one = quick(7).place(1)
    other = quick(7, drive=one.drive)
    newer = one.place(2, 3).drive.read(BOOKMARK)
    assert other.do(*move).hand == one.hand and "Another window" in other.text
    assert one.drive.read(BOOKMARK) == newer


def test_a_hand_that_two_windows_finish_counts_once():
    one = quick(deal_scoring(50)).place(*range(1, 25))
    other = quick(deal_scoring(50), drive=one.drive)
    one.finish().do("key y")
    assert other.place(25).hand == Hand(deal_scoring(50), replay=True)
    assert one.filed() == one.averaged() == [50]


@pytest.mark.parametrize("files", [RELEASED, CURRENT])
def test_looking_writes_nothing(files):
    drive = WatchedDrive(files)
    player = quick(None, drive=drive).do("key t", "key a", "key enter", "key l", "key enter")
    player.do("key o", "key down", "key enter", "key w", "wait 80", "key enter", "key l", "key c")
    Player(12, drive=drive).do("key f1", "key esc")
    assert drive.written == []


@pytest.mark.parametrize("name", [HIGH_SCORES, LONG_RUN])
def test_a_score_stays_in_the_bookmark_until_both_score_files_have_it(name):
    drive = WatchedDrive()
    drive.broken.add(name)
    player = Player(deal_scoring(50), drive=drive).finish().do("key y", "key t")
    assert "because of a disk error" in player.top.describe().text
    drive.broken.clear()
    again = Player(8, drive=drive).do("key y")
    assert again.filed() == again.averaged() == [50]
    assert again.saved(BOOKMARK)["unfiled"] == []
